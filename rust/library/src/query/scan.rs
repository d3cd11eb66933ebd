//! The one pass over the index that every search makes.

use rusqlite::Connection;

use super::filter::{Filter, Match, Matcher};
use crate::catalogue::Catalogue;
use crate::error::{Error, Result};
use crate::ids::IdSet;
use crate::index::card::{Card, Flag, SEGMENT_ROWS, Segments};
use crate::index::positions::{self, Pair, Visit};
use crate::index::totals::Totals;

/// Calls `found` for each game that a list shows. Of copies with the same notes it takes the best,
/// unless the filter asks for all.
pub(super) fn scan_listed(
    sql: &Connection,
    catalogue: &Catalogue,
    filter: &Filter,
    mut found: impl FnMut(u32, &Card, Match),
) -> Result<()> {
    let mut shown = Rows::new(sql)?;
    let mut shown_ids = IdSet::default();
    let has_every_copy = filter.has_copies || filter.copies_of.is_some();
    scan(sql, catalogue, filter, |row, card, game, _| {
        let is_shown = if has_every_copy {
            shown_ids.insert(game.id)
        } else {
            shown.insert(card.twin) || card.is(Flag::Revision)
        };
        if is_shown {
            found(row, card, game);
        }
    })
}

/// Calls `found` with the row of each card that is meant, and its visits to the filter's position. Of
/// the copies of a game, those that should be shown come first.
#[inline]
pub(super) fn scan(
    sql: &Connection,
    catalogue: &Catalogue,
    filter: &Filter,
    mut found: impl FnMut(u32, &Card, Match, &[Visit]),
) -> Result<()> {
    let matcher = Matcher::new(sql, catalogue, filter)?;
    let (pair, mut segments) = (filter.position.as_ref().map(Pair::of), Segments::new(sql)?);
    let mut waiting: Vec<_> = segments.all().collect();
    for is_second_pass in [false, true] {
        for segment in std::mem::take(&mut waiting) {
            let (first_row, mut has_lesser) = (segment * SEGMENT_ROWS, false);
            let rows_with = |material| positions::rows_with(sql, segment, material);
            let has_material = filter.material.as_ref().map(rows_with).transpose()?;
            let mut offer = |row: u32, bytes: &_, visits: &[Visit]| {
                if has_material.as_ref().is_some_and(|rows| !rows[(row - first_row) as usize]) {
                    return;
                }
                let card = Card::from_bytes(bytes);
                let is_lesser = card.is(Flag::HasBetterCopy) || card.is(Flag::HasEditedTwin);
                has_lesser |= is_lesser;
                if is_lesser == is_second_pass
                    && let Some(game) = matcher.accept(&card)
                {
                    found(row, &card, game, visits);
                }
            };
            if let Some(pair) = &pair {
                let mut visits = positions::visits(sql, segment, pair)?;
                visits.retain(|visit| {
                    !(visit.is_mirrored && filter.is_unmirrored)
                        && (filter.has_variations || !visit.is_variation)
                });
                let cards = if visits.is_empty() { &[] } else { &*segments.read(segment)? };
                for visits in visits.chunk_by(|a, b| a.row == b.row) {
                    let bytes = cards.get(visits[0].row as usize).ok_or(Error::DamagedIndex)?;
                    offer(first_row + visits[0].row, bytes, visits);
                }
            } else {
                for (row, bytes) in (first_row..).zip(&*segments.read(segment)?) {
                    offer(row, bytes, &[]);
                }
            }
            waiting.extend(has_lesser.then_some(segment));
        }
    }
    Ok(())
}

/// A set of rows.
pub(super) struct Rows(Vec<bool>);

impl Rows {
    pub(super) fn new(sql: &Connection) -> Result<Self> {
        Ok(Self(vec![false; Totals::read(sql)?.rows as usize]))
    }

    /// Says whether it was not there before.
    #[inline]
    pub(super) fn insert(&mut self, row: u32) -> bool {
        self.0.get_mut(row as usize).is_some_and(|is_there| !std::mem::replace(is_there, true))
    }
}
