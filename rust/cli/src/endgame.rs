//! `xiangqi endgame`.

use std::io::{BufRead, Write};
use std::path::PathBuf;
use std::sync::atomic::AtomicBool;

use anyhow::{Result, ensure};
use indicatif::ProgressBar;
use xiangqi_engine::{Endgames, Exact};
use xiangqi_rules::Position;

use crate::output::report;

const STEPS: f32 = 1000.0;

#[derive(clap::Args)]
#[command(
    after_help = "Reads one FEN a line from standard input. For each it prints `win PLIES`, \
                        `loss PLIES`, `draw` or `unknown`, for the side to move."
)]
pub(crate) struct Arguments {
    #[command(flatten)]
    cache: Cache,
}

#[derive(clap::Args)]
pub(crate) struct Cache {
    /// Where endgame tables are kept [default: `xiangqi/endgames` in the user's cache folder]
    #[arg(long, value_name = "FOLDER")]
    cache: Option<PathBuf>,
}

impl Cache {
    pub(crate) fn open(&self) -> Endgames {
        let folder =
            self.cache.clone().or_else(|| Some(dirs::cache_dir()?.join("xiangqi/endgames")));
        folder.map(Endgames::cached_in).unwrap_or_default()
    }
}

/// A line that is no position is `unknown` too, so that answers stay in step with their lines.
pub(crate) fn run(arguments: &Arguments) -> Result<()> {
    let endgames = arguments.cache.open();
    let (mut out, mut faults) = (std::io::stdout(), 0);
    for (number, line) in (1..).zip(std::io::stdin().lock().split(b'\n')) {
        let line = line?;
        let text = String::from_utf8_lossy(&line);
        let fen = text.trim_start_matches('\u{feff}').trim();
        if fen.is_empty() {
            continue;
        }
        let position = fen.parse().inspect_err(|error| {
            faults += 1;
            report(format_args!("error: line {number}: {error}"));
        });
        match position.ok().and_then(|position| value(&endgames, &position)) {
            Some(Exact::Win(plies)) => writeln!(out, "win {plies}")?,
            Some(Exact::Loss(plies)) => writeln!(out, "loss {plies}")?,
            Some(Exact::Draw) => writeln!(out, "draw")?,
            _ => writeln!(out, "unknown")?,
        }
    }
    ensure!(faults == 0, "lines that are no position: {faults}");
    Ok(())
}

/// Builds the position's table if it has one.
pub(crate) fn value(endgames: &Endgames, position: &Position) -> Option<Exact> {
    endgames.probe(position).or_else(|| {
        let bar = ProgressBar::new(STEPS as u64);
        let mut show = |share: f32| bar.set_position((share * STEPS) as u64);
        let exact = endgames.build(position, &AtomicBool::new(false), &mut show);
        bar.finish_and_clear();
        exact
    })
}
