//! Merging a backup into the app's folder. It only adds, so doing it twice changes nothing.

use std::collections::BTreeMap;
use std::fs;
use std::io::{Read, Seek};
use std::path::{Component, Path, PathBuf};
use std::sync::Arc;

use xiangqi_library::limits::ZIP_RATIO;
use xiangqi_records::Record;
use xiangqi_records::limits::FILE_BYTES;
use zip::ZipArchive;

use super::played_games::{PlayedGames, Verdict, is_played_game};
use super::{GAME_IN_PROGRESS, MARK};
use crate::Store;
use crate::storage::document::{self, Document};
use crate::storage::names::{CATALOGUE, DAMAGED, GAME, LIBRARY, PROGRESS, SETTINGS};
use crate::storage::players::{MOST_PLAYERS, PlayerId};
use crate::storage::writer::Queue;
use crate::storage::{files, progress_file};

/// Any backup may unpack to this much, however small it is.
const ALWAYS_ALLOWED_BYTES: u64 = 32 << 20;

/// A restore that is ready to run, which is work for a job.
pub struct Restore {
    pub(crate) device: PathBuf,
    /// The present player, whose are the fields below.
    pub(crate) player: PlayerId,
    pub(crate) root: PathBuf,
    pub(crate) queue: Arc<Queue>,
    pub(crate) game: Option<Record>,
}

/// What a restore found, for [`Store::finish_restore`](crate::Store::finish_restore).
#[derive(Debug, Default)]
pub struct Restored {
    /// How many files were new here.
    pub added: usize,
    /// Each entry that could not be restored, with the reason.
    pub problems: Vec<(String, String)>,
    pub(crate) settings: Document,
    pub(crate) progress: Document,
}

/// Why nothing was restored.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum RestoreError {
    /// It is another kind of file, or has lost its end.
    NotABackup,
    /// Its mark cannot be read, for this reason. A later release may have made it.
    UnknownVersion(String),
    /// It would unpack to far more than any real backup of its size.
    UnpacksTooLarge,
}

impl Restore {
    /// Adds the backup's files to each player's library, and its other players to this device.
    /// `go_on` hears the fraction done.
    pub fn run(
        self,
        backup: impl Read + Seek,
        go_on: &dyn Fn(f32) -> bool,
    ) -> Result<Restored, RestoreError> {
        let mut zip = open(backup)?;
        let mut entries = BTreeMap::<PlayerId, Vec<usize>>::new();
        for index in 0..zip.len() {
            let name = zip.name_for_index(index).unwrap_or_default();
            if name != MARK && !name.ends_with('/') {
                entries.entry(PlayerId::split(name).0).or_default().push(index);
            }
        }
        let own = entries.remove(&self.player).unwrap_or_default();
        let mut restored = self.take_all(&mut zip, &own, go_on);
        let mut here = PlayerId::all_in(&self.device);
        for (other, entries) in entries {
            if !here.contains(&other) {
                if here.len() >= MOST_PLAYERS {
                    let cause = format!("a device has at most {MOST_PLAYERS} players");
                    restored.problems.push((other.prefix(), cause));
                    continue;
                }
                here.push(other);
            }
            let mut store = Store::open_for(&self.device, other);
            let theirs = store.restore().take_all(&mut zip, &entries, go_on);
            store.finish_restore(&theirs);
            if !store.flush() {
                restored.problems.push((other.prefix() + PROGRESS, "it could not be saved".into()));
            }
            restored.added += theirs.added;
            restored.problems.extend(theirs.problems);
        }
        Ok(restored)
    }

    /// Takes the `entries` that are this player's.
    fn take_all(
        &self,
        zip: &mut ZipArchive<impl Read + Seek>,
        entries: &[usize],
        go_on: &dyn Fn(f32) -> bool,
    ) -> Restored {
        // Saves wait meanwhile, so that no game changes its file between the look and the write.
        let _saves = self.queue.flush();
        let played = PlayedGames::read(&self.root.join(LIBRARY), self.game.as_ref());
        let mut restored = Restored::default();
        for &index in entries {
            let path = zip.name_for_index(index).unwrap_or_default().to_owned();
            if !go_on(index as f32 / zip.len() as f32) {
                restored.problems.push((path, "the restore was stopped here".into()));
                break;
            }
            let (_, name) = PlayerId::split(&path);
            let taken =
                read(zip, index).and_then(|bytes| self.take(name, &bytes, &played, &mut restored));
            if let Err(cause) = taken {
                restored.problems.push((path, cause));
            }
        }
        restored
    }

