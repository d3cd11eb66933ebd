//! Builds a game's tree from the tokens of its move text.

use xiangqi_rules::Side;

use super::count::Count;
use super::prose;
use super::strays::{self, Stray};
use super::token::{Token, resembles_move};
use crate::draft::{Draft, ROOT};
use crate::notation::Written;
use crate::scanner::Scanner;
use crate::tags::is_no_result;
use crate::{WarningKind, limits};

/// The main line or a variation, as far as it has been read.
#[derive(Clone, Copy, Default)]
struct Line {
    /// The node that the next move replies to.
    tip: usize,
    has_moves: bool,
    /// The latest move number, and the moves since it first appeared.
    number: Option<u32>,
    since_number: u32,
    /// Whether that number was seen to come before Red's move.
    is_number_reds: bool,
    /// Whether dots stand in for Red's move after that number.
    is_red_skipped: bool,
    /// How many moves the number before it had, if it was Red's.
    earlier_plies: Option<u32>,
    /// The bracket that closes a variation, if it is not a round one.
    square_closer: Option<char>,
}

#[derive(Default)]
pub(super) struct Moves<'a> {
    line: Line,
    outer: Vec<Line>,
    strays: Vec<Stray<'a>>,
    /// The lines of prose above the first move.
    introduction: Vec<Stray<'a>>,
    /// Comments at the head of a variation, which wait for its first move.
    preface: String,
    follows_number: bool,
    awaits_numbered_move: bool,
    is_reply_waived: bool,
    /// Whether a result or `}END` has been read.
    pub(super) is_finished: bool,
    pub(super) is_numbered: bool,
    /// Whether a move number was in digits, so that `①` or `一、` numbers something else.
    pub(super) has_digit_numbers: bool,
    /// Whether the first move number had a dot, so that a bare figure in a note is none.
    pub(super) has_dotted_numbers: bool,
}

impl<'a> Moves<'a> {
    pub(super) fn is_in_variation(&self) -> bool {
        !self.outer.is_empty()
    }

    pub(super) fn depth(&self) -> usize {
        self.outer.len()
    }

    pub(super) fn square_closer(&self) -> Option<char> {
        self.line.square_closer
    }

    /// Names the bracket that closes the variation which has just been opened.
    pub(super) fn close_with(&mut self, bracket: char) {
        self.line.square_closer = Some(bracket);
    }

    /// How far the line has come, once it has a move and a number.
    pub(super) fn count(&self) -> Option<Count> {
        let Line { number, since_number, is_number_reds, is_red_skipped, has_moves, .. } =
            self.line;
        Some(Count {
            number: number.filter(|_| has_moves)?,
            plies: since_number + u32::from(is_red_skipped),
            may_lack_red: !is_number_reds && !is_red_skipped && since_number > 0,
        })
    }

    /// Whether a move number is the latest thing read, but for punctuation.
    pub(super) fn follows_move_number(&self) -> bool {
        self.awaits_numbered_move
    }

    /// Whether the very latest token is the number of the next move.
    pub(super) fn follows_due_number(&self) -> bool {
        self.follows_number
    }

    /// Whether each move may have a number of its own. Prose could hide a reply, so with it there
    /// must have been such a number before.
    pub(super) fn may_number_plies(&self, has_prose: bool) -> bool {
        self.line.earlier_plies.map_or(!has_prose, |plies| plies == 1)
    }

    /// Lets the next number come although the latest has only one move.
    pub(super) fn expect_no_reply(&mut self) {
        self.is_reply_waived = true;
    }

    pub(super) fn has_comment_at_tip(&self, draft: &Draft<'a>) -> bool {
        draft.nodes[self.line.tip].notes.as_ref().is_some_and(|notes| !notes.comment.is_empty())
    }

