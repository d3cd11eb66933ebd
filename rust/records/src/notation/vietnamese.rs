//! Vietnamese notation: `P2-5`, `M8.7`, `Tg5-4`, `Xt/2`.

use xiangqi_rules::Kind;

use super::relative::{Direction, Place, Relative, digit};
use crate::edition::Edition;
use crate::scanner::Scanner;

pub(super) fn scan(scanner: &mut Scanner<'_>) -> Option<Relative> {
    let kind = match scanner.take(kind)? {
        Kind::Elephant if scanner.eat_word("g") => Kind::General,
        kind => kind,
    };
    if scanner.edition == Edition::Current
        && let Some(relative) = scanner.attempt(|ahead| Relative::unsigned(kind, ahead))
    {
        return Some(relative);
    }
    let (place, file) = (scanner.take(place), scanner.take(digit));
    Relative::new(Some(kind), place, file, scanner.take(direction)?, scanner.take(digit)?)
}

pub(super) fn letters(kind: Kind) -> &'static str {
    ["Tg", "S", "T", "M", "X", "P", "B"][kind.index()]
}

pub(super) fn write(out: &mut String, relative: Relative) {
    out.push_str(letters(relative.kind));
    out.extend(relative.place.map(|place| match place {
        Place::Front => 't',
        Place::Middle => 'g',
        Place::Rear => 's',
        Place::Nth(nth) => char::from(b'a' + nth - 1),
    }));
    out.extend(relative.file.map(|file| char::from(b'0' + file)));
    out.push(match relative.direction {
        Direction::Forward => '.',
        Direction::Back => '/',
        Direction::Sideways => '-',
    });
    out.push(char::from(b'0' + relative.number));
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

/// Trước, giữa and sau. The inner ones of four or five soldiers have no name, and take WXF's.
fn place(c: char) -> Option<Place> {
    match c.to_ascii_lowercase() {
        't' => Some(Place::Front),
        'g' => Some(Place::Middle),
        's' => Some(Place::Rear),
        c @ 'b'..='d' => Some(Place::Nth(c as u8 - b'a' + 1)),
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
