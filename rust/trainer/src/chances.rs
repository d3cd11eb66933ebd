//! Fits the curve that turns a score into winning chances.

use std::io::{Write, stdout};
use std::path::PathBuf;

use anyhow::{Result, ensure};
use xiangqi_rules::Side;

use crate::games;
use crate::target::sigmoid;

#[derive(clap::Args)]
pub(crate) struct Arguments {
    /// Files of games, played by the network in question
    #[arg(required = true)]
    games: Vec<PathBuf>,
}

pub(crate) fn run(arguments: &Arguments) -> Result<()> {
    let mut pairs = Vec::new();
    for record in games::read_all(&arguments.games)? {
        for (position, ply) in record.replay() {
            let for_red = f32::from(record.red_half_points) / 2.0;
            let result = if position.turn() == Side::Red { for_red } else { 1.0 - for_red };
            pairs.extend(ply.score.map(|score| (f32::from(score), result)));
        }
    }
    ensure!(!pairs.is_empty(), "there are no scored moves to fit");
    let error = |scale: u16| {
        let squares = pairs
            .iter()
            .map(|(score, result)| f64::from(sigmoid(score / f32::from(scale)) - result).powi(2));
        squares.sum::<f64>() / pairs.len() as f64
    };
    let fits = (50..=800).step_by(5).map(|scale| (scale, error(scale)));
    if let Some((scale, error)) = fits.min_by(|a, b| a.1.total_cmp(&b.1)) {
        writeln!(
            stdout(),
            "scale {scale} centipawns: mean squared error {error:.4} over {} moves",
            pairs.len()
        )?;
    }
    Ok(())
}
