//! What a list shows of a game.

use rusqlite::Connection;
use xiangqi_rules::Setup;

use super::find::Found;
use super::locating::Locator;
use crate::catalogue::Catalogue;
use crate::database::Database;
use crate::dates;
use crate::error::{Error, Result};
use crate::ids::{CollectionId, GameId};
use crate::index::card::{Card, Flag, RESULTS};
use crate::index::games::StoredGame;
use crate::index::totals::Totals;
use crate::index::{files, names};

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
    /// Whether it was played or begun in the app.
    pub is_own: bool,
    /// Whether it came from elsewhere or was played, and has been edited since.
    pub is_edited: bool,
    /// Whether it was played on this device's board, and is not over.
    pub is_unfinished: bool,
    /// Whether its record stops before the game did. Statistics then take it for a game without a result.
    pub is_cut_short: bool,
    /// Whether it is a game of Jieqi.
    pub is_jieqi: bool,
    /// Whether the library has other copies of it, perhaps deleted ones.
    pub has_copies: bool,
}

impl Database {
    /// What a list shows of the game at `index`. It is quick, and reads no game's file.
    pub fn summary(&mut self, found: &Found, index: usize) -> Result<Summary> {
        let mut summaries = self.summaries(found, index..index.saturating_add(1))?;
        summaries.pop().flatten().ok_or(Error::NoSuchGame)
    }

    /// Like [`Self::summary`] for several, with nothing for a game that has gone since the search.
    pub fn summaries(
        &mut self,
        found: &Found,
        indices: std::ops::Range<usize>,
    ) -> Result<Vec<Option<Summary>>> {
        let hits = found.0.get(indices.start..indices.end.min(found.len())).unwrap_or_default();
        self.ask(|sql, catalogue| {
            let (mut locator, totals) = (Locator::new(hits), Totals::read(sql)?);
            let describe = |hit| match locator.locate(sql, catalogue, totals, hit)? {
                Some((row, card)) => summary(sql, catalogue, row, &card).map(Some),
                None => Ok(None),
            };
            hits.iter().copied().map(describe).collect()
        })
    }
}

fn summary(sql: &Connection, catalogue: &Catalogue, row: u32, card: &Card) -> Result<Summary> {
    let (id, stored) = (card.id(catalogue), StoredGame::read(sql, row)?);
    let file = files::get(sql, stored.file)?.ok_or(Error::DamagedIndex)?;
    let source = card.fingerprint.source;
    let is_study = source == CollectionId::MY_STUDIES;
    Ok(Summary {
        id,
        red: names::get(sql, card.names.red)?,
        black: names::get(sql, card.names.black)?,
        event: names::get(sql, card.names.event)?,
        date: names::get(sql, card.names.date)?,
        day: dates::tidy(card.date),
        result: RESULTS[card.result as usize].to_owned(),
        plies: card.plies as usize,
        opening: String::from_utf8_lossy(&card.opening).replace('\0', ""),
        start: stored.start.parse().unwrap_or_default(),
        collection: card.collection(id, catalogue),
        is_study,
        is_own: source.is_own(),
        is_edited: card.is(Flag::Revision) && !is_study,
        is_unfinished: card.is(Flag::Resumable),
        is_cut_short: card.is(Flag::CutShort),
        is_jieqi: card.is(Flag::Jieqi),
        has_copies: card.is(Flag::HasCopies),
        file: file.path,
        number: stored.bookmark.number(),
    })
}
