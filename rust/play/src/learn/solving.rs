//! A puzzle on a board: the solver moves, and the move is answered or taken back.

use std::time::{Duration, Instant};

use xiangqi_rules::Bitboard;

use super::judge::Verdict;
use super::puzzle::Attempt;
use crate::game::board::Board;
use crate::game::table::{Player, Seats, Table};

/// Long enough to see one's move land before it is answered or taken back.
const PAUSE: Duration = Duration::from_millis(550);

impl Attempt {
    /// Starts afresh on `board`, where people can then move only for the solver.
    pub fn begin(&mut self, board: &mut Board, now: Instant) {
        *self = Self::new(self.puzzle().clone());
        let mut seats = Seats { players: [Player::Script; 2], ..board.table().seats() };
        seats.players[self.game().position().turn().index()] = Player::Person;
        board.start(Table::taking_over(self.game().clone(), seats, None), now);
    }

    /// Whether the solver has made a move that [`Self::advance`] has yet to rule on.
    pub fn is_judging(&self, board: &Board) -> bool {
        let played = board.table().game().moves().split_last();
        played.is_some_and(|(_, earlier)| earlier == self.game().moves())
    }

    /// Has the solver's move judged, and in time replies to it or takes it back.
    pub fn advance(&mut self, board: &mut Board, now: Instant) -> Option<Verdict> {
        if !self.is_judging(board) {
            self.moved_at = None;
            return None;
        }
        if self.moved_at.is_none() {
            self.submit(*board.table().game().moves().last()?);
        }
        let waited = now.saturating_duration_since(*self.moved_at.get_or_insert(now));
        if waited < PAUSE && board.table().outcome().is_none() {
            return None;
        }
        let verdict = self.poll()?;
        self.moved_at = None;
        match verdict {
            Verdict::Wrong | Verdict::Slow => _ = board.take_back(now),
            Verdict::Right(reply) | Verdict::Lost(reply) | Verdict::Solved(Some(reply)) => {
                _ = board.make_move(reply, now);
            }
            Verdict::Solved(None) => {}
        }
        Some(verdict)
    }

    /// Rings the piece to move or, asked again, draws the move.
    pub fn show_hint(&self, board: &mut Board, now: Instant) {
        if board.table().mover() != Player::Person || board.table().outcome().is_some() {
            return;
        }
        match self.hint() {
            Some(mv) if board.marks().highlights.is_empty() => {
                board.marks_mut().highlights = Bitboard::of(mv.from);
            }
            Some(mv) => board.marks_mut().arrows = vec![mv],
            None => _ = board.request_hint(now),
        }
    }
}
