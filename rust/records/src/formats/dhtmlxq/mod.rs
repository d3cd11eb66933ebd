//! DhtmlXQ, the forum code of 东萍: pairs of `[DhtmlXQ_name]value[/DhtmlXQ_name]`.

mod branches;
mod html;
mod read;
mod write;

pub(super) use html::is_page;
pub(super) use read::read;
pub(crate) use write::write;

const NAME: &str = "DhtmlXQ";
/// A line break in a comment.
const BREAK: &str = "||";

/// Each field with its tag.
const FIELDS: [(&str, &str); 21] = [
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
pub(super) fn find(text: &str) -> Option<usize> {
    super::find_mark(text, "[DhtmlXQ_")
}

/// Whether a main line begins somewhere in `text`.
pub(super) fn has_moves(text: &str) -> bool {
    super::find_mark(text, "[DhtmlXQ_movelist]").is_some()
}

/// Whether the text after a `[` makes it the format's own.
fn is_markup(after_bracket: &str) -> bool {
    let name = after_bracket.strip_prefix('/').unwrap_or(after_bracket);
    name.get(..NAME.len()).is_some_and(|it| it.eq_ignore_ascii_case(NAME))
}
