//! Writes a match's games as they end.

use std::fs::File;
use std::io::Write;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use xiangqi_records::{Notation, Record, Target};
use xiangqi_rules::Side;

use super::referee::Played;

pub(super) struct PgnFile {
    file: File,
    path: PathBuf,
}

impl PgnFile {
    pub(super) fn create(path: &Path) -> Result<Self> {
        let file =
            File::create(path).with_context(|| format!("cannot write {}", path.display()))?;
        Ok(Self { file, path: path.to_owned() })
    }

    pub(super) fn add(&mut self, round: usize, played: &Played) -> Result<()> {
        let mut record = Record::from(&played.game);
        let result = match played.outcome.winner {
            Some(Side::Red) => "1-0",
            Some(Side::Black) => "0-1",
            None => "1/2-1/2",
        };
        let tags = record.tags_mut();
        tags.set("Event", "Engine match");
        tags.set("Round", round.to_string());
        for side in Side::ALL {
            tags.set(&side.to_string(), &played.names[side.index()]);
        }
        tags.set("Result", result);
        tags.set("Termination", played.reason());
        let mut bytes = record.write(Target::Pgn(Notation::Iccs)).bytes;
        bytes.push(b'\n');
        self.file.write_all(&bytes).with_context(|| format!("cannot write {}", self.path.display()))
    }
}
