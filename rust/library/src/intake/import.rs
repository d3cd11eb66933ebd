//! Copies records into the library, and indexes them as they come. The originals are only read.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use xiangqi_records::OpenError;

use super::archive::{Archive, is_archive};
use super::markers::Markers;
use super::reading::{LARGE_BYTES, Reading, read_file};
use super::report::Report;
use super::sources::{Item, Source, unfold};
use crate::changes::Undo;
use crate::database::Database;
use crate::error::{Error, Problem, Result};
use crate::ids::GameSet;
use crate::index::Index;
use crate::index::files::{self, IndexedFile, Stamp};
use crate::index::writer::Writer;
use crate::layout::{self, INDEX};

/// After so many files that could not be copied, the rest would fail too.
const MOST_NOT_KEPT: usize = 10;
const INCOMING: &str = "incoming-";

impl Database {
    /// Copies files, folders and zips into the library, each as a collection. A file that is there
    /// already gets back the games that were deleted from it.
    ///
    /// `go_on` hears the fraction done, and ends the work by saying no. Whatever ends it, each file
    /// is in the library whole or not at all.
    pub fn import(&mut self, sources: Vec<Source>, go_on: &dyn Fn(f32) -> bool) -> Report {
        let shown_before = self.count().unwrap_or(0);
        let (mut report, mut new) = (Report::default(), GameSet::default());
        let result = self.mending(|library| {
            let items = unfold(sources, &library.folder, &|| go_on(0.0));
            let mut import = Import {
                library: &library.folder,
                index: &library.index,
                report: &mut report,
                new: &mut new,
                batch: None,
                not_kept: 0,
            };
            let result = import.take_all(items, go_on);
            import.end_batch(true).and(result)
        });
        report.is_cancelled = matches!(result, Err(Error::Cancelled));
        let revived = Undo::of_import(&mut self.catalogue, &report.games, &new);
        let failure = result.err().filter(|_| !report.is_cancelled);
        for error in failure.iter().chain(revived.as_ref().err()) {
            let name = self.folder.display().to_string();
            report.problems.push((name, Problem::NotKept(error.to_string())));
        }
        report.undo = revived.unwrap_or_default();
        report.added = self.count().unwrap_or(0).saturating_sub(shown_before);
        report
    }
}

struct Import<'a> {
    library: &'a Path,
    index: &'a Index,
    report: &'a mut Report,
    /// The games of the files that the library lacked.
    new: &'a mut GameSet,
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
        self.0.iter().for_each(|copy| _ = fs::remove_file(copy));
    }
}

type Content = std::result::Result<Vec<u8>, Problem>;

