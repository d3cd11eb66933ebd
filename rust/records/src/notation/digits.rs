//! Moves typed on a number pad: a digit for each of the four characters of a Chinese move.
//!
//! `6255` is `C2.5`. The pieces count along the back rank from the corner, and the directions are the
//! pad's arrows. In place of the file, `08` is the front piece, `05` the middle and `02` the rear one.

use xiangqi_rules::Kind;

use super::relative::{Direction, Place, Relative, digit};
use crate::scanner::Scanner;

/// For the digits 1 to 7.
const KINDS: [Kind; 7] = [
    Kind::Chariot,
    Kind::Horse,
    Kind::Elephant,
    Kind::Advisor,
    Kind::General,
    Kind::Cannon,
    Kind::Soldier,
];
const DIRECTIONS: [(char, Direction); 3] =
    [('8', Direction::Forward), ('5', Direction::Sideways), ('2', Direction::Back)];
const PLACES: [(char, Place); 3] = [('8', Place::Front), ('5', Place::Middle), ('2', Place::Rear)];

pub(super) fn scan(scanner: &mut Scanner<'_>) -> Option<Relative> {
    let kind = scanner.take(|c| KINDS.get(usize::from(digit(c)?) - 1).copied())?;
    let (place, file) = if scanner.eat('0') {
        (Some(scanner.take(|c| meaning(PLACES, c))?), None)
    } else {
        (None, Some(scanner.take(digit)?))
    };
    let direction = scanner.take(|c| meaning(DIRECTIONS, c))?;
    Relative::new(Some(kind), place, file, direction, scanner.take(digit)?)
}

/// Nothing for one of four or five soldiers that are told apart by number.
pub(super) fn write(relative: Relative) -> Option<String> {
    let kind = KINDS.iter().position(|&kind| kind == relative.kind)? + 1;
    let origin = match relative.place {
        Some(place) => format!("0{}", key(PLACES, place)?),
        None => relative.file?.to_string(),
    };
    Some(format!("{kind}{origin}{}{}", key(DIRECTIONS, relative.direction)?, relative.number))
}

fn meaning<T>(keys: [(char, T); 3], typed: char) -> Option<T> {
    keys.into_iter().find(|(key, _)| *key == typed).map(|(_, meaning)| meaning)
}

fn key<T: PartialEq>(keys: [(char, T); 3], meant: T) -> Option<char> {
    keys.into_iter().find(|(_, meaning)| *meaning == meant).map(|(key, _)| key)
}
