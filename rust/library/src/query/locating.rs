//! Finds a game's card, wherever it has come to be since a search.

use rusqlite::Connection;

use super::find::Hit;
use crate::catalogue::Catalogue;
use crate::error::{Error, Result};
use crate::ids::{GameId, IdMap};
use crate::index::card::{self, Card, Flag};
use crate::index::totals::Totals;

/// A card with its row.
pub(super) type Located = (u32, Card);

/// The cards of one game.
#[derive(Clone, Copy, Default)]
pub(super) struct Cards {
    /// Of several files that hold it, the latest.
    pub(super) original: Option<Located>,
    pub(super) revision: Option<Located>,
}

impl Cards {
    pub(super) fn of(sql: &Connection, catalogue: &Catalogue, game: GameId) -> Result<Self> {
        let mut cards = Self::default();
        card::for_each(sql, |row, card| {
            if card.id(catalogue) == game {
                cards.add(row, card);
            }
        })?;
        Ok(cards)
    }

    pub(super) fn shown(self) -> Option<Located> {
        self.revision.or(self.original)
    }

    fn add(&mut self, row: u32, card: &Card) {
        let held = if card.is(Flag::Revision) { &mut self.revision } else { &mut self.original };
        if held.is_none_or(|(_, held)| held.place < card.place) {
            *held = Some((row, *card));
        }
    }
}

/// Looks through the index at most once for all the hits that have moved.
pub(super) struct Locator<'a> {
    hits: &'a [Hit],
    moved: Option<IdMap<GameId, u32>>,
}

impl<'a> Locator<'a> {
    pub(super) fn new(hits: &'a [Hit]) -> Self {
        Self { hits, moved: None }
    }

    /// The card that shows the game, if it is still in the library.
    pub(super) fn locate(
        &mut self,
        sql: &Connection,
        catalogue: &Catalogue,
        totals: Totals,
        hit: Hit,
    ) -> Result<Option<Located>> {
        let game = hit.id;
        let is_at = |row| match card::read(sql, row, totals) {
            Ok(card) if card.id(catalogue) == game && !card.is(Flag::Replaced) => {
                Ok(Some((row, card)))
            }
            Ok(_) | Err(Error::NoSuchGame) => Ok(None),
            Err(error) => Err(error),
        };
        let known = self.moved.as_ref().and_then(|moved| moved.get(&game)).copied();
        if let Some(located) = is_at(known.unwrap_or(hit.row))? {
            return Ok(Some(located));
        }
        if known == Some(u32::MAX) {
            return Ok(None);
        }
        let mut rows: IdMap<_, _> = self.hits.iter().map(|hit| (hit.id, u32::MAX)).collect();
        card::for_each(sql, |row, card| {
            if let Some(place) =
                rows.get_mut(&card.id(catalogue)).filter(|_| !card.is(Flag::Replaced))
            {
                *place = row;
            }
        })?;
        is_at(self.moved.insert(rows).get(&game).copied().unwrap_or(u32::MAX))
    }
}
