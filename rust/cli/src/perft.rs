//! `xiangqi perft`.

use std::io::Write;

use anyhow::{Context, Result};
use xiangqi_rules::{Position, START_FEN};

#[derive(clap::Args)]
pub(crate) struct Arguments {
    /// The length of the sequences, in plies
    #[arg(value_parser = clap::value_parser!(u8).range(..=64))]
    depth: u8,
    /// The position to count from
    #[arg(long, default_value = START_FEN, hide_default_value = true)]
    fen: String,
}

pub(crate) fn run(arguments: &Arguments) -> Result<()> {
    let position: Position = arguments.fen.parse().context("--fen")?;
    let depth = arguments.depth;
    Ok(writeln!(std::io::stdout(), "perft {depth}: {}", position.perft(depth))?)
}
