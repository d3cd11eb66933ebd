//! Reading the file of a game that was played here.

use std::path::PathBuf;

use xiangqi_library::Unfinished;
use xiangqi_play::{GAME_ID_TAG, Table, is_begun};
use xiangqi_records::{Collection, Encoding, Record};

/// A game as its file has it, and as it would be played on.
#[derive(Clone, Debug)]
pub(crate) struct SavedGame {
    pub(crate) record: Record,
    pub(crate) table: Table,
}

impl SavedGame {
    pub(crate) fn read(bytes: &[u8]) -> Result<Self, String> {
        Self::of(read_whole(bytes)?)
    }

    pub(crate) fn of(record: Record) -> Result<Self, String> {
        Ok(Self { table: Table::from_save(&record)?, record })
    }

    pub(crate) fn is_begun(&self) -> bool {
        is_begun(&self.record)
    }

    pub(crate) fn is_over(&self) -> bool {
        self.table.outcome().is_some()
    }
}

/// A game of the library that [`Store::take_up`](crate::Store::take_up) can go on with.
#[derive(Clone, Debug)]
pub struct UnfinishedGame {
    pub(crate) file: PathBuf,
    pub(crate) game: SavedGame,
}

impl UnfinishedGame {
    pub(crate) fn read(place: Unfinished) -> Result<Self, String> {
        let bytes = std::fs::read(&place.file).map_err(|error| error.to_string())?;
        let mut record = read_whole(&bytes)?;
        record.tags_mut().set(GAME_ID_TAG, place.tag.as_str());
        Ok(Self { file: place.file, game: SavedGame::of(record)? })
    }
}

/// Our own files have no flaws, so any warning about their moves or text is damage.
pub(crate) fn read_whole(bytes: &[u8]) -> Result<Record, String> {
    let collection =
        Collection::open_as(bytes, Some(Encoding::UTF_8)).map_err(|error| error.to_string())?;
    let entry =
        collection.games().next().ok_or("it holds no game")?.map_err(|error| error.to_string())?;
    match entry.warnings.first() {
        Some(warning) => Err(warning.to_string()),
        None => Ok(entry.record),
    }
}
