//! What things are called in the library's folder. Paths here start at that folder, and use `/`.

use crate::ids::{CollectionId, Key, number_for};

pub(crate) const INDEX: &str = ".index";
pub(crate) const CATALOGUE: &str = ".catalogue";
pub(crate) const LOCK: &str = ".catalogue.lock";
pub(crate) const EDIT: &str = "-edit.pgn";

const LONGEST_NAME: usize = 50;

/// What a file is to the library.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Role {
    Played,
    /// An analysis that an earlier version saved.
    Study,
    /// A game with this key as the player has edited it. The original is never rewritten.
    Revision(Key),
    Imported,
}

impl Role {
    pub(crate) fn of(path: &str) -> Self {
        if path.contains(['/', '~']) {
            return Self::Imported;
        }
        let is_own = path.starts_with(|c: char| c.is_ascii_digit());
        let key = path.strip_suffix(EDIT).and_then(|name| name.split_once('-')?.0.parse().ok());
        match key {
            Some(key) => Self::Revision(key),
            _ if is_own && path.ends_with("-game.pgn") => Self::Played,
            _ if is_own && path.ends_with("-study.pgn") => Self::Study,
            _ => Self::Imported,
        }
    }
}

/// For games that only their files' names tell apart.
pub(crate) fn variant_for(path: &str) -> u32 {
    number_for(path) as u32
}

/// The file or folder at the top of the library that `path` is, or lies in.
pub(crate) fn top(path: &str) -> &str {
    path.split('/').next().unwrap_or(path)
}

/// What a file's games came in, and its name. Unless it joins another, that is their collection.
pub(crate) fn source(path: &str) -> (CollectionId, &str) {
    let name = shown(top(path));
    match Role::of(path) {
        Role::Played => (CollectionId::MY_GAMES, "My games"),
        Role::Study | Role::Revision(_) => (CollectionId::MY_STUDIES, "My studies"),
        Role::Imported if path.contains('/') => (CollectionId(number_for(top(path))), name),
        // All that is pasted has one name, without an ending, and gathers in one collection.
        Role::Imported if !name.contains('.') => (CollectionId(number_for(name)), name),
        Role::Imported => (CollectionId(number_for(path)), stem(name)),
    }
}

/// A name without the checksum that the library put before it.
pub(crate) fn shown(name: &str) -> &str {
    let is_checksum = |text: &str| text.len() == 8 && text.chars().all(|c| c.is_ascii_hexdigit());
    name.split_once('~').filter(|(prefix, _)| is_checksum(prefix)).map_or(name, |(_, rest)| rest)
}

pub(crate) fn shown_path(path: &str) -> String {
    path.split('/').map(shown).collect::<Vec<_>>().join("/")
}

pub(crate) fn stem(name: &str) -> &str {
    name.rsplit_once('.').filter(|(stem, _)| !stem.is_empty()).map_or(name, |(stem, _)| stem)
}

pub(crate) fn with_checksum(checksum: u32, name: &str) -> String {
    format!("{checksum:08x}~{}", portable(name))
}

/// A name that every file system accepts, and that is neither hidden nor a way out of its folder.
pub(crate) fn portable(name: &str) -> String {
    let is_allowed = |c: char| !c.is_control() && !r#"<>:"/\|?*~"#.contains(c);
    let name: String =
        name.chars().take(LONGEST_NAME).map(|c| if is_allowed(c) { c } else { '_' }).collect();
    match name.trim_matches([' ', '.']) {
        "" => "_".to_owned(),
        name => name.to_owned(),
    }
}