    pub(super) fn latest_introduction(&self) -> Option<&'a str> {
        self.introduction.last().map(|stray| stray.text)
    }

    pub(super) fn add_introduction(&mut self, draft: &mut Draft<'a>, text: &'a str) {
        if text.contains(char::is_alphanumeric) && self.introduction.len() < limits::MOVES {
            let stray = Stray { text, line: draft.line, node: ROOT, follows_number: false };
            self.introduction.push(stray);
        }
    }

    /// Whether move 1 is over, so that another `1.` cannot be its number repeated.
    pub(super) fn is_past_first_number(&self) -> bool {
        let Line { number, since_number, .. } = self.line;
        self.is_finished || number > Some(1) || (number != Some(0) && since_number >= 2)
    }

    /// Whether the latest move number still lacks a move.
    pub(super) fn is_move_due(&self) -> bool {
        !self.is_finished && self.line.number.is_some() && self.line.since_number < 2
    }

    /// Whether `value` can be the number of the next move.
    pub(super) fn expects_number(&self, value: u32) -> bool {
        value == 1
            || self
                .line
                .number
                .is_some_and(|last| value.checked_sub(last).is_some_and(|step| step <= 1))
    }

    /// Whether the latest move has a comment or a variation, after which PGN repeats the number.
    pub(super) fn is_interrupted(&self, draft: &Draft<'a>) -> bool {
        let tip = self.line.tip;
        tip == ROOT || draft.nodes[tip].notes.is_some() || draft.next_sibling(tip).is_some()
    }

    /// Whether the next move could come without a new move number.
    pub(super) fn awaits_move(&self) -> bool {
        self.line.number.is_none() || self.line.since_number != 2
    }

    pub(super) fn take(&mut self, draft: &mut Draft<'a>, token: Token, text: &'a str) {
        let follows_number = std::mem::take(&mut self.follows_number);
        match token {
            Token::Move(written) => self.add_move(draft, written, text),
            Token::Word if !self.is_finished && resembles_move(text) => {
                self.add_move(draft, Written::Unreadable, text);
            }
            Token::Word => self.add_stray(draft, text, follows_number),
            // In `(see 2) 3. …` the parenthesis is not part of a move number.
            Token::Number { .. } if self.is_in_variation() && text.ends_with([')', '）']) => {
                self.close(draft)
            }
            Token::Number { value, dots } => {
                self.has_digit_numbers |= Scanner::new(text).number().is_some();
                self.add_number(draft, value, dots);
            }
            Token::Ellipsis => self.skip_red(draft),
            // At the head of a variation a glyph has no move to belong to.
            Token::Glyph(_) if self.is_in_variation() && !self.line.has_moves => {}
            Token::Glyph(glyph) => draft.glyph(self.line.tip, glyph),
            Token::Open => self.open(draft),
            Token::Close => self.close(draft),
            Token::Result("*") if self.is_in_variation() => {}
            Token::Result(result) if self.outer.len() == 1 && !self.line.has_moves => {
                self.end_with(draft, result)
            }
            Token::Result(_) if self.is_in_variation() => self.comment(draft, text),
            Token::Result(result) => self.end_with(draft, result),
            Token::Footnote => self.comment(draft, text),
            Token::Filler => {}
        }
    }

    pub(super) fn comment(&mut self, draft: &mut Draft<'a>, text: &str) {
        if self.line.has_moves || !self.is_in_variation() {
            draft.comment_verbatim(self.line.tip, text);
        } else if self.preface.len() + text.len() > limits::TEXT_BYTES {
            draft.fail(WarningKind::TooMuchText);
        } else {
            self.preface.extend([if self.preface.is_empty() { "" } else { "\n" }, text]);
        }
    }

    pub(super) fn add_stray(&mut self, draft: &mut Draft<'a>, text: &'a str, follows_number: bool) {
        let ends_note = !self.strays.is_empty() && text.ends_with(prose::STOPS);
        if (ends_note || text.contains(char::is_alphanumeric))
            && self.strays.len() < limits::MOVES
            && draft.has_room_for(text)
        {
            // In `炮二平五（好棋）` the words belong to the move before the parenthesis.
            let line = self.outer.last().filter(|_| !self.line.has_moves).unwrap_or(&self.line);
            self.strays.push(Stray { text, line: draft.line, node: line.tip, follows_number });
        }
    }

    pub(super) fn finish(mut self, draft: &mut Draft<'a>, has_tags: bool) {
        if self.is_in_variation() {
            draft.warn(WarningKind::UnbalancedVariation, "(");
        }
        if !self.is_finished {
            self.settle_numbered_stray(draft);
        }
        strays::keep_introduction(draft, &self.introduction);
        strays::keep_closing_notes(draft, &self.strays, has_tags && self.is_finished);
    }

    fn end_with(&mut self, draft: &mut Draft<'a>, result: &str) {
        self.settle_numbered_stray(draft);
        self.keep_strays(draft);
        if result != "*" && draft.tags.get("Result").is_none_or(is_no_result) {
            draft.tag("Result", result);
        }
        self.is_finished = true;
    }

    fn add_move(&mut self, draft: &mut Draft<'a>, written: Written, text: &'a str) {
        if !self.strays.is_empty() {
            self.settle_numbered_stray(draft);
            self.keep_strays(draft);
        }
        self.extend_line(draft, written, text);
    }

    fn extend_line(&mut self, draft: &mut Draft<'a>, written: Written, text: &'a str) {
        self.line.tip = if self.is_in_variation() {
            draft.add(self.line.tip, written, text)
        } else {
            draft.add_first(self.line.tip, written, text)
        };
        draft.mark_content();
        self.line.has_moves = true;
        self.line.since_number += 1;
        self.is_finished = false;
        self.awaits_numbered_move = false;
        if !self.preface.is_empty() {
            draft.comment_verbatim(self.line.tip, &std::mem::take(&mut self.preface));
        }
    }

    fn add_number(&mut self, draft: &mut Draft<'a>, value: u32, dots: usize) {
        self.has_dotted_numbers |= !self.is_numbered && dots > 0;
        self.is_numbered = true;
        self.awaits_numbered_move = true;
        let is_reply_waived = std::mem::take(&mut self.is_reply_waived);
        if self.line.number != Some(value) {
            // With a move missing, Red's next would be read as Black's, often legally.
            let lacks_reply = self.line.is_number_reds && self.line.since_number == 1;
            if lacks_reply && !is_reply_waived && !self.strays.is_empty() {
                self.take_stray_as_move(draft, 0);
            }
            let is_number_reds =
                self.line.has_moves || (!self.is_in_variation() && draft.start.turn == Side::Red);
            // A footer may begin with a year and a full stop.
            let due =
                self.line.number.map_or(draft.start.move_number, |last| last.saturating_add(1));
            self.follows_number = dots > 0 && value == due;
            self.line = Line {
                number: Some(value),
                since_number: 0,
                is_number_reds,
                is_red_skipped: false,
                earlier_plies: self.line.is_number_reds.then_some(self.line.since_number),
                ..self.line
            };
        }
        if dots > 1 {
            self.skip_red(draft);
        }
    }

    fn skip_red(&mut self, draft: &mut Draft<'a>) {
        self.line.is_number_reds &= self.line.since_number > 0;
        self.line.is_red_skipped |= self.line.since_number == 0;
        if !draft.has_moves() {
            draft.first_mover = Some(Side::Black);
        }
    }

    fn settle_numbered_stray(&mut self, draft: &mut Draft<'a>) {
        if let Some(index) = self.strays.iter().position(|stray| stray.follows_number) {
            self.take_stray_as_move(draft, index);
        }
    }

    fn take_stray_as_move(&mut self, draft: &mut Draft<'a>, index: usize) {
        let stray = self.strays.remove(index);
        let line = std::mem::replace(&mut draft.line, stray.line);
        self.keep_strays(draft);
        self.extend_line(draft, Written::Unreadable, stray.text);
        draft.line = line;
    }

    fn keep_strays(&mut self, draft: &mut Draft<'a>) {
        strays::keep_and_report(draft, &self.strays);
        self.strays.clear();
    }

    fn open(&mut self, draft: &mut Draft<'a>) {
        if self.outer.len() == limits::NESTING {
            return draft.fail(WarningKind::TooDeep);
        }
        let Line { tip, has_moves, .. } = self.line;
        self.outer.push(self.line);
        let tip = if has_moves && tip != ROOT { draft.parent(tip) } else { tip };
        self.line = Line { tip, ..Line::default() };
    }

    fn close(&mut self, draft: &mut Draft<'a>) {
        self.keep_strays(draft);
        match self.outer.pop() {
            Some(line) => self.line = line,
            None => draft.warn(WarningKind::UnbalancedVariation, ")"),
        }
        // A variation without moves leaves its comment to the move before it.
        if self.line.has_moves || !self.is_in_variation() {
            draft.comment_verbatim(self.line.tip, &std::mem::take(&mut self.preface));
        }
    }
}
