//! The moves from an illegal one on, which a record keeps in the comment of its last legal move:
//! `[%unplayed 炮二平十; 马8进7|Its comment; 马二进三]`.

use percent_encoding::percent_decode_str;

use crate::notation::Dialect;

/// What tells the text of a move that is not in the standard dialect.
const PREFIXES: [(&str, Dialect); 2] =
    [("vi:", Dialect::Vietnamese), ("1:", Dialect::RanksFromOne)];

/// A move as it was written.
#[derive(Clone)]
pub(crate) struct UnplayedMove {
    pub(crate) text: String,
    pub(crate) dialect: Dialect,
    pub(crate) comment: String,
}

/// The argument of the command.
pub(crate) fn write(moves: impl Iterator<Item = UnplayedMove>) -> String {
    let item = |UnplayedMove { text, dialect, comment }| {
        let prefix = PREFIXES.iter().find(|known| known.1 == dialect).map_or("", |known| known.0);
        let text = escape(&text.split_whitespace().collect::<Vec<_>>().join(" "));
        let text = if text.is_empty() { "?" } else { &text };
        match comment.trim() {
            "" => format!("{prefix}{text}"),
            comment => format!("{prefix}{text}|{}", escape(comment)),
        }
    };
    moves.map(item).collect::<Vec<_>>().join("; ")
}

pub(crate) fn read(argument: &str) -> impl Iterator<Item = UnplayedMove> {
    argument.split(';').map(|item| {
        let (text, comment) = item.trim().split_once('|').unwrap_or((item.trim(), ""));
        let prefixed = |&(prefix, dialect)| Some((text.strip_prefix::<&str>(prefix)?, dialect));
        let (text, dialect) =
            PREFIXES.iter().find_map(prefixed).unwrap_or((text, Dialect::Standard));
        let [text, comment] =
            [text, comment].map(|part| percent_decode_str(part).decode_utf8_lossy().into_owned());
        UnplayedMove { text, dialect, comment }
    })
}

/// Only the command's own punctuation is escaped, so that people can still read the rest.
fn escape(text: &str) -> String {
    let mut escaped = String::with_capacity(text.len());
    for c in text.chars() {
        match c {
            '%' | ';' | '|' | '[' | ']' => escaped += &format!("%{:02X}", u32::from(c)),
            _ => escaped.push(c),
        }
    }
    escaped
}
