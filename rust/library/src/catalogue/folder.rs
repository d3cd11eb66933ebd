//! The catalogue on disk: a folder of files that are never changed once they are written.
//!
//! Each change adds a file, named after its content, so copying one library over another can only
//! add facts. Each fact is a line with a checksum, so damage costs only the lines that it touches.

use std::fs;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::SystemTime;

use super::facts::{Catalogue, Fact};
use crate::disk;
use crate::error::{Error, Result};
use crate::ids::number_for_bytes;
use crate::layout::CATALOGUE;

/// The files of a later version end otherwise, and are left alone.
const ENDING: &str = "-v2.txt";
/// For a file that names a guest, which a reader of version 2 would take for damage.
const GUEST_ENDING: &str = "-v3.txt";
/// More files than this are joined into one.
const MOST_FILES: usize = 100;
/// Below every stamp that a clock gives.
const FIRST_STAMP: u64 = 1;

/// Its clones share what has been read.
#[derive(Clone, Debug)]
pub(crate) struct CatalogueFolder {
    folder: PathBuf,
    loaded: Arc<Mutex<Loaded>>,
}

#[derive(Debug, Default)]
struct Loaded {
    content: Arc<Catalogue>,
    /// The files that `content` holds, in order.
    files: Vec<String>,
    /// Those of them that have lines which cannot be read.
    damaged: Vec<String>,
    /// What the library worked out by itself and could not write.
    unwritten: Vec<(u64, Fact)>,
}

impl CatalogueFolder {
    pub(crate) fn new(library: &Path) -> Self {
        Self { folder: library.join(CATALOGUE), loaded: Arc::default() }
    }

    /// The catalogue as it is now, with what other programs have added.
    pub(crate) fn read(&self) -> Result<Arc<Catalogue>> {
        Ok(Arc::clone(&self.load()?.content))
    }

    /// Adds what the player has done. It overrules all that is known, whatever the clock says.
    pub(crate) fn add(&self, facts: Vec<Fact>) -> Result<()> {
        let mut loaded = self.load()?;
        let facts = stamped(next_stamp(&loaded.content), facts);
        self.write(&mut loaded, &facts)?;
        learn(&mut loaded, facts);
        Ok(())
    }

    /// Adds what can be worked out again, and so must not fail on a full or read-only disk.
    pub(crate) fn add_inferred(&self, facts: Vec<Fact>) -> Result<()> {
        let mut loaded = self.load()?;
        let facts = stamped(next_stamp(&loaded.content), facts);
        _ = self.write_or_hold(&mut loaded, facts);
        Ok(())
    }

    /// Adds what an earlier version recorded, below all that has been done since. It holds in this
    /// program even if it cannot be written.
    pub(crate) fn add_former(&self, facts: Vec<Fact>) -> Result<()> {
        self.write_or_hold(&mut *self.load()?, stamped(FIRST_STAMP, facts))
    }

    /// Joins the files if there are many or some are damaged. Gives the new places of the damaged.
    pub(crate) fn tidy(&self) -> Result<Vec<PathBuf>> {
        let mut loaded = self.load()?;
        if loaded.files.len() <= MOST_FILES && loaded.damaged.is_empty() {
            return Ok(Vec::new());
        }
        let mut facts: Vec<_> = loaded.content.facts().collect();
        facts.sort_by_key(|(stamp, _)| *stamp);
        let mut set_aside = Vec::new();
        // The copy comes first, because the joined file may take a damaged one's name.
        for name in &loaded.damaged {
            let aside = self.folder.join(format!("{name}.damaged"));
            match fs::copy(self.folder.join(name), &aside) {
                Ok(_) => set_aside.push(aside),
                Err(_) => return Ok(Vec::new()),
            }
        }
        let Ok(joined) = self.write(&mut loaded, &facts) else { return Ok(Vec::new()) };
        let is_left = |name: &String| {
            Some(name) == joined.as_ref() || fs::remove_file(self.folder.join(name)).is_err()
        };
        loaded.files.retain(is_left);
        loaded.damaged.clear();
        loaded.unwritten.clear();
        Ok(set_aside)
    }

