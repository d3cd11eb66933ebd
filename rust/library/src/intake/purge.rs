//! Removes the library's copy of a file once none of its games can be restored.

use std::fs;

use rusqlite::Connection;

use super::markers::Markers;
use crate::catalogue::{Catalogue, first_day_kept};
use crate::database::Database;
use crate::error::{Error, Result};
use crate::index::card::{self, Card};
use crate::index::files::{self, IndexedFile, Stamp};
use crate::layout::Role;

pub(super) fn purge(Database { folder, index, catalogue }: &mut Database) -> Result<()> {
    if !catalogue.read()?.deleted.iter().any(|it| *it.1 < first_day_kept()) {
        return Ok(());
    }
    // Under the catalogue's lock, so that no other program brings a game back meanwhile.
    let purged = catalogue.change(|catalogue| {
        for file in index.snapshot(|sql| spent_files(sql, catalogue))? {
            let place = folder.join(&file.path);
            let stamp = fs::metadata(&place).map(|it| Stamp::of(&it, file.stamp.markers));
            if stamp.is_ok_and(|it| it == file.stamp) && fs::remove_file(&place).is_ok() {
                Markers::forget(folder, &file.path);
                let mut parents = place.ancestors().skip(1).take_while(|it| it != folder);
                parents.all(|parent| fs::remove_dir(parent).is_ok());
                // The game that a revision stood in for stays deleted.
                if !matches!(Role::of(&file.path), Role::Revision(_)) {
                    catalogue.deleted.remove(file.ids());
                    catalogue.moved.remove(file.ids());
                }
            }
        }
        Ok(())
    });
    match purged {
        // Entries that outlast their files do no harm, and a full disk must not stop a refresh.
        Err(Error::File { .. }) => Ok(()),
        other => other?,
    }
}

fn spent_files(sql: &Connection, catalogue: &Catalogue) -> Result<Vec<IndexedFile>> {
    let (mut is_spent, mut cards, first_day) = (Vec::new(), Vec::new(), first_day_kept());
    for segment in card::segments(sql)? {
        card::read_segment(sql, segment, &mut cards)?;
        let days = cards.iter().map(|it| catalogue.deleted.get(&Card::from_bytes(it).id.0));
        is_spent.extend(days.map(|day| day.is_some_and(|&day| day < first_day)));
    }
    let mut files = files::all(sql)?;
    files.retain(|file| {
        let rows = is_spent.get(file.rows.start as usize..file.rows.end as usize);
        rows.is_some_and(|rows| !rows.is_empty() && !rows.contains(&false))
    });
    Ok(files)
}
