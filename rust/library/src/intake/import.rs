//! Copies records into the library, and indexes them as they come. The originals are only read.

use std::fs;
use std::path::{Path, PathBuf};

use super::archive::{Archive, is_archive};
use super::incoming::{Incoming, path_for};
use super::reading::{LARGE_BYTES, Reading, read_file};
use super::report::{Report, is_about_encoding};
use super::sources::{Item, Source, unfold};
use crate::catalogue::Catalogue;
use crate::database::Database;
use crate::error::{Error, Problem, Result};
use crate::index::Index;
use crate::index::files::{self, IndexedFile, Stamp};
use crate::index::writer::Writer;
use crate::layout;

/// After this many files that could not be copied, the rest would fail too.
const MOST_NOT_KEPT: usize = 10;
/// Bytes up to this many are kept for a second try, in case the index turns out to be damaged.
const KEPT_BYTES: usize = 16 << 20;

impl Database {
    /// Copies files, folders and zips into the library, each as a collection. One that was imported
    /// before, even if it has grown since, keeps what the player has done to its games.
    ///
    /// `go_on` hears the fraction done, and ends the work by saying no. Whatever ends it, each file
    /// is in the library whole or not at all.
    pub fn import(&mut self, sources: Vec<Source>, go_on: &dyn Fn(f32) -> bool) -> Report {
        let mut report = Report::default();
        let result = self.take_in(sources, go_on, &mut report);
        report.is_cancelled = matches!(result, Err(Error::Cancelled));
        let failure = result.err().filter(|_| !report.is_cancelled);
        if let Some(error) = failure {
            let name = self.folder.display().to_string();
            report.problems.push((name, Problem::NotKept(error.to_string())));
        }
        report
    }

    fn take_in(
        &mut self,
        sources: Vec<Source>,
        go_on: &dyn Fn(f32) -> bool,
        report: &mut Report,
    ) -> Result<()> {
        // Files that were changed by hand are known again before new copies of their games come. A
        // failure would be met again below, and reported there.
        if let Ok(refreshed) = self.refresh(&|_| go_on(0.0)) {
            report.problems = refreshed.problems;
            // Each refresh tells of these again, and they are no failure of this import.
            report.problems.retain(|(_, problem)| !matches!(problem, Problem::Unreadable(_)));
        }
        self.ask(|_, _| self.index.check_before_writing())?;
        let shown_before = self.count()?;
        let is_light = |source: &Source| !matches!(source, Source::Bytes(_, bytes) if bytes.len() > KEPT_BYTES);
        let again = sources.iter().all(is_light).then(|| sources.clone());
        let mut taken = Vec::new();
        let mut result = self.copy_in(sources, go_on, report, &mut taken);
        if matches!(result, Err(Error::DamagedIndex)) {
            self.mend(&|_| true)?;
            if let Some(sources) = again {
                *report = Report::default();
                result = self.copy_in(sources, go_on, report, &mut taken);
            }
        }
        let welcomed = self.welcome(&taken, report);
        report.added = self.count().unwrap_or(0).saturating_sub(shown_before);
        result.and(welcomed)
    }

    fn copy_in(
        &self,
        sources: Vec<Source>,
        go_on: &dyn Fn(f32) -> bool,
        report: &mut Report,
        taken: &mut Vec<(String, bool)>,
    ) -> Result<()> {
        let mut import = Import {
            library: &self.folder,
            index: &self.index,
            catalogue: &*self.catalogue.read()?,
            report,
            taken,
            batch: None,
            not_kept: 0,
        };
        let result = import.take_all(unfold(sources, &self.folder, &|| go_on(0.0)), go_on);
        import.end_batch().and(result)
    }
}

struct Import<'a> {
    library: &'a Path,
    index: &'a Index,
    catalogue: &'a Catalogue,
    report: &'a mut Report,
    /// The paths of the files that are in the index, each with whether the library lacked it.
    taken: &'a mut Vec<(String, bool)>,
    batch: Option<Batch<'a>>,
    not_kept: usize,
}

/// The files taken since the last commit.
struct Batch<'a> {
    writer: Writer<'a>,
    /// Each with whether it is new.
    files: Vec<(IndexedFile, bool)>,
    copies: Copies,
}

/// Files that go again unless their batch is committed. After a kill a refresh indexes them.
#[derive(Default)]
struct Copies(Vec<PathBuf>);

impl Drop for Copies {
    fn drop(&mut self) {
        for copy in self.0.iter() {
            _ = fs::remove_file(copy);
        }
    }
}

/// A file on its way in.
struct Arrival<'a> {
    /// Where its copy goes: nothing, or folders that end in `/`.
    folder: &'a str,
    name: &'a str,
    /// Hears the fraction read, and ends the work by saying no.
    go_on: &'a dyn Fn(f32) -> bool,
}

impl Arrival<'_> {
    fn shown(&self) -> String {
        layout::shown_path(self.folder) + self.name
    }
}