    fn write_or_hold(&self, loaded: &mut Loaded, facts: Vec<(u64, Fact)>) -> Result<()> {
        let written = self.write(loaded, &facts);
        if written.is_err() {
            loaded.unwritten.extend(facts.iter().cloned());
        }
        learn(loaded, facts);
        written.map(drop)
    }

    /// Gives the new file's name, unless there was nothing to write.
    fn write(&self, loaded: &mut Loaded, facts: &[(u64, Fact)]) -> Result<Option<String>> {
        if facts.is_empty() {
            return Ok(None);
        }
        let mut text = String::new();
        // A change may rest on what was only worked out so far.
        for fact in loaded.unwritten.iter().chain(facts) {
            let json = serde_json::to_string(fact).map_err(std::io::Error::from);
            let json = json.map_err(Error::at(&self.folder))?;
            text += &format!("{:08x} {json}\n", crc32fast::hash(json.as_bytes()));
        }
        let has_guest = facts.iter().any(|(_, fact)| matches!(fact, Fact::Guest(..)));
        let ending = if has_guest { GUEST_ENDING } else { ENDING };
        let name = format!("{:016x}{ending}", number_for_bytes(text.as_bytes()));
        disk::write(&self.folder.join(&name), text.as_bytes())?;
        loaded.unwritten.clear();
        if let Err(place) = loaded.files.binary_search(&name) {
            loaded.files.insert(place, name.clone());
        }
        Ok(Some(name))
    }

    /// Another program may be joining the files meanwhile, so it looks until it finds nothing new.
    fn load(&self) -> Result<MutexGuard<'_, Loaded>> {
        let mut loaded = self.loaded.lock().unwrap_or_else(PoisonError::into_inner);
        loop {
            let mut names = disk::names_in(&self.folder)?;
            let is_known = |name: &str| name.ends_with(ENDING) || name.ends_with(GUEST_ENDING);
            names.retain(|name| is_known(name) && !name.starts_with('.'));
            if names == loaded.files {
                return Ok(loaded);
            }
            if loaded.files.iter().any(|name| names.binary_search(name).is_err()) {
                let unwritten = std::mem::take(&mut *loaded).unwritten;
                learn(&mut loaded, unwritten.clone());
                loaded.unwritten = unwritten;
            }
            for name in &names {
                if loaded.files.binary_search(name).is_err() {
                    self.read_file(&mut loaded, name)?;
                }
            }
            loaded.files = names;
        }
    }

    fn read_file(&self, loaded: &mut Loaded, name: &str) -> Result<()> {
        let path = self.folder.join(name);
        let bytes = match fs::read(&path) {
            Err(error) if disk::is_absent(&error) => return Ok(()),
            bytes => bytes.map_err(Error::at(&path))?,
        };
        let content = Arc::make_mut(&mut loaded.content);
        let mut is_damaged = false;
        for line in bytes.split(|&byte| byte == b'\n').map(<[u8]>::trim_ascii) {
            match read_line(line) {
                Some((stamp, fact)) => content.learn(stamp, fact),
                None => is_damaged |= !line.is_empty(),
            }
        }
        if is_damaged {
            loaded.damaged.push(name.to_owned());
        }
        Ok(())
    }
}

fn read_line(line: &[u8]) -> Option<(u64, Fact)> {
    let (checksum, json) = str::from_utf8(line).ok()?.split_once(' ')?;
    if u32::from_str_radix(checksum, 16).ok()? != crc32fast::hash(json.as_bytes()) {
        return None;
    }
    serde_json::from_str(json).ok()
}

/// The clock only decides between changes that were made without knowing of each other.
fn next_stamp(catalogue: &Catalogue) -> u64 {
    let now = SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default().as_millis() as u64;
    now.max(catalogue.last_stamp.max(FIRST_STAMP).saturating_add(1))
}

fn stamped(stamp: u64, facts: Vec<Fact>) -> Vec<(u64, Fact)> {
    facts.into_iter().map(|fact| (stamp, fact)).collect()
}

fn learn(loaded: &mut Loaded, facts: Vec<(u64, Fact)>) {
    for (stamp, fact) in facts {
        Arc::make_mut(&mut loaded.content).learn(stamp, fact);
    }
}
