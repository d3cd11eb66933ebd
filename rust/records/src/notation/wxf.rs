//! WXF notation: `C2.5`, `R++1`, `+R+1`, `Pa.4`, `1P+1`, `+7.6`, `17+1`, and informal spellings.

use xiangqi_rules::Kind;

use super::relative::{Direction, Place, Relative, digit};
use crate::edition::Edition;
use crate::scanner::Scanner;

pub(super) fn scan(scanner: &mut Scanner<'_>) -> Option<Relative> {
    let standard = scanner.attempt(standard);
    if standard.is_some() || scanner.edition < Edition::Current {
        return standard;
    }
    scanner.attempt(informal).or_else(|| scanner.attempt(unsigned))
}

fn standard(scanner: &mut Scanner<'_>) -> Option<Relative> {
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

/// The letters of English books: `fC=4` or `Cr+1` for the front or rear piece, `G` for a guard and
/// `M` for a minister.
fn informal(scanner: &mut Scanner<'_>) -> Option<Relative> {
    let (place, letter, file) = match scanner.attempt(initial_and_letter) {
        Some((place, letter)) => (Some(place), letter, None),
        None => {
            let letter = scanner.take(Some)?;
            let place = scanner.take(|c| initial(c).or_else(|| sign(c)));
            (place, letter, scanner.take(|c| digit(c).filter(|_| place.is_none())))
        }
    };
    let (direction, number) = (scanner.take(direction)?, scanner.take(digit)?);
    let is_sideways = direction == Direction::Sideways;
    let kind = match letter.to_ascii_uppercase() {
        // G is also the general, but no advisor moves as a general does.
        'G' if is_sideways || number == 1 => Kind::General,
        'G' => Kind::Advisor,
        // `M8.7` is a horse, in Vietnamese.
        'M' if !is_sideways => Kind::Elephant,
        _ => Kind::from_letter(letter)?,
    };
    Relative::new(Some(kind), place, file, direction, number)
}

fn initial_and_letter(scanner: &mut Scanner<'_>) -> Option<(Place, char)> {
    Some((scanner.take(initial)?, scanner.take(|c| c.is_ascii_alphabetic().then_some(c))?))
}

fn initial(c: char) -> Option<Place> {
    match c {
        'f' | 'F' => Some(Place::Front),
        'm' => Some(Place::Middle),
        'r' => Some(Place::Rear),
        _ => None,
    }
}

/// A sideways move without its sign, such as `C25`.
fn unsigned(scanner: &mut Scanner<'_>) -> Option<Relative> {
    let kind = scanner.take(Kind::from_letter)?;
    Relative::unsigned(kind, scanner)
}

pub(super) fn letter(kind: Kind) -> char {
    char::from(b"KAEHRCP"[kind.index()])
}

pub(super) fn write(out: &mut String, relative: Relative) {
    out.push(letter(relative.kind));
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
