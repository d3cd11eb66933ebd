//! Winning or holding a practical ending against the tables.

use xiangqi_coach::Solve;
use xiangqi_engine::{Endgames, Exact};
use xiangqi_play::{Job, Watch};
use xiangqi_rules::{Game, Kind, Move, Piece, Position, RuleSet, Setup, Side};

use crate::task::{Round, Task, Work};
use crate::verdict::{Ruling, Verdict};
use crate::{EndgameLesson, Exercise, Progress};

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
    /// Perfect play. Of equal moves it takes one that keeps its pieces and leaves the most ways to
    /// go wrong, and it avoids positions that have been on the board.
    fn best_move(&self, game: &Game) -> Option<Move> {
        let mut moves = game.position().legal_moves();
        fastrand::shuffle(&mut moves);
        moves.into_iter().max_by_key(|&mv| {
            let after = game.position().after(mv);
            let score = self.endgames.probe(&after).map(|value| value.one_ply_earlier().score());
            let is_new = !game.positions().iter().any(|earlier| earlier.repeats(&after));
            (score, !has_capture(&after), is_new, percent_that_lose(&self.endgames, &after))
        })
    }

    fn rule_on(&self, mut game: Game, mv: Move) -> Option<Ruling> {
        game.play_on(mv).ok()?;
        let keeps_result = match self.endgames.probe(game.position()) {
            Some(Exact::Loss(_)) => true,
            Some(Exact::Draw) => self.ending.is_defence,
            _ => false,
        };
        if !keeps_result {
            return Some(Ruling::take_back(Verdict::Wrong));
        }
        let is_black_bare = game.position().by_side(Side::Black).len() == 1;
        let is_held =
            self.ending.is_defence && (self.moves_held + 1 == HELD_MOVES || is_black_bare);
        Some(match self.best_move(&game) {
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
        self.best_move(game)
    }

    fn score(&self) -> (usize, usize) {
        (self.moves_held, if self.ending.is_defence { HELD_MOVES } else { 0 })
    }
}

/// Of some random positions, the longest win, or the draw that is easiest to spoil.
fn fresh_position(ending: &EndgameLesson, endgames: &Endgames, watch: &Watch) -> Option<Position> {
    let mut positions = (0..MOST_TRIES).filter_map(|_| scatter(&ending.pieces));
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

/// Red to move, with no check or capture on the board. Soldiers are over the river, and not too far.
fn scatter(pieces: &str) -> Option<Position> {
    let mut setup = Setup::EMPTY;
    for piece in "Kk".chars().chain(pieces.chars()).filter_map(Piece::from_letter) {
        let points = piece.possible_points().filter(|&point| {
            let rank = point.relative_to(piece.side).rank();
            setup.piece_at(point).is_none()
                && (piece.kind != Kind::Soldier || (5..=6).contains(&rank))
        });
        setup.set(fastrand::choice(points.collect::<Vec<_>>())?, Some(piece));
    }
    setup.position().ok().filter(|position| !position.is_check() && !has_capture(position))
}

fn has_capture(position: &Position) -> bool {
    position.legal_moves().iter().any(|mv| position.piece_at(mv.to).is_some())
}

/// The share of the legal moves that lose.
fn percent_that_lose(endgames: &Endgames, position: &Position) -> usize {
    let moves = position.legal_moves();
    let loses = |mv: &&Move| matches!(endgames.probe(&position.after(**mv)), Some(Exact::Win(_)));
    100 * moves.iter().filter(loses).count() / moves.len().max(1)
}
