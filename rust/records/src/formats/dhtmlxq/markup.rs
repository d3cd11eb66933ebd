//! The marks and the names of the fields.

use crate::scanner::find_mark;

pub(super) const NAME: &str = "DhtmlXQ";
/// A line break in a comment.
pub(super) const BREAK: &str = "||";

/// Each field with its tag.
pub(crate) const FIELDS: [(&str, &str); 21] = [
    ("title", "Title"),
    ("event", "Event"),
    ("date", "Date"),
    ("place", "Site"),
    ("round", "Round"),
    ("group", "Group"),
    ("table", "Table"),
    ("red", "Red"),
    ("redteam", "RedTeam"),
    ("redrating", "RedElo"),
    ("redtime", "RedTime"),
    ("black", "Black"),
    ("blackteam", "BlackTeam"),
    ("blackrating", "BlackElo"),
    ("blacktime", "BlackTime"),
    ("result", "Result"),
    ("open", "Opening"),
    ("remark", "Annotator"),
    ("author", "Author"),
    ("timerule", "TimeControl"),
    ("endtype", "Termination"),
];

/// Where the first field begins.
pub(crate) fn find(text: &str) -> Option<usize> {
    find_mark(text, "[DhtmlXQ_")
}

/// Whether a main line begins somewhere in `text`.
pub(crate) fn has_moves(text: &str) -> bool {
    find_mark(text, "[DhtmlXQ_movelist]").is_some()
}

/// Whether the text after a `[` makes it the format's own.
pub(super) fn is_markup(after_bracket: &str) -> bool {
    let name = after_bracket.strip_prefix('/').unwrap_or(after_bracket);
    name.get(..NAME.len()).is_some_and(|start| start.eq_ignore_ascii_case(NAME))
}
