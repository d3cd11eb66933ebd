//! Emptying *Recently deleted*, which is the only thing that ever removes a game from the disk.

use std::fs;
use std::path::Path;

use rusqlite::Connection;

use crate::catalogue::{Catalogue, Fact, State};
use crate::database::Database;
use crate::disk;
use crate::error::{Error, Result};
use crate::ids::{GameId, GameSet, IdSet};
use crate::index::card::{self, Flag};
use crate::index::files::{self, IndexedFile, Stamp};

impl Database {
    /// Gives up those of the games that are deleted, and their edits, for good. A file is removed once
    /// all its games are erased, unless it holds anything else or lies behind a link.
    pub fn erase(&mut self, games: &GameSet) -> Result<()> {
        self.refresh(&|_| true)?;
        let games = self.with_twins(games, None, State::can_be_restored)?;
        let lock = disk::lock(&self.folder);
        let (erased, spent, removed) = self.ask_once(|sql, catalogue| {
            let mut erased = games.clone();
            erased.retain(|&game| catalogue.state(game).can_be_restored());
            let (spent, removed) = spent_files(sql, catalogue, &erased, &self.folder)?;
            Ok((erased, spent, removed))
        })?;
        let state = |game| if removed.contains(&game) { State::Removed } else { State::Erased };
        let facts = erased.union(&removed).map(|&game| Fact::State(game, state(game)));
        self.catalogue.add(facts.collect())?;
        self.edits().erase(&erased)?;
        for file in spent {
            let place = self.folder.join(&file.path);
            fs::remove_file(&place).map_err(Error::at(&place))?;
            for parent in place.ancestors().skip(1).take_while(|parent| *parent != self.folder) {
                // This fails for a folder that has anything left in it.
                _ = fs::remove_dir(parent);
            }
        }
        drop(lock);
        self.refresh(&|_| true).map(drop)
    }
}

/// The files that can go, and the games of which no copy is left without them.
fn spent_files(
    sql: &Connection,
    catalogue: &Catalogue,
    erased: &IdSet<GameId>,
    library: &Path,
) -> Result<(Vec<IndexedFile>, IdSet<GameId>)> {
    let mut gone = Vec::new();
    card::for_each(sql, |row, card| {
        let game = card.id(catalogue);
        let is_gone = erased.contains(&game) || catalogue.state(game) <= State::Erased;
        if is_gone && !card.is(Flag::Revision) {
            gone.push((row, game));
        }
    })?;
    let (mut spent, mut removed, mut left) = (Vec::new(), erased.clone(), IdSet::default());
    for file in files::all(sql)? {
        let [first, end] = [file.rows.start, file.rows.end]
            .map(|bound| gone.partition_point(|&(row, _)| row < bound));
        let games = gone[first..end].iter().map(|&(_, game)| game);
        let is_spent =
            games.len() == file.rows.len() && games.clone().any(|game| erased.contains(&game));
        if is_spent && file.is_only_games && is_ours_and_unchanged(library, &file) {
            removed.extend(games);
            spent.push(file);
        } else {
            left.extend(games);
        }
    }
    removed.retain(|game| !left.contains(game));
    Ok((spent, removed))
}

/// What lies behind a link is somebody's original, and no copy of the library's.
fn is_ours_and_unchanged(library: &Path, file: &IndexedFile) -> bool {
    let place = library.join(&file.path);
    let mut steps = place.ancestors().take_while(|step| *step != library);
    !steps.any(Path::is_symlink)
        && fs::metadata(&place).is_ok_and(|now| Stamp::of(&now) == file.stamp)
}
