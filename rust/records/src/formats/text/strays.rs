//! Words outside comments: which of them are notes to keep, and which are titles and footers.

use super::prose::is_sentence;
use super::token::ends_in_move;
use super::unused::holds_moves;
use crate::WarningKind;
use crate::draft::Draft;
use crate::scanner::Scanner;

/// Words that may be a remark, a footer or a garbled move. What follows them decides.
pub(super) struct Stray<'a> {
    pub(super) text: &'a str,
    pub(super) line: Option<usize>,
    pub(super) node: usize,
    /// Whether it stands directly after a move number, where a move belongs.
    pub(super) follows_number: bool,
}

/// Keeps `strays` as comments, with a warning for each paragraph.
pub(super) fn keep_and_report(draft: &mut Draft<'_>, strays: &[Stray<'_>]) {
    for paragraph in paragraphs(strays) {
        draft.warnings.add(WarningKind::StrayText, None, paragraph[0].line, paragraph[0].text);
        keep(draft, paragraph);
    }
}

/// Keeps what is more than a footer after the last move. After a program's `is_export`, only
/// words that may be further moves are.
pub(super) fn keep_closing_notes(draft: &mut Draft<'_>, strays: &[Stray<'_>], is_export: bool) {
    let may_be_moves =
        |stray: &Stray<'_>| ends_in_move(stray.text) || holds_moves(Scanner::new(stray.text), 2);
    for paragraph in paragraphs(strays) {
        let move_line = draft.nodes[paragraph[0].node].line.map(|line| line.get() as usize);
        let is_note = |stray: &Stray<'_>| stray.line == move_line || is_sentence(stray.text);
        if paragraph.iter().any(may_be_moves) {
            keep_and_report(draft, paragraph);
        } else if !is_export && paragraph.iter().any(is_note) {
            keep(draft, paragraph);
        } else {
            draft.has_skipped_text = true;
        }
    }
}

/// Keeps what is more than a title above the first move.
pub(super) fn keep_introduction(draft: &mut Draft<'_>, strays: &[Stray<'_>]) {
    for paragraph in paragraphs(strays) {
        if draft.has_moves() && paragraph.iter().any(|stray| is_sentence(stray.text)) {
            keep(draft, paragraph);
        } else {
            draft.has_skipped_text = true;
        }
    }
}

fn paragraphs<'s, 'a>(strays: &'s [Stray<'a>]) -> impl Iterator<Item = &'s [Stray<'a>]> {
    strays.chunk_by(|above, below| {
        above.node == below.node && below.line <= above.line.map(|line| line + 1)
    })
}

fn keep(draft: &mut Draft<'_>, paragraph: &[Stray<'_>]) {
    for words in paragraph.chunk_by(|left, right| left.line == right.line) {
        let text = words.iter().map(|word| word.text).collect::<Vec<_>>().join(" ");
        draft.comment(words[0].node, &text);
    }
}
