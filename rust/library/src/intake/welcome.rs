//! The end of an import: its games take their places among those that the player has arranged.

use rusqlite::Connection;

use super::report::Report;
use crate::catalogue::{Catalogue, Fact, State};
use crate::changes::Step;
use crate::database::Database;
use crate::error::Result;
use crate::ids::{Fingerprint, IdMap, IdSet};
use crate::index::card::{self, Flag};
use crate::index::files;
use crate::index::writer::Writer;
use crate::layout;
use crate::recognising::{join_editions, note_as_new, recognise};

impl Database {
    /// `taken` has the path of each file that was read, and whether the library lacked it.
    pub(super) fn welcome(&self, taken: &[(String, bool)], report: &mut Report) -> Result<()> {
        if taken.is_empty() {
            return Ok(());
        }
        let mut writer = Writer::begin(&self.index, &|| true)?;
        writer.arrange(&*self.catalogue.read()?)?;
        let catalogue = self.catalogue.read()?;
        let mut sources: IdSet<_> = taken.iter().map(|(path, _)| layout::source(path).0).collect();
        sources.retain(|&source| catalogue.sample(source).is_none());
        let joins = join_editions(writer.sql(), &catalogue, &sources)?;
        drop(catalogue);
        self.catalogue.add_inferred(joins)?;

        // What the player brings in is never taken for a deleted game whose own file has gone.
        let catalogue = self.catalogue.read()?;
        let copies = copies_in(writer.sql(), &catalogue, taken)?;
        let deleted =
            catalogue.identities().filter(|&(_, game)| catalogue.state(game) != State::Kept);
        let deleted: IdSet<_> = deleted.map(|(copy, _)| copy.key).collect();
        let namesakes =
            copies.keys().filter(|copy| deleted.contains(&copy.key) && !catalogue.knows(**copy));
        let facts = namesakes.map(|&copy| Fact::Identity(copy, copy.id())).collect();
        drop(catalogue);
        self.catalogue.add_inferred(facts)?;
        note_as_new(writer.sql(), &self.catalogue, &sources)?;
        recognise(writer.sql(), &self.catalogue)?;
        let catalogue = self.catalogue.read()?;
        writer.commit_settled(&catalogue)?;

        report.games = copies.keys().map(|&copy| catalogue.id_of(copy)).collect();
        let is_all_deleted =
            report.games.0.iter().all(|&game| catalogue.state(game) != State::Kept);
        let (mut revivals, mut arrivals) = (Vec::new(), Vec::new());
        for (copy, is_new) in copies {
            let (game, after) = (catalogue.id_of(copy), State::Kept);
            match catalogue.state(game) {
                State::Kept if is_new => {
                    arrivals.push(Step::State { game, before: State::Withdrawn, after })
                }
                State::Kept => {}
                // An import that would show nothing can only mean that the player wants them back.
                before if is_all_deleted || before == State::Withdrawn => {
                    revivals.push(Step::State { game, before, after });
                }
                before => {
                    report.deleted.0.insert(game);
                    if before != State::Deleted {
                        revivals.push(Step::State { game, before, after: State::Deleted });
                    }
                }
            }
        }
        drop(catalogue);
        report.undo = self.take_steps(revivals)?;
        report.undo.0.extend(arrivals);
        Ok(())
    }
}

/// The games in the files that were taken, each with whether no other file had it.
fn copies_in(
    sql: &Connection,
    catalogue: &Catalogue,
    taken: &[(String, bool)],
) -> Result<IdMap<Fingerprint, bool>> {
    let mut ranges = Vec::new();
    for (path, is_new) in taken {
        ranges.extend(files::get(sql, files::key(path))?.map(|file| (file.rows, *is_new)));
    }
    ranges.sort_by_key(|(rows, is_new)| (rows.start, !is_new));
    let is_new_at = |row: u32| {
        let (rows, is_new) = ranges.get(ranges.partition_point(|(rows, _)| rows.end <= row))?;
        rows.contains(&row).then_some(*is_new)
    };
    let mut copies = IdMap::default();
    card::for_each(sql, |row, card| {
        if is_new_at(row).is_some() {
            copies.insert(card.known_as(catalogue), true);
        }
    })?;
    card::for_each(sql, |row, card| {
        if is_new_at(row) != Some(true)
            && !card.is(Flag::Revision)
            && let Some(is_new) = copies.get_mut(&card.known_as(catalogue))
        {
            *is_new = false;
        }
    })?;
    Ok(copies)
}
