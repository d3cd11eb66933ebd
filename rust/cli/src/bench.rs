//! `xiangqi bench`.

use std::io::Write;
use std::sync::atomic::AtomicBool;

use anyhow::Result;
use xiangqi_engine::{BENCH_DEPTH, BuiltIn, Engine, bench};

#[derive(clap::Args)]
pub(crate) struct Arguments {
    /// The depth to which each position is searched
    #[arg(long, default_value_t = BENCH_DEPTH, value_parser = clap::value_parser!(u32).range(1..=64))]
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
    let totals = bench(&mut engine, arguments.depth, &AtomicBool::new(false))?;
    Ok(writeln!(std::io::stdout(), "{totals}")?)
}
