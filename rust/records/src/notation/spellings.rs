//! Compares text that is not a whole legal move with the ways in which legal moves are written.

use xiangqi_rules::{Move, Position};

use super::dialect::Dialect;
use super::relative::{Direction, Relative};
use super::{chinese, digits, spelled, vietnamese, wxf};
use crate::scanner::fold;

/// Longer text is no attempt at a move.
const LONGEST: usize = 24;

/// Text without what makes no difference to a move: case, accents, spaces and script. Chinese
/// becomes the letters and signs of WXF, one for each character.
#[derive(Clone, PartialEq)]
pub(crate) struct Spelling(Vec<char>);

impl Spelling {
    pub(crate) fn of(text: &str) -> Self {
        let is_silent = |c: &char| matches!(c, ' ' | '\n' | '!' | '?' | '\u{300}'..='\u{36f}');
        Self(text.chars().map(fold).filter(|c| !is_silent(c)).map(plain).take(LONGEST).collect())
    }

    /// The usual ways to write `mv` that can be compared with `text`. A `dialect` decides between
    /// WXF and Vietnamese, which look alike.
    pub(crate) fn all(
        position: &Position,
        mv: Move,
        text: &str,
        dialect: Option<Dialect>,
    ) -> Vec<Self> {
        let mut texts = Vec::new();
        // 马二 is spelled `h2` here, but does not mean that point.
        if text.chars().map(fold).all(|c| c.is_ascii()) {
            texts.extend([mv.to_string(), format!("{}-{}", mv.from, mv.to)]);
        }
        let Some((relative, side)) = Relative::describe(position, mv) else { return Vec::new() };
        // Many players name the file even where two pieces share it.
        let by_file = relative.place.map(|_| relative.by_file(side, mv.from));
        for relative in [relative].into_iter().chain(by_file) {
            let [mut lettered, mut in_chinese, mut in_vietnamese] = [const { String::new() }; 3];
            wxf::write(&mut lettered, relative);
            chinese::write(&mut in_chinese, relative, side, false);
            vietnamese::write(&mut in_vietnamese, relative);
            texts.push(in_chinese);
            if dialect != Some(Dialect::Vietnamese) {
                texts.extend([lettered.replace('H', "N").replace('E', "B"), lettered]);
            }
            if dialect.is_none_or(|dialect| dialect == Dialect::Vietnamese) {
                texts.push(in_vietnamese);
            }
            texts.extend(digits::write(relative).into_iter().chain(in_words(relative)));
        }
        texts.iter().map(|text| Self::of(text)).collect()
    }

    pub(crate) fn begins_with(&self, start: &Self) -> bool {
        self.0.starts_with(&start.0)
    }

    /// The fewest characters to change, add or drop to get from one to the other.
    pub(crate) fn distance(&self, other: &Self) -> usize {
        let mut row: Vec<usize> = (0..=other.0.len()).collect();
        for (done, own) in self.0.iter().enumerate() {
            let mut diagonal = std::mem::replace(&mut row[0], done + 1);
            for (column, theirs) in other.0.iter().enumerate() {
                let changed = diagonal + usize::from(own != theirs);
                diagonal = row[column + 1];
                row[column + 1] = changed.min(row[column] + 1).min(diagonal + 1);
            }
        }
        row[other.0.len()]
    }
}

fn plain(c: char) -> char {
    if let Some(kind) = chinese::kind(c) {
        return char::from(b"kaehrcp"[kind.index()]);
    }
    match c {
        '进' | '進' | '前' => '+',
        '退' | '后' | '後' => '-',
        '平' | '中' | '=' => '.',
        _ => chinese::chinese_digit(c)
            .and_then(|value| char::from_digit(value, 10))
            .or_else(|| spelled::plain_letter(c))
            .unwrap_or(c),
    }
}

fn in_words(relative: Relative) -> Option<String> {
    let piece = ["tuong", "si", "tuong", "ma", "xe", "phao", "tot"][relative.kind.index()];
    let direction = match relative.direction {
        Direction::Forward => "tan",
        Direction::Back => "thoai",
        Direction::Sideways => "binh",
    };
    Some(format!("{piece}{}{direction}{}", relative.file?, relative.number))
}
