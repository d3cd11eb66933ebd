//! Deleting, moving and renaming, which change the catalogue and never a game's file.

use std::ops::Range;
use std::path::{Path, PathBuf};

use rangemap::RangeMap;

use crate::catalogue::{Catalogue, CatalogueFile, today};
use crate::database::Database;
use crate::error::Result;
use crate::ids::{CollectionId, GameId, GameSet, number_for};
use crate::index::card;
use crate::layout;

/// What [`Database::undo`] needs to take a change back.
#[derive(Clone, Debug, Default)]
pub struct Undo {
    games: GameSet,
    before: Before,
}

/// The catalogue's entries for the games.
#[derive(Clone, Debug)]
enum Before {
    Deleted(Vec<(Range<u64>, u64)>),
    Moved(Vec<(Range<u64>, CollectionId)>),
}

impl Default for Before {
    fn default() -> Self {
        Self::Deleted(Vec::new())
    }
}

impl Undo {
    /// Brings back the deleted ones among an import's `games`. Undoing it deletes those, and the `new`.
    pub(crate) fn of_import(
        file: &mut CatalogueFile,
        games: &GameSet,
        new: &GameSet,
    ) -> Result<Self> {
        let mut before = undelete(file, games)?;
        before.extend(new.0.iter().map(|ids| (ids.clone(), today())));
        Ok(Self { games: games.clone(), before: Before::Deleted(before) })
    }
}

impl Database {
    /// Deletes the games, with their duplicates `within` a collection or, without one, anywhere.
    /// For 30 days they are found by [`Filter::is_deleted`](crate::Filter::is_deleted).
    pub fn delete(&mut self, games: &GameSet, within: Option<CollectionId>) -> Result<Undo> {
        let games = self.with_duplicates(games, within, false)?;
        let before = self.catalogue.change(|it| replace(&mut it.deleted, &games, Some(today())))?;
        Ok(Undo { games, before: Before::Deleted(before) })
    }

    /// Brings deleted games back.
    pub fn restore(&mut self, games: &GameSet) -> Result<Undo> {
        let games = self.with_duplicates(games, None, true)?;
        Ok(Undo { before: Before::Deleted(undelete(&mut self.catalogue, &games)?), games })
    }

    /// Gives up all deleted games for good. The next refresh removes the files that have no others.
    pub fn empty_deleted(&mut self) -> Result<()> {
        self.catalogue.change(|catalogue| {
            catalogue.deleted = catalogue.deleted.iter().map(|it| (it.0.clone(), 0)).collect();
        })
    }

    /// Moves the games `to` a collection, with the same duplicates as [`Self::delete`] takes.
    pub fn move_games(
        &mut self,
        games: &GameSet,
        within: Option<CollectionId>,
        to: CollectionId,
    ) -> Result<Undo> {
        let games = self.with_duplicates(games, within, false)?;
        let before = self.catalogue.change(|it| replace(&mut it.moved, &games, Some(to)))?;
        Ok(Undo { games, before: Before::Moved(before) })
    }

    /// Makes a collection, which is listed once it has games.
    pub fn create_collection(&mut self, name: &str) -> Result<CollectionId> {
        let id = CollectionId(number_for(&format!("{name} {:?}", std::time::SystemTime::now())));
        self.rename(id, name).map(|()| id)
    }

    /// Renames a collection. A blank name changes nothing.
    pub fn rename(&mut self, collection: CollectionId, name: &str) -> Result<()> {
        let name = name.split_whitespace().collect::<Vec<_>>().join(" ");
        self.catalogue
            .change(|it| it.names.extend((!name.is_empty()).then_some((collection, name))))
    }

    /// Takes a change back, whatever has been done to other games since.
    pub fn undo(&mut self, undo: &Undo) -> Result<()> {
        self.catalogue.change(|Catalogue { deleted, moved, .. }| match &undo.before {
            Before::Deleted(before) => {
                replace(deleted, &undo.games, None);
                deleted.extend(before.iter().cloned());
            }
            Before::Moved(before) => {
                replace(moved, &undo.games, None);
                moved.extend(before.iter().cloned());
            }
        })
    }

    /// Otherwise a duplicate would take the place of the game that was deleted or moved.
    fn with_duplicates(
        &mut self,
        games: &GameSet,
        within: Option<CollectionId>,
        are_deleted: bool,
    ) -> Result<GameSet> {
        let catalogue = self.catalogue.read()?;
        let mut all = self.index.snapshot(|sql| {
            let mut is_chosen = vec![false; card::count(sql)? as usize];
            card::for_each(sql, |_, card| {
                if let Some(twin) = is_chosen.get_mut(card.twin as usize) {
                    *twin = *twin || games.contains(card.id);
                }
            })?;
            let mut ids = Vec::new();
            card::for_each(sql, |_, card| {
                let home = || *catalogue.moved.get(&card.id.0).unwrap_or(&card.collection);
                if is_chosen.get(card.twin as usize) == Some(&true)
                    && catalogue.deleted.contains_key(&card.id.0) == are_deleted
                    && within.is_none_or(|it| it == home())
                {
                    ids.push(card.id);
                }
            })?;
            Ok(GameSet::from_iter(ids))
        })?;
        // A game whose file is just being read again has no card.
        let is_untouched = |ids: &&Range<u64>| !are_deleted && !catalogue.deleted.overlaps(ids);
        let single = games.0.iter().filter(|ids| ids.end - ids.start == 1).filter(is_untouched);
        single.for_each(|ids| all.add(ids.clone()));
        Ok(all)
    }
}

/// Where to save a changed copy of the one game in `file`, at the top of a library, so that it takes
/// the game's place.
pub fn revision_path(file: &Path) -> PathBuf {
    let name = file.file_name().unwrap_or_default().to_string_lossy();
    file.with_file_name(layout::revision_of(GameId(layout::first_id(&name))))
}

/// Takes back the deletion of the game that is about to be saved at `file`, at the top of a library.
pub fn revive(file: &Path) -> Result<()> {
    let (Some(library), Some(name)) = (file.parent(), file.file_name()) else { return Ok(()) };
    _ = std::fs::remove_dir_all(library.join(layout::MARKERS).join(name));
    let game = GameId(layout::first_id(&name.to_string_lossy()));
    undelete(&mut CatalogueFile::new(library), &GameSet::from_iter([game])).map(drop)
}

fn undelete(file: &mut CatalogueFile, games: &GameSet) -> Result<Vec<(Range<u64>, u64)>> {
    let deleted = &file.read()?.deleted;
    if !games.0.iter().any(|ids| deleted.overlaps(ids)) {
        return Ok(Vec::new());
    }
    file.change(|catalogue| replace(&mut catalogue.deleted, games, None))
}

/// Gives the entries that the games had.
fn replace<T: Copy + Eq>(
    map: &mut RangeMap<u64, T>,
    games: &GameSet,
    value: Option<T>,
) -> Vec<(Range<u64>, T)> {
    let mut before = Vec::new();
    for ids in games.0.iter() {
        let within = |it: &Range<u64>| it.start.max(ids.start)..it.end.min(ids.end);
        before.extend(map.overlapping(ids).map(|(range, &value)| (within(range), value)));
        match value {
            Some(value) => map.insert(ids.clone(), value),
            None => map.remove(ids.clone()),
        }
    }
    before
}
