//! Vietnamese notation in words: `Pháo 2 bình 5`, `Xe trước thoái 1`, `Tiền mã tấn 7`.
//!
//! Accents are often left out or typed apart from their letters, so they count for nothing.

use arrayvec::ArrayString;
use xiangqi_rules::Kind;

use super::relative::{Direction, Place, Relative, digit};
use crate::edition::Edition;
use crate::scanner::Scanner;

#[rustfmt::skip]
const ACCENTED: [(char, &str); 6] = [
    ('a', "àáảãạăằắẳẵặâầấẩẫậ"), ('e', "èéẻẽẹêềếểễệ"), ('i', "ìíỉĩị"),
    ('o', "òóỏõọôồốổỗộơờớởỡợ"), ('u', "ùúủũụưừứửữự"), ('y', "ỳýỷỹỵ"),
];

pub(super) fn scan(scanner: &mut Scanner<'_>) -> Option<Relative> {
    if scanner.edition < Edition::Second {
        return None;
    }
    let before = word(scanner, place);
    let kind = word(scanner, kind)?;
    let place = before.or_else(|| word(scanner, place));
    let file = scanner.take(digit);
    if file.is_some() {
        scanner.skip_spaces();
    }
    let (direction, number) = (word(scanner, direction)?, scanner.take(digit)?);
    // Only accents part tướng from tượng, but no elephant moves as a general does.
    let is_general = kind == Kind::Elephant
        && matches!(file, Some(4..=6))
        && (direction == Direction::Sideways || number == 1);
    Relative::new(
        Some(if is_general { Kind::General } else { kind }),
        place,
        file,
        direction,
        number,
    )
}

/// Takes a word that `read` knows, and the spaces after it.
fn word<T>(scanner: &mut Scanner<'_>, read: fn(&str) -> Option<T>) -> Option<T> {
    scanner.attempt(|ahead| {
        let mut word = ArrayString::<6>::new();
        while let Some(letter) = ahead.take(plain_letter) {
            word.try_push(letter).ok()?;
            ahead.take_while(|c| matches!(c, '\u{300}'..='\u{36f}'));
        }
        ahead.skip_spaces();
        read(&word)
    })
}

pub(super) fn plain_letter(c: char) -> Option<char> {
    match c {
        'a'..='z' | 'A'..='Z' => Some(c.to_ascii_lowercase()),
        'À'..='ỹ' => {
            let c = c.to_lowercase().next()?;
            ACCENTED.iter().find(|(_, forms)| forms.contains(c)).map(|&(plain, _)| plain)
        }
        _ => None,
    }
}

fn kind(word: &str) -> Option<Kind> {
    Some(match word {
        "soai" => Kind::General,
        "si" | "sy" => Kind::Advisor,
        "tuong" | "tinh" | "voi" => Kind::Elephant,
        "ma" => Kind::Horse,
        "xe" | "xa" => Kind::Chariot,
        "phao" => Kind::Cannon,
        "tot" | "binh" | "chot" => Kind::Soldier,
        _ => return None,
    })
}

fn place(word: &str) -> Option<Place> {
    match word {
        "truoc" | "tien" => Some(Place::Front),
        "giua" | "trung" => Some(Place::Middle),
        "sau" | "hau" => Some(Place::Rear),
        _ => None,
    }
}

fn direction(word: &str) -> Option<Direction> {
    match word {
        "tan" | "tien" => Some(Direction::Forward),
        "thoai" | "thoi" | "lui" => Some(Direction::Back),
        "binh" => Some(Direction::Sideways),
        _ => None,
    }
}
