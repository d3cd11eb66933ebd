//! What an import is given, taken apart into files, each with its folder in the library.

use std::fs;
use std::path::{Path, PathBuf};

use walkdir::WalkDir;

use crate::layout::{portable, with_checksum};
use crate::text::natural_key;
use crate::walking::is_hidden;

/// More files than this, chosen in one folder, make one collection and not one each.
const MOST_LOOSE_FILES: usize = 10;

/// Something to import.
#[derive(Clone, Debug)]
pub enum Source {
    /// A file, or a folder with all that is in it.
    Path(PathBuf),
    /// A name and the content, as from the clipboard.
    Bytes(String, Vec<u8>),
}

pub(super) struct Item {
    pub(super) source: Source,
    /// Where its copy goes: nothing, or folders that end in `/`.
    pub(super) folder: String,
    pub(super) name: String,
}

pub(super) fn unfold(sources: Vec<Source>, library: &Path, go_on: &dyn Fn() -> bool) -> Vec<Item> {
    let library = fs::canonicalize(library).unwrap_or_default();
    let mut items = Vec::new();
    let mut loose = Vec::new();
    for source in sources {
        match source {
            Source::Path(folder) if folder.is_dir() => items.extend(walk(&folder, &library, go_on)),
            Source::Path(path) => {
                loose.push((path.parent().unwrap_or(&path).join("."), items.len()));
                items.push(Item {
                    name: file_name(&path),
                    folder: String::new(),
                    source: Source::Path(path),
                });
            }
            Source::Bytes(ref name, _) => {
                items.push(Item { name: name.clone(), folder: String::new(), source });
            }
        }
    }
    loose.sort();
    for siblings in loose.chunk_by(|a, b| a.0 == b.0).filter(|group| group.len() > MOST_LOOSE_FILES)
    {
        let home = home_of(&resolved(&siblings[0].0));
        for &(_, index) in siblings.iter() {
            items[index].folder = home.clone();
        }
    }
    items
}

fn walk(folder: &Path, library: &Path, go_on: &dyn Fn() -> bool) -> Vec<Item> {
    let folder = resolved(folder);
    let home = home_of(&folder);
    let entries = WalkDir::new(&folder).into_iter();
    let entries = entries.filter_entry(|entry| {
        entry.path() != library && (entry.depth() == 0 || !is_hidden(entry.path()))
    });
    let paths = entries.take_while(|_| go_on()).filter_map(|entry| match entry {
        Ok(entry) => (!entry.file_type().is_dir()).then(|| entry.into_path()),
        Err(error) => error.path().map(Path::to_owned),
    });
    let item = |path: PathBuf| {
        let parents = path
            .parent()
            .and_then(|parent| parent.strip_prefix(&folder).ok())
            .into_iter()
            .flatten();
        let below: String = parents.map(|name| portable(&name.to_string_lossy()) + "/").collect();
        Item {
            name: file_name(&path),
            folder: format!("{home}{below}"),
            source: Source::Path(path),
        }
    };
    let mut items: Vec<_> = paths.map(item).collect();
    items.sort_by_cached_key(|item| {
        (natural_key(&format!("{}{}", item.folder, item.name)), item.name.clone())
    });
    items
}

/// The same folder, imported again, adds to its collection.
fn home_of(folder: &Path) -> String {
    with_checksum(crc32fast::hash(folder.as_os_str().as_encoded_bytes()), &file_name(folder)) + "/"
}

fn resolved(folder: &Path) -> PathBuf {
    fs::canonicalize(folder).unwrap_or_else(|_| folder.to_owned())
}

fn file_name(path: &Path) -> String {
    path.file_name().unwrap_or(path.as_os_str()).to_string_lossy().into_owned()
}
