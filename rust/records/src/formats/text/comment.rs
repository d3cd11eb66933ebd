//! Finds where a comment ends, even one whose writer was careless with braces.

use super::header::is_tag_line;
use crate::scanner::Scanner;

pub(super) struct Comment<'a> {
    pub(super) text: &'a str,
    pub(super) is_closed: bool,
}

/// Takes a `{comment}`, a `/* remark */` or a `;` comment.
pub(super) fn scan<'a>(scanner: &mut Scanner<'a>) -> Option<Comment<'a>> {
    let first = scanner.rest.chars().next()?;
    let (open, close) = match first {
        '{' => ("{", "}"),
        '｛' => ("｛", "｝"),
        '/' if scanner.rest.starts_with("/*") => ("/*", "*/"),
        ';' => return Some(Comment { text: &scanner.take_line()[1..], is_closed: true }),
        _ => return None,
    };
    scanner.advance(open.len());
    let (length, is_closed) = end(scanner.rest, open, close);
    let text = scanner.advance(length);
    scanner.advance(if is_closed { close.len() } else { 0 });
    Some(Comment { text, is_closed })
}

/// The length of the comment, and whether its closing mark follows.
fn end(text: &str, open: &str, close: &str) -> (usize, bool) {
    let next_mark = |from: usize| {
        let (bytes, open, close) = (text.as_bytes(), open.as_bytes(), close.as_bytes());
        memchr::memchr2_iter(open[0], close[0], &bytes[from..]).find_map(|offset| {
            let rest = &bytes[from + offset..];
            let closes = rest.starts_with(close);
            (closes || rest.starts_with(open)).then_some((from + offset, closes))
        })
    };
    let (mut from, mut inner) = (0, 0);
    loop {
        match next_mark(from) {
            // Braces do not nest in PGN, unless the next one shows that they did here.
            Some((at, true)) => match (inner > 0).then(|| next_mark(at + close.len())).flatten() {
                Some((outer, true)) if next_game(&text[at..outer]).is_none() => {
                    (from, inner) = (outer, inner - 1);
                }
                _ => return (at, true),
            },
            // A comment left open must not swallow the games after it.
            other => {
                match (next_game(&text[from..other.map_or(text.len(), |(at, _)| at)]), other) {
                    (Some(offset), _) => return (from + offset, false),
                    (None, Some((at, _))) => (from, inner) = (at + open.len(), inner + 1),
                    (None, None) => return (text.len(), false),
                }
            }
        }
    }
}

/// The offset of the line end before the first tag line.
pub(super) fn next_game(text: &str) -> Option<usize> {
    memchr::memchr_iter(b'\n', text.as_bytes()).find(|&end| is_tag_line(&text[end + 1..]))
}
