//! One game at a time: what a list shows of it, and the game itself.

use std::fs;
use std::path::{Path, PathBuf};

use rusqlite::Connection;
use xiangqi_records::{Bookmark, Collection, Entry};
use xiangqi_rules::Setup;

use super::find::Found;
use crate::database::Database;
use crate::dates;
use crate::error::{Error, Result, Sql};
use crate::ids::{CollectionId, GameId, GameSet};
use crate::index::card::{self, Card, RESULTS};
use crate::index::content;
use crate::index::files::{self, IndexedFile, Stamp};
use crate::layout::{self, Role};

/// What a list shows of a game. A text that the record lacks is empty.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Summary {
    /// Its id.
    pub id: GameId,
    /// Red's name.
    pub red: String,
    /// Black's name.
    pub black: String,
    /// The title and the event or, for a game with no names at all, its file's name.
    pub event: String,
    /// The date as the record gives it.
    pub date: String,
    /// The same like `1982.10.14`, if the day is certain.
    pub day: Option<String>,
    /// `1-0`, `0-1`, `1/2-1/2` or `*`.
    pub result: String,
    /// The number of moves in the main line.
    pub plies: usize,
    /// The ECCO code of its opening.
    pub opening: String,
    /// The arrangement at its start.
    pub start: Setup,
    /// The collection that it is in.
    pub collection: CollectionId,
    /// Its file, from the library's folder.
    pub file: String,
    /// Its number in that file, from 1.
    pub number: usize,
    /// Whether it was begun on the analysis board.
    pub is_study: bool,
}

/// A row of the table `games`.
struct Stored {
    file: IndexedFile,
    bookmark: Bookmark,
    start: Option<String>,
}

/// The file that was read last, since the next game is likely to be in it too.
type OpenFile = Option<(String, Collection)>;

impl Database {
    /// What a list shows of the game at `index`. It is quick, and reads no game's file.
    pub fn summary(&mut self, found: &Found, index: usize) -> Result<Summary> {
        self.summaries(found, index..index.saturating_add(1))?
            .pop()
            .flatten()
            .ok_or(Error::NoSuchGame)
    }

    /// Like [`Self::summary`] for several, with nothing for a game that has gone since the search.
    pub fn summaries(
        &mut self,
        found: &Found,
        indices: std::ops::Range<usize>,
    ) -> Result<Vec<Option<Summary>>> {
        let hits = found.0.get(indices.start..indices.end.min(found.len())).unwrap_or_default();
        let moved = &self.catalogue.read()?.moved;
        self.index.snapshot(|sql| {
            let summaries = hits.iter().map(|hit| {
                match card::read(sql, hit.row, hit.id).and_then(|it| summary(sql, hit.row, it)) {
                    Err(Error::NoSuchGame) => Ok(None),
                    Ok(it) => Ok(Some(Summary {
                        collection: *moved.get(&it.id.0).unwrap_or(&it.collection),
                        ..it
                    })),
                    Err(error) => Err(error),
                }
            });
            summaries.collect()
        })
    }

    /// Reads a game, deleted or not.
    pub fn read(&mut self, game: GameId) -> Result<Entry> {
        // The index may not have its latest save yet, as during a long import.
        let revision = fs::read(self.folder.join(layout::revision_of(game))).ok();
        if let Some(entry) = revision.and_then(|it| Collection::open(it).ok()?.games().next()?.ok())
        {
            return Ok(entry);
        }
        self.mending(|library| {
            library.index.snapshot(|sql| read(sql, &library.folder, row_of(sql, game)?, &mut None))
        })
    }

    /// The file to write a changed game to, as PGN, so that it takes the game's place at the next
    /// refresh. Only a study's own file is ever written over.
    pub fn save_path(&mut self, game: GameId) -> Result<PathBuf> {
        let file = self.index.snapshot(|sql| stored(sql, row_of(sql, game)?))?.file;
        let is_own = Role::of(&file.path) == Role::Study && file.numbers == 1;
        Ok(self.folder.join(if is_own { file.path } else { layout::revision_of(game) }))
    }

