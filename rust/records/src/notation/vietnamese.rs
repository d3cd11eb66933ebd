//! Vietnamese notation: `P2-5`, `M8.7`, `Tg5-4`, `Xt/2`.

use xiangqi_rules::Kind;

use super::relative::{Direction, Place, Relative, digit};
use crate::scanner::Scanner;

pub(super) fn scan(scanner: &mut Scanner<'_>) -> Option<Relative> {
    let kind = match scanner.take(kind)? {
        Kind::Elephant if scanner.eat_word("g") => Kind::General,
        kind => kind,
    };
    let (place, file) = (scanner.take(place), scanner.take(digit));
    Relative::new(Some(kind), place, file, scanner.take(direction)?, scanner.take(digit)?)
}

fn kind(c: char) -> Option<Kind> {
    Some(match c.to_ascii_uppercase() {
        'S' => Kind::Advisor,
        'T' | 'V' => Kind::Elephant,
        'M' => Kind::Horse,
        'X' => Kind::Chariot,
        'P' => Kind::Cannon,
        'B' | 'C' => Kind::Soldier,
        _ => return None,
    })
}

/// Trước, giữa and sau.
fn place(c: char) -> Option<Place> {
    match c.to_ascii_lowercase() {
        't' => Some(Place::Front),
        'g' => Some(Place::Middle),
        's' => Some(Place::Rear),
        _ => None,
    }
}

fn direction(c: char) -> Option<Direction> {
    match c {
        '.' => Some(Direction::Forward),
        '/' => Some(Direction::Back),
        '-' => Some(Direction::Sideways),
        _ => None,
    }
}
