//! Dates as records and people write them.

use std::str::FromStr;

use crate::text::fold;

/// A span of days.
///
/// It parses from a year, a month or a day, such as `1982`, `1982-10` or `1982年10月14日`, or from
/// two of them: `1980..1985-06`, `1980-1985`, `1990..` or `..1960`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Dates {
    first: u32,
    last: u32,
}

/// Text that is neither a date nor a range of them.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0:?} is not a date or a range: write 1982, 1982-10-14 or 1980..1985")]
pub struct ParseDatesError(String);

impl Dates {
    /// A game known only by its year is not in any one month of it.
    pub(crate) fn hold(self, date: u32) -> bool {
        date != 0 && self.first <= date && end_of(date) <= self.last
    }
}

impl FromStr for Dates {
    type Err = ParseDatesError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let folded = fold(text);
        let years = folded.split_once('-').filter(|(a, b)| a.len() == 4 && b.len() == 4);
        let ends = ["..", "~", "–", "至"].iter().find_map(|mark| folded.split_once(mark));
        let (from, to) = ends.or(years).unwrap_or((&folded, &folded));
        let first = if from.is_empty() { Some(0) } else { typed(from) };
        let last = if to.is_empty() { Some(u32::MAX) } else { typed(to).map(end_of) };
        let dates =
            first.zip(last).filter(|(first, last)| first <= last && from.len() + to.len() > 0);
        let dates = dates.map(|(first, last)| Self { first: start_of(first), last });
        dates.ok_or_else(|| ParseDatesError(text.to_owned()))
    }
}

/// The date as `YYYYMMDD`, with zeros for what it leaves out or leaves in doubt.
pub(crate) fn of_record(text: &str) -> u32 {
    let [year, month, day] = match parts(&fold(&text.replace(' ', "/")))[..] {
        [year @ 1000..=9999, ref rest @ ..] => {
            [year, rest.first().copied().unwrap_or(0), rest.get(1).copied().unwrap_or(0)]
        }
        [day, month, year @ 1000..=9999, ..] if day > 12 || day == month => [year, month, day],
        [month, day, year @ 1000..=9999, ..] if day > 12 => [year, month, day],
        [_, _, year @ 1000..=9999, ..] => [year, 0, 0],
        [month, year @ 1000..=9999] => [year, month, 0],
        [year @ 32..=99, month, day, ..] => [1900 + year, month, day],
        _ => return 0,
    };
    let month = if month <= 12 { month } else { 0 };
    year * 10_000 + month * 100 + if month > 0 && day <= 31 { day } else { 0 }
}

/// Like `1982.10.14`, if the whole of it is known.
pub(crate) fn tidy(date: u32) -> Option<String> {
    let [year, month, day] = [date / 10_000, date / 100 % 100, date % 100];
    (day > 0).then(|| format!("{year}.{month:02}.{day:02}"))
}

/// Unlike a record's date, what is typed must be understood whole.
fn typed(text: &str) -> Option<u32> {
    let is_plain = text.chars().all(|c| c.is_ascii_digit() || "-./年月日".contains(c));
    let date = of_record(text);
    let known = [date / 10_000, date / 100 % 100, date % 100].into_iter().filter(|&part| part > 0);
    (is_plain && date > 0 && known.count() == parts(text).len()).then_some(date)
}

fn parts(text: &str) -> Vec<u32> {
    let groups = text.split(|c: char| !c.is_ascii_digit()).filter(|group| !group.is_empty());
    let split = groups.flat_map(|group| match group.len() {
        8 => vec![&group[..4], &group[4..6], &group[6..]],
        6 if ("10".."21").contains(&&group[..2]) => vec![&group[..4], &group[4..]],
        6 => vec![&group[..2], &group[2..4], &group[4..]],
        _ => vec![group],
    });
    split.map(|group| group.parse().unwrap_or(u32::MAX)).collect()
}

/// The first of January begins the year as well.
fn start_of(date: u32) -> u32 {
    let date = if date % 100 == 1 { date - 1 } else { date };
    if date % 10_000 == 100 { date - 100 } else { date }
}

fn end_of(date: u32) -> u32 {
    match (date % 10_000, date % 100) {
        (0, _) => date + 1231,
        (_, 0) => date + 31,
        _ => date,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_date_is_read_as_far_as_it_is_certain() {
        let same =
            ["1982.10.14", "1982年10月14日", "19821014", "14/10/1982", "82-10-14 9:30", "821014"];
        assert!(same.iter().all(|text| of_record(text) == 19821014));
        let others = ["1982.??.??", "1982.5", "3/4/1982", "03-4-12", "1982.13.40", "9999999999999"];
        assert_eq!(others.map(of_record), [19820000, 19820500, 19820000, 0, 19820000, 0]);
    }

    #[test]
    fn a_range_holds_the_dates_that_lie_wholly_in_it() {
        let held = |text: &str| {
            let dates: Dates = text.parse().unwrap();
            [0, 19820000, 19821000, 19821014, 19900101].map(|date| u8::from(dates.hold(date)))
        };
        assert_eq!(held("1982-10-14"), [0, 0, 0, 1, 0]);
        assert_eq!(held("1982年10月"), [0, 0, 1, 1, 0]);
        assert_eq!(held("1980-1982"), [0, 1, 1, 1, 0]);
        assert_eq!(held("1982-01-01 .. 1982-12-31"), [0, 1, 1, 1, 0]);
        assert_eq!(held("1982.10.2.."), [0, 0, 0, 1, 1]);
        for wrong in ["", "..", "soon", "1982-13", "1990..1980", "82", "3/4/1982"] {
            assert!(wrong.parse::<Dates>().is_err(), "{wrong}");
        }
    }
}
