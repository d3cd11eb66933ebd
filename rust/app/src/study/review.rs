//! A pass over a game that finds where its winning chances were lost.

use std::cmp::Ordering;

use xiangqi_coach::{Coach, Explanation, Lapse, Summary, Topic};
use xiangqi_engine::{Line, Score};
use xiangqi_rules::{Game, Side};

use xiangqi_learn::{Progress, Puzzle};
use xiangqi_play::Watch;

/// A move that gives up this much of the winning chances is half accurate.
const HALF_ACCURACY_LOSS: f32 = 0.1;
/// With chances this near to 0 or 1 nearly any move keeps them, so it says little about the player.
const DECIDED: f32 = 0.05;
const DECIDED_WEIGHT: f32 = 0.1;
/// How much of the game after a sound move is looked at, to say what the move achieves.
const SEQUEL_PLIES: usize = 9;

/// What an earlier review left in a record about one position.
#[derive(Clone, Copy, Default)]
pub(super) struct Saved {
    /// For the side to move.
    pub(super) score: Option<Score>,
    /// Whether the move played there was found to be no lapse.
    pub(super) is_sound: bool,
}

/// One move of a reviewed game.
#[derive(Clone, Debug, PartialEq)]
pub struct Reviewed {
    /// Who moved.
    pub side: Side,
    /// The winning chances that the move gave up, from 0 to 1.
    pub loss: f32,
    /// How bad that is, if it is.
    pub lapse: Option<Lapse>,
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
    /// Has `coach` judge each move of `game`. There is no result if `watch` stops the work.
    pub fn run(game: &Game, coach: Coach, watch: &Watch) -> Option<Self> {
        Self::complete(game, &[], coach, watch)
    }

    /// What is `saved` is not searched again. The review is the same with it as without.
    pub(super) fn complete(
        game: &Game,
        saved: &[Saved],
        mut coach: Coach,
        watch: &Watch,
    ) -> Option<Self> {
        let (mut played, stop) = (Game::new(*game.start(), game.rules()), watch.stop_flag());
        let (mut scores, mut lapses) = (Vec::new(), Vec::new());
        for ply in 0..game.positions().len() {
            watch.report(ply as f32 / game.positions().len() as f32);
            let known = saved.get(ply).copied().unwrap_or_default();
            scores.push(match game.outcome().filter(|_| ply == game.moves().len()) {
                Some(outcome) => outcome.winner.map_or(Some(Score::Centipawns(0)), |winner| {
                    (winner == game.position().turn()).then_some(Score::Mate(1))
                }),
                None => known.score.or_else(|| Some(coach.best_line(&played, stop)?.score)),
            });
            if let Some(&mv) = game.moves().get(ply) {
                let why = if known.is_sound { None } else { coach.judge(&played, mv, stop).ok() };
                lapses.push(why.filter(|why| why.lapse.is_some()));
                played.play_on(mv).ok()?;
            }
            if watch.is_stopped() {
                return None;
            }
        }
        let moves = describe(game, &scores, &lapses, &mut coach)?;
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

    /// What the player of `side` should take from the game.
    pub fn summary(&self, side: Side) -> Summary {
        let is_red_on_top = self.red_chances().last().map(|chances| chances.total_cmp(&0.5));
        let on_top = if side == Side::Red { Ordering::Greater } else { Ordering::Less };
        let moves = Vec::from_iter(self.moves.iter().map(|reviewed| &reviewed.explanation));
        Summary::of(&moves, side, is_red_on_top == Some(on_top))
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
        for ply in self.key_moments(Some(side)) {
            if let Some(puzzle) = self.retry(ply) {
                puzzle.remember(Topic::of(&self.moves[ply - 1].explanation), progress);
            }
        }
    }

    pub(super) fn retry(&self, ply: usize) -> Option<Puzzle> {
        let mut game = self.game.clone();
        while game.moves().len() > ply {
            game.undo();
        }
        let played = game.undo()?;
        Some(Puzzle::retry(game, played, *self.moves[ply - 1].explanation.better.first()?))
    }
}

/// A sound move is told by the scores and the game's own play alone, which a record keeps.
fn describe(
    game: &Game,
    scores: &[Option<Score>],
    lapses: &[Option<Explanation>],
    coach: &mut Coach,
) -> Option<Vec<Reviewed>> {
    let chances = |ply: usize| scores[ply].map_or(0.0, Score::winning_chances);
    let (mut played, mut moves) = (Game::new(*game.start(), game.rules()), Vec::new());
    for (ply, &mv) in game.moves().iter().enumerate() {
        let explanation = match &lapses[ply] {
            Some(why) => why.clone(),
            None => {
                let later = game.moves().iter().zip(lapses).skip(ply + 1).take(SEQUEL_PLIES);
                let sequel = later.take_while(|(_, lapse)| lapse.is_none()).map(|(&mv, _)| mv);
                let sequel = scores[ply + 1].map(|score| Line::new(score, sequel.collect()));
                coach.describe(&played, mv, sequel.as_ref()).ok()?
            }
        };
        let drop = chances(ply) - (1.0 - chances(ply + 1));
        let loss = match explanation.lapse {
            Some(_) => explanation.loss,
            None => drop.clamp(0.0, Lapse::Inaccuracy.least_loss()),
        };
        let side = played.position().turn();
        moves.push(Reviewed { side, loss, lapse: explanation.lapse, explanation });
        played.play_on(mv).ok()?;
    }
    Some(moves)
}
