//! `xiangqi bench`.

use std::io::Write;
use std::sync::atomic::AtomicBool;
use std::time::Duration;

use anyhow::Result;
use xiangqi_engine::{BuiltIn, Engine, Limits};
use xiangqi_rules::{Game, RuleSet, START_FEN};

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

#[derive(clap::Args)]
pub(crate) struct Arguments {
    /// The depth to which each position is searched
    #[arg(long, default_value_t = 13, value_parser = clap::value_parser!(u32).range(1..=64))]
    depth: u32,
    /// The instructions to evaluate with: scalar, avx2 or neon [default: the fastest]
    #[arg(long)]
    simd: Option<String>,
}

pub(crate) fn run(arguments: &Arguments) -> Result<()> {
    let mut engine = BuiltIn::new();
    if let Some(path) = &arguments.simd {
        engine.set_option("SIMD", path)?;
    }
    let (limits, stop) = (Limits::default().depth(arguments.depth), AtomicBool::new(false));
    let (mut nodes, mut time) = (0, Duration::ZERO);
    for fen in POSITIONS {
        engine.new_game()?;
        let game = Game::new(fen.parse()?, RuleSet::STANDARD);
        let report = engine.search(&game, &limits, &stop, &mut |_| {})?;
        nodes += report.nodes;
        time += report.time;
    }
    let speed = (nodes as f64 / time.as_secs_f64()) as u64;
    Ok(writeln!(std::io::stdout(), "{nodes} nodes {speed} nps")?)
}
