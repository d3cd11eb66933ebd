//! Parts the moves that were played from those that a note or a sub-heading only mentions. The move
//! numbers decide, and the wording where they leave it open.

use super::Reader;
use crate::WarningKind;
use crate::formats::text::ahead::{self, Numbered, Stretch};
use crate::formats::text::count::{Count, Order};
use crate::formats::text::prose::{self, Ending};
use crate::formats::text::token::{self, Token};
use crate::formats::text::{title, unused};
use crate::scanner::Scanner;

/// What has been read since the latest move of the game, apart from comments.
#[derive(Default)]
pub(super) struct Notes<'a> {
    /// The latest line of prose, as far as it has been read.
    pub(super) prose: Option<&'a str>,
    /// Whether that prose follows a move on its line.
    pub(super) is_beside_move: bool,
    aside: Option<Aside>,
    /// The first move number that came too early, with its line.
    gap: Option<(Option<usize>, Numbered<'a>)>,
}

/// Numbered moves that do not go on with the game.
#[derive(Clone, Copy)]
struct Aside {
    latest_number: u32,
    numbers: usize,
    /// Whether it has a sub-heading, and so may have notes of its own.
    has_heading: bool,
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
    /// Keeps a whole line as prose.
    pub(super) fn take_prose_line(&mut self, line: &'a str) {
        if line.contains(char::is_alphanumeric) || line.contains(prose::STOPS) {
            self.moves.add_stray(&mut self.draft, line, false);
            (self.notes.prose, self.notes.is_beside_move) = (Some(line), false);
            self.follows_gap = false;
        }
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
                Order::Repeated => !is_closed || unused::holds_moves(line, 2),
                _ => !is_closed || ahead::leads_up_to(above, numbered),
            },
            // After a remark without a full stop, the reply that is due may have one of its own.
            None if is_closed && count.plies == 1 && token::starts_with_chinese_move(start) => {
                self.stretch_at(start).moves_from(start) > 1
            }
            None => true,
        }
    }

    /// Whether this line, which opens with moves, belongs to a note and so begins no new game.
    pub(super) fn continues_note(&mut self) -> bool {
        if !self.is_current() || self.notes.prose.is_none() || !self.draft.has_moves() {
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
                let is_short = !unused::holds_moves(below.take_line(), 2);
                below.take_while(|c| matches!(c, ' ' | '\n'));
                let next = Numbered::at(below).filter(|next| next.is_blacks || next.value > 2);
                is_short && next.is_some_and(|next| count.order_of(next) == Order::Due)
            }
            _ => false,
        }
    }

    /// Whether this line, which opens with moves, is the wrapped end of a game's introduction.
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

    /// The move number that has just been scanned as the game should take it, or nothing if it
    /// belongs to a note.
    pub(super) fn judge_number(&mut self, value: u32, dots: usize, text: &str) -> Option<Token> {
        let as_written = Some(Token::Number { value, dots });
        let (has_prose, count) = (self.notes.prose.is_some(), self.trusted_count());
        // Nearly every number is simply the next, and needs no look at what follows it.
        let is_next = count.is_some_and(|count| count.plies == 2 && value == count.due_number());
        if is_next && !has_prose && dots == 1 && !self.is_before_dots() {
            return as_written;
        }
        if has_prose && dots == 0 && self.moves.has_dotted_numbers {
            return None;
        }
        let Some(numbered) = Numbered::after(value, dots, self.scanner) else {
            let is_due = count.is_none_or(|count| value == count.due_number());
            let opens_row = self.row.is_untouched && dots > 0;
            let is_played = is_due && opens_row && !self.notes.is_in_aside();
            let is_prose = has_prose || (opens_row && count.is_some());
            return as_written.filter(|_| is_played || !is_prose);
        };
        let Some(count) = count else { return as_written };
        match count.order_of(numbered) {
            Order::Due | Order::Repeated if !has_prose => as_written,
            order @ (Order::Due | Order::Repeated) => {
                if self.is_quoted(numbered, order) {
                    self.set_aside(numbered);
                    return None;
                }
                as_written
            }
            order => self.judge_misplaced(numbered, order, count, dots, text),
        }
    }

    fn is_before_dots(&self) -> bool {
        self.scanner.rest.trim_start_matches(' ').starts_with(['.', '…'])
    }

    /// Whether a number that would fit the game is part of the note before it all the same.
    fn is_quoted(&self, numbered: Numbered<'_>, order: Order) -> bool {
        let Numbered { value, is_blacks, .. } = numbered;
        let ending = self.notes.ending();
        let is_unfinished = ending != Ending::Closed;
        let comes_again = |is_blacks| ahead::opens_later_line(self.scanner, value, is_blacks);
        if order == Order::Repeated {
            return is_unfinished || self.notes.is_in_aside() || comes_again(true);
        }
        if let Some(aside) = self.notes.aside
            && value.checked_sub(aside.latest_number) == Some(u32::from(!is_blacks))
        {
            let runs_on = is_unfinished && (!self.row.is_untouched || aside.numbers > 1);
            if aside.has_heading || (runs_on && !self.follows_gap) || comes_again(is_blacks) {
                return true;
            }
        }
        (ending == Ending::Proposal && !self.row.is_untouched)
            || (is_unfinished && comes_again(is_blacks))
    }

    /// Like [`Self::judge_number`], for a number that is too low or too high.
    fn judge_misplaced(
        &mut self,
        numbered: Numbered<'a>,
        order: Order,
        count: Count,
        dots: usize,
        text: &str,
    ) -> Option<Token> {
        let Numbered { value, is_blacks, .. } = numbered;
        let as_written = Some(Token::Number { value, dots });
        let has_prose = self.notes.prose.is_some();
        let is_one_more = count.number.checked_add(1) == Some(value);
        if !self.notes.is_in_aside() {
            // Some lists number every move, or every line.
            if is_one_more && count.plies == 1 && self.moves.may_number_plies(has_prose) {
                self.moves.expect_no_reply();
                return as_written;
            }
            if is_one_more && count.plies > 2 && count.plies.is_multiple_of(2) {
                return as_written;
            }
            if is_one_more && self.has_garbled_reply(count) {
                return as_written;
            }
            let next = self.stretch_at(self.scanner).next.map(|next| next.value);
            let due = count.due_number();
            if count.plies == 2 && !is_blacks && next == due.checked_add(1) && next.is_some() {
                // A slip of the pen, since the number after it is in step again.
                return Some(Token::Number { value: due, dots });
            }
            let counts_plies = count.plies >= 2
                && count.number.checked_add(count.plies) == Some(value)
                && next.is_some_and(|next| next.checked_sub(value) == Some(count.plies));
            // Programs miscount, but put nothing between two numbers that could hide a move.
            let is_miscounted = self.has_tags
                && count.plies >= 2
                && !is_blacks
                && !self.moves.has_comment_at_tip(&self.draft);
            if !has_prose && (counts_plies || is_miscounted || self.moves.is_finished) {
                if !counts_plies {
                    self.draft.warn(WarningKind::MisnumberedMove, text);
                }
                self.trusts_numbers = false;
                return as_written;
            }
            if matches!(order, Order::Later(_)) {
                self.notes.gap.get_or_insert((self.draft.line, numbered));
            }
        }
        self.set_aside(numbered);
        None
    }

    /// Whether a short word stands beside Red's move, where Black's belongs.
    fn has_garbled_reply(&self, count: Count) -> bool {
        let is_short = self.notes.prose.is_some_and(|text| text.chars().nth(6).is_none());
        is_short && self.notes.is_beside_move && count.plies == 1
    }

    fn set_aside(&mut self, numbered: Numbered<'_>) {
        let latest_number = numbered.value;
        let has_heading = self.row.is_untouched && self.notes.prose.is_some_and(prose::is_heading);
        self.notes.aside = Some(match self.notes.aside {
            Some(aside) if latest_number >= aside.latest_number => {
                Aside { latest_number, numbers: aside.numbers + 1, ..aside }
            }
            _ => Aside { latest_number, numbers: 1, has_heading },
        });
    }

    fn trusted_count(&self) -> Option<Count> {
        self.moves.count().filter(|_| self.trusts_numbers)
    }

    fn stretch_at(&mut self, scanner: Scanner<'a>) -> &Stretch<'a> {
        // A variation has numbers of its own, so each depth has a stretch of its own.
        let depth = self.moves.depth();
        self.stretches.resize_with(depth + 1, || None);
        let known = &mut self.stretches[depth];
        known.take_if(|stretch| !stretch.holds(scanner));
        known.get_or_insert_with(|| Stretch::survey(scanner, self.moves.has_dotted_numbers))
    }
}
