//! A lesson on a board: sets each step up, and judges what the pupil does.

use std::time::{Duration, Instant};

use xiangqi_rules::{Bitboard, Ending, Game, Kind, Move, Position, Refusal, RuleSet};

use super::lesson::{Lesson, Step, Task};
use xiangqi_play::Board;
use xiangqi_play::{Player, Seats, Table};

/// How long a wrong move stays on the board.
const RETREAT: Duration = Duration::from_millis(900);

/// What the tutor has to say about the present step.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Remark {
    /// Nothing has been tried yet, or there is nothing to try.
    Task,
    /// A legal move that does not do what was asked.
    Missed,
    /// Such a move, after which the piece could be taken.
    Exposed,
    /// A check, where checkmate was asked for.
    OnlyCheck,
    /// Checkmate, where stalemate was asked for.
    MatedInstead,
    /// A move that the rules refuse.
    Refused(Refusal),
    /// The step is passed.
    Right,
    /// The step is passed: this refusal is what it set out to show.
    Shown(Refusal),
}

/// Someone's way through a lesson.
#[derive(Debug)]
pub struct Tutor {
    lesson: &'static Lesson,
    step: usize,
    remark: Remark,
    missed_at: Option<Instant>,
}

impl Tutor {
    /// At the first step. [`Self::begin`] shows it.
    pub fn new(lesson: &'static Lesson) -> Self {
        Self { lesson, step: 0, remark: Remark::Task, missed_at: None }
    }

    /// The lesson.
    pub fn lesson(&self) -> &'static Lesson {
        self.lesson
    }

    /// The number of steps before the present one.
    pub fn step(&self) -> usize {
        self.step
    }

    /// What the step asks for, and its own words of praise if it has any.
    pub fn words(&self) -> (&'static str, Option<&'static str>) {
        (&self.present().text, self.present().done.as_deref())
    }

    /// The verdict on the last try.
    pub fn remark(&self) -> Remark {
        self.remark
    }

    /// Whether the pupil may go on.
    pub fn is_passed(&self) -> bool {
        self.present().goal == Task::Read || matches!(self.remark, Remark::Right | Remark::Shown(_))
    }

    /// Whether the last step is passed.
    pub fn is_finished(&self) -> bool {
        self.is_passed() && self.step + 1 == self.lesson.steps.len()
    }

    /// Whether a wrong move waits for [`Self::advance`] to take it back.
    pub fn is_busy(&self) -> bool {
        self.missed_at.is_some()
    }

    /// Starts the present step afresh.
    pub fn begin(&mut self, board: &mut Board, now: Instant) {
        self.remark = Remark::Task;
        self.set_up(board, now);
    }

    /// Goes on to the next step, if this one is passed and there is another.
    pub fn next_step(&mut self, board: &mut Board, now: Instant) -> bool {
        let goes_on = self.is_passed() && !self.is_finished();
        if goes_on {
            self.step += 1;
            self.begin(board, now);
        }
        goes_on
    }

    /// Judges what has happened on the board since the last call.
    pub fn advance(&mut self, board: &mut Board, now: Instant) {
        if let Some(since) = self.missed_at {
            if now.saturating_duration_since(since) >= RETREAT {
                self.set_up(board, now);
            }
        } else if self.is_passed() {
        } else if let Some(&mv) = board.table().game().moves().first() {
            let after = *board.table().game().position();
            let is_met = self.is_met_by(mv, board);
            let is_mate = board.table().outcome().is_some_and(|it| it.ending == Ending::Checkmate);
            self.remark = match self.present().goal {
                _ if is_met => Remark::Right,
                Task::Stalemate if is_mate => Remark::MatedInstead,
                Task::Find | Task::Mate if can_be_taken(&after, mv) => Remark::Exposed,
                Task::Mate if after.is_check() => Remark::OnlyCheck,
                _ => Remark::Missed,
            };
            if is_met && self.lesson.course == "tactics" {
                board.marks_mut().arrows = new_attacks(board.table().game().start(), &after);
            }
            self.missed_at = (!is_met).then_some(now);
        } else if let Some(refusal @ (mv, why)) = board.marks().refusal {
            self.remark = Remark::Refused(why);
            if self.present().goal == Task::Refusal && self.answer() == Some(mv) {
                self.remark = Remark::Shown(why);
                board.set_seats(self.seats(board), now);
                board.marks_mut().refusal = Some(refusal);
            }
        }
    }

    /// Draws a move that would pass.
    pub fn show_hint(&self, board: &mut Board) {
        if !self.is_passed() && !self.is_busy() {
            board.marks_mut().arrows = self.answer().into_iter().collect();
        }
    }

    fn present(&self) -> &'static Step {
        &self.lesson.steps[self.step]
    }

    fn answer(&self) -> Option<Move> {
        self.present().answer.split(' ').next()?.parse().ok()
    }

    /// The pupil plays Red, until the step is passed.
    fn seats(&self, board: &Board) -> Seats {
        let red = if self.is_passed() { Player::Script } else { Player::Person };
        Seats { players: [red, Player::Script], ..board.table().seats() }
    }

    fn set_up(&mut self, board: &mut Board, now: Instant) {
        self.missed_at = None;
        let game = Game::new(self.present().fen.parse().unwrap_or_default(), RuleSet::STANDARD);
        board.start(Table::new(game, self.seats(board), None), now);
        if let (Task::Move | Task::Refusal, Some(mv)) = (self.present().goal, self.answer()) {
            board.marks_mut().highlights = Bitboard::of(mv.from) | Bitboard::of(mv.to);
        }
    }

    fn is_met_by(&self, mv: Move, board: &Board) -> bool {
        let ending = board.table().outcome().map(|outcome| outcome.ending);
        match self.present().goal {
            Task::Move => self.answer() == Some(mv),
            Task::Find => self.present().answer.split(' ').any(|it| it.parse() == Ok(mv)),
            Task::Legal => true,
            Task::Check => board.is_check(),
            Task::Mate => ending == Some(Ending::Checkmate),
            Task::Stalemate => ending == Some(Ending::Stalemate),
            Task::Read | Task::Refusal => false,
        }
    }
}

fn can_be_taken(after: &Position, mv: Move) -> bool {
    after.legal_moves().iter().any(|reply| reply.to == mv.to)
}

/// What the pupil's move has made of the enemy general, chariots, horses and cannons: targets.
fn new_attacks(before: &Position, after: &Position) -> Vec<Move> {
    let kinds = [Kind::General, Kind::Chariot, Kind::Horse, Kind::Cannon];
    let targets = kinds.into_iter().flat_map(|kind| after.pieces(after.turn(), kind));
    let attackers =
        |at: &Position, to| at.attackers(to, at.occupancy()) & at.by_side(before.turn());
    let arrows =
        |to| (attackers(after, to) & !attackers(before, to)).map(move |from| Move::new(from, to));
    targets.flat_map(arrows).collect()
}
