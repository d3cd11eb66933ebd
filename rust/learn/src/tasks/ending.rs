//! Winning or holding a practical ending against the tables.

use xiangqi_coach::Solve;
use xiangqi_engine::{Endgames, Exact};
use xiangqi_play::{Job, Watch};
use xiangqi_rules::{Game, Kind, Move, Piece, Position, RuleSet, Setup, Side};

use crate::task::{Round, Task, Work};
use crate::verdict::{Ruling, Verdict};
use crate::{EndgameLesson, EndingIdea, Exercise, Progress};

/// The pupil's moves after which a draw counts as held.
const HELD_MOVES: usize = 15;
/// A round starts from the most instructive of this many random positions.
const SAMPLES: usize = 60;
/// The search for those gives up after scattering the pieces this many times.
const MOST_TRIES: usize = 200_000;
/// In plies. A win that takes longer is tedious.
const LONGEST_WIN: u32 = 27;

/// Only the job that sets a round out reads or builds tables. The rest looks at those in memory.
struct Sparring {
    ending: &'static EndgameLesson,
    endgames: Endgames,
    moves_held: usize,
}

impl Exercise {
    /// The pupil plays Red against perfect play, from a fresh position each round.
    pub fn ending(ending: &'static EndgameLesson, endgames: Endgames) -> Self {
        Self::of(Sparring { ending, endgames, moves_held: 0 }, Side::Red)
    }
}

impl Sparring {
    /// Perfect play. Of equal moves it takes one that keeps its pieces, avoids positions that have
    /// been on the board, `is_preferred`, and leaves the most ways to go wrong, in that order.
    fn best_move(&self, game: &Game, is_preferred: impl Fn(Move) -> bool) -> Option<Move> {
        let mut moves = self.endgames.ranked_moves(game.position());
        let is_new = |after: &Position| !game.positions().iter().any(|it| it.repeats(after));
        match moves.first()? {
            // Such moves are not equal, and the table has put them in order.
            &(mv, Exact::WinByRule) => return Some(mv),
            (_, Exact::LossByRule) => {
                let fresh = moves.iter().find(|(mv, _)| is_new(&game.position().after(*mv)));
                return fresh.or(moves.last()).map(|choice| choice.0);
            }
            // Seeded, so that a hint stays the same when it is asked for again.
            _ => fastrand::Rng::with_seed(game.position().key()).shuffle(&mut moves),
        }
        let best_score = moves.iter().map(|(_, value)| value.score()).max()?;
        let best = moves.into_iter().max_by_key(|&(mv, value)| {
            let after = game.position().after(mv);
            let traps = percent_that_lose(&self.endgames, &after);
            let preferred = value.score() == best_score && is_preferred(mv);
            let is_safe = !has_capture(&after);
            (!forfeits(game, mv), value.score(), is_safe, is_new(&after), preferred, traps)
        });
        best.map(|choice| choice.0)
    }

    /// A pupil learns more from a move that does something than from one that waits.
    fn has_plain_aim(&self, position: &Position, mv: Move) -> bool {
        let idea = EndingIdea::of(&self.endgames, position, mv);
        !matches!(idea, Some(EndingIdea::Zugzwang | EndingIdea::Regroup(_)))
    }

    /// Perfect play after a wrong move. Of equal moves, a capture shows the fault best.
    fn punishment(&self, game: &Game) -> Option<Move> {
        let is_capture = |mv: Move| game.position().piece_at(mv.to).is_some();
        let moves = self.endgames.ranked_moves(game.position()).into_iter().rev();
        moves.max_by_key(|&(mv, value)| (value.score(), is_capture(mv))).map(|choice| choice.0)
    }

    fn rule_on(&self, mut game: Game, mv: Move) -> Option<Ruling> {
        let is_allowed = !forfeits(&game, mv);
        game.play_on(mv).ok()?;
        let keeps_result = self.endgames.probe(game.position()).is_some_and(|value| {
            is_allowed && (value.is_loss() || value == Exact::Draw && self.ending.is_defence)
        });
        if !keeps_result {
            let punishment = is_allowed.then(|| self.punishment(&game)).flatten();
            return Some(Ruling { punishment, ..Ruling::take_back(Verdict::Wrong) });
        }
        let is_black_bare = game.position().by_side(Side::Black).len() == 1;
        let is_held =
            self.ending.is_defence && (self.moves_held + 1 == HELD_MOVES || is_black_bare);
        Some(match self.best_move(&game, |_| true) {
            Some(reply) if !is_held => Ruling::play(Verdict::Right, vec![mv, reply], false),
            _ => Ruling::play(Verdict::Right, vec![mv], true),
        })
    }
}

