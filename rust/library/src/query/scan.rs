//! The one pass over the index that every search makes.

use rusqlite::Connection;

use super::filter::{Filter, Matcher};
use crate::catalogue::Catalogue;
use crate::error::{Error, Result};
use crate::index::card::{self, Card, SEGMENT_ROWS};
use crate::index::positions::{self, Pair, Visit};

/// Calls `found` with the row of each game that is meant, its card, and its visits to the filter's
/// position. Of duplicates, it takes the one that came first.
pub(super) fn scan(
    sql: &Connection,
    catalogue: &Catalogue,
    filter: &Filter,
    mut found: impl FnMut(u32, Card, &[Visit]),
) -> Result<()> {
    let mut is_shown = vec![false; card::count(sql)? as usize];
    scan_with_duplicates(sql, catalogue, filter, |row, card, visits| {
        if is_shown.get_mut(card.twin as usize).is_some_and(|it| !std::mem::replace(it, true)) {
            found(row, card, visits);
        }
    })
}

pub(super) fn scan_with_duplicates(
    sql: &Connection,
    catalogue: &Catalogue,
    filter: &Filter,
    mut found: impl FnMut(u32, Card, &[Visit]),
) -> Result<()> {
    let matcher = Matcher::new(sql, catalogue, filter)?;
    let (pair, mut cards) = (filter.position.as_ref().map(Pair::of), Vec::new());
    for segment in card::segments(sql)? {
        let mut offer = |row: u32, bytes, visits: &[Visit]| {
            if let Some(card) = matcher.accept(Card::from_bytes(&bytes)) {
                found(segment * SEGMENT_ROWS + row, card, visits);
            }
        };
        let Some(pair) = &pair else {
            card::read_segment(sql, segment, &mut cards)?;
            (0..).zip(&cards).for_each(|(row, &bytes)| offer(row, bytes, &[]));
            continue;
        };
        let mut visits = positions::visits(sql, segment, pair)?;
        visits.retain(|it| {
            !(it.is_mirrored && filter.is_unmirrored) && (filter.has_variations || !it.is_variation)
        });
        if !visits.is_empty() {
            card::read_segment(sql, segment, &mut cards)?;
        }
        for visits in visits.chunk_by(|a, b| a.row == b.row) {
            let row = visits[0].row;
            offer(row, *cards.get(row as usize).ok_or(Error::DamagedIndex)?, visits);
        }
    }
    Ok(())
}
