//! A pass over a game that finds where its winning chances were lost.

use xiangqi_coach::{Coach, Explanation, Lapse};
use xiangqi_engine::{Line, Score};
use xiangqi_rules::{Game, Move, Side};

use xiangqi_learn::{Progress, Puzzle};
use xiangqi_play::Watch;

/// A move that gives up this much of the winning chances is half accurate.
const HALF_ACCURACY_LOSS: f32 = 0.1;
/// With chances this near to 0 or 1 nearly any move keeps them, so it says little about the player.
const DECIDED: f32 = 0.05;
const DECIDED_WEIGHT: f32 = 0.1;

/// One move of a reviewed game.
#[derive(Clone, Debug, PartialEq)]
pub struct Reviewed {
    /// Who moved.
    pub side: Side,
    /// The winning chances that the move gave up, from 0 to 1.
    pub loss: f32,
    /// How bad that is, if it is.
    pub lapse: Option<Lapse>,
    /// The engine's line in its place.
    pub best: Vec<Move>,
    /// What the coach finds in it.
    pub explanation: Explanation,
}

/// The engine's opinion of every position and move of a game.
#[derive(Clone, Debug, PartialEq)]
pub struct Review {
    game: Game,
    /// For the side to move; none where it has lost.
    pub(super) scores: Vec<Option<Score>>,
    moves: Vec<Reviewed>,
}

impl Review {
    /// The positions searched for each move unless the caller knows better.
    pub const NODES: u64 = 150_000;

    /// Searches `nodes` positions at each move of `game`. There is no result if `watch` stops the work.
    pub fn run(game: &Game, nodes: u64, watch: &Watch) -> Option<Self> {
        Self::complete(game, &[], Coach::new().with_nodes(nodes), watch)
    }

    /// A position that has a `known` score is not searched, and its move is taken to be the best.
    pub(super) fn complete(
        game: &Game,
        known: &[Option<Score>],
        mut coach: Coach,
        watch: &Watch,
    ) -> Option<Self> {
        let (mut earlier, stop) = (game.clone(), watch.stop_flag());
        let line_at = |coach: &mut Coach, earlier: &Game| {
            let ply = earlier.moves().len();
            watch.report(1.0 - ply as f32 / game.positions().len() as f32);
            match known.get(ply).copied().flatten().zip(game.moves().get(ply)) {
                Some((score, &mv)) => Some(Line::new(score, vec![mv])),
                None => coach.best_line(earlier, stop),
            }
        };
        let mut reply = line_at(&mut coach, game);
        let has_won = |winner| (winner == game.position().turn()).then_some(Score::Mate(1));
        let last = game
            .outcome()
            .map(|outcome| outcome.winner.map_or(Some(Score::Centipawns(0)), has_won));
        let (mut scores, mut moves) =
            (vec![last.unwrap_or(reply.as_ref().map(|line| line.score))], Vec::new());
        // From the end, so that each search can build on what followed.
        while let Some(mv) = earlier.undo() {
            let line = line_at(&mut coach, &earlier);
            let explanation =
                coach.compare(&earlier, mv, [line.as_ref(), reply.as_ref()], stop).ok()?;
            if watch.is_stopped() {
                return None;
            }
            let (side, best) = (
                explanation.position.turn(),
                line.iter().flat_map(|line| &line.moves).copied().collect(),
            );
            moves.push(Reviewed {
                side,
                loss: explanation.loss,
                lapse: explanation.lapse,
                best,
                explanation,
            });
            scores.push(line.as_ref().map(|line| line.score));
            reply = line;
        }
        scores.reverse();
        moves.reverse();
        Some(Self { game: game.clone(), scores, moves })
    }

    /// The game that was reviewed.
    pub fn game(&self) -> &Game {
        &self.game
    }

    /// One entry for each move.
    pub fn moves(&self) -> &[Reviewed] {
        &self.moves
    }

    /// Red's winning chances at the start and after each move.
    pub fn red_chances(&self) -> impl Iterator<Item = f32> {
        self.scores.iter().zip(self.game.positions()).map(|(score, position)| {
            let chances = score.map_or(0.0, Score::winning_chances);
            if position.turn() == Side::Red { chances } else { 1.0 - chances }
        })
    }

    /// From 0 to 100, if `side` moved. It lies between the plain and the harmonic mean of its moves'
    /// accuracy, so that many easy moves do not hide the one that lost the game.
    pub fn accuracy(&self, side: Side) -> Option<f32> {
        let (mut weights, mut sum, mut inverses) = (0.0, 0.0, 0.0);
        for (mv, chances) in
            self.moves.iter().zip(self.red_chances()).filter(|(mv, _)| mv.side == side)
        {
            let loss = mv.loss.max(mv.lapse.map_or(0.0, Lapse::least_loss));
            let accuracy = 0.5_f32.powf(loss / HALF_ACCURACY_LOSS);
            let is_idle = mv.lapse.is_none() && chances.min(1.0 - chances) < DECIDED;
            let weight = if is_idle { DECIDED_WEIGHT } else { 1.0 };
            (weights, sum, inverses) =
                (weights + weight, sum + weight * accuracy, inverses + weight / accuracy);
        }
        (weights > 0.0).then(|| 100.0 * (sum / weights).midpoint(weights / inverses))
    }

    /// The plies, from 1, of the mistakes and blunders of a side or of both. A game without any
    /// gives its inaccuracies.
    pub fn key_moments(&self, side: Option<Side>) -> Vec<usize> {
        let at_least = |lapse| {
            let is_key = |reviewed: &Reviewed| {
                side.is_none_or(|side| side == reviewed.side) && reviewed.lapse >= Some(lapse)
            };
            Vec::from_iter((1..).zip(&self.moves).filter(|(_, mv)| is_key(mv)).map(|(ply, _)| ply))
        };
        Some(at_least(Lapse::Mistake))
            .filter(|plies| !plies.is_empty())
            .unwrap_or_else(|| at_least(Lapse::Inaccuracy))
    }

    /// How many of a side's moves were such a lapse.
    pub fn count(&self, side: Side, lapse: Lapse) -> usize {
        self.moves.iter().filter(|mv| mv.side == side && mv.lapse == Some(lapse)).count()
    }

    /// The positions in which `side` made a mistake or a blunder, to be played again.
    pub fn retries(&self, side: Side) -> Vec<Puzzle> {
        let is_mistake = |ply: &usize| self.moves[ply - 1].lapse >= Some(Lapse::Mistake);
        let plies = self.key_moments(Some(side)).into_iter().filter(is_mistake);
        plies.filter_map(|ply| self.retry(ply)).collect()
    }

    /// Has the key moments of the player of `side` come back as puzzles on later days.
    pub fn remember_mistakes(&self, side: Side, progress: &mut Progress) {
        for puzzle in self.key_moments(Some(side)).into_iter().filter_map(|ply| self.retry(ply)) {
            puzzle.remember(progress);
        }
    }

    fn retry(&self, ply: usize) -> Option<Puzzle> {
        let mut game = self.game.clone();
        while game.moves().len() > ply {
            game.undo();
        }
        let played = game.undo()?;
        Some(Puzzle::retry(game, played, *self.moves[ply - 1].best.first()?))
    }
}
