//! `<userId>-<folderId> - <name> - Dec 1, 2026 1015 AM`, as a folder or before ` - <filename>`.

use jiff::civil::DateTime;

use super::{
    Layout, LayoutEvidence, LayoutReading, Siblings, UploadLabel, UploadVersion, is_digits,
};
use crate::text::typed;

const SEPARATOR: &str = " - ";
/// How each month's name starts, in English, Spanish, French, Portuguese, Dutch and German.
const MONTHS: [&[&str]; 12] = [
    &["jan", "ene"],
    &["feb", "fév", "fev"],
    &["mar", "mrt", "maa", "mär"],
    &["apr", "abr", "avr"],
    &["may", "mai", "mei"],
    &["jun", "juin"],
    &["jul", "juil"],
    &["aug", "ago", "aoû"],
    &["sep", "set"],
    &["oct", "out", "okt"],
    &["nov"],
    &["dec", "dic", "déc", "dez"],
];
const MORNING: [&str; 4] = ["am", "午前", "上午", "오전"];
const AFTERNOON: [&str; 4] = ["pm", "午後", "下午", "오후"];

pub(super) fn read(siblings: Siblings) -> LayoutReading {
    LayoutReading::new(siblings.each(|node| label(&node.name)), LayoutEvidence::Certain)
}

fn label(entry: &str) -> Option<UploadLabel> {
    let parts: Vec<_> = entry.split(SEPARATOR).collect();
    let (user, folder) = parts[0].split_once('-').filter(|(a, b)| is_digits(a) && is_digits(b))?;
    // A group's name, and a file's, may hold the separator too.
    let is_date = |part: &str| numbers(part).len() >= 3 && numbers(part).into_iter().any(is_year);
    let at = (2..parts.len()).find(|&at| is_date(parts[at]))?;
    let mut label =
        UploadLabel::new(Layout::Brightspace, &parts[1..at].join(SEPARATOR), Some(user));
    label.own_name = (at + 1 < parts.len()).then(|| parts[at + 1..].join(SEPARATOR));
    let hand_in = &mut label.hand_in;
    hand_in.assignment = Some(folder.to_owned());
    hand_in.times = readings(parts[at]).unwrap_or(vec![DateTime::MIN, DateTime::MAX]);
    if let [time] = hand_in.times[..] {
        let number = time.strftime("%Y%m%d%H%M").to_string().parse().ok();
        hand_in.version = number.map(|number| UploadVersion::attempt(folder, number));
    }
    Some(label)
}

fn numbers(text: &str) -> Vec<i16> {
    text.split(|c: char| !c.is_ascii_digit()).filter_map(|digits| digits.parse().ok()).collect()
}

fn is_year(number: i16) -> bool {
    (2000..2100).contains(&number)
}

/// Every time that the text could mean, since the teacher's locale is unknown. `None` if the text
/// cannot be understood.
fn readings(text: &str) -> Option<Vec<DateTime>> {
    let text = typed(text).replace('.', " ");
    let words: Vec<&str> =
        text.split(|c: char| !c.is_alphabetic()).filter(|it| !it.is_empty()).collect();
    let is_named =
        |starts: &[&str]| words.iter().any(|it| starts.iter().any(|s| it.starts_with(s)));
    let named_month = (1..).zip(MONTHS).find(|it| is_named(it.1)).map(|it| it.0);
    let numbers = numbers(&text);
    let (year, months_and_days, time) = match (&numbers[..], named_month) {
        (&[day, year, ref time @ ..], Some(month)) if is_year(year) => {
            (year, vec![[month, day]], time)
        }
        (&[year, month, day, ref time @ ..], None) if is_year(year) => {
            (year, vec![[month, day]], time)
        }
        (&[a, b, year, ref time @ ..], None) if is_year(year) => (year, vec![[a, b], [b, a]], time),
        _ => return None,
    };
    let (hour, minute) = match *time {
        [both] => (both / 100, both % 100),
        [hour, minute] => (hour, minute),
        _ => return None,
    };
    // The text after the last digit, without spaces, so that `p. m.` becomes `pm`.
    let ending: String = text.rsplit(|c: char| c.is_ascii_digit()).next()?.split(' ').collect();
    let says = |marks: [&str; 4]| {
        marks.iter().any(|mark| *mark == ending || !mark.is_ascii() && text.contains(mark))
    };
    let hours = match hour {
        _ if says(AFTERNOON) => vec![hour % 12 + 12],
        _ if says(MORNING) => vec![hour % 12],
        // An unknown suffix may mean either a.m. or p.m., so both are possible.
        1..=12 if !["", "h", "uhr", "分"].contains(&&*ending) => vec![hour % 12, hour % 12 + 12],
        _ => vec![hour],
    };
    let time = |[month, day]: [i16; 2], hour: i16| {
        let [month, day, hour, minute] = [month, day, hour, minute].map(i8::try_from);
        DateTime::new(year, month.ok()?, day.ok()?, hour.ok()?, minute.ok()?, 0, 0).ok()
    };
    let each = months_and_days.iter().flat_map(|&date| hours.iter().map(move |&it| (date, it)));
    let mut all: Vec<DateTime> = each.filter_map(|(date, hour)| time(date, hour)).collect();
    all.dedup();
    (!all.is_empty()).then_some(all)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_time_has_each_reading_that_its_locale_allows() {
        for (text, expected) in [
            ("Dec 1, 2026 1215 AM", "12-01 00:15"),
            ("Dec 1, 2026 200\u{202f}p. m.", "12-01 14:00"),
            ("1 de dic. de 2026 200 p.m.", "12-01 14:00"),
            ("1 décembre 2026 14 h 00", "12-01 14:00"),
            ("2026年12月1日 午後200", "12-01 14:00"),
            ("13-12-2026 1400", "12-13 14:00"),
            ("01-12-2026 1400", "01-12 14:00, 12-01 14:00"),
            ("Dec 1, 2026 200 CH", "12-01 02:00, 12-01 14:00"),
            ("1 joulukuu 2026 1400", ""),
        ] {
            let all = readings(text).unwrap_or_default();
            let shown = all.iter().map(|it| it.strftime("%m-%d %H:%M"));
            assert_eq!(crate::text::joined(shown, ", "), expected, "{text}");
        }
    }
}
