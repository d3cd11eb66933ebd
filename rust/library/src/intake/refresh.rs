//! Brings the index into line with the files.

use std::collections::HashMap;
use std::fs;
use std::path::{Path, PathBuf};

use walkdir::WalkDir;

use super::markers::Markers;
use super::purge::purge;
use super::reading::{LARGE_BYTES, Reading, read_file};
use super::report::Report;
use super::sources::is_hidden;
use crate::database::Database;
use crate::error::{Error, Problem, Result};
use crate::index::card::{self, SEGMENT_ROWS};
use crate::index::files::{self, IndexedFile, Stamp};
use crate::index::writer::{self, Writer};
use crate::layout::{self, CATALOGUE, Role};

/// A file that is new or has changed.
struct Unread {
    place: PathBuf,
    path: String,
    stamp: Stamp,
}

impl Database {
    /// Reads the files that are new or have changed, and forgets those that are gone. A file whose
    /// games have all been deleted for 30 days is removed.
    ///
    /// `go_on` hears the fraction done, and ends the work by saying no.
    pub fn refresh(&mut self, go_on: &dyn Fn(f32) -> bool) -> Result<Report> {
        let mut report = Report::default();
        if let Some(aside) = self.catalogue.set_aside_if_damaged()? {
            report.problems.push((CATALOGUE.into(), Problem::SetAside(aside)));
        }
        let mut attempt = |library: &mut Self| {
            purge(library)?;
            library.catch_up(go_on, &mut report)
        };
        let result = match self.mending(&mut attempt) {
            Err(Error::DamagedIndex) => attempt(self),
            other => other,
        };
        report.is_cancelled = matches!(result, Err(Error::Cancelled));
        if report.is_cancelled { Ok(report) } else { result.map(|()| report) }
    }

    fn catch_up(&self, go_on: &dyn Fn(f32) -> bool, report: &mut Report) -> Result<()> {
        let (markers, unmarked) = (Markers::all(&self.folder), Markers::default());
        let (unread, gone) = self.differences(&markers, &|| go_on(0.0))?;
        if unread.is_empty() && gone.is_empty() && !writer::is_unfinished(&self.index)? {
            return Ok(());
        }
        report.is_changed = true;
        let begin = |done| Writer::begin(&self.index, &|| go_on(done));
        let mut writer = begin(0.0)?;
        for key in gone {
            // Another program may have brought it back, or seen to it, while this one waited.
            let file = files::get(writer.sql(), key)?;
            if let Some(file) = file.filter(|it| !self.folder.join(&it.path).is_file()) {
                writer.retire(&file)?;
            }
        }
        let weight = |file: &Unread| file.stamp.size as f64 + 1000.0;
        let (total, mut done) = (unread.iter().map(weight).sum::<f64>(), 0.0);
        for file in &unread {
            let fraction = |part: f32| ((done + weight(file) * f64::from(part)) / total) as f32;
            if !go_on(fraction(0.0)) {
                return writer.commit(true).and(Err(Error::Cancelled));
            }
            if writer.is_due() || file.stamp.size > LARGE_BYTES as i64 {
                writer.commit(false)?;
                writer = begin(fraction(0.0))?;
            }
            let reading = Reading {
                path: &file.path,
                name: &layout::shown_path(&file.path),
                markers: markers.get(&file.path).unwrap_or(&unmarked),
                go_on: &|part| go_on(fraction(part)),
            };
            read(&mut writer, file, &reading, report)?;
            done += weight(file);
        }
        writer.commit(true)
    }

    /// The files to read, and the keys of those that are gone.
    fn differences(
        &self,
        markers: &HashMap<String, Markers>,
        go_on: &dyn Fn() -> bool,
    ) -> Result<(Vec<Unread>, Vec<i64>)> {
        let (rows, indexed) =
            self.index.snapshot(|sql| Ok((card::count(sql)?, files::all(sql)?)))?;
        let in_use: usize = indexed.iter().map(|file| file.rows.len()).sum();
        let mut known: HashMap<_, _> =
            indexed.into_iter().map(|file| (files::key(&file.path), file.stamp)).collect();
        // Rows are never given out again, so the room of those that are gone is won only this way.
        if rows as usize > 2 * in_use + SEGMENT_ROWS as usize && self.index.reset().is_ok() {
            known.clear();
        }
        let mut unread = Vec::new();
        let walk = WalkDir::new(&self.folder).min_depth(1).follow_links(true).into_iter();
        for entry in walk.filter_entry(|it| it.depth() == 0 || !is_hidden(it.path())).flatten() {
            go_on().then_some(()).ok_or(Error::Cancelled)?;
            let Some(metadata) = entry.metadata().ok().filter(fs::Metadata::is_file) else {
                continue;
            };
            let path = path_in(&self.folder, entry.path());
            let stamp = Stamp::of(&metadata, markers.get(&path).map_or(0, Markers::digest));
            if known.remove(&files::key(&path)) != Some(stamp) {
                unread.push(Unread { place: entry.into_path(), path, stamp });
            }
        }
        // The player's own games first, so that they are there even if a huge file is given up. Then
        // as they were imported, so that of two copies of a game the same one is shown.
        unread.sort_by_cached_key(|it| {
            (Role::of(&it.path) == Role::Imported, it.stamp.modified, it.path.clone())
        });
        Ok((unread, known.into_keys().collect()))
    }
}

fn read(
    writer: &mut Writer<'_>,
    file: &Unread,
    reading: &Reading<'_>,
    report: &mut Report,
) -> Result<()> {
    match files::get(writer.sql(), files::key(&file.path))? {
        Some(known) if known.stamp == file.stamp => return Ok(()),
        Some(known) => writer.retire(&known)?,
        None => {}
    }
    // A name that is not Unicode cannot be found again from the index.
    let keep = || !file.path.contains(char::REPLACEMENT_CHARACTER);
    let read = match read_file(&file.place) {
        Ok(bytes) => reading.add_games(writer, bytes, keep, report)?,
        Err(problem) => Err(problem),
    };
    let indexed = match read {
        Ok(indexed) => indexed,
        Err(problem @ Problem::Unreadable(_)) => {
            report.problems.push((reading.name.into(), problem));
            return Ok(());
        }
        Err(problem) => {
            report.problems.push((reading.name.into(), problem));
            report.gameless.push(file.place.clone());
            IndexedFile { path: file.path.clone(), stamp: file.stamp, rows: 0..0, numbers: 0 }
        }
    };
    report.read += indexed.rows.len();
    writer.add_file(&IndexedFile { stamp: file.stamp, ..indexed }, layout::collection(&file.path))
}

fn path_in(folder: &Path, place: &Path) -> String {
    let parts = place.strip_prefix(folder).unwrap_or(place).iter();
    parts.map(|part| part.to_string_lossy()).collect::<Vec<_>>().join("/")
}
