//! The one loop behind every exercise: set out, hear the move, judge it, then reply or take it back.

use std::time::{Duration, Instant};

use xiangqi_coach::{Explanation, Solve};
use xiangqi_engine::Endgames;
use xiangqi_play::{Board, Player, Seats, Table};
use xiangqi_rules::{Bitboard, Move, Position, Side};

use crate::ending_idea::EndingIdea;
use crate::progress::Progress;
use crate::task::{Round, Task, Work};
use crate::verdict::{Ruling, Verdict};

/// How long the reply to a wrong move stays on the board.
const REFUTATION_STAYS: Duration = Duration::from_millis(1600);

/// Where the loop stands. Each `Instant` is the time at which it goes on.
#[derive(Default)]
#[expect(clippy::large_enum_variant, reason = "an exercise has only one")]
enum Phase {
    /// It has not begun, or the round is over.
    #[default]
    Resting,
    Preparing(Work<Round>),
    PupilsTurn,
    Judging(Move, Work<Ruling>, Instant),
    Replying(Instant),
    TakingBack(Instant),
}

/// A pupil's work at a lesson, a puzzle, an ending, a repertoire or a master's game.
///
/// [`begin`](Self::begin) it on a board. Then call [`advance`](Self::advance) when a move is played or
/// refused there, and at each frame while it [`is_busy`](Self::is_busy). No call waits.
pub struct Exercise {
    task: Box<dyn Task>,
    phase: Phase,
    /// Its game grows by the accepted moves and their replies, which the board may have yet to show.
    round: Round,
    side: Side,
    verdict: Verdict,
    solve: Solve,
    has_round_ended: bool,
    answer: Option<(Position, Move)>,
    refutation: Option<Explanation>,
    punishment: Option<(Position, Move)>,
}

impl Exercise {
    pub(crate) fn of(task: impl Task + 'static, side: Side) -> Self {
        Self {
            task: Box::new(task),
            phase: Phase::Resting,
            round: Round::default(),
            side,
            verdict: Verdict::Untried,
            solve: Solve::Clean,
            has_round_ended: false,
            answer: None,
            refutation: None,
            punishment: None,
        }
    }

    /// Has a puzzle's moves and guesses judged with these tables too, as the coach and the review do.
    pub fn use_endgames(&mut self, endgames: Endgames) {
        self.task.use_endgames(endgames);
    }

    /// Starts a round on `board`, where people can then move only for the pupil. A puzzle or a lesson's
    /// step starts again, a drill goes on to another line, and an ending to another position.
    pub fn begin(&mut self, board: &mut Board, progress: &Progress, now: Instant) {
        (self.verdict, self.has_round_ended) = (Verdict::Untried, false);
        if self.task.manner().forgives_on_restart {
            self.solve = Solve::Clean;
        }
        // The last round's hint must not stand while the next is being prepared.
        board.marks_mut().arrows.clear();
        let round = match std::mem::take(&mut self.phase) {
            Phase::Preparing(under_way) => under_way,
            _ => self.task.set_out(progress),
        };
        self.prepare(round, board, progress, now);
        self.seat_pupil(board, now);
    }

    /// Begins a lesson's next step, if this one is passed and there is another.
    pub fn next_step(&mut self, board: &mut Board, progress: &Progress, now: Instant) -> bool {
        let goes_on = self.is_passed() && self.task.next_step();
        if goes_on {
            self.begin(board, progress, now);
        }
        goes_on
    }