    /// All the games of the file that the game at `index` lies in.
    pub fn file_mates(&mut self, found: &Found, index: usize) -> Result<GameSet> {
        let hit = found.0.get(index).ok_or(Error::NoSuchGame)?;
        let mut games = GameSet::default();
        games.add(stored(&self.index.sql, hit.row)?.file.ids());
        Ok(games)
    }

    /// Reads the games in turn, each when it is asked for.
    pub fn read_all<'a>(&'a self, found: &'a Found) -> impl Iterator<Item = Result<Entry>> + 'a {
        let mut open = None;
        found.0.iter().map(move |hit| {
            self.index.snapshot(|sql| {
                let is_current = card::read(sql, hit.row, hit.id).is_ok_and(|it| it.is_live);
                let row = if is_current { hit.row } else { row_of(sql, hit.id)? };
                read(sql, &self.folder, row, &mut open)
            })
        })
    }
}

fn row_of(sql: &Connection, game: GameId) -> Result<u32> {
    let mut found = None;
    card::for_each(sql, |row, card| found = (card.id == game).then_some(row).or(found))?;
    found.ok_or(Error::NoSuchGame)
}

fn stored(sql: &Connection, row: u32) -> Result<Stored> {
    let query = "SELECT file, number, offset, count, start FROM games WHERE row = ?";
    let (key, number, offset, count, start): (i64, u32, u32, u32, _) =
        sql.prepare_cached(query).sql()?.query_row([row], |row| row.try_into()).sql()?;
    let bookmark = Bookmark::from_parts([number, offset, count].map(|part| part as usize));
    Ok(Stored { file: files::get(sql, key)?.ok_or(Error::NoSuchGame)?, bookmark, start })
}

fn summary(sql: &Connection, row: u32, card: Card) -> Result<Summary> {
    let Stored { file, bookmark, start } = stored(sql, row)?;
    let mut names = sql.prepare_cached("SELECT name FROM names WHERE id = ?").sql()?;
    let mut name = |id| match id {
        0 => Ok(String::new()),
        id => names.query_row([id], |row| row.get(0)).sql(),
    };
    Ok(Summary {
        id: card.id,
        red: name(card.names.red)?,
        black: name(card.names.black)?,
        event: name(card.names.event)?,
        date: name(card.names.date)?,
        day: dates::tidy(card.date),
        result: RESULTS[card.result as usize].to_owned(),
        plies: card.plies as usize,
        opening: String::from_utf8_lossy(&card.opening).replace('\0', ""),
        start: start.and_then(|fen| fen.parse().ok()).unwrap_or_default(),
        collection: card.collection,
        is_study: Role::of(&file.path) == Role::Study,
        file: file.path,
        number: bookmark.number(),
    })
}

fn read(sql: &Connection, folder: &Path, row: u32, open: &mut OpenFile) -> Result<Entry> {
    let Stored { file, bookmark, .. } = stored(sql, row)?;
    let mut query = sql.prepare_cached("SELECT pgn, moves FROM games WHERE row = ?").sql()?;
    let (pgn, moves): (Option<_>, Option<Vec<u8>>) =
        query.query_row([row], |row| row.try_into()).sql()?;
    if let Some(mut entry) = pgn.zip(moves).and_then(|(pgn, moves)| content::unpack(pgn, &moves)) {
        entry.bookmark = bookmark;
        return Ok(entry);
    }
    let (_, collection) = match open {
        Some(same) if same.0 == file.path => same,
        _ => {
            let place = folder.join(&file.path);
            let metadata = fs::metadata(&place).map_err(Error::at(&place))?;
            // In a file that has changed, the same place may hold another game.
            if Stamp::of(&metadata, file.stamp.markers) != file.stamp && file.numbers > 1 {
                return Err(Error::NoSuchGame);
            }
            let bytes = fs::read(&place).map_err(Error::at(&place))?;
            open.insert((file.path, Collection::open(bytes).map_err(|_| Error::NoSuchGame)?))
        }
    };
    collection.game(bookmark).map_err(|_| Error::NoSuchGame)
}
