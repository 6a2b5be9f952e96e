//! 95% confidence intervals.

/// The 97.5th percentile of the normal distribution.
pub const Z: f64 = 1.959_963_984_540_054;

pub type Interval = [f64; 2];

/// Wilson's interval for a share, which stays sensible when the share is 0 or 1.
pub fn wilson(share: f64, games: u64) -> Interval {
    if games == 0 {
        return [0.0, 1.0];
    }
    let (games, zz) = (games as f64, Z * Z);
    let centre = (share + zz / (2.0 * games)) / (1.0 + zz / games);
    let spread = (share * (1.0 - share) / games + zz / (4.0 * games * games)).sqrt();
    let radius = Z * spread / (1.0 + zz / games);
    [(centre - radius).clamp(0.0, share), (centre + radius).clamp(share, 1.0)]
}

/// The mean of a sample, and the radius of the mean's 95% confidence interval.
pub fn mean_and_radius(sample: &[f64]) -> (f64, f64) {
    let count = sample.len().max(1) as f64;
    let mean = sample.iter().sum::<f64>() / count;
    let squares: f64 = sample.iter().map(|value| (value - mean) * (value - mean)).sum();
    // Adding 1 to the squared deviations keeps the radius above 0 when all the values are equal.
    (mean, Z * ((squares + 1.0) / (count * count)).sqrt())
}

/// The radius of the interval of a sum of independent estimates, given the radius of each.
pub fn combined(radii: impl IntoIterator<Item = f64>) -> f64 {
    radii.into_iter().fold(0.0, |sum, radius| sum + radius * radius).sqrt()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn wilson_matches_its_formula_by_hand() {
        let [low, high] = wilson(0.5, 100);
        assert!((low - 0.40383).abs() < 1e-5 && (high - 0.59617).abs() < 1e-5);
        let [low, high] = wilson(1.0, 10);
        assert!((low - 0.72247).abs() < 1e-5 && high == 1.0);
    }
}