    /// Does whatever is due. When a try has just been judged, it returns the verdict.
    pub fn advance(
        &mut self,
        board: &mut Board,
        progress: &mut Progress,
        now: Instant,
    ) -> Option<Verdict> {
        if matches!(self.phase, Phase::Resting) {
            return None;
        }
        // One call goes through as many phases as are due, so a lesson answers at once.
        let mut verdict = None;
        if matches!(self.phase, Phase::PupilsTurn) {
            verdict = self.hear(board, progress, now);
        }
        match std::mem::take(&mut self.phase) {
            Phase::Preparing(round) => self.prepare(round, board, progress, now),
            Phase::Judging(mv, ..) if self.new_move(board) != Some(mv) => {
                self.phase = Phase::PupilsTurn;
            }
            Phase::Judging(mv, work, at)
                if work.is_finished() && (now >= at || self.has_won(board)) =>
            {
                let ruling = work.finish().unwrap_or(Ruling::take_back(Verdict::Unjudged));
                verdict = Some(ruling.verdict);
                self.record(&ruling, progress);
                self.carry_out(ruling, mv, board, now);
            }
            other => self.phase = other,
        }
        match self.phase {
            Phase::Replying(at) if now >= at => self.reply(board, now),
            Phase::TakingBack(at) if now >= at => {
                self.phase = Phase::PupilsTurn;
                self.set_up(board, now);
            }
            _ => {}
        }
        self.seat_pupil(board, now);
        verdict
    }

    /// Draws a move that would be right. A puzzle first rings the piece, and draws it when asked again.
    pub fn show_hint(&mut self, board: &mut Board, progress: &mut Progress) {
        if !matches!(self.phase, Phase::PupilsTurn) || self.is_busy(board) {
            return;
        }
        self.solve = self.solve.min(Solve::Hinted);
        // The word on a wrong move must not stand beside the right one.
        if !self.verdict.is_good() {
            (self.verdict, self.refutation) = (Verdict::Untried, None);
            board.marks_mut().refusal = None;
        }
        let is_first = self.task.manner().hints_piece_first && board.marks().highlights.is_empty();
        match self.task.hint(&self.round.game, progress) {
            Some(mv) if is_first => board.marks_mut().highlights = Bitboard::of(mv.from),
            Some(mv) => board.marks_mut().arrows = vec![mv],
            None => _ = board.request_hint(),
        }
    }

    /// In an ending, what the move that a hint has drawn on `board` is for.
    pub fn idea(&self, board: &Board) -> Option<EndingIdea> {
        let &mv =
            board.marks().arrows.first().filter(|_| matches!(self.phase, Phase::PupilsTurn))?;
        self.round.game.position().is_legal(mv).then(|| self.task.idea(&self.round.game, mv))?
    }

    /// The rest of a puzzle's known solution, with the position that it starts from. To see it counts
    /// as a miss. None unless it is the pupil's turn.
    pub fn reveal(&mut self, progress: &mut Progress) -> Option<(Position, Vec<Move>)> {
        let is_open = matches!(self.phase, Phase::PupilsTurn);
        let line = self.task.solution().filter(|line| is_open && !line.is_empty())?.to_vec();
        self.solve = Solve::Failed;
        let ruling = Ruling::take_back(Verdict::Wrong);
        self.task.record(&self.round.game, &ruling, self.solve, progress);
        Some((*self.round.game.position(), line))
    }

    /// Whether [`Self::advance`] has anything to do.
    pub fn is_busy(&self, board: &Board) -> bool {
        match self.phase {
            Phase::Resting => false,
            Phase::PupilsTurn => self.new_move(board).is_some(),
            _ => true,
        }
    }

    /// Whether a move waits for its verdict.
    pub fn is_judging(&self) -> bool {
        matches!(self.phase, Phase::Judging(..))
    }

    /// Whether a wrong move waits to be taken back.
    pub fn is_taking_back(&self) -> bool {
        matches!(self.phase, Phase::TakingBack(_))
    }

    /// From 0 to 1 while a round is being prepared in the background.
    pub fn readiness(&self) -> Option<f32> {
        match &self.phase {
            Phase::Preparing(Work::Running(job)) => Some(job.progress()),
            _ => None,
        }
    }

    /// Whether the round has ended, and the board has shown all of it.
    pub fn is_over(&self) -> bool {
        self.has_round_ended && matches!(self.phase, Phase::Resting)
    }

