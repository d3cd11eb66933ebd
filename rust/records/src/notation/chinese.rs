//! Chinese notation: `炮二平五`, `前马退６`, `三兵平四`, `前九平八`.

use xiangqi_rules::{Kind, Side};

use super::relative::{Direction, Place, Relative, digit};
use crate::edition::Edition;
use crate::scanner::Scanner;

const NUMERALS: [[char; 9]; 2] = [
    ['一', '二', '三', '四', '五', '六', '七', '八', '九'],
    ['１', '２', '３', '４', '５', '６', '７', '８', '９'],
];
/// By script, side and kind.
const PIECES: [[[char; 7]; 2]; 2] = [
    [['帅', '仕', '相', '马', '车', '炮', '兵'], ['将', '士', '象', '马', '车', '炮', '卒']],
    [['帥', '仕', '相', '馬', '車', '炮', '兵'], ['將', '士', '象', '馬', '車', '炮', '卒']],
];

/// Takes a move, with the side that its last numeral suggests.
pub(super) fn scan(scanner: &mut Scanner<'_>) -> Option<(Relative, Side)> {
    let opens_with_digit = scanner.peek()?.is_ascii_digit();
    let (place, kind, file) = (part(scanner, place), part(scanner, kind), part(scanner, numeral));
    let (place, file) = match scanner.peek() {
        Some('(') if kind.is_some() && scanner.edition == Edition::Current => {
            complete_from_brackets(scanner, place, file)?
        }
        _ => (place, file),
    };
    // `1兵七进一` is a move number and a move.
    if opens_with_digit && kind.is_some() && file.is_some() {
        return None;
    }
    let direction = scanner.take(direction)?;
    // In `马二进 3. …` the move is cut short, and the digit is the next move number.
    if skip_gap(scanner) && scanner.attempt(move_number).is_some() {
        return None;
    }
    let side = if scanner.peek()?.is_ascii_digit() { Side::Black } else { Side::Red };
    Some((Relative::new(kind, place, file, direction, scanner.take(numeral)?)?, side))
}

/// Books add what the usual form leaves out: `前炮（五）平四` or `炮五（前）平四`.
fn complete_from_brackets(
    scanner: &mut Scanner<'_>,
    known_place: Option<Place>,
    known_file: Option<u8>,
) -> Option<(Option<Place>, Option<u8>)> {
    scanner.eat('(');
    let completed = match known_file {
        None => (known_place, Some(scanner.take(numeral)?)),
        Some(_) => (Some(scanner.take(place)?), known_file),
    };
    scanner.eat(')').then_some(completed)
}

fn part<T>(scanner: &mut Scanner<'_>, read: impl Fn(char) -> Option<T>) -> Option<T> {
    let value = scanner.take(read)?;
    skip_gap(scanner);
    Some(value)
}

/// Text from a scan, a PDF or a narrow column may have spaces or a line end inside a move.
#[inline]
fn skip_gap(scanner: &mut Scanner<'_>) -> bool {
    let is_gap = matches!(scanner.peek(), Some(' ' | '\n'));
    if is_gap {
        scanner.skip_spaces();
        scanner.eat('\n');
        scanner.skip_spaces();
    }
    is_gap
}

fn move_number(scanner: &mut Scanner<'_>) -> Option<u32> {
    scanner.number().filter(|_| scanner.eat('.'))
}

pub(super) fn character(kind: Kind, side: Side, traditional: bool) -> char {
    PIECES[usize::from(traditional)][side.index()][kind.index()]
}

pub(super) fn write(out: &mut String, relative: Relative, side: Side, traditional: bool) {
    let script = usize::from(traditional);
    let numeral = |side: Side, number: u8| NUMERALS[side.index()][usize::from(number - 1)];
    out.extend(relative.place.map(|place| match place {
        Place::Front => '前',
        Place::Middle => '中',
        Place::Rear => ['后', '後'][script],
        Place::Nth(nth) => numeral(Side::Red, nth),
    }));
    out.push(character(relative.kind, side, traditional));
    out.extend(relative.file.map(|file| numeral(side, file)));
    out.push(match relative.direction {
        Direction::Forward => ['进', '進'][script],
        Direction::Back => '退',
        Direction::Sideways => '平',
    });
    out.push(numeral(side, relative.number));
}

pub(crate) fn kind(c: char) -> Option<Kind> {
    Some(match c {
        '帅' | '帥' | '将' | '將' => Kind::General,
        '仕' | '士' => Kind::Advisor,
        '相' | '象' => Kind::Elephant,
        '马' | '馬' | '傌' | '㐷' => Kind::Horse,
        '车' | '車' | '俥' | '伡' | '硨' | '\u{f902}' => Kind::Chariot,
        '炮' | '砲' | '包' => Kind::Cannon,
        '兵' | '卒' => Kind::Soldier,
        _ => return None,
    })
}

/// The value of 一 to 九, and of no other way of writing a digit.
pub(crate) fn chinese_digit(c: char) -> Option<u32> {
    NUMERALS[Side::Red.index()]
        .into_iter()
        .zip(1..)
        .find(|&(numeral, _)| numeral == c)
        .map(|(_, value)| value)
}

fn place(c: char) -> Option<Place> {
    match c {
        '前' => Some(Place::Front),
        '中' => Some(Place::Middle),
        '后' | '後' => Some(Place::Rear),
        _ => numeral(c).filter(|&nth| nth <= 5).map(Place::Nth),
    }
}

fn direction(c: char) -> Option<Direction> {
    match c {
        '进' | '進' => Some(Direction::Forward),
        '退' => Some(Direction::Back),
        '平' => Some(Direction::Sideways),
        _ => None,
    }
}

fn numeral(c: char) -> Option<u8> {
    if c.is_ascii() {
        return digit(c);
    }
    NUMERALS[0].iter().position(|&numeral| numeral == c).map(|index| index as u8 + 1)
}
