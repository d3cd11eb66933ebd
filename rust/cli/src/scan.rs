//! `xiangqi scan`: the positions in pictures, as JSON.

use std::fs::File;
use std::io::{Read, Write};
use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};
use serde_json::json;
use xiangqi_vision::{Board, MOST_BYTES, Picture};

use crate::output::report;

#[derive(clap::Args)]
pub(crate) struct Arguments {
    /// PNG, JPEG, WebP or GIF files
    #[arg(required = true, value_name = "PICTURE")]
    pictures: Vec<PathBuf>,
}

/// A picture that fails is named, and the rest are still read.
pub(crate) fn run(arguments: &Arguments) -> Result<()> {
    let mut failures = 0;
    for path in &arguments.pictures {
        match read(path) {
            Ok(boards) => boards.iter().try_for_each(|board| print(path, board))?,
            Err(error) => {
                failures += 1;
                report(format_args!("{}: {error}", path.display()));
            }
        }
    }
    ensure!(failures == 0, "{failures} of {} pictures gave no position", arguments.pictures.len());
    Ok(())
}

fn read(path: &Path) -> Result<Vec<Board>> {
    let mut bytes = Vec::new();
    // One byte more than is allowed is enough to be refused.
    File::open(path)?.take(MOST_BYTES as u64 + 1).read_to_end(&mut bytes)?;
    let boards = Picture::decode(&bytes)?.find_boards()?;
    ensure!(!boards.is_empty(), "no Xiangqi board was found in it");
    Ok(boards)
}

fn print(path: &Path, board: &Board) -> std::io::Result<()> {
    let doubtful = Vec::from_iter(board.doubtful.iter().map(ToString::to_string));
    let (file, fen) = (path.to_string_lossy(), board.setup.to_string());
    writeln!(std::io::stdout(), "{}", json!({ "file": file, "fen": fen, "doubtful": doubtful }))
}
