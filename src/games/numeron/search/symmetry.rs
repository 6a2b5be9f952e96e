//! Finds relabellings of digits and places that map a set of secrets onto itself.
//!
//! Guesses that such a relabelling maps onto each other are equally good. Each relabelling is
//! checked against the set itself, so nothing depends on the history, and missing one only costs
//! time.

use std::array;

use crate::games::numeron::Code;

/// How many of the secrets have a given digit in each place. A symmetry can map a digit only to a
/// digit with matching counts.
type DigitUsage = [u16; 4];

pub(super) struct Symmetry {
    /// For each digit, a bit mask of the digits that it can be swapped with without changing the
    /// set, itself included.
    swappable: [u16; 10],
    /// The symmetries that permute the places. Those that differ from a listed one only by swaps of
    /// swappable digits are left out.
    relabellings: Vec<Relabelling>,
}

/// A permutation of the places and of the digits. Applying it to both a guess and a secret does not
/// change the answer.
pub(super) struct Relabelling {
    /// The place that each place takes its digit from.
    places: [usize; 4],
    /// What each digit becomes.
    digits: [u8; 10],
}

const SAME_PLACES: [usize; 4] = [0, 1, 2, 3];

impl Symmetry {
    /// `secrets` must be ascending.
    pub(super) fn of(secrets: &[Code]) -> Symmetry {
        let mut usage = [DigitUsage::default(); 10];
        for secret in secrets {
            for (place, digit) in secret.digits().into_iter().enumerate() {
                usage[usize::from(digit)][place] += 1;
            }
        }
        let mut swappable: [u16; 10] = array::from_fn(|digit| 1 << digit);
        for (a, b) in (0..10).flat_map(|b| (0..b).map(move |a| (a, b))) {
            if usage[a] == usage[b] && Relabelling::swap(a, b).preserves(secrets) {
                swappable[a] |= 1 << b;
                swappable[b] |= 1 << a;
            }
        }
        let relabellings = place_orders()
            .filter(|&places| places != SAME_PLACES)
            .filter_map(|places| Relabelling::matching(places, &usage))
            .filter(|relabelling| relabelling.preserves(secrets))
            .collect();
        Symmetry { swappable, relabellings }
    }

    /// Whether the search must try this guess. False only if a symmetry maps it to a smaller guess,
    /// which is just as good.
    pub(super) fn is_canonical(&self, guess: Code) -> bool {
        let digits = guess.digits();
        self.with_smallest_twins(digits) == digits
            && self.relabellings.iter().all(|r| self.with_smallest_twins(r.apply(digits)) >= digits)
    }

    fn with_smallest_twins(&self, digits: [u8; 4]) -> [u8; 4] {
        let mut used = 0;
        digits.map(|digit| {
            let smallest = (self.swappable[usize::from(digit)] & !used).trailing_zeros();
            used |= 1 << smallest;
            smallest as u8
        })
    }
}

impl Relabelling {
    /// A relabelling that turns `code` into 0123.
    pub(super) fn to_first(code: Code) -> Relabelling {
        let mut digits = array::from_fn(|digit| digit as u8);
        for (image, digit) in (0..).zip(code.digits()) {
            let holder = digits.iter().position(|&other| other == image).expect("all digits occur");
            digits.swap(holder, usize::from(digit));
        }
        Relabelling { places: SAME_PLACES, digits }
    }

    pub(super) fn image(&self, code: Code) -> Code {
        Code::from_digits(self.apply(code.digits())).expect("different digits stay different")
    }

    pub(super) fn source(&self, image: Code) -> Code {
        Code::all().find(|&code| self.image(code) == image).expect("every code is an image")
    }

    fn swap(a: usize, b: usize) -> Relabelling {
        let mut digits = array::from_fn(|digit| digit as u8);
        digits.swap(a, b);
        Relabelling { places: SAME_PLACES, digits }
    }

    /// For this order of places, maps each digit to the first free digit with the matching usage.
    fn matching(places: [usize; 4], usage: &[DigitUsage; 10]) -> Option<Relabelling> {
        let mut unused = usage.map(Some);
        let mut digits = [0; 10];
        for (image, usage) in digits.iter_mut().zip(usage) {
            let moved = Some(places.map(|place| usage[place]));
            let found = unused.iter().position(|&other| other == moved)?;
            unused[found] = None;
            *image = found as u8;
        }
        Some(Relabelling { places, digits })
    }

    fn apply(&self, digits: [u8; 4]) -> [u8; 4] {
        self.places.map(|place| self.digits[usize::from(digits[place])])
    }

    fn preserves(&self, secrets: &[Code]) -> bool {
        secrets.iter().all(|&secret| secrets.binary_search(&self.image(secret)).is_ok())
    }
}

/// All 24 orders of the four places.
fn place_orders() -> impl Iterator<Item = [usize; 4]> {
    (0..24).map(|rank| {
        let mut places = SAME_PLACES;
        places.swap(3, rank % 4);
        places.swap(2, rank / 4 % 3);
        places.swap(1, rank / 12);
        places
    })
}
