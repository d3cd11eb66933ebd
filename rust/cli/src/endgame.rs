//! `xiangqi endgame`.

use std::io::{BufRead, Write};
use std::path::PathBuf;
use std::sync::atomic::AtomicBool;

use anyhow::{Result, ensure};
use indicatif::ProgressBar;
use xiangqi_engine::{Endgames, Exact};
use xiangqi_records::{Encoding, decode_text};
use xiangqi_rules::Position;

use crate::output::report;

const STEPS: f32 = 1000.0;

#[derive(clap::Args)]
#[command(
    after_help = "Reads one FEN a line from standard input. For each it prints `win PLIES`, \
                        `loss PLIES`, `draw` or `unknown`, for the side to move. A result that rests \
                        on the ban on perpetual check and chase has no plies."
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
    let mut number = 0;
    while let Some(text) = next_lines(&mut std::io::stdin().lock())? {
        for line in text.replace("\r\n", "\n").split_terminator(['\r', '\n']) {
            number += 1;
            let fen = line.trim_start_matches('\u{feff}').trim();
            if fen.is_empty() {
                continue;
            }
            let exact = match fen.parse() {
                Ok(position) => value(&endgames, &position),
                Err(error) => {
                    faults += 1;
                    report(format_args!("error: line {number}: {error}"));
                    None
                }
            };
            match exact {
                Some(Exact::Win(plies)) => writeln!(out, "win {plies}")?,
                Some(Exact::Loss(plies)) => writeln!(out, "loss {plies}")?,
                Some(Exact::WinByRule) => writeln!(out, "win")?,
                Some(Exact::LossByRule) => writeln!(out, "loss")?,
                Some(Exact::Draw) => writeln!(out, "draw")?,
                _ => writeln!(out, "unknown")?,
            }
        }
    }
    ensure!(faults == 0, "lines that are no position: {faults}");
    Ok(())
}

/// The text up to the next line feed, so that a program can wait for each answer.
fn next_lines(input: &mut impl BufRead) -> std::io::Result<Option<String>> {
    let mut bytes = Vec::new();
    if input.read_until(b'\n', &mut bytes)? == 0 {
        return Ok(None);
    }
    let mut decoded = decode_text(&bytes, None);
    // UTF-16 cannot be cut at a single byte.
    if [Encoding::UTF_16LE, Encoding::UTF_16BE].contains(&decoded.encoding) {
        input.read_to_end(&mut bytes)?;
        decoded = decode_text(&bytes, None);
    }
    Ok(Some(decoded.text))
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
