//! A puzzle's difficulty, from the levels that solve it.

use std::sync::atomic::AtomicBool;

use anyhow::Result;
use xiangqi_coach::rating_of;
use xiangqi_engine::{BuiltIn, Engine, Level, Limits};
use xiangqi_rules::{Game, RuleSet};

use super::puzzle::Puzzle;

/// The tries of each level. The upper ones are slow, and hardly vary.
const TRIES: [u32; 12] = [8, 8, 8, 6, 6, 4, 4, 3, 2, 1, 1, 1];

pub(super) struct Panel(Vec<BuiltIn>);

impl Panel {
    pub(super) fn new() -> Self {
        let seat = |level| BuiltIn::new().with_table_megabytes(1).with_level(level).with_seed(1);
        Self(Level::all().map(seat).collect())
    }

    /// The rating of the level that would solve it every other time: each level adds the share of
    /// its tries that fail. Once two levels in a row never fail, the rest are taken not to.
    pub(super) fn rate(&mut self, puzzle: &Puzzle) -> Result<u32> {
        let (mut strength, mut faultless) = (0.5, 0);
        for (engine, tries) in self.0.iter_mut().zip(TRIES) {
            let mut failed = 0;
            for _ in 0..tries {
                failed += u32::from(!solves(engine, puzzle)?);
            }
            strength += f64::from(failed) / f64::from(tries);
            faultless = if failed == 0 { faultless + 1 } else { 0 };
            if faultless == 2 {
                break;
            }
        }
        Ok(rating_of(strength).round() as u32)
    }
}

fn solves(engine: &mut BuiltIn, puzzle: &Puzzle) -> Result<bool> {
    engine.new_game()?;
    for (position, &known) in puzzle.positions().into_iter().zip(&puzzle.line).step_by(2) {
        // Past the opening, where the levels add variety.
        let start = xiangqi_rules::Setup { move_number: 20, ..position.setup() }.position()?;
        let (game, stop) = (Game::new(start, RuleSet::STANDARD), AtomicBool::new(false));
        let found = engine.search(&game, &Limits::default(), &stop, &mut |_| {})?.best;
        if found != known {
            return Ok(!position.after(found).has_legal_move());
        }
    }
    Ok(true)
}
