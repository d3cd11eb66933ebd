//! Decides whether a position is a puzzle.

use std::sync::atomic::AtomicBool;

use anyhow::Result;
use xiangqi_engine::training::worth;
use xiangqi_engine::{BuiltIn, Engine, Limits, Line, Score};
use xiangqi_rules::{Game, Move, Position, RuleSet, Side};

use super::puzzle::{Goal, Puzzle};

const LONGEST_MATE: i32 = 5;
const LONGEST_GAIN: usize = 5;
/// In centipawns: what counts as winning material, and by how much a solution must beat the rest.
const CLEAR: i32 = 280;

/// `side`'s lead in material, in centipawns.
pub(super) fn lead(position: &Position, side: Side) -> i32 {
    let pieces = position.occupied().filter_map(|square| position.piece_at(square));
    pieces.map(|piece| worth(piece.kind) * if piece.side == side { 1 } else { -1 }).sum()
}

pub(super) struct Examiner {
    engine: BuiltIn,
    limits: Limits,
}

impl Examiner {
    pub(super) fn new(nodes: u64) -> Self {
        Self {
            engine: BuiltIn::new().with_table_megabytes(4),
            limits: Limits::default().nodes(nodes).lines(2),
        }
    }

    /// The best line and the score of the second best, where there is a choice.
    fn best_two(&mut self, position: &Position) -> Result<Option<(Line, Score)>> {
        if position.legal_moves().len() < 2 {
            return Ok(None);
        }
        let game = Game::new(*position, RuleSet::STANDARD);
        let report =
            self.engine.search(&game, &self.limits, &AtomicBool::new(false), &mut |_| {})?;
        Ok(report.lines.first_chunk().map(|[best, second]| (best.clone(), second.score)))
    }

    pub(super) fn examine(&mut self, start: &Position) -> Result<Option<Puzzle>> {
        let Some((best, second)) = self.best_two(start)? else { return Ok(None) };
        let puzzle = |goal, line| Puzzle { goal, start: *start, line, rating: 0 };
        Ok(match best.score {
            // The mate must matter: no other move wins with ease.
            Score::Mate(moves @ 1..=LONGEST_MATE) if second < Score::Centipawns(3 * CLEAR) => {
                (best.moves.len() as i32 == 2 * moves - 1).then(|| puzzle(Goal::Mate, best.moves))
            }
            Score::Centipawns(lead) if lead >= CLEAR && second <= Score::Centipawns(CLEAR / 2) => {
                self.gain(start, best, second)?.map(|line| puzzle(Goal::Gain, line))
            }
            _ => None,
        })
    }

    /// Follows the only good moves until the solver has taken material and keeps it.
    fn gain(
        &mut self,
        start: &Position,
        mut best: Line,
        mut second: Score,
    ) -> Result<Option<Vec<Move>>> {
        let has_won = |position: &Position| {
            lead(position, start.turn()) - lead(start, start.turn()).max(0) >= CLEAR
        };
        let (mut position, mut line) = (*start, Vec::new());
        loop {
            let (Score::Centipawns(score), &[mv, reply, ..]) = (best.score, &best.moves[..]) else {
                return Ok(None);
            };
            if score < CLEAR || second > Score::Centipawns(score - CLEAR) {
                return Ok(None);
            }
            line.push(mv);
            let is_capture = position.piece_at(mv.to).is_some();
            let after =
                |plies| best.moves.iter().take(plies).fold(position, |at, &mv| at.after(mv));
            if is_capture && [1, 2, 5].into_iter().all(|plies| has_won(&after(plies))) {
                return Ok(Some(line));
            }
            if line.len() == LONGEST_GAIN {
                return Ok(None);
            }
            position = after(2);
            line.push(reply);
            let Some(next) = self.best_two(&position)? else { return Ok(None) };
            (best, second) = next;
        }
    }
}
