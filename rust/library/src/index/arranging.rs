//! Brings the cards into line with the list of files: their order, and which of them count.

use std::cmp::Reverse;
use std::collections::HashMap;

use rusqlite::{Connection, MAIN_DB};

use super::card::{self, Card, SEGMENT_ROWS};
use super::files::{self, IndexedFile};
use crate::error::{Result, Sql};
use crate::layout::{self, Role};
use crate::text::natural_key;

pub(super) fn is_needed(sql: &Connection) -> Result<bool> {
    sql.prepare_cached("SELECT 1 FROM unarranged").sql()?.exists([]).sql()
}

pub(super) fn arrange(sql: &Connection) -> Result<()> {
    let mut files = files::all(sql)?;
    files.retain(|file| !file.rows.is_empty());
    sort(&mut files);
    // Counted from the oldest, so that a new file changes no other's place.
    let mut places: Vec<_> = files.iter().rev().zip(0..).collect();
    places.sort_unstable_by_key(|it| it.0.rows.start);
    let revised = |file: &IndexedFile| match Role::of(&file.path) {
        Role::Revision(game) => Some((game, file.rows.start)),
        _ => None,
    };
    let revisions: HashMap<_, _> = files.iter().filter_map(revised).collect();

    let (mut originals, mut next) = (HashMap::new(), places.iter().peekable());
    change_cards(sql, |row, card| {
        while next.next_if(|it| it.0.rows.end <= row).is_some() {}
        let place = next.peek().filter(|it| it.0.rows.contains(&row)).map(|it| it.1);
        (card.is_live, card.place) = (place.is_some(), place.unwrap_or(0));
        if let Some(&revision) = revisions.get(&card.id).filter(|&&it| it != row && card.is_live) {
            card.is_live = false;
            originals.insert(revision, *card);
        }
    })?;
    if !originals.is_empty() {
        change_cards(sql, |row, card| {
            if let Some(it) = originals.get(&row) {
                (card.collection, card.place) = (it.collection, it.place);
                card.names.file = it.names.file;
            }
        })?;
    }
    sql.execute_batch("DELETE FROM unarranged").sql()
}

/// The latest import first, and the files of a folder by their names.
fn sort(files: &mut [IndexedFile]) {
    let mut latest = HashMap::new();
    for file in &*files {
        let time = latest.entry(files::key(layout::top(&file.path))).or_insert(i64::MIN);
        *time = file.stamp.modified.max(*time);
    }
    files.sort_by_cached_key(|file| {
        let top = files::key(layout::top(&file.path));
        // Of two games saved in one tick of the clock, the later has the greater name.
        let own = (Role::of(&file.path) != Role::Imported).then(|| Reverse(file.path.clone()));
        let name = natural_key(&layout::shown_path(&file.path));
        (Reverse(latest[&top]), own, top, name, files::key(&file.path))
    });
}

fn change_cards(sql: &Connection, mut change: impl FnMut(u32, &mut Card)) -> Result<()> {
    let mut cards = Vec::new();
    for segment in card::segments(sql)? {
        card::read_segment(sql, segment, &mut cards)?;
        let mut is_changed = false;
        for (row, bytes) in (segment * SEGMENT_ROWS..).zip(&mut cards) {
            let before = Card::from_bytes(bytes);
            let mut card = before;
            change(row, &mut card);
            if card != before {
                (*bytes, is_changed) = (card.to_bytes(), true);
            }
        }
        if is_changed {
            let mut blob = sql.blob_open(MAIN_DB, "cards", "data", segment.into(), false).sql()?;
            blob.write_all_at(cards.as_flattened(), 0).and_then(|()| blob.close()).sql()?;
        }
    }
    Ok(())
}