    fn take(
        &self,
        name: &str,
        bytes: &[u8],
        played: &PlayedGames,
        restored: &mut Restored,
    ) -> Result<(), String> {
        match name {
            SETTINGS => restored.settings = document::parse(bytes)?,
            PROGRESS => restored.progress = progress_file::parse(bytes)?,
            _ => {
                if let Some(place) = self.place_for(name, bytes, played)? {
                    files::create(&place, bytes).map_err(|error| error.to_string())?;
                    restored.added += 1;
                }
            }
        }
        Ok(())
    }

    /// Where an entry goes. None if it is here already.
    fn place_for(
        &self,
        name: &str,
        bytes: &[u8],
        played: &PlayedGames,
    ) -> Result<Option<PathBuf>, String> {
        let checksum = crc32fast::hash(bytes);
        let library = self.root.join(LIBRARY);
        let name_as_played = library.join(format!("0{checksum:08x}-{GAME}"));
        let place = match name {
            GAME_IN_PROGRESS => name_as_played.clone(),
            _ if belongs_in_a_backup(name) => self.root.join(name),
            _ => return Err("it is no part of a backup".into()),
        };
        let file = place.file_name().unwrap_or_default().to_string_lossy();
        let second_choice = if place.parent() == Some(&library) && is_played_game(&file) {
            match played.judge(bytes) {
                Verdict::Known => return Ok(None),
                Verdict::Replaces(earlier) => return Ok(Some(earlier)),
                Verdict::New => name_as_played,
            }
        } else {
            // The library shows such a name without its checksum.
            place.with_file_name(format!("{checksum:08x}~{file}"))
        };
        for place in [place.clone(), second_choice] {
            if !place.exists() {
                return Ok(Some(place));
            }
            if fs::read(&place).is_ok_and(|here| here == bytes) {
                return Ok(None);
            }
        }
        Err("another file has its name".into())
    }
}

fn open<R: Read + Seek>(mut backup: R) -> Result<ZipArchive<R>, RestoreError> {
    let size = backup.seek(std::io::SeekFrom::End(0)).map_err(|_| RestoreError::NotABackup)?;
    let mut zip = ZipArchive::new(backup).map_err(|_| RestoreError::NotABackup)?;
    let mark = zip.index_for_name(MARK).ok_or(RestoreError::NotABackup)?;
    let mut unpacked = 0_u64;
    for index in 0..zip.len() {
        unpacked = unpacked.saturating_add(zip.by_index_raw(index).map_or(0, |entry| entry.size()));
    }
    if unpacked > ALWAYS_ALLOWED_BYTES.max(size.saturating_mul(ZIP_RATIO)) {
        return Err(RestoreError::UnpacksTooLarge);
    }
    let version = read(&mut zip, mark).and_then(|bytes| document::parse(&bytes));
    version.map_err(RestoreError::UnknownVersion)?;
    Ok(zip)
}

/// The zip's checksum is compared at the entry's end, so a damaged entry is never written.
fn read(zip: &mut ZipArchive<impl Read + Seek>, index: usize) -> Result<Vec<u8>, String> {
    let entry = zip.by_index(index).map_err(|error| error.to_string())?;
    let size = entry.size();
    if size > FILE_BYTES as u64 {
        return Err(format!("it is larger than {} MiB", FILE_BYTES >> 20));
    }
    let mut bytes = Vec::new();
    entry.take(size + 1).read_to_end(&mut bytes).map_err(|error| error.to_string())?;
    if bytes.len() as u64 == size { Ok(bytes) } else { Err("it is damaged".into()) }
}

/// Only what a backup would hold is written, and nothing outside its folders.
fn belongs_in_a_backup(name: &str) -> bool {
    let is_plain = |part: Component| match part {
        Component::Normal(part) => part == CATALOGUE || !part.as_encoded_bytes().starts_with(b"."),
        _ => false,
    };
    let folder = name.split_once('/').map(|(folder, _)| folder);
    matches!(folder, Some(LIBRARY | DAMAGED)) && Path::new(name).components().all(is_plain)
}
