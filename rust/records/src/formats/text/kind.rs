//! Tells the kinds of text apart.

use super::header::{self, is_tag_line};
use super::token;
use crate::Format;
use crate::scanner::Scanner;

/// Names the kind of text from its first lines.
pub(crate) fn classify(text: &str) -> Format {
    let mut format = Format::MoveList;
    let mut has_tags = false;
    let mut rest = Scanner::new(&text[..text.floor_char_boundary(1 << 16)]);
    while !rest.rest.is_empty() {
        rest.skip_spaces();
        let (scanner, line) = (rest, rest.take_line());
        rest.eat('\n');
        if token::wxf_start(&mut { scanner }).is_some() {
            return Format::Wxf;
        } else if let Some((name, _)) = header::tag(&mut { scanner }) {
            if name.eq_ignore_ascii_case("FEN_INDEX") {
                return Format::FenList;
            }
            (format, has_tags) = (Format::Pgn, true);
        } else if token::starts_moves(scanner) {
            return if has_tags { Format::Pgn } else { Format::MoveList };
        } else if !has_tags && let Some(found) = header::find_fen(Scanner::new(line)) {
            format = if found.moves.is_some() { Format::MoveList } else { Format::FenList };
        }
    }
    format
}

/// Whether `text` is the beginning of a PGN game or a move list, so that another format's marks
/// after it are only quoted in a tag or a comment.
pub(crate) fn quotes_what_follows(text: &str) -> bool {
    let (before, line) = text.rsplit_once('\n').unwrap_or(("", text));
    let is_in_comment = || text.rfind('{') > text.rfind('}');
    header::opens_tag(line)
        || before.lines().any(is_tag_line)
        || (is_in_comment() && text.lines().any(|line| token::starts_moves(Scanner::new(line))))
}
