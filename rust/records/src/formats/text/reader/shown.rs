//! Decides what a drawing or a link shows: this game's start, the next game's, or neither.

use xiangqi_rules::{Setup, Side};

use super::{Flow, Reader};
use crate::WarningKind;
use crate::formats::text::link::Link;
use crate::formats::text::title;
use crate::formats::text::token::Token;
use crate::scanner::{Scanner, count_lines};

/// Where a game's start was shown.
#[derive(Clone, Copy)]
pub(super) struct Source {
    pub(super) line: Option<usize>,
    is_link: bool,
    is_damaged: bool,
}

#[derive(PartialEq)]
enum Role {
    Start,
    /// This game's start once more.
    Repeat,
    NextGame,
    Unused,
}

impl<'a> Reader<'a> {
    /// `after` is at the end of the drawing's last row.
    pub(super) fn read_drawing(&mut self, setup: Option<Setup>, after: Scanner<'a>) -> Flow {
        let text = after.since(self.scanner);
        match self.role(setup, false, after) {
            Role::NextGame => return Flow::NextGame,
            Role::Repeat => {}
            Role::Unused => self.keep_as_comment(WarningKind::Unused, text),
            Role::Start => {
                let (line, is_damaged) = (self.draft.line, setup.is_none());
                self.shown = Some(Source { line, is_link: false, is_damaged });
                self.draft.mark_content();
                self.draft.start = setup.unwrap_or(Setup::EMPTY);
            }
        }
        self.scanner = after;
        self.pass_lines(count_lines(text));
        Flow::SameGame
    }

    /// `after` is at the end of the link's line.
    pub(super) fn read_link(&mut self, link: Link, after: Scanner<'a>) -> Flow {
        let line = after.since(self.scanner);
        match self.role(link.fen.parse().ok(), true, after) {
            _ if self.is_past_header() && !link.moves.is_empty() => return Flow::NextGame,
            Role::NextGame => return Flow::NextGame,
            Role::Unused => self.keep_as_comment(WarningKind::Unused, line),
            Role::Repeat if self.has_fen && link.moves.is_empty() => {}
            Role::Repeat if self.is_past_header() => {}
            Role::Start | Role::Repeat => {
                self.shown =
                    Some(Source { line: self.draft.line, is_link: true, is_damaged: false });
                self.draft.mark_content();
                self.draft.set_fen(&link.fen);
                if link.is_blacks_turn && !self.draft.states_turn {
                    self.draft.start.turn = Side::Black;
                }
                self.linked_moves = link.moves.len();
                for written in link.moves {
                    self.moves.take(&mut self.draft, Token::Move(written), line);
                }
            }
        }
        self.scanner = after;
        Flow::SameGame
    }

    fn role(&self, setup: Option<Setup>, is_link: bool, after: Scanner<'_>) -> Role {
        /// How far below a position its game may begin. A limit keeps a file of positions linear.
        const NEAR_BYTES: usize = 1000;
        let below = after.over(&after.rest[..after.rest.floor_char_boundary(NEAR_BYTES)]);
        let is_repeat = setup.is_some_and(|setup| setup.board == self.draft.start.board);
        let is_listed = is_link && self.shown.is_some_and(|shown| shown.is_link);
        if self.is_past_header() {
            match is_listed || title::is_above_game(below, true) {
                true if !self.moves.is_in_variation() => Role::NextGame,
                _ if is_repeat => Role::Repeat,
                _ => Role::Unused,
            }
        } else if !self.has_fen && self.shown.is_none() {
            Role::Start
        } else if is_repeat && !is_listed {
            Role::Repeat
        } else if self.has_fen && (self.has_tags || !is_link) {
            Role::Unused
        } else {
            Role::NextGame
        }
    }

    /// Only at the end is it known that no FEN stands in for a drawing that could not be read.
    pub(super) fn settle_shown_start(&mut self) {
        match self.shown.filter(|_| !self.has_fen) {
            Some(Source { line, is_damaged: true, .. }) => {
                self.draft.failure.get_or_insert((WarningKind::BadBoard, line));
            }
            Some(source) if self.linked_moves == 0 => self.draft.shown_start = source.line,
            _ => {}
        }
    }
}
