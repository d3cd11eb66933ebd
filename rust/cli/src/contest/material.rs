//! The yardstick for the weakest level: a search of two plies that counts only material.

use std::sync::atomic::AtomicBool;

use xiangqi_engine::{Engine, EngineError, Limits, Report};
use xiangqi_rules::{Game, Move, Position};

const MATE: i32 = 10_000;

pub(super) struct Material(pub(super) fastrand::Rng);

/// What `mv` takes, at the customary values in half soldiers.
fn gain(position: &Position, mv: Move) -> i32 {
    position.piece_at(mv.to).map_or(0, |piece| [0, 4, 4, 8, 18, 9, 2][piece.kind.index()])
}

impl Engine for Material {
    fn name(&self) -> &str {
        "Two plies of material"
    }

    fn new_game(&mut self) -> Result<(), EngineError> {
        Ok(())
    }

    fn search(
        &mut self,
        game: &Game,
        _: &Limits,
        _: &AtomicBool,
        _: &mut dyn FnMut(&Report),
    ) -> Result<Report, EngineError> {
        let position = game.position();
        let value = |&mv: &Move| {
            let next = position.after(mv);
            let answer =
                |reply| if next.after(reply).has_legal_move() { gain(&next, reply) } else { MATE };
            gain(position, mv) - next.legal_moves().into_iter().map(answer).max().unwrap_or(-MATE)
        };
        let mut moves = position.legal_moves();
        if moves.is_empty() {
            // Under the capture rules a mated side must still move.
            moves = game.legal_moves();
        }
        self.0.shuffle(&mut moves);
        let best = moves.into_iter().max_by_key(value).ok_or(EngineError::NoLegalMove)?;
        Ok(Report::new(best, Vec::new()))
    }
}
