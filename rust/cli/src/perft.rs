//! `xiangqi perft`.

use std::io::Write;

use anyhow::{Context, Result};
use xiangqi_rules::START_FEN;

use crate::rules::VariantOption;

#[derive(clap::Args)]
pub(crate) struct Arguments {
    /// The length of the sequences, in plies
    #[arg(value_parser = clap::value_parser!(u8).range(..=64))]
    depth: u8,
    /// The position to count from
    #[arg(long, default_value = START_FEN, hide_default_value = true)]
    fen: String,
    #[command(flatten)]
    game: VariantOption,
}

pub(crate) fn run(arguments: &Arguments) -> Result<()> {
    let (variant, depth) = (arguments.game.variant, arguments.depth);
    let position = variant.position(&arguments.fen.parse().context("--fen")?).context("--fen")?;
    Ok(writeln!(std::io::stdout(), "perft {depth}: {}", variant.perft(&position, depth))?)
}
