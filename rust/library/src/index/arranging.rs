//! Brings the cards into line with the files and the catalogue: their order, which of them are copies
//! of one game, and which have been edited.

use std::cmp::Reverse;
use std::collections::HashSet;

use rusqlite::Connection;

use super::card::{self, Card, Flag};
use super::copies::{self, Repeat};
use super::files::{self, IndexedFile};
use crate::catalogue::Catalogue;
use crate::error::Result;
use crate::ids::{CollectionId, GameId, IdMap};
use crate::layout::{self, Role};
use crate::text::natural_key;

pub(super) fn arrange(sql: &Connection, catalogue: &Catalogue) -> Result<()> {
    let mut files = files::all(sql)?;
    files.retain(|file| !file.rows.is_empty());
    sort(&mut files);
    // Counted from the oldest, so that a new file changes no other's place.
    let mut games = 0;
    let mut places = Vec::with_capacity(files.len());
    for file in files.iter().rev() {
        games += file.rows.len() as u32;
        places.push((file, games));
    }
    places.sort_unstable_by_key(|(file, _)| file.rows.start);

    let mut places = places.into_iter().peekable();
    let mut unsorted = copies::take_unsorted(sql)?.into_iter().peekable();
    let (mut repeats, mut played, mut revisions) = (Vec::new(), Vec::new(), IdMap::default());
    let mut own_places = IdMap::default();
    card::change_each(sql, |row, card| {
        while places.next_if(|(file, _)| file.rows.end <= row).is_some() {}
        let Some(&(file, first_place)) = places.peek().filter(|(file, _)| file.rows.contains(&row))
        else {
            return card.set(Flag::Retired, true);
        };
        let place = first_place - (row - file.rows.start);
        if card.is(Flag::Revision) {
            revisions.insert(card.id(catalogue), None);
            own_places.insert(row.into(), place);
            return;
        }
        card.place = place;
        if card.fingerprint.source == CollectionId::MY_GAMES && card.fingerprint.variant == 0 {
            played.push((row, *card, file));
        }
        while unsorted.next_if(|repeat| repeat.row < row).is_some() {}
        repeats.extend(unsorted.next_if(|repeat| repeat.row == row).map(|repeat| (repeat, *card)));
    })?;

    let mut changed = sort_into_games(sql, catalogue, repeats)?;
    for (row, card, path) in outdated(played) {
        changed.entry(row.into()).or_insert(card).fingerprint.variant = layout::variant_for(path);
    }
    card::change_each(sql, |row, card| {
        *card = changed.get(&row.into()).copied().unwrap_or(*card);
        let original = revisions.get_mut(&card.id(catalogue)).filter(|_| !card.is(Flag::Revision));
        card.set(Flag::Replaced, original.is_some());
        card.set(Flag::HasEditedTwin, false);
        if let Some(original) = original.filter(|latest| is_later(card, latest)) {
            *original = Some(*card);
        }
    })?;
    if revisions.is_empty() { Ok(()) } else { stand_in(sql, catalogue, &own_places, &revisions) }
}

fn is_later(card: &Card, latest: &Option<Card>) -> bool {
    latest.is_none_or(|latest| card.place > latest.place)
}

/// The latest import first, and the files of a folder by their names.
fn sort(files: &mut [IndexedFile]) {
    let mut latest = IdMap::default();
    for file in &*files {
        let time = latest.entry(files::key(layout::top(&file.path))).or_insert(i64::MIN);
        *time = file.stamp.modified.max(*time);
    }
    files.sort_by_cached_key(|file| {
        let top = files::key(layout::top(&file.path));
        // Of two games saved in one tick of the clock, the later has the greater name.
        let own = (Role::of(&file.path) != Role::Imported).then(|| Reverse(file.path.clone()));
        let name = natural_key(&layout::shown_path(&file.path));
        (Reverse(latest[&top]), own, top, name, files::key(&file.path))
    });
}

/// The new cards, by their rows.
fn sort_into_games(
    sql: &Connection,
    catalogue: &Catalogue,
    mut repeats: Vec<(Repeat, Card)>,
) -> Result<IdMap<u64, Card>> {
    repeats.sort_by_key(|(repeat, _)| repeat.line);
    for line in repeats.chunk_by_mut(|(a, _), (b, _)| a.line == b.line) {
        copies::sort_line(sql, catalogue, line)?;
    }
    Ok(repeats.into_iter().map(|(repeat, card)| (repeat.row.into(), card)).collect())
}

/// A sync tool can bring back the file of a game that has since been continued. The longest state is
/// the game, and these others become games of their own.
fn outdated(mut played: Vec<(u32, Card, &IndexedFile)>) -> Vec<(u32, Card, &str)> {
    played.sort_by_key(|(_, card, file)| Reverse((card.plies, card.result, &file.path)));
    let mut seen = HashSet::new();
    played.retain(|(_, card, _)| !seen.insert(card.fingerprint.key));
    played.into_iter().map(|(row, card, file)| (row, card, file.path.as_str())).collect()
}

/// Puts each revision in the place of its original, or of its own file if it has none.
fn stand_in(
    sql: &Connection,
    catalogue: &Catalogue,
    own_places: &IdMap<u64, u32>,
    originals: &IdMap<GameId, Option<Card>>,
) -> Result<()> {
    let edited: HashSet<_> = originals.values().flatten().map(|original| original.twin).collect();
    card::change_each(sql, |row, card| {
        if !card.is(Flag::Revision) {
            return card.set(Flag::HasEditedTwin, edited.contains(&card.twin));
        }
        let original = originals.get(&card.id(catalogue)).copied().flatten();
        for flag in [Flag::HasCopies, Flag::SharesGroup, Flag::Resumable] {
            card.set(flag, original.is_some_and(|original| original.is(flag)));
        }
        if let Some(original) = original {
            (card.fingerprint, card.place) = (original.known_as(catalogue), original.place);
            (card.group, card.twin) = (original.group, original.twin);
            card.names.file = original.names.file;
            if card.is(Flag::Nameless) && original.is(Flag::Nameless) {
                card.names.event = original.names.event;
            }
        } else {
            (card.group, card.twin) = (row, row);
            card.place = own_places.get(&row.into()).copied().unwrap_or(u32::MAX);
        }
    })
}
