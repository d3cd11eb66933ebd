//! Decides whether a move number goes on with the game, belongs to a note, or is miscounted.

use super::Reader;
use super::notes::Aside;
use crate::WarningKind;
use crate::formats::text::ahead;
use crate::formats::text::count::{Count, Order};
use crate::formats::text::numbered::Numbered;
use crate::formats::text::prose::{self, Ending};
use crate::formats::text::token::Token;
use crate::formats::text::unused;
use crate::scanner::{Scanner, trim};

impl<'a> Reader<'a> {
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
        let numbered = Numbered::after(value, dots, self.scanner);
        if dots == 0 && self.moves.has_dotted_numbers {
            if has_prose || ahead::bare_moves(self.scanner).is_none() && numbered.is_none() {
                return None;
            }
            // A figure beside a move may be its time or its score.
            if count.is_some_and(|count| !count.is_near(value) || count.plies < 2) {
                self.draft.has_skipped_text = true;
                return Some(Token::Filler);
            }
        }
        let Some(numbered) = numbered else {
            let is_near = count.is_none_or(|count| count.is_near(value));
            let opens_row = self.row.is_untouched && dots > 0 && !self.notes.is_in_aside();
            let is_due = count.is_none_or(|count| value == count.due_number());
            return as_written.filter(|_| if has_prose { is_due && opens_row } else { is_near });
        };
        let Some(count) = count else {
            self.check_first_number(value, text);
            return as_written;
        };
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

    /// From the usual start, a game that begins after move 1 lacks its first moves.
    fn check_first_number(&mut self, value: u32, text: &str) {
        let has_start = self.has_fen || self.shown.is_some();
        if value <= 1 || has_start || self.moves.is_numbered || self.draft.has_moves() {
            return;
        }
        let names_move = |line| unused::holds_moves(Scanner::new(line), 1);
        if self.has_unused || self.moves.latest_introduction().is_some_and(names_move) {
            self.draft.fail(WarningKind::MissingMoves);
        } else {
            self.draft.warn(WarningKind::MisnumberedMove, text);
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
        let above_repeat = |is_blacks| ahead::line_above_repeat(self.scanner, value, is_blacks);
        // A repeat that has a heading or a lead-in of its own is another note, and not the game.
        let comes_again = |is_blacks| {
            above_repeat(is_blacks).is_some_and(|above| {
                let is_heading =
                    prose::is_heading(above) && Numbered::at(Scanner::new(above)).is_none();
                !is_heading && matches!(prose::ending(above), Ending::Closed | Ending::Move)
            })
        };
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
        if is_unfinished || (self.notes.is_in_aside() && !self.row.is_untouched) {
            return (ending == Ending::Proposal && !self.row.is_untouched)
                || comes_again(is_blacks);
        }
        // The sentence has no full stop here, but has one just before the number comes again.
        !self.follows_gap
            && self.notes.prose.is_some_and(prose::is_unfinished)
            && above_repeat(is_blacks).is_some_and(|above| trim(above).ends_with(['。', '.']))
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
}
