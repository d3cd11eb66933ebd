//! A pass over a game that finds where its winning chances were lost.

use xiangqi_engine::{BuiltIn, Endgames, Engine, Limits, Line, Score};
use xiangqi_records::{Notation, Record};
use xiangqi_rules::{Game, Move, Side};

use crate::job::Watch;
use crate::learn::goal::Goal;
use crate::learn::puzzle::Puzzle;

/// The moves of a better line that an annotation shows.
const VARIATION_PLIES: usize = 6;
/// A move that gives up this much of the winning chances is half accurate.
const HALF_ACCURACY_LOSS: f32 = 0.15;

/// How bad a move was.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Lapse {
    /// Gave up 6% of the winning chances.
    Inaccuracy,
    /// Gave up 12%.
    Mistake,
    /// Gave up 20%.
    Blunder,
}

impl Lapse {
    /// Every lapse, mildest first.
    pub const ALL: [Self; 3] = [Self::Inaccuracy, Self::Mistake, Self::Blunder];

    fn of(loss: f32) -> Option<Self> {
        Self::ALL.into_iter().rfind(|&lapse| loss >= [0.06, 0.12, 0.2][lapse as usize])
    }

    /// The English name, in lower case.
    pub const fn name(self) -> &'static str {
        ["inaccuracy", "mistake", "blunder"][self as usize]
    }

    /// PGN's glyph: `?!`, `?` or `??`.
    pub const fn glyph(self) -> u8 {
        [6, 2, 4][self as usize]
    }
}

/// One move of a reviewed game.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Reviewed {
    /// Who moved.
    pub side: Side,
    /// The winning chances that the move gave up, from 0 to 1.
    pub loss: f32,
    /// How bad that is, if it is.
    pub lapse: Option<Lapse>,
    /// The engine's line in its place.
    pub best: Vec<Move>,
}

/// The engine's opinion of every position and move of a game.
#[derive(Clone, Debug, PartialEq)]
pub struct Review {
    game: Game,
    /// For the side to move; none where it has lost.
    scores: Vec<Option<Score>>,
    moves: Vec<Reviewed>,
}

impl Review {
    /// The positions searched for each move unless the caller knows better.
    pub const NODES: u64 = 150_000;

    /// Searches every position of `game`. There is no result if `watch` stops the work.
    pub fn run(game: &Game, nodes: u64, watch: &Watch) -> Option<Self> {
        Self::run_with(game, nodes, Endgames::default(), watch)
    }

    /// Like [`Self::run`], with those of the endgame tables that have been built.
    pub fn run_with(game: &Game, nodes: u64, endgames: Endgames, watch: &Watch) -> Option<Self> {
        let mut engine = BuiltIn::new().with_endgames(endgames);
        let limits = Limits::default().nodes(nodes);
        let (mut earlier, mut lines) = (game.clone(), Vec::new());
        // From the end, so that each search can build on what followed.
        loop {
            let report = engine.search(&earlier, &limits, watch.stop_flag(), &mut |_| {});
            lines.push(report.ok().and_then(|report| report.lines.into_iter().next()));
            watch.report(lines.len() as f32 / game.positions().len() as f32);
            if watch.is_stopped() {
                return None;
            }
            if earlier.undo().is_none() {
                break;
            }
        }
        lines.reverse();
        Some(Self::from_lines(game, lines))
    }

    fn from_lines(game: &Game, lines: Vec<Option<Line>>) -> Self {
        let mut scores: Vec<_> = lines.iter().map(|line| Some(line.as_ref()?.score)).collect();
        if let (Some(outcome), Some(last)) = (game.outcome(), scores.last_mut()) {
            let has_won = |winner| (winner == game.position().turn()).then_some(Score::Mate(1));
            *last = outcome.winner.map_or(Some(Score::Centipawns(0)), has_won);
        }
        let chances = |ply: usize| scores[ply].map_or(0.0, Score::winning_chances);
        let review_move = |(ply, (mv, line)): (usize, (&Move, Option<Line>))| {
            let best = line.map(|line| line.moves).unwrap_or_default();
            let has_better = best.first().is_some_and(|best| best != mv);
            let loss =
                if has_better { (chances(ply) + chances(ply + 1) - 1.0).max(0.0) } else { 0.0 };
            Reviewed { side: game.positions()[ply].turn(), loss, lapse: Lapse::of(loss), best }
        };
        let moves = game.moves().iter().zip(lines).enumerate().map(review_move).collect();
        Self { game: game.clone(), scores, moves }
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
        let own = self.moves.iter().filter(|it| it.side == side);
        let each: Vec<_> = own.map(|it| 0.5_f32.powf(it.loss / HALF_ACCURACY_LOSS)).collect();
        let count = each.len() as f32;
        let mean = each.iter().sum::<f32>() / count;
        let harmonic = count / each.iter().map(|it| it.recip()).sum::<f32>();
        (!each.is_empty()).then(|| 100.0 * mean.midpoint(harmonic))
    }

    /// The positions in which `side` made a mistake or a blunder, to be played again.
    pub fn retries(&self, side: Side) -> Vec<Puzzle> {
        let (mut game, mut puzzles) = (self.game.clone(), Vec::new());
        for reviewed in self.moves.iter().rev() {
            let played = game.undo();
            if reviewed.side == side && reviewed.lapse >= Some(Lapse::Mistake) {
                let line = reviewed.best.iter().copied().take(1).collect();
                puzzles.push(Puzzle {
                    id: String::new(),
                    goal: Goal::Improve,
                    grade: 0,
                    game: game.clone(),
                    played,
                    line,
                });
            }
        }
        puzzles.reverse();
        puzzles
    }

    /// Adds evaluations, glyphs, better lines and accuracy to the record whose main line this is.
    /// Its own comments and glyphs stay.
    pub fn annotate(&self, record: &mut Record, notation: Notation) {
        for side in Side::ALL {
            if let Some(accuracy) = self.accuracy(side) {
                record.tags_mut().set(&format!("{side}Accuracy"), format!("{accuracy:.0}"));
            }
        }
        let nodes: Vec<_> = record.main_line().collect();
        for (ply, (node, reviewed)) in nodes.into_iter().zip(&self.moves).enumerate() {
            let mut remarks = vec![record.comment(node).to_owned()];
            if let Some(score) = self.scores[ply + 1] {
                let for_red = if reviewed.side == Side::Red { -score } else { score };
                remarks.push(format!("[%eval {}]", for_red.to_string().trim_start_matches('+')));
            }
            if let (Some(lapse), Some(&best)) = (reviewed.lapse, reviewed.best.first()) {
                let name = notation.name(&self.game.positions()[ply], best);
                remarks.push(format!(
                    "{}: {name} was best.",
                    ["Inaccuracy", "Mistake", "Blunder"][lapse as usize]
                ));
                if record.glyphs(node).is_empty() {
                    record.set_glyphs(node, &[lapse.glyph()]);
                }
                let mut line = reviewed.best.iter().take(VARIATION_PLIES);
                record.parent(node).and_then(|parent| {
                    line.try_fold(parent, |at, &mv| record.add_move(at, mv).ok())
                });
            }
            remarks.retain(|remark| !remark.is_empty());
            record.set_comment(node, remarks.join(" "));
        }
    }
}
