//! A puzzle on a board: the solver moves, and the move is answered or taken back.

use std::time::{Duration, Instant};

use xiangqi_coach::{JournalEntry, Solve};
use xiangqi_rules::Bitboard;

use super::catalogue::Listed;
use super::judge::Verdict;
use super::puzzle::Attempt;
use crate::progress::Progress;
use xiangqi_play::Board;
use xiangqi_play::{Player, Seats, Table};

/// Long enough to see one's move land before it is answered or taken back.
pub(super) const PAUSE: Duration = Duration::from_millis(550);
/// How long the reply to a wrong move stays on the board.
const REFUTATION: Duration = Duration::from_millis(1600);

impl Attempt {
    /// Starts afresh on `board`, where people can then move only for the solver.
    pub fn begin(&mut self, board: &mut Board, now: Instant) {
        let before = std::mem::replace(self, Self::new(self.puzzle().clone()));
        (self.solve, self.is_noted) = (before.solve, before.is_noted);
        self.set_up(board, now);
    }

    fn set_up(&self, board: &mut Board, now: Instant) {
        let mut seats = Seats { players: [Player::Script; 2], ..board.table().seats() };
        seats.players[self.game().position().turn().index()] = Player::Person;
        board.start(Table::taking_over(self.game().clone(), seats, None), now);
    }

    /// Whether the solver has made a move that [`Self::advance`] has yet to rule on.
    pub fn is_judging(&self, board: &Board) -> bool {
        let played = board.table().game().moves().split_last();
        self.refuted_at.is_some()
            || played.is_some_and(|(_, earlier)| earlier == self.game().moves())
    }

    /// Has the solver's move judged, and in time replies to it. A wrong one is refuted on the board,
    /// and then taken back.
    pub fn advance(&mut self, board: &mut Board, now: Instant) -> Option<Verdict> {
        if let Some(since) = self.refuted_at {
            if now.saturating_duration_since(since) >= REFUTATION {
                self.refuted_at = None;
                self.set_up(board, now);
            }
            return None;
        }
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
        let reply = self.refutation().and_then(|it| it.sequel.first().copied());
        match verdict {
            Verdict::Wrong if reply.is_some() => {
                board.set_seats(
                    Seats { players: [Player::Script; 2], ..board.table().seats() },
                    now,
                );
                self.refuted_at = reply.and_then(|mv| board.make_move(mv, now).ok()).and(Some(now));
            }
            Verdict::Wrong | Verdict::Slow | Verdict::Unjudged => _ = board.take_back(now),
            Verdict::Right(reply) | Verdict::Lost(reply) | Verdict::Solved(Some(reply)) => {
                _ = board.make_move(reply, now);
            }
            Verdict::Solved(None) => {}
        }
        Some(verdict)
    }

    /// Records how it went, at the first wrong move or else at the end. Call it after each verdict.
    /// `today` counts the player's days from 1970.
    pub fn record(&mut self, progress: &mut Progress, today: i64) {
        let (id, solve) = (self.puzzle().id.clone(), self.solve);
        let is_mistake = self.puzzle().played.is_some();
        if self.is_solved && !is_mistake && !id.is_empty() {
            progress.mark_done(&id);
            let is_daily = Listed::of_day(today).is_some_and(|it| it.id == id);
            if is_daily && !progress.journal().has_solved_daily(today) {
                progress.note(&JournalEntry::Daily { day: today });
            }
        }
        if (self.is_solved || solve == Solve::Failed)
            && !std::mem::replace(&mut self.is_noted, true)
        {
            match Listed::with_id(&id) {
                Some(it) => progress.note(&JournalEntry::Puzzle {
                    id,
                    solve,
                    rating: it.rating,
                    themes: it.themes.into(),
                }),
                None if is_mistake && !id.is_empty() => {
                    progress.note(&JournalEntry::Recall { id, is_known: solve == Solve::Clean });
                }
                None => {}
            }
        }
    }

    /// Rings the piece to move or, asked again, draws the move.
    pub fn show_hint(&mut self, board: &mut Board) {
        if board.table().mover() != Player::Person || board.table().outcome().is_some() {
            return;
        }
        self.solve = self.solve.min(Solve::Hinted);
        match self.hint() {
            Some(mv) if board.marks().highlights.is_empty() => {
                board.marks_mut().highlights = Bitboard::of(mv.from);
            }
            Some(mv) => board.marks_mut().arrows = vec![mv],
            None => _ = board.request_hint(),
        }
    }
}
