//! Brings the index into line with the files.

use std::collections::HashMap;
use std::path::PathBuf;

use super::archive::{Archive, is_archive};
use super::reading::{LARGE_BYTES, Reading, read_file};
use super::report::{Report, is_about_encoding};
use super::sources::Source;
use crate::catalogue::Catalogue;
use crate::database::Database;
use crate::error::{Error, Problem, Result};
use crate::ids::{GameId, IdMap};
use crate::index::card::{self, Flag, SEGMENT_ROWS};
use crate::index::files::{self, IndexedFile, Stamp};
use crate::index::games::StoredGame;
use crate::index::totals::Totals;
use crate::index::writer::Writer;
use crate::layout::{self, CATALOGUE, Role};
use crate::recognising::recognise;
use crate::upgrade::upgrade;
use crate::walking;

/// A file that is new or has changed.
struct Unread {
    place: PathBuf,
    path: String,
    stamp: Stamp,
}

impl Database {
    /// Reads the files that are new or have changed, and forgets those that are gone. It never removes
    /// a game from the disk.
    ///
    /// `go_on` hears the fraction done, and ends the work by saying no.
    pub fn refresh(&mut self, go_on: &dyn Fn(f32) -> bool) -> Result<Report> {
        let mut report =
            Report { problems: upgrade(&self.folder, &self.catalogue)?, ..Report::default() };
        for kept in self.catalogue.tidy()? {
            report.problems.push((CATALOGUE.into(), Problem::DamagedCatalogue(kept)));
        }
        let mut attempt = || {
            if self.catch_up(go_on, &mut report)? && self.reconcile_edits()? {
                self.catch_up(go_on, &mut report)?;
            }
            Ok(())
        };
        let result = match attempt() {
            Err(Error::DamagedIndex) => self.index.reset().and_then(|()| attempt()),
            other => other,
        };
        report.is_cancelled = matches!(result, Err(Error::Cancelled));
        if report.is_cancelled { Ok(report) } else { result.map(|()| report) }
    }

    /// Builds a damaged index again, or helps another program that has begun to.
    pub(crate) fn mend(&self, go_on: &dyn Fn(f32) -> bool) -> Result<()> {
        let is_begun = Totals::read(&self.index.sql).is_ok_and(|totals| totals.is_being_mended);
        if is_begun && self.catch_up(go_on, &mut Report::default()).is_ok() {
            return Ok(());
        }
        self.index.reset()?;
        self.catch_up(go_on, &mut Report::default()).map(drop)
    }

    /// Says whether anything has changed.
    pub(crate) fn catch_up(
        &self,
        go_on: &dyn Fn(f32) -> bool,
        report: &mut Report,
    ) -> Result<bool> {
        let catalogue = self.catalogue.read()?;
        let (unread, gone) = self.differences(&catalogue, &|| go_on(0.0))?;
        let totals = Totals::read(&self.index.sql)?;
        let is_behind = totals.is_unsettled
            || totals.is_being_mended
            || totals.arranged_for != catalogue.naming_digest();
        if unread.is_empty() && gone.is_empty() && !is_behind {
            return Ok(false);
        }
        report.is_changed = true;
        let begin = |done| Writer::begin(&self.index, &|| go_on(done));
        let mut writer = begin(0.0)?;
        self.index.check_before_writing()?;
        for key in gone {
            // Another program may have brought it back, or seen to it, while this one waited.
            let file = files::get(writer.sql(), key)?;
            if let Some(file) = file.filter(|file| !self.folder.join(&file.path).is_file()) {
                writer.retire(&file)?;
            }
        }
        let weight = |file: &Unread| file.stamp.size as f64 + 1000.0;
        let (total, mut done) = (unread.iter().map(weight).sum::<f64>(), 0.0);
        for file in &unread {
            let fraction = |part: f32| ((done + weight(file) * f64::from(part)) / total) as f32;
            if !go_on(fraction(0.0)) {
                writer.arrange(&catalogue)?;
                return writer.commit(&catalogue).and(Err(Error::Cancelled));
            }
            if writer.is_due() || file.stamp.size > LARGE_BYTES as i64 {
                writer.commit(&catalogue)?;
                writer = begin(fraction(0.0))?;
            }
            let reading = Reading {
                path: &file.path,
                member: "",
                name: &layout::shown_path(&file.path),
                catalogue: &catalogue,
                go_on: &|part| go_on(fraction(part)),
            };
            read(&mut writer, file, &reading, report)?;
            done += weight(file);
        }
        writer.arrange(&catalogue)?;
        drop(catalogue);
        recognise(writer.sql(), &self.catalogue)?;
        writer.commit_settled(&*self.catalogue.read()?).map(|()| true)
    }

    /// The files to read, and the keys of those that are gone.
    fn differences(
        &self,
        catalogue: &Catalogue,
        go_on: &dyn Fn() -> bool,
    ) -> Result<(Vec<Unread>, Vec<i64>)> {
        let (totals, indexed) =
            self.index.snapshot(|sql| Ok((Totals::read(sql)?, files::all(sql)?)))?;
        let in_use: usize = indexed.iter().map(|file| file.rows.len()).sum();
        let mut known: HashMap<_, _> =
            indexed.into_iter().map(|file| (files::key(&file.path), file)).collect();
        // Rows are never given out again, so the room of those that are gone is won only this way.
        if totals.rows as usize > 2 * in_use + SEGMENT_ROWS as usize && self.index.reset().is_ok() {
            known.clear();
        }
        let mut unread = Vec::new();
        for walking::File { place, path, metadata } in walking::files(&self.folder) {
            if !go_on() {
                return Err(Error::Cancelled);
            }
            let stamp = Stamp::of(&metadata);
            if !known
                .remove(&files::key(&path))
                .is_some_and(|file| file.is_current(stamp, catalogue))
            {
                unread.push(Unread { place, path, stamp });
            }
        }
        // The player's own games first, so that they are there even if a huge file is given up. Then
        // as they were imported, so that of two copies of a game the same one is shown.
        unread.sort_by_cached_key(|file| {
            (Role::of(&file.path) == Role::Imported, file.stamp.modified, file.path.clone())
        });
        Ok((unread, known.into_keys().collect()))
    }