    /// Whether the round is over and not lost.
    pub fn is_passed(&self) -> bool {
        self.is_over() && self.verdict != Verdict::Lost
    }

    /// The pupil's side.
    pub fn side(&self) -> Side {
        self.side
    }

    /// The word on the last try of this round.
    pub fn verdict(&self) -> Verdict {
        self.verdict
    }

    /// Whether there has been a hint or a wrong move. Restarting a puzzle does not undo either.
    pub fn solve(&self) -> Solve {
        self.solve
    }

    /// A count and its total: a lesson's earlier steps, a puzzle's moves that are made, the moves for
    /// which an ending has been held, a repertoire's known moves, or the good guesses.
    pub fn score(&self) -> (usize, usize) {
        self.task.score()
    }

    /// What a lesson earns if it ends now: 3, less one for each of the first two steps with a wrong
    /// move or a hint. Other exercises earn none.
    pub fn stars(&self) -> u8 {
        self.task.stars()
    }

    /// The move that was played for the pupil's last one, with the position before it.
    pub fn answer(&self) -> Option<(Position, Move)> {
        self.answer
    }

    /// What is wrong with the last move, if it was wrong and the coach has looked at it.
    pub fn refutation(&self) -> Option<&Explanation> {
        self.refutation.as_ref()
    }

    /// The reply that was shown to the last move, if that was wrong, with the position before the reply.
    pub fn punishment(&self) -> Option<(Position, Move)> {
        self.punishment.filter(|_| self.verdict == Verdict::Wrong)
    }

    /// Sets the round out if it is ready. One that could not be made is tried again.
    fn prepare(&mut self, work: Work<Round>, board: &mut Board, progress: &Progress, now: Instant) {
        if !work.is_finished() {
            self.phase = Phase::Preparing(work);
            return;
        }
        let Some(round) = work.finish() else {
            self.phase = Phase::Preparing(self.task.set_out(progress));
            return;
        };
        self.has_round_ended = round.is_passed;
        self.phase = if round.is_passed { Phase::Resting } else { Phase::PupilsTurn };
        self.round = round;
        if self.task.manner().plays_on {
            board.set_plays_on(true, now);
        }
        self.set_up(board, now);
    }

    /// Has a new move judged. A refused one gets its verdict at once, if the task has one for it.
    fn hear(&mut self, board: &Board, progress: &mut Progress, now: Instant) -> Option<Verdict> {
        if let Some(mv) = self.new_move(board) {
            let work = self.task.judge(&self.round.game, mv);
            self.phase = Phase::Judging(mv, work, now + self.task.manner().pause);
            return None;
        }
        let (mv, refusal) = board.marks().refusal?;
        let verdict = self.task.judge_refusal(mv, refusal)?;
        self.record(&Ruling::play(verdict, Vec::new(), verdict.is_good()), progress);
        if self.has_round_ended {
            self.phase = Phase::Resting;
        }
        Some(verdict)
    }

    fn record(&mut self, ruling: &Ruling, progress: &mut Progress) {
        (self.verdict, self.has_round_ended) = (ruling.verdict, ruling.ends_round);
        self.answer = ruling.moves.first().map(|&mv| (*self.round.game.position(), mv));
        if matches!(ruling.verdict, Verdict::Wrong | Verdict::Lost) {
            self.solve = Solve::Failed;
        }
        self.task.record(&self.round.game, ruling, self.solve, progress);
    }

