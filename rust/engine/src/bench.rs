//! A fixed set of searches, whose count of nodes is the same on every processor.

use std::fmt;
use std::sync::atomic::AtomicBool;
use std::time::Duration;

use xiangqi_rules::{Game, RuleSet, START_FEN};

use crate::{BuiltIn, Engine, EngineError, Limits};

/// The depth at which figures are compared.
pub const BENCH_DEPTH: u32 = 13;

/// Openings, middlegames and endings.
const POSITIONS: [&str; 10] = [
    START_FEN,
    "r1bakabr1/9/1cn3nc1/p1p1p1p1p/9/9/P1P1P1P1P/1C2C1N2/9/RNBAKABR1 w",
    "r1bakab1r/9/1cn3nc1/p3p1p1p/2p6/6P2/P1P1P3P/1CN1B1NC1/9/R2AKAB1R b",
    "2bakab2/9/2n1c1n2/p1p1p3p/6pr1/2P6/P3P1P1P/2N1C1N2/4A4/1RBAK1B2 w",
    "3akab2/9/2n1b4/p1C1p3p/3r2p2/2P2R3/P3c1P1P/4B1N2/4A4/2BAK4 b",
    "1r2kab2/4a4/4b1n2/p3C3p/2pN2p2/7R1/P1c1P3P/4B4/4A4/2B1KA3 w",
    "2b1ka3/4a4/4b4/p3n3p/2p3N2/9/P3P1c1P/4BC3/4A4/2BAK4 w",
    "3ak4/4a4/4b4/2P6/6b2/4N4/4p4/4B4/4A4/3AK1B2 w",
    "4k4/4a4/3a5/9/2r6/9/4R4/4C4/9/3K5 w",
    "3k5/4a4/9/9/9/2N6/9/9/9/4K4 w",
];

/// The work that a benchmark took.
#[derive(Clone, Copy, Debug, Default)]
pub struct BenchTotals {
    nodes: u64,
    time: Duration,
}

impl fmt::Display for BenchTotals {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let speed = (self.nodes as f64 / self.time.as_secs_f64()) as u64;
        write!(f, "{} nodes {speed} nps", self.nodes)
    }
}

/// Searches each of the positions to `depth`, from an empty table.
pub fn bench(
    engine: &mut BuiltIn,
    depth: u32,
    stop: &AtomicBool,
) -> Result<BenchTotals, EngineError> {
    let mut totals = BenchTotals::default();
    for fen in POSITIONS {
        engine.new_game()?;
        let game = Game::new(fen.parse().expect("the positions are valid"), RuleSet::STANDARD);
        let report = engine.search(&game, &Limits::default().depth(depth), stop, &mut |_| {})?;
        totals.nodes += report.nodes;
        totals.time += report.time;
    }
    Ok(totals)
}