    /// Joins the revisions of a game that has several, as after a sync, or whose original has changed.
    /// Says whether any file was written.
    fn reconcile_edits(&self) -> Result<bool> {
        let games = self.ask_once(|sql, catalogue| {
            let (mut rows, mut keys) = (IdMap::<GameId, Vec<_>>::default(), IdMap::default());
            for file in files::all(sql)? {
                if let Role::Revision(key) = Role::of(&file.path) {
                    *keys.entry(key).or_insert(0) += 1;
                }
            }
            card::for_each(sql, |row, card| {
                if card.is(Flag::Revision) || card.is(Flag::Replaced) {
                    rows.entry(card.id(catalogue)).or_default().push((row, *card));
                }
            })?;
            let mut games = Vec::new();
            for (game, cards) in rows {
                let bases = cards.iter().map(|&(row, _)| Ok(StoredGame::read(sql, row)?.basis));
                let bases = bases.collect::<Result<Vec<_>>>()?;
                let revisions = cards.iter().filter(|(_, card)| card.is(Flag::Revision)).count();
                // A revision that reverts a game has no card, so files are counted too.
                let has_rivals = revisions > 1 || keys.get(&cards[0].1.fingerprint.key) > Some(&1);
                if has_rivals || bases.iter().any(|basis| *basis != bases[0]) {
                    games.push(game);
                }
            }
            Ok(games)
        })?;
        let mut is_changed = false;
        for game in games {
            // On a full disk they stay apart, and are joined in memory whenever the game is opened.
            if let Ok((fingerprint, original)) = self.original(game) {
                let original = original.map(|entry| entry.record);
                is_changed |= self.edits().reconcile(fingerprint, original).unwrap_or(false);
            }
        }
        Ok(is_changed)
    }
}

fn read(
    writer: &mut Writer<'_>,
    unread: &Unread,
    reading: &Reading<'_>,
    report: &mut Report,
) -> Result<()> {
    match files::get(writer.sql(), files::key(&unread.path))? {
        Some(known) if known.is_current(unread.stamp, reading.catalogue) => return Ok(()),
        Some(known) => writer.retire(&known)?,
        None => {}
    }
    let mut file =
        IndexedFile { stamp: unread.stamp, ..IndexedFile::new(&unread.path, writer.next_row()) };
    let source = Source::Path(unread.place.clone());
    if is_archive(&source) {
        read_archive(writer, &mut file, source, reading, report)?;
    } else {
        // A name that is not Unicode cannot be found again from the index.
        let keep = || !unread.path.contains(char::REPLACEMENT_CHARACTER);
        let problem = match read_file(&unread.place) {
            Ok(bytes) => reading.add_games(writer, &mut file, bytes, keep, report)?,
            // It is tried again at the next refresh, unless another program has replaced it.
            Err(problem @ Problem::Unreadable(_)) => {
                report
                    .problems
                    .extend(unread.place.exists().then(|| (reading.name.into(), problem)));
                return Ok(());
            }
            Err(problem) => Some(problem),
        };
        if let Some(problem) = problem {
            if is_about_encoding(&problem) && !source.previews().is_empty() {
                report.misread.get_or_insert(source);
            } else {
                report.gameless.push(unread.place.clone());
            }
            report.problems.push((reading.name.into(), problem));
        }
    }
    report.read += file.rows.len();
    writer.add_file(&file)
}

/// A zip that lies in the library stays as it is, and its games are copied into the index.
fn read_archive(
    writer: &mut Writer<'_>,
    file: &mut IndexedFile,
    source: Source,
    zip: &Reading<'_>,
    report: &mut Report,
) -> Result<()> {
    let archive = match Archive::open(source) {
        Ok(archive) => archive,
        Err(problem) => {
            report.problems.push((zip.name.into(), problem));
            return Ok(());
        }
    };
    archive.unpack(&mut |unpacked| {
        let go_on = |part: f32| {
            (zip.go_on)(unpacked.share.start + part * (unpacked.share.end - unpacked.share.start))
        };
        if !go_on(0.0) {
            return Err(Error::Cancelled);
        }
        let member = format!("{}{}", unpacked.folder, unpacked.name);
        let name = format!("{}/{member}", zip.name);
        let reading = Reading { member: &member, name: &name, go_on: &go_on, ..*zip };
        let mut part = IndexedFile::new(zip.path, writer.next_row());
        let problem = match unpacked.content {
            Ok(bytes) => reading.add_games(writer, &mut part, bytes, || false, report)?,
            Err(problem) => Some(problem),
        };
        if let Some(problem) = problem {
            report.refuse_one_of_many(name, problem);
        }
        Ok(())
    })?;
    file.rows.end = writer.next_row();
    Ok(())
}
