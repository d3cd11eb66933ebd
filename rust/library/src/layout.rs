//! What things are called in the library's folder. Paths here start at that folder, and use `/`.

use crate::ids::{CollectionId, GameId, number_for};

pub(crate) const INDEX: &str = ".index";
pub(crate) const CATALOGUE: &str = ".catalogue.json";
pub(crate) const CATALOGUE_LOCK: &str = ".catalogue.lock";
pub(crate) const MARKERS: &str = ".deleted";

const REVISION: &str = "-edit.pgn";
const LONGEST_NAME: usize = 50;

/// What a file is to the library.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Role {
    Played,
    Study,
    /// The saved state of a game that lies in another file, which is never rewritten.
    Revision(GameId),
    Imported,
}

impl Role {
    pub(crate) fn of(path: &str) -> Self {
        let is_own = !path.contains(['/', '~']) && path.starts_with(|c: char| c.is_ascii_digit());
        match path.strip_suffix(REVISION).map(str::parse) {
            Some(Ok(game)) => Self::Revision(game),
            _ if is_own && path.ends_with("-game.pgn") => Self::Played,
            _ if is_own && path.ends_with("-study.pgn") => Self::Study,
            _ => Self::Imported,
        }
    }
}

pub(crate) fn revision_of(game: GameId) -> String {
    format!("{game}{REVISION}")
}

/// The id of the file's first game.
pub(crate) fn first_id(path: &str) -> u64 {
    match Role::of(path) {
        Role::Revision(game) => game.0,
        _ => number_for(path),
    }
}

/// The file or folder at the top of the library that `path` is, or lies in.
pub(crate) fn top(path: &str) -> &str {
    path.split('/').next().unwrap_or(path)
}

/// The collection that a file's games begin in, and its name.
pub(crate) fn collection(path: &str) -> (CollectionId, &str) {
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
    let is_checksum = |it: &str| it.len() == 8 && it.chars().all(|c| c.is_ascii_hexdigit());
    name.split_once('~').filter(|it| is_checksum(it.0)).map_or(name, |it| it.1)
}

pub(crate) fn shown_path(path: &str) -> String {
    path.split('/').map(shown).collect::<Vec<_>>().join("/")
}

pub(crate) fn stem(name: &str) -> &str {
    name.rsplit_once('.').filter(|it| !it.0.is_empty()).map_or(name, |it| it.0)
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