impl Import<'_> {
    fn take_all(&mut self, items: Vec<Item>, go_on: &dyn Fn(f32) -> bool) -> Result<()> {
        if !go_on(0.0) {
            return Err(Error::Cancelled);
        }
        let count = items.len() as f32;
        for (done, Item { source, folder, name }) in items.into_iter().enumerate() {
            let go_on = |part| go_on((done as f32 + part) / count);
            let arrival = Arrival { folder: &folder, name: &name, go_on: &go_on };
            match source {
                source if is_archive(&source) => self.take_archive(source, &arrival)?,
                Source::Bytes(_, bytes) => self.take(&arrival, Ok(bytes), None)?,
                Source::Path(path) => self.take(&arrival, read_file(&path), Some(path))?,
            }
        }
        Ok(())
    }

    fn take_archive(&mut self, source: Source, zip: &Arrival<'_>) -> Result<()> {
        let archive = match Archive::open(source) {
            Ok(archive) => archive,
            Err(problem) => return self.take(zip, Err(problem), None),
        };
        if !archive.has_certain_names {
            self.report.problems.push((zip.shown(), Problem::DoubtfulNames));
        }
        let home = layout::with_checksum(archive.checksum, layout::stem(zip.name));
        archive.unpack(&mut |file| {
            let go_on =
                |part| (zip.go_on)(file.share.start + part * (file.share.end - file.share.start));
            let folder = format!("{}{home}/{}", zip.folder, file.folder);
            self.take(
                &Arrival { folder: &folder, name: file.name, go_on: &go_on },
                file.content,
                None,
            )
        })
    }

    /// `origin` is where the content can be read again, if anywhere.
    fn take(
        &mut self,
        arrival: &Arrival<'_>,
        content: std::result::Result<Vec<u8>, Problem>,
        origin: Option<PathBuf>,
    ) -> Result<()> {
        if !(arrival.go_on)(0.0) || self.not_kept == MOST_NOT_KEPT {
            return Err(Error::Cancelled);
        }
        let again = match (origin, &content) {
            (Some(path), _) => Some(Source::Path(path)),
            (None, Ok(bytes)) if bytes.len() <= LARGE_BYTES => {
                Some(Source::Bytes(arrival.name.into(), bytes.clone()))
            }
            _ => None,
        };
        let problem = match content {
            Ok(bytes) => self.add(arrival, bytes)?,
            Err(problem) => Some(problem),
        };
        let Some(problem) = problem else { return Ok(()) };
        let (may_be_misread, told) = (is_about_encoding(&problem), self.report.problems.len());
        match arrival.folder {
            "" => self.report.problems.push((arrival.shown(), problem)),
            _ => self.report.refuse_one_of_many(arrival.shown(), problem),
        }
        if may_be_misread && self.report.problems.len() > told && self.report.misread.is_none() {
            self.report.misread = again.filter(|file| !file.previews().is_empty());
        }
        Ok(())
    }

    fn add(&mut self, arrival: &Arrival<'_>, bytes: Vec<u8>) -> Result<Option<Problem>> {
        if bytes.len() > LARGE_BYTES
            || self.batch.as_ref().is_some_and(|batch| batch.writer.is_due())
        {
            self.end_batch()?;
        }
        // Until it is put back, an error drops the batch, which undoes it.
        let mut batch = match self.batch.take() {
            Some(batch) => batch,
            None => {
                let writer = Writer::begin(self.index, &|| (arrival.go_on)(0.0))?;
                Incoming::clear_all(self.library);
                Batch { writer, files: Vec::new(), copies: Copies::default() }
            }
        };
        let (path, is_new) = path_for(self.library, arrival.folder, arrival.name, &bytes);
        let known = files::get(batch.writer.sql(), files::key(&path))?;
        let stamp = self.stamp(&path);
        let problem = match known {
            Some(known) if known.is_current(stamp, self.catalogue) && !known.rows.is_empty() => {
                batch.files.push((known, false));
                None
            }
            known => {
                known.map_or(Ok(()), |known| batch.writer.retire(&known))?;
                self.read(&mut batch, arrival, &path, is_new, bytes)?
            }
        };
        self.not_kept += usize::from(matches!(problem, Some(Problem::NotKept(_))));
        self.batch = Some(batch);
        Ok(problem)
    }

    fn read(
        &mut self,
        batch: &mut Batch<'_>,
        arrival: &Arrival<'_>,
        path: &str,
        is_new: bool,
        bytes: Vec<u8>,
    ) -> Result<Option<Problem>> {
        // Waiting for the disk after each of a folder's small files would take minutes.
        let must_sync = bytes.len() > LARGE_BYTES || arrival.folder.is_empty();
        let incoming = is_new.then(|| Incoming::write(self.library, &bytes, must_sync));
        let (place, mut not_kept) = (self.library.join(path), None);
        let keep = || {
            match incoming.map(|incoming| incoming?.put_at(&place)) {
                Some(Ok(())) => batch.copies.0.push(place.clone()),
                Some(Err(error)) => not_kept = Some(Problem::NotKept(error.to_string())),
                None => {}
            }
            not_kept.is_none()
        };
        let (name, go_on) = (&arrival.shown(), arrival.go_on);
        let reading = Reading { path, member: "", name, catalogue: self.catalogue, go_on };
        let (mut file, doubtful) =
            (IndexedFile::new(path, batch.writer.next_row()), self.report.doubtful);
        if let Some(no_games) =
            reading.add_games(&mut batch.writer, &mut file, bytes, keep, self.report)?
        {
            return Ok(Some(no_games));
        }
        if self.report.doubtful > doubtful && not_kept.is_none() {
            self.report.misread.get_or_insert(Source::Path(place));
        }
        file.stamp = self.stamp(path);
        batch.writer.add_file(&file)?;
        batch.files.push((file, is_new));
        Ok(not_kept)
    }

    fn stamp(&self, path: &str) -> Stamp {
        fs::metadata(self.library.join(path)).map(|file| Stamp::of(&file)).unwrap_or_default()
    }

    fn end_batch(&mut self) -> Result<()> {
        let Some(Batch { writer, files, mut copies }) = self.batch.take() else { return Ok(()) };
        writer.commit(self.catalogue)?;
        copies.0.clear();
        for (file, is_new) in files {
            self.report.read += file.rows.len();
            self.taken.push((file.path, is_new));
        }
        Ok(())
    }
}