impl Task for Sparring {
    fn set_out(&mut self, _: &Progress) -> Work<Round> {
        self.moves_held = 0;
        let (ending, endgames) = (self.ending, self.endgames.clone());
        Work::Running(Job::start(move |watch| {
            let start = fresh_position(ending, &endgames, watch)?;
            Some(Round::of(Game::new(start, RuleSet::STANDARD)))
        }))
    }

    fn judge(&self, game: &Game, mv: Move) -> Work<Ruling> {
        Work::Done(self.rule_on(game.clone(), mv))
    }

    fn record(&mut self, _: &Game, ruling: &Ruling, solve: Solve, progress: &mut Progress) {
        if self.ending.is_defence && ruling.verdict.is_good() {
            self.moves_held += 1;
        }
        if ruling.ends_round && solve == Solve::Clean {
            progress.mark_done(&self.ending.id);
        }
    }

    fn hint(&mut self, game: &Game, _: &mut Progress) -> Option<Move> {
        self.best_move(game, |mv| self.has_plain_aim(game.position(), mv))
    }

    fn idea(&self, game: &Game, mv: Move) -> Option<EndingIdea> {
        EndingIdea::of(&self.endgames, game.position(), mv)
    }

    fn score(&self) -> (usize, usize) {
        (self.moves_held, if self.ending.is_defence { HELD_MOVES } else { 0 })
    }
}

/// Of some random positions, the longest win, or the draw that is easiest to spoil.
fn fresh_position(ending: &EndgameLesson, endgames: &Endgames, watch: &Watch) -> Option<Position> {
    let mut positions = (0..MOST_TRIES).filter_map(|_| scatter(ending));
    endgames.build(&positions.next()?, watch.stop_flag(), &mut |share| watch.report(share))?;
    let samples = positions.filter_map(|position| {
        let interest = match endgames.probe(&position)? {
            Exact::Win(plies @ ..=LONGEST_WIN) if !ending.is_defence => plies as usize,
            Exact::Draw if ending.is_defence => percent_that_lose(endgames, &position),
            _ => return None,
        };
        Some((interest, position))
    });
    let (_, position) = samples.take(SAMPLES).max_by_key(|&(interest, _)| interest)?;
    Some(position)
}

/// Red to move, with no check or capture on the board. Soldiers are not too far on, and an attacker's
/// are over the river.
fn scatter(ending: &EndgameLesson) -> Option<Position> {
    let mut setup = Setup::EMPTY;
    for piece in "Kk".chars().chain(ending.pieces.chars()).filter_map(Piece::from_letter) {
        let is_defender = (piece.side == Side::Red) == ending.is_defence;
        let ranks = if is_defender { 3..=6 } else { 5..=6 };
        let points = piece.possible_points().filter(|&point| {
            let rank = point.relative_to(piece.side).rank();
            setup.piece_at(point).is_none()
                && (piece.kind != Kind::Soldier || ranks.contains(&rank))
        });
        setup.set(fastrand::choice(points.collect::<Vec<_>>())?, Some(piece));
    }
    setup.position().ok().filter(|position| !position.is_check() && !has_capture(position))
}

/// Whether the move completes a perpetual check or chase of its own side's.
fn forfeits(game: &Game, mv: Move) -> bool {
    let (mut after, side) = (game.clone(), game.position().turn());
    after.play_on(mv).is_ok() && after.forfeit().is_some_and(|forfeit| forfeit.offender == side)
}

fn has_capture(position: &Position) -> bool {
    position.legal_moves().iter().any(|mv| position.piece_at(mv.to).is_some())
}

/// The share of the legal moves that lose.
fn percent_that_lose(endgames: &Endgames, position: &Position) -> usize {
    let moves = position.legal_moves();
    let loses = |mv: &&Move| endgames.probe(&position.after(**mv)).is_some_and(Exact::is_win);
    100 * moves.iter().filter(loses).count() / moves.len().max(1)
}
