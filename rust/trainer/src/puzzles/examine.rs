//! Decides whether a position is a puzzle.

use std::sync::atomic::AtomicBool;

use anyhow::Result;
use xiangqi_engine::training::{exchange_wins, worth};
use xiangqi_engine::{BuiltIn, Engine, Limits, Line, Score};
use xiangqi_rules::{Game, Move, Position, RuleSet, Side};

use super::proof::Prover;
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

/// Whether the other side, if it could move again, would mate in one or two.
pub(super) fn faces_mate(position: &Position) -> bool {
    let mut idle = *position;
    idle.pass();
    Prover::default().mate_within(&idle, 2).is_some()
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
            Score::Centipawns(lead)
                if lead >= CLEAR && second <= Score::Centipawns(lead - CLEAR) =>
            {
                self.gain(start, best, second)?.map(|line| puzzle(Goal::Gain, line))
            }
            Score::Centipawns(lead)
                if lead > -CLEAR / 2
                    && second <= Score::Centipawns(lead.min(0) - CLEAR)
                    && faces_mate(start) =>
            {
                Some(puzzle(Goal::Defend, best.moves[..1].to_vec()))
            }
            _ => None,
        })
    }

    /// A capture that wins material at face value, and keeps most of the position's `score`.
    fn sound_capture(&mut self, position: &Position, score: i32) -> Result<Option<Move>> {
        let victim = |mv: &Move| position.piece_at(mv.to).map(|piece| worth(piece.kind));
        let wins = |&mv: &Move| victim(&mv).is_some() && exchange_wins(position, mv, CLEAR);
        let Some(capture) = position.legal_moves().into_iter().filter(wins).max_by_key(victim)
        else {
            return Ok(None);
        };
        let least = Score::Centipawns(CLEAR.max(score - CLEAR / 2));
        let answer = self.best_two(&position.after(capture))?;
        Ok(answer.is_some_and(|(best, _)| -best.score >= least).then_some(capture))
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
            if score < CLEAR {
                return Ok(None);
            }
            // A piece that cannot get away may be taken now or later, so no one move stands out.
            if second > Score::Centipawns(score - CLEAR) {
                let capture = self.sound_capture(&position, score)?;
                let capture = capture.filter(|&mv| has_won(&position.after(mv)));
                return Ok(capture.map(|mv| [line, vec![mv]].concat()));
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
