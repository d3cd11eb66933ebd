//! WXF notation: `C2.5`, `R++1`, `+R+1`, `Pa.4`, `1P+1`, `+7.6`, `17+1`.

use xiangqi_rules::Kind;

use super::relative::{Direction, Place, Relative, digit};
use crate::scanner::Scanner;

pub(super) fn scan(scanner: &mut Scanner<'_>) -> Option<Relative> {
    let (kind, place, file) = match scanner.take(Kind::from_letter) {
        Some(kind) => match scanner.take(digit) {
            Some(file) => (Some(kind), None, Some(file)),
            None => (Some(kind), Some(scanner.take(|c| sign(c).or_else(|| lettered(c)))?), None),
        },
        None => {
            let place = scanner.take(|c| sign(c).or_else(|| numbered(c)))?;
            let kind = scanner.take(Kind::from_letter);
            // `.P7+1` and `1P7+1` are the end of a move number and a move.
            let may_name_file = kind.is_none() || matches!(place, Place::Front | Place::Rear);
            (kind, Some(place), scanner.take(|c| digit(c).filter(|_| may_name_file)))
        }
    };
    let (direction, number) = (scanner.take(direction)?, scanner.take(digit)?);
    // `12.1P+1` is not the move `12.1`.
    if kind.is_none() && scanner.peek().is_some_and(char::is_alphanumeric) {
        return None;
    }
    Relative::new(kind, place, file, direction, number)
}

pub(super) fn write(out: &mut String, relative: Relative) {
    out.push(char::from(b"KAEHRCP"[relative.kind.index()]));
    out.extend(relative.place.map(|place| match place {
        Place::Front => '+',
        Place::Middle => '.',
        Place::Rear => '-',
        Place::Nth(nth) => char::from(b'a' + nth - 1),
    }));
    out.extend(relative.file.map(|file| char::from(b'0' + file)));
    out.push(match relative.direction {
        Direction::Forward => '+',
        Direction::Back => '-',
        Direction::Sideways => '.',
    });
    out.push(char::from(b'0' + relative.number));
}

fn direction(c: char) -> Option<Direction> {
    match c {
        '+' => Some(Direction::Forward),
        '-' => Some(Direction::Back),
        '.' | '=' => Some(Direction::Sideways),
        _ => None,
    }
}

fn sign(c: char) -> Option<Place> {
    direction(c).map(|direction| match direction {
        Direction::Forward => Place::Front,
        Direction::Back => Place::Rear,
        Direction::Sideways => Place::Middle,
    })
}

fn lettered(c: char) -> Option<Place> {
    let c = c.to_ascii_lowercase();
    matches!(c, 'a'..='e').then(|| Place::Nth(c as u8 - b'a' + 1))
}

fn numbered(c: char) -> Option<Place> {
    digit(c).filter(|&nth| nth <= 5).map(Place::Nth)
}
