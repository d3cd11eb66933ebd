//! Finds moves and positions in text that is passed over, so that none is lost in silence.

use super::{header, link};
use crate::notation::Written;
use crate::scanner::Scanner;

/// The first line of `text` that holds moves or a position, with the number of lines before it.
pub(crate) fn find_unused(text: &str) -> Option<(usize, &str)> {
    text.lines()
        .enumerate()
        .find(|(_, line)| holds_moves(Scanner::new(line), 2) || holds_position(line))
}

pub(super) fn holds_position(line: &str) -> bool {
    header::find_fen(Scanner::new(line)).is_some() || link::find(line).is_some()
}

/// Whether the text has `count` moves with no word between them. One alone often names an opening.
pub(super) fn holds_moves(mut scanner: Scanner<'_>, count: usize) -> bool {
    let mut found = 0;
    while found < count {
        if scanner.attempt(unmistakable_move).is_some() {
            found += 1;
            continue;
        }
        let Some(c) = scanner.take(Some) else { return false };
        if c.is_ascii_alphabetic() {
            scanner.take_while(|c| c.is_ascii_alphanumeric());
        }
        if c.is_alphabetic() {
            found = 0;
        }
    }
    true
}

/// `A4` and `12.1` are too easily something else.
fn unmistakable_move(scanner: &mut Scanner<'_>) -> Option<()> {
    let start = *scanner;
    Written::scan(scanner)?;
    let text = scanner.since(start);
    (text.chars().count() >= 4 && text.contains(char::is_alphabetic)).then_some(())
}