impl Import<'_> {
    fn take_all(&mut self, items: Vec<Item>, go_on: &dyn Fn(f32) -> bool) -> Result<()> {
        go_on(0.0).then_some(()).ok_or(Error::Cancelled)?;
        let count = items.len() as f32;
        for (done, Item { source, folder, name }) in items.into_iter().enumerate() {
            let go_on = |part| go_on((done as f32 + part) / count);
            match source {
                source if is_archive(&source) => {
                    self.take_archive(source, &folder, &name, &go_on)?
                }
                Source::Bytes(_, bytes) => self.take(&folder, &name, Ok(bytes), &go_on)?,
                Source::Path(path) => self.take(&folder, &name, read_file(&path), &go_on)?,
            }
        }
        Ok(())
    }

    fn take_archive(
        &mut self,
        source: Source,
        folder: &str,
        name: &str,
        go_on: &dyn Fn(f32) -> bool,
    ) -> Result<()> {
        let (mut archive, members) = match Archive::open(source) {
            Ok(opened) => opened,
            Err(problem) => return self.take(folder, name, Err(problem), go_on),
        };
        if members.is_empty() {
            return self.take(folder, name, Err(Problem::NotRecords(OpenError::NoGames)), go_on);
        }
        let home = layout::with_checksum(archive.checksum, layout::stem(name));
        for (done, member) in members.iter().enumerate() {
            let go_on = |part| go_on((done as f32 + part) / members.len() as f32);
            let folder = format!("{folder}{home}/{}", member.folder);
            self.take(&folder, &member.name, archive.read(member), &go_on)?;
        }
        Ok(())
    }

    fn take(
        &mut self,
        folder: &str,
        name: &str,
        content: Content,
        go_on: &dyn Fn(f32) -> bool,
    ) -> Result<()> {
        if !go_on(0.0) || self.not_kept == MOST_NOT_KEPT {
            return Err(Error::Cancelled);
        }
        let shown = layout::shown_path(folder) + name;
        let problem = match content {
            Ok(bytes) => self.add(folder, name, &shown, bytes, go_on)?,
            Err(problem) => Some(problem),
        };
        use OpenError::{Empty, NoGames, UnknownEncoding, UnknownFormat};
        match problem {
            Some(Problem::NotRecords(
                error @ (Empty | NoGames | UnknownEncoding | UnknownFormat),
            )) if !folder.is_empty() => {
                self.report.passed_over.push((shown, error));
            }
            problem => self.report.problems.extend(problem.map(|it| (shown, it))),
        }
        Ok(())
    }

    fn add(
        &mut self,
        folder: &str,
        name: &str,
        shown: &str,
        bytes: Vec<u8>,
        go_on: &dyn Fn(f32) -> bool,
    ) -> Result<Option<Problem>> {
        let is_large = bytes.len() > LARGE_BYTES;
        if is_large || self.batch.as_ref().is_some_and(|it| it.writer.is_due()) {
            self.end_batch(false)?;
        }
        // Until it is put back, an error drops the batch, which undoes it.
        let mut batch = match self.batch.take() {
            Some(batch) => batch,
            None => {
                let writer = Writer::begin(self.index, &|| go_on(0.0))?;
                clear_incoming(self.library);
                Batch { writer, files: Vec::new(), copies: Copies::default() }
            }
        };
        let (path, is_new) = self.path_for(folder, name, &bytes);
        let place = self.library.join(&path);
        let stamp = || fs::metadata(&place).map(|it| Stamp::of(&it, 0)).ok();
        if folder.is_empty() {
            Markers::forget(self.library, &path);
        }
        let mut problem = None;
        match files::get(batch.writer.sql(), files::key(&path))? {
            Some(known) if Some(known.stamp) == stamp() && !known.rows.is_empty() => {
                batch.files.push((known, false));
            }
            known => {
                known.map_or(Ok(()), |known| batch.writer.retire(&known))?;
                let copy = is_new.then(|| bytes.clone());
                let keep = || {
                    // Waiting for the disk after each of a folder's small files would take minutes.
                    let must_sync = is_large || folder.is_empty();
                    let written = copy.map(|it| write(self.library, &place, &it, must_sync));
                    match written {
                        Some(Ok(())) => batch.copies.0.push(place.clone()),
                        Some(Err(error)) => problem = Some(Problem::NotKept(error.to_string())),
                        None => {}
                    }
                    problem.is_none()
                };
                let reading =
                    Reading { path: &path, name: shown, markers: &Markers::default(), go_on };
                match reading.add_games(&mut batch.writer, bytes, keep, self.report)? {
                    Ok(file) => {
                        let file = IndexedFile { stamp: stamp().unwrap_or_default(), ..file };
                        batch.writer.add_file(&file, layout::collection(&path))?;
                        batch.files.push((file, is_new));
                    }
                    Err(no_games) => problem = Some(no_games),
                }
            }
        }
        self.not_kept += usize::from(matches!(problem, Some(Problem::NotKept(_))));
        self.batch = Some(batch);
        Ok(problem)
    }

    /// Where the content lies or will lie, and whether it is new. A copy that its owner has edited
    /// since is not written over.
    fn path_for(&self, folder: &str, name: &str, bytes: &[u8]) -> (String, bool) {
        let mut checksum = crc32fast::hash(bytes);
        loop {
            let path = format!("{folder}{}", layout::with_checksum(checksum, name));
            match fs::read(self.library.join(&path)) {
                Ok(there) if there != bytes => checksum = checksum.wrapping_add(1),
                there => return (path, there.is_err()),
            }
        }
    }

    fn end_batch(&mut self, is_last: bool) -> Result<()> {
        let Some(Batch { writer, files, mut copies }) = self.batch.take() else {
            // After a failure, what was committed before it is still to be put in order.
            let writer = is_last.then(|| Writer::begin(self.index, &|| false).ok()).flatten();
            return writer.map_or(Ok(()), |writer| writer.commit(true));
        };
        writer.commit(is_last)?;
        copies.0.clear();
        for (file, is_new) in files {
            self.report.read += file.rows.len();
            self.report.games.add(file.ids());
            if is_new {
                self.new.add(file.ids());
            }
        }
        Ok(())
    }
}

/// The file appears whole or not at all.
fn write(library: &Path, place: &Path, bytes: &[u8], must_sync: bool) -> io::Result<()> {
    let draft = library.join(format!("{INDEX}/{INCOMING}{}", std::process::id()));
    let in_new_folders = |path: &Path, make: &dyn Fn() -> io::Result<()>| {
        make().or_else(|_| path.parent().map_or(Ok(()), fs::create_dir_all).and_then(|()| make()))
    };
    let fill = || {
        let mut file = File::create(&draft)?;
        file.write_all(bytes)?;
        // Finer than the system's own stamp, which many files would share: it keeps their order.
        _ = file.set_modified(SystemTime::now());
        if must_sync { file.sync_all() } else { Ok(()) }
    };
    in_new_folders(&draft, &fill)
        .and_then(|()| in_new_folders(place, &|| fs::rename(&draft, place)))
        .inspect_err(|_| _ = fs::remove_file(&draft))
}

/// Only the index's writer makes copies, so any that it finds unfinished were left by a kill.
fn clear_incoming(library: &Path) {
    for entry in fs::read_dir(library.join(INDEX)).into_iter().flatten().flatten() {
        if entry.file_name().to_string_lossy().starts_with(INCOMING) {
            _ = fs::remove_file(entry.path());
        }
    }
}
