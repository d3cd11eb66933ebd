//! Parts the moves that were played from those that a note or a sub-heading only mentions. The move
//! numbers decide, and the wording where they leave it open.

use super::{Flow, Reader};
use crate::WarningKind;
use crate::formats::text::ahead::{self, Stretch};
use crate::formats::text::count::{Count, Order};
use crate::formats::text::numbered::Numbered;
use crate::formats::text::prose::{self, Ending};
use crate::formats::text::token;
use crate::formats::text::{title, unused};
use crate::scanner::Scanner;

/// What has been read since the latest move of the game, apart from comments.
#[derive(Default)]
pub(super) struct Notes<'a> {
    /// The latest line of prose, as far as it has been read.
    pub(super) prose: Option<&'a str>,
    /// Whether that prose follows a move on its line.
    pub(super) is_beside_move: bool,
    pub(super) aside: Option<Aside>,
    /// The first move number that came too early, with its line.
    pub(super) gap: Option<(Option<usize>, Numbered<'a>)>,
}

/// Numbered moves that do not go on with the game.
#[derive(Clone, Copy)]
pub(super) struct Aside {
    pub(super) latest_number: u32,
    pub(super) numbers: usize,
    /// Whether it has a sub-heading, and so may have notes of its own.
    pub(super) has_heading: bool,
}

impl Notes<'_> {
    pub(super) fn is_in_aside(&self) -> bool {
        self.aside.is_some()
    }

    pub(super) fn ending(&self) -> Ending {
        self.prose.map_or(Ending::Closed, prose::ending)
    }
}

impl<'a> Reader<'a> {
    /// Reads a line of prose, at the end of which the game may go on.
    pub(super) fn read_prose_line(&mut self) -> Flow {
        let mut after = self.scanner;
        let line = after.take_line();
        let offset = self.find_moves_after_sentence(line);
        self.take_prose_line(&line[..offset.unwrap_or(line.len())]);
        if offset.is_some() {
            return self.read_moves_from(offset, after);
        }
        self.scanner = after;
        Flow::SameGame
    }

    pub(super) fn take_prose_line(&mut self, line: &'a str) {
        if line.contains(char::is_alphanumeric) || line.contains(prose::STOPS) {
            self.moves.add_stray(&mut self.draft, line, false);
            (self.notes.prose, self.notes.is_beside_move) = (Some(line), false);
            self.follows_gap = false;
        }
    }

    /// Where the game goes on in a line of prose: after its last sentence, at the number that is due.
    fn find_moves_after_sentence(&self, line: &'a str) -> Option<usize> {
        let count = self.trusted_count().filter(|_| self.is_current())?;
        let offset = line.rfind('。')? + '。'.len_utf8();
        let numbered = Numbered::at(self.scanner.over(&line[offset..]))?;
        (count.order_of(numbered) == Order::Due).then_some(offset)
    }

    /// Ends the notes of a line of play that stops here, and reports moves that it never got to.
    pub(super) fn end_notes(&mut self) {
        if let Some((line, numbered)) = std::mem::take(&mut self.notes).gap {
            let (number, text) = (Some(numbered.value), numbered.first_move);
            self.draft.warnings.add(WarningKind::MissingMoves, number, line, text);
        }
    }

    /// Whether this whole line goes on with a sentence that the line above left unfinished.
    pub(super) fn wraps_sentence(&mut self) -> bool {
        let (Some(above), Some(count)) = (self.notes.prose, self.trusted_count()) else {
            return false;
        };
        let (start, line) = (self.scanner, { self.scanner }.take_line());
        let may_wrap = self.is_current() && !self.follows_gap && !self.moves.is_in_variation();
        if !may_wrap
            || !prose::is_unfinished(above)
            || !prose::is_sentence(line)
            || line.contains(['{', '｛'])
            || !token::continues_moves(start, true)
        {
            return false;
        }
        let is_closed = self.notes.ending() == Ending::Closed;
        match Numbered::at(start) {
            Some(numbered) if numbered.value == 1 => !is_closed,
            Some(numbered) => match count.order_of(numbered) {
                Order::Due => !is_closed && ahead::leads_up_to(above, numbered),
                Order::Repeated => !is_closed || unused::holds_moves(Scanner::new(line), 2),
                _ => !is_closed || ahead::leads_up_to(above, numbered),
            },
            // After a remark without a full stop, the reply that is due may have one of its own.
            None if is_closed && count.plies == 1 && token::starts_with_chinese_move(start) => {
                self.stretch_at(start).moves_from(start) > 1
            }
            None => true,
        }
    }

