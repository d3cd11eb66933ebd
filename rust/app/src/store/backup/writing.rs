//! Writing a backup.

use std::fs::File;
use std::io::{self, BufWriter, Seek, Write};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use atomic_write_file::AtomicWriteFile;
use walkdir::{DirEntry, WalkDir};
use zip::ZipWriter;
use zip::write::SimpleFileOptions;

use super::{GAME_IN_PROGRESS, MARK};
use crate::Store;
use crate::storage::document::{self, Document};
use crate::storage::names::{CATALOGUE, DAMAGED, LIBRARY, PROGRESS, SETTINGS};
use crate::storage::players::PlayerId;
use crate::storage::writer::Queue;

/// A backup that is ready to be written, which is work for a job.
pub struct Backup {
    pub(crate) device: PathBuf,
    /// The present player, whose are the fields below.
    pub(crate) player: PlayerId,
    pub(crate) root: PathBuf,
    pub(crate) queue: Arc<Queue>,
    // These come from memory, where they are whole even if the disk is full.
    pub(crate) settings: Vec<u8>,
    pub(crate) progress: Vec<u8>,
    pub(crate) game: Option<Vec<u8>>,
}

impl Backup {
    /// Writes a file that appears whole or not at all. `go_on` hears the fraction done.
    pub fn save(self, path: &Path, go_on: &dyn Fn(f32) -> bool) -> io::Result<()> {
        let mut file = BufWriter::new(AtomicWriteFile::open(path)?);
        self.write(&mut file, go_on)?;
        file.into_inner()?.commit()
    }

    /// The same for a place that is no file.
    pub fn write(self, place: impl Write + Seek, go_on: &dyn Fn(f32) -> bool) -> io::Result<()> {
        let mut zip = ZipWriter::new(place);
        zip.start_file(MARK, SimpleFileOptions::default())?;
        zip.write_all(&document::to_bytes(Document::new()))?;
        let mut others = PlayerId::all_in(&self.device);
        others.retain(|&other| other != self.player);
        let players = others.len() as f32 + 1.0;
        self.add_player(&mut zip, &|share| go_on(share / players))?;
        for (done, other) in others.into_iter().enumerate() {
            let store = Store::open_for(&self.device, other);
            store
                .backup()
                .add_player(&mut zip, &|share| go_on((1.0 + done as f32 + share) / players))?;
        }
        zip.finish()?;
        Ok(())
    }

    fn add_player(
        &self,
        zip: &mut ZipWriter<impl Write + Seek>,
        go_on: &dyn Fn(f32) -> bool,
    ) -> io::Result<()> {
        let game = self.game.as_ref().map(|game| (GAME_IN_PROGRESS, game));
        for (name, bytes) in
            [(SETTINGS, &self.settings), (PROGRESS, &self.progress)].into_iter().chain(game)
        {
            zip.start_file(self.player.prefix() + name, SimpleFileOptions::default())?;
            zip.write_all(bytes)?;
        }

        // Saves wait meanwhile, since each edit removes the file of the edit before it.
        let _saves = self.queue.flush();
        let files = saved_files(&self.root)?;
        for (done, path) in files.iter().enumerate() {
            if !go_on(done as f32 / files.len() as f32) {
                return Err(io::ErrorKind::Interrupted.into());
            }
            let name = path.strip_prefix(&self.device).unwrap_or(path);
            add_file(zip, path, name)
                .map_err(|error| io::Error::other(format!("{}: {error}", name.display())))?;
        }
        Ok(())
    }
}

fn add_file(zip: &mut ZipWriter<impl Write + Seek>, path: &Path, name: &Path) -> io::Result<()> {
    let mut file = File::open(path)?;
    let is_large = file.metadata()?.len() >= u32::MAX.into();
    zip.start_file_from_path(name, SimpleFileOptions::default().large_file(is_large))?;
    io::copy(&mut file, zip).map(drop)
}

/// The files behind links are among them, as they are in the library.
fn saved_files(root: &Path) -> io::Result<Vec<PathBuf>> {
    let is_wanted = |entry: &DirEntry| {
        entry.file_name() == CATALOGUE || !entry.file_name().as_encoded_bytes().starts_with(b".")
    };
    let mut files = Vec::new();
    for folder in [LIBRARY, DAMAGED] {
        let walk = WalkDir::new(root.join(folder)).follow_links(true).sort_by_file_name();
        for entry in walk.into_iter().filter_entry(is_wanted) {
            match entry {
                Ok(entry) if entry.file_type().is_file() => files.push(entry.into_path()),
                Ok(_) => {}
                Err(error) if leads_nowhere(&error) => {}
                Err(error) => return Err(error.into()),
            }
        }
    }
    Ok(files)
}

/// A folder that was never made, or a link to nothing or to a folder above itself.
fn leads_nowhere(error: &walkdir::Error) -> bool {
    error.io_error().is_none_or(|error| error.kind() == io::ErrorKind::NotFound)
}
