//! Brings a library that an earlier release saved into today's form.
//!
//! Those releases knew a game by its file's name and its number in that file. Each step can be taken
//! again, so a kill costs nothing, and on a read-only disk the facts are held in memory.

mod catalogue;
mod markers;

use std::fs;
use std::path::Path;

use xiangqi_records::{Collection, Edition};

use self::catalogue::FormerCatalogue;
use self::markers::Markers;
use crate::catalogue::{CatalogueFolder, Fact, State};
use crate::disk;
use crate::edits::revision::Heading;
use crate::error::{Error, Problem, Result};
use crate::identity::Identity;
use crate::ids::{
    CollectionId, Fingerprint, GameId, IdMap, Key, number_for, number_for_bytes, unique_number,
};
use crate::layout::{self, CATALOGUE, EDIT};
use crate::walking;

const FORMER_CATALOGUE: &str = ".catalogue.json";
const MARKERS: &str = ".deleted";
/// No file holds more games, so the former ids of two files are further apart.
const MOST_GAMES: u64 = 1 << 30;

/// The name under which an unsaved analysis of an earlier release is put in the library, so that it
/// joins the game whose file it was to be saved in. `home` is that file's name.
pub fn name_for_former_draft(home: &str) -> String {
    let game = former_edit_of(home).unwrap_or_else(|| GameId(number_for(home)));
    format!("{game}.{}{EDIT}", Key(unique_number()))
}

/// The former id of the game that the file called `name` is an edit of.
fn former_edit_of(name: &str) -> Option<GameId> {
    name.strip_suffix(EDIT)?.split('.').next()?.parse().ok()
}

/// The number, from 1, of the game with a former id, if it can lie in the file at `path`.
pub(crate) fn former_number(path: &str, game: GameId) -> Option<usize> {
    let offset = game.0.checked_sub(number_for(path)).filter(|&offset| offset < MOST_GAMES)?;
    Some(offset as usize + 1)
}

/// Gives what could not be understood.
pub(crate) fn upgrade(
    library: &Path,
    catalogue: &CatalogueFolder,
) -> Result<Vec<(String, Problem)>> {
    let names = disk::names_in(library)?;
    let is_former = |name: &String| {
        [FORMER_CATALOGUE, MARKERS].contains(&&**name) || former_edit_of(name).is_some()
    };
    if !names.iter().any(is_former) {
        return Ok(Vec::new());
    }
    let _lock = disk::lock(library);
    let (former, kept_as) = read_former_catalogue(library)?;
    let markers = Markers::all(&library.join(MARKERS))?;
    let edits: Vec<_> =
        names.iter().filter_map(|name| Some((name, former_edit_of(name)?))).collect();
    let mut wanted: Vec<_> =
        edits.iter().map(|(_, game)| game.0).chain(former.first_ids()).collect();
    wanted.sort_unstable();

    let mut facts = former.names();
    let mut originals: IdMap<_, _> = edits.iter().map(|&(_, game)| (game, None)).collect();
    for walking::File { place, path, .. } in walking::files(library) {
        let first_wanted = wanted.get(wanted.partition_point(|&id| id < number_for(&path)));
        let is_wanted = first_wanted.is_some_and(|&id| former_number(&path, GameId(id)).is_some());
        if is_wanted || markers.contains_key(&path) {
            let bytes = fs::read(&place).map_err(Error::at(place))?;
            for (game, is_marked, copy, basis) in former_games(bytes, &path, markers.get(&path)) {
                facts.extend(former.facts_of(game, copy));
                if is_marked {
                    facts.extend([
                        Fact::Identity(copy, copy.id()),
                        Fact::State(copy.id(), State::Erased),
                    ]);
                }
                if let Some(original) = game.and_then(|game| originals.get_mut(&game)) {
                    original.get_or_insert((copy, basis));
                }
            }
        }
    }
    let mut revisions = Vec::new();
    for (name, game) in edits {
        let (copy, basis) = originals[&game].unwrap_or_else(|| {
            let copy =
                Fingerprint { key: Key(game.0), source: CollectionId::MY_STUDIES, variant: 0 };
            facts.extend(former.facts_of(Some(game), copy));
            (copy, Key(0))
        });
        revisions.push((name, copy, basis));
    }
    if catalogue.add_former(facts).is_err() {
        return Ok(Vec::new());
    }
    let kept = library.join(CATALOGUE);
    _ = fs::create_dir_all(&kept);
    for (name, copy, basis) in revisions {
        // One that cannot be rewritten shows as a game of its own until it can.
        _ = rewrite_edit(library, name, copy, basis);
    }
    _ = fs::rename(library.join(MARKERS), kept.join(format!("deleted-{:x}", unique_number())));
    let is_moved = fs::rename(library.join(FORMER_CATALOGUE), kept.join(&kept_as)).is_ok();
    let problem = (FORMER_CATALOGUE.to_owned(), Problem::DamagedCatalogue(kept.join(kept_as)));
    Ok(Vec::from_iter((is_moved && former.is_damaged).then_some(problem)))
}

/// Also gives the name under which it is kept afterwards. One that a sync tool has brought back is
/// not read again, since its games may have changed places.
fn read_former_catalogue(library: &Path) -> Result<(FormerCatalogue, String)> {
    let path = library.join(FORMER_CATALOGUE);
    let bytes = match fs::read(&path) {
        Err(error) if disk::is_absent(&error) => {
            return Ok((FormerCatalogue::default(), "none".into()));
        }
        bytes => bytes.map_err(Error::at(path))?,
    };
    let kept_as = format!("{:016x}-v1.json", number_for_bytes(&bytes));
    let is_known = library.join(CATALOGUE).join(&kept_as).exists();
    Ok((if is_known { FormerCatalogue::default() } else { FormerCatalogue::read(&bytes) }, kept_as))
}

/// Each game's former id, whether a marker hides it, its fingerprint and the digest of its content.
fn former_games(
    bytes: Vec<u8>,
    path: &str,
    markers: Option<&Markers>,
) -> Vec<(Option<GameId>, bool, Fingerprint, Key)> {
    let Ok(file) = Collection::open(bytes) else { return Vec::new() };
    let second = file.former_numbers(Edition::Second);
    let first = markers.map(|_| file.former_numbers(Edition::First)).unwrap_or_default();
    let (source, _) = layout::source(path);
    let describe = |entry: xiangqi_records::Entry| {
        let [first, second] = [&first, &second]
            .map(|numbers| numbers.get(entry.bookmark.number() - 1).copied().flatten());
        let identity = Identity::of(&entry.record);
        (
            second.map(|number| GameId(number_for(path) + number as u64 - 1)),
            markers.is_some_and(|markers| markers.hide(first, second)),
            identity.fingerprint(path, source),
            identity.content,
        )
    };
    file.games().flatten().map(describe).collect()
}

fn rewrite_edit(library: &Path, name: &str, original: Fingerprint, basis: Key) -> Option<()> {
    let bytes = fs::read(library.join(name)).ok()?;
    let session = Key(number_for_bytes(&bytes));
    let entry = Collection::open(bytes).ok()?.games().next()?.ok()?;
    let (new_name, bytes) = Heading::first(original, basis, session).file(session, entry.record);
    disk::write(&library.join(new_name), &bytes).ok()?;
    fs::rename(library.join(name), library.join(CATALOGUE).join(name)).ok()
}