    /// Whether this line opens with moves that belong to a note, and so begin no new game.
    pub(super) fn continues_note(&self) -> bool {
        if !self.is_current() || self.notes.prose.is_none() || !self.draft.has_moves() {
            return false;
        }
        if !token::starts_moves(self.scanner) {
            return false;
        }
        if matches!(self.notes.ending(), Ending::Comma | Ending::Proposal) {
            return true;
        }
        let Some(count) = self.moves.count().filter(|_| !self.moves.is_finished) else {
            return false;
        };
        match Numbered::at(self.scanner) {
            // Another answer to Red's first move.
            Some(Numbered { value: 1, is_blacks: true, .. }) => self.draft.first_mover.is_none(),
            // A sub-heading such as `1、车9平8`, above the move that is due.
            Some(Numbered { value: 1, .. }) => {
                let mut below = self.scanner;
                let is_short = !unused::holds_moves(Scanner::new(below.take_line()), 2);
                below.take_while(|c| matches!(c, ' ' | '\n'));
                let next = Numbered::at(below).filter(|next| next.is_blacks || next.value > 2);
                is_short && next.is_some_and(|next| count.order_of(next) == Order::Due)
            }
            _ => false,
        }
    }

    /// Whether this line opens with moves that are the wrapped end of a game's introduction.
    pub(super) fn continues_introduction(&self) -> bool {
        let is_unfinished = |line| matches!(prose::ending(line), Ending::Comma | Ending::Proposal);
        self.is_current()
            && !self.draft.has_moves()
            && self.moves.latest_introduction().is_some_and(is_unfinished)
            && token::leading_number(self.scanner).is_none()
            && token::starts_moves(self.scanner)
            && title::is_above_game(self.scanner, false)
    }

    /// Whether the move `text`, which begins at `start`, is only mentioned.
    pub(super) fn is_mentioned(&mut self, text: &str, start: Scanner<'a>) -> bool {
        if self.notes.is_in_aside() {
            return !self.is_reply_after_aside(start);
        }
        let has_prose = self.notes.prose.is_some();
        if !has_prose && !self.row.is_untouched {
            return false;
        }
        let (ending, after) = (self.notes.ending(), self.scanner);
        let Some(count) = self.trusted_count() else {
            return ending == Ending::Proposal
                || (ending != Ending::Closed && ahead::bare_moves(after).is_none());
        };
        if self.moves.follows_move_number() {
            return false;
        }
        let stretch = self.stretch_at(start);
        let (next, moves_left) = (stretch.next, stretch.moves_from(start) as u64);
        let order = next.map(|next| count.order_of(next));
        if !has_prose {
            // After Red's move, Black's is a sub-heading only if its number names it once more.
            let is_named_again = next.is_some_and(|next| next.first_move == text);
            return order == Some(Order::Due) && (count.plies >= 2 || is_named_again);
        }
        let (further, is_closed) = (ahead::bare_moves(after), ending == Ending::Closed);
        let is_alone = further == Some(0);
        let is_played = match order {
            _ if ending == Ending::Proposal => false,
            Some(Order::Due) if !count.may_lack_red => false,
            Some(Order::Later(wanted)) if moves_left <= wanted => further.is_some() || is_closed,
            Some(Order::Later(_)) => is_alone && is_closed && self.row.is_untouched,
            _ if !is_closed || self.row.opens_with_note => false,
            // Some lists have a number only now and then.
            _ if count.plies > 2 => further.is_some(),
            _ => is_alone && count.plies < 2,
        };
        !is_played
    }

    /// Whether this is the reply that the game still lacks, on a line below a finished note.
    fn is_reply_after_aside(&mut self, start: Scanner<'a>) -> bool {
        let Some(count) = self.trusted_count() else { return false };
        let is_apart = self.row.is_untouched && self.notes.ending() == Ending::Closed;
        let has_heading = self.notes.aside.is_some_and(|aside| aside.has_heading);
        if !is_apart
            || has_heading
            || self.notes.gap.is_some()
            || ahead::bare_moves(self.scanner) != Some(0)
        {
            return false;
        }
        let stretch = self.stretch_at(start);
        stretch.moves_from(start) == 1
            && stretch.next.is_some_and(|next| count.order_of(next) == Order::Later(1))
    }

    pub(super) fn trusted_count(&self) -> Option<Count> {
        self.moves.count().filter(|_| self.trusts_numbers)
    }

    pub(super) fn stretch_at(&mut self, scanner: Scanner<'a>) -> &Stretch<'a> {
        // A variation has numbers of its own, so each depth has a stretch of its own.
        let depth = self.moves.depth();
        self.stretches.resize_with(depth + 1, || None);
        let known = &mut self.stretches[depth];
        known.take_if(|stretch| !stretch.holds(scanner));
        known.get_or_insert_with(|| Stretch::survey(scanner, self.moves.has_dotted_numbers))
    }
}