    /// Starts to show on the board what follows from the ruling on the move `tried`.
    fn carry_out(&mut self, ruling: Ruling, tried: Move, board: &mut Board, now: Instant) {
        let manner = self.task.manner();
        self.refutation = ruling.refutation;
        let sequel = self.refutation.as_ref().and_then(|why| why.sequel.first().copied());
        let after = self.round.game.position().after(tried);
        self.punishment = ruling.punishment.or(sequel).map(|reply| (after, reply));
        self.phase = match ruling.moves.first() {
            Some(&mv) if mv == tried => Phase::Replying(now),
            // Another move is played in its place, as when a guess is not the master's move.
            Some(_) => {
                self.set_up(board, now);
                Phase::Replying(now + manner.pause)
            }
            None => match self.punishment {
                Some((_, reply)) => {
                    _ = board.make_move(reply, now);
                    Phase::TakingBack(now + REFUTATION_STAYS)
                }
                None => Phase::TakingBack(now + manner.wrong_move_stays),
            },
        };
        for mv in ruling.moves {
            _ = self.round.game.play_on(mv);
        }
        board.marks_mut().arrows = ruling.arrows;
    }

    /// Makes the next move that the board has yet to show.
    fn reply(&mut self, board: &mut Board, now: Instant) {
        let shown = board.table().game().moves().len();
        if let Some(&mv) = self.round.game.moves().get(shown)
            && board.make_move(mv, now).is_err()
        {
            // A script has changed the board meanwhile.
            self.set_up(board, now);
        }
        self.phase = if shown + 1 < self.round.game.moves().len() {
            Phase::Replying(now + self.task.manner().pause)
        } else if self.has_round_ended {
            Phase::Resting
        } else {
            Phase::PupilsTurn
        };
    }

    /// Puts the round's game on the board, with nothing that has not been accepted.
    fn set_up(&self, board: &mut Board, now: Instant) {
        let seats = self.seats(board, self.round.game.position().turn());
        board.start(Table::taking_over(self.round.game.clone(), seats, None), now);
        board.marks_mut().highlights = self.round.rings;
    }

    /// The pupil's pieces cannot be lifted unless a move is wanted.
    fn seats(&self, board: &Board, turn: Side) -> Seats {
        let mut seats = Seats { players: [Player::Script; 2], ..board.table().seats() };
        if matches!(self.phase, Phase::PupilsTurn) || turn != self.side {
            seats.players[self.side.index()] = Player::Person;
        }
        seats
    }

    /// Changing seats would wipe the marks, so they are put back.
    fn seat_pupil(&self, board: &mut Board, now: Instant) {
        let marks = board.marks().clone();
        board.set_seats(self.seats(board, board.table().game().position().turn()), now);
        *board.marks_mut() = marks;
    }

    /// The move that is on the board beyond the round's game.
    fn new_move(&self, board: &Board) -> Option<Move> {
        let (&last, earlier) = board.table().game().moves().split_last()?;
        (earlier == self.round.game.moves()).then_some(last)
    }

    /// A winning move needs no pause before its verdict.
    fn has_won(&self, board: &Board) -> bool {
        board.table().outcome().is_some_and(|outcome| outcome.winner == Some(self.side))
    }
}

#[cfg(test)]
mod tests {
    use xiangqi_play::Job;
    use xiangqi_rules::Game;

    use super::*;
    use crate::Puzzle;

    #[test]
    fn a_move_whose_judging_fails_counts_for_nothing() {
        let [played, best] = ["a3a4", "h2e2"].map(|mv| mv.parse().unwrap());
        let mut exercise = Exercise::puzzle(Puzzle::retry(Game::default(), played, best), 0);
        let (mut board, mut progress, now) =
            (Board::default(), Progress::default(), Instant::now());
        exercise.begin(&mut board, &progress, now);
        board.make_move(best, now).unwrap();
        let failing = Job::start(|_| std::panic::resume_unwind(Box::new(())));
        exercise.phase = Phase::Judging(best, Work::Running(failing), now);
        while exercise.is_busy(&board) {
            exercise.advance(&mut board, &mut progress, now);
        }
        assert_eq!((exercise.verdict(), exercise.solve()), (Verdict::Unjudged, Solve::Clean));
        assert!(board.table().game().moves().is_empty());
    }
}
