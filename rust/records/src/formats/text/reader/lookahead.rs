//! Checks that look ahead to tell what the next line is. None of them moves the reader on.

use super::{Parting, Reader};
use crate::formats::text::header::find_fen;
use crate::formats::text::token::{self, Token};
use crate::formats::text::{ahead, bracket, number, title};
use crate::scanner::Scanner;

impl Reader<'_> {
    /// The commonest line, `12. ` and a move, needs none of the other checks.
    pub(super) fn opens_with_next_move(&self) -> bool {
        let mut ahead = self.scanner;
        let Some(number) = number::plain(&mut ahead) else { return false };
        ahead.skip_spaces();
        self.is_current()
            && number.value > 1
            && self.notes.prose.is_none()
            && self.moves.count().is_some_and(|count| count.due_number() == number.value)
            && token::whole_move(&mut ahead).is_some()
    }

    pub(super) fn lone_number(&self) -> Option<u32> {
        let is_expected = |&value: &u32| {
            if self.draft.has_moves() {
                self.moves.expects_number(value)
            } else {
                value == 1 || value == self.draft.start.move_number
            }
        };
        token::lone_number(self.scanner).filter(is_expected)
    }

    pub(super) fn restarts_at_one(&self) -> bool {
        self.draft.has_moves() && !self.moves.is_in_variation() && self.moves.is_past_first_number()
    }

    /// Whether these unnumbered moves open the game that the lines above them name.
    pub(super) fn follows_title(&self) -> bool {
        self.parting == Parting::Title
            && !(self.moves.is_numbered || self.moves.is_in_variation())
            && self.draft.nodes.get(1).is_some_and(|first| {
                title::opens_from_start(self.scanner, first.written.suggested_side())
            })
    }

    pub(super) fn opens_with_comment(&self) -> bool {
        ["{", "｛", "/*", ";"].iter().any(|mark| self.scanner.rest.starts_with(mark))
    }

    /// Whether this comment is nearer to the tags below it than to the moves above it.
    pub(super) fn introduces_next_game(&self) -> bool {
        if !self.is_current() || !self.is_past_header() || self.moves.is_in_variation() {
            return false;
        }
        let has_gap_above = self.parting != Parting::None;
        ahead::gap_above_tags(self.scanner).is_some_and(|has_gap_below| {
            if has_gap_above == has_gap_below { self.moves.is_finished } else { has_gap_above }
        })
    }

    pub(super) fn opens_with_square_variation(&self) -> bool {
        self.is_current()
            && self.draft.has_moves()
            && !self.moves.is_finished
            && bracket::square_variation(&mut { self.scanner }).is_some()
    }

    pub(super) fn opens_with_result(&self) -> bool {
        (self.has_tags || self.has_fen || self.draft.has_moves())
            && !self.moves.is_finished
            && matches!(token::scan(&mut { self.scanner }), Token::Result(_))
    }

    /// How many moves this line names, if it is the title of the game below it.
    pub(super) fn title_moves(&self) -> Option<usize> {
        let (is_past_header, moves) = (self.is_past_header(), &self.moves);
        // Between two games, a lone move may as well be the last of the first.
        let is_expected = is_past_header && !moves.is_finished && moves.awaits_move();
        let is_later_move =
            || token::leading_number(self.scanner).is_some_and(|number| number != 1);
        if is_expected || moves.is_in_variation() || (is_past_header && is_later_move()) {
            return None;
        }
        let has_header = self.first_name.is_some() && !is_past_header;
        // The pool in a FEN of Jieqi reads like moves.
        let is_position = || {
            let line = self.scanner.over({ self.scanner }.take_line());
            self.is_current() && find_fen(line).is_some_and(|found| !found.is_quoted)
        };
        title::named_moves(self.scanner)
            .filter(|_| !is_position() && title::is_above_game(self.scanner, has_header))
    }

    /// Whether the moves on this line belong to a game that has no header of its own.
    pub(super) fn restarts(&self) -> bool {
        self.draft.has_moves()
            && !self.moves.is_in_variation()
            && match token::leading_number(self.scanner) {
                Some(1) if self.moves.is_past_first_number() => true,
                Some(1) => {
                    self.moves.awaits_move()
                        && !self.moves.is_interrupted(&self.draft)
                        && token::opens_with_red(self.scanner)
                }
                Some(_) => false,
                None => self.moves.is_finished && self.scanner.peek() != Some('('),
            }
    }

    pub(super) fn is_past_header(&self) -> bool {
        self.draft.has_moves() || (self.moves.is_finished && (self.has_tags || self.has_fen))
    }

    /// Whether a header line called `name` cannot be this game's, as in a list of positions.
    pub(super) fn is_of_next_game(&self, name: &str) -> bool {
        let is_first_again =
            self.first_name.as_deref().is_some_and(|first| first.eq_ignore_ascii_case(name));
        self.is_past_header()
            || (self.has_fen && (name == "FEN" || is_first_again))
            || (self.shown.is_some() && is_first_again)
            || (self.has_tags
                && self.follows_gap
                && (is_first_again || self.draft.tags.get(name).is_some()))
    }

    /// Where the move text begins in a line that comes before any move.
    pub(super) fn find_moves_in_prose(&self, line: &str) -> Option<usize> {
        let whole = Scanner { rest: line, ..self.scanner };
        let mut scanner = whole;
        if self.has_tags || self.has_fen {
            match token::scan(&mut { scanner }) {
                Token::Glyph(_) | Token::Number { dots: 1.., .. } => {
                    return Some(0);
                }
                Token::Open if line.trim_end().len() == 1 => return Some(0),
                _ => {}
            }
        }
        let labels =
            ["position startpos moves", "startpos moves", "moves", "着法", "著法", "棋谱", "棋譜"];
        if labels.iter().any(|label| scanner.eat_word(label)) {
            scanner.take_while(|c| matches!(c, ' ' | ':'));
            if token::starts_moves(scanner) {
                return Some(line.len() - scanner.rest.len());
            }
        }
        token::find_first_move(whole)
    }
}
