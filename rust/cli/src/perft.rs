//! `xiangqi perft`.

use std::io::Write;

use anyhow::{Context, Result};

use crate::rules::VariantOption;

#[derive(clap::Args)]
pub(crate) struct Arguments {
    /// The length of the sequences, in plies
    #[arg(value_parser = clap::value_parser!(u8).range(..=64))]
    depth: u8,
    /// The position to count from [default: the variant's start]
    #[arg(long)]
    fen: Option<String>,
    #[command(flatten)]
    game: VariantOption,
}

pub(crate) fn run(arguments: &Arguments) -> Result<()> {
    let (variant, depth) = (arguments.game.variant, arguments.depth);
    let position = match &arguments.fen {
        Some(fen) => variant.position(&fen.parse().context("--fen")?).context("--fen")?,
        None => variant.start(),
    };
    Ok(writeln!(std::io::stdout(), "perft {depth}: {}", variant.perft(&position, depth))?)
}
