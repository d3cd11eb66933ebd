//! Knows games and collections again after their files have been renamed, rewritten or replaced.
//!
//! Everything here only adds facts to the catalogue. A search then follows them without guessing.

use std::collections::{BTreeMap, HashMap};

use rusqlite::Connection;

use crate::catalogue::{Catalogue, CatalogueFolder, Fact, Sample, State};
use crate::error::Result;
use crate::ids::{CollectionId, Fingerprint, GameId, IdMap, IdSet, Key, number_for};
use crate::index::card::{self, Flag};
use crate::index::names;

const SAMPLE_KEYS: usize = 16;

/// Brings the catalogue up to date with the cards.
pub(crate) fn recognise(sql: &Connection, folder: &CatalogueFolder) -> Result<()> {
    let sources = sample_sources(sql)?;
    let renamed = follow_sources(&*folder.read()?, &sources);
    folder.add_inferred(renamed)?;
    let copies = follow_games(sql, &*folder.read()?)?;
    folder.add_inferred(copies)?;
    let samples = changed_samples(&*folder.read()?, sources);
    folder.add_inferred(samples)
}

/// Notes what the sources hold now, so that none of them is taken for another that has gone.
pub(crate) fn note_as_new(
    sql: &Connection,
    folder: &CatalogueFolder,
    sources: &IdSet<CollectionId>,
) -> Result<()> {
    if sources.is_empty() {
        return Ok(());
    }
    let mut samples = sample_sources(sql)?;
    samples.retain(|source, _| sources.contains(source));
    let facts = changed_samples(&*folder.read()?, samples);
    folder.add_inferred(facts)
}

/// A sample of each source that has games now.
fn sample_sources(sql: &Connection) -> Result<BTreeMap<CollectionId, Sample>> {
    let mut least = IdMap::<CollectionId, Vec<Key>>::default();
    card::for_each(sql, |_, card| {
        let Fingerprint { key, source, .. } = card.fingerprint;
        if card.is(Flag::Revision) || source.is_own() {
            return;
        }
        let keys = least.entry(source).or_default();
        if let Err(place @ ..SAMPLE_KEYS) = keys.binary_search(&key) {
            keys.insert(place, key);
            keys.truncate(SAMPLE_KEYS);
        }
    })?;
    let mut names = names::of_sources(sql)?;
    let sample =
        |(source, keys)| (source, Sample { name: names.remove(&source).unwrap_or_default(), keys });
    Ok(least.into_iter().map(sample).collect())
}

fn shared_keys(a: &Sample, b: &Sample) -> usize {
    a.keys.iter().filter(|key| b.keys.binary_search(key).is_ok()).count()
}

/// A source that has gone is taken for a new one with most of the same games. A source whose name has
/// passed to other games leaves the collection that it had joined.
fn follow_sources(catalogue: &Catalogue, live: &BTreeMap<CollectionId, Sample>) -> Vec<Fact> {
    let is_as_sampled = |source: CollectionId| {
        let samples = catalogue.sample(source).zip(live.get(&source));
        samples.is_some_and(|(before, now)| shared_keys(before, now) > 0)
    };
    let mut newcomers = IdMap::<Key, Vec<CollectionId>>::default();
    for (&source, sample) in live.iter().filter(|(source, _)| !is_as_sampled(**source)) {
        sample.keys.iter().for_each(|&key| newcomers.entry(key).or_default().push(source));
    }
    let mut gone: Vec<_> =
        catalogue.samples().filter(|&(source, _)| !is_as_sampled(source)).collect();
    gone.sort_unstable();
    let mut joins = BTreeMap::new();
    for &(source, before) in &gone {
        let candidates = before.keys.iter().filter_map(|key| newcomers.get(key)).flatten();
        let heirs = candidates.filter(|heir| !joins.contains_key(*heir));
        let heir = heirs.map(|heir| (shared_keys(before, &live[heir]), *heir)).max();
        if let Some((_, heir)) = heir.filter(|(shared, _)| 2 * shared >= before.keys.len()) {
            joins.insert(heir, catalogue.collection_of(source));
        }
    }
    let collection_of =
        |source| joins.get(&source).copied().unwrap_or(catalogue.collection_of(source));
    let mut sizes = IdMap::<CollectionId, usize>::default();
    live.keys().for_each(|&source| *sizes.entry(collection_of(source)).or_default() += 1);
    let mut facts = Vec::new();
    for (source, _) in gone {
        let Some(now) = live.get(&source).filter(|_| !joins.contains_key(&source)) else {
            continue;
        };
        if sizes[&collection_of(source)] > 1 {
            let own = CollectionId(number_for(&format!("{source} {}", now.keys[0])));
            facts.push(Fact::Join(source, own));
        }
    }
    facts.extend(joins.into_iter().map(|(source, collection)| Fact::Join(source, collection)));
    facts
}

fn changed_samples(catalogue: &Catalogue, live: BTreeMap<CollectionId, Sample>) -> Vec<Fact> {
    let mentioned = catalogue.mentioned_collections();
    let is_changed = |(source, sample): &(CollectionId, Sample)| {
        mentioned.contains(&catalogue.collection_of(*source))
            && catalogue.sample(*source) != Some(sample)
    };
    live.into_iter()
        .filter(is_changed)
        .map(|(source, sample)| Fact::Sample(source, sample))
        .collect()
}

/// A game whose copy has gone is taken for a copy of it that is new. Every other copy of such a game
/// is noted as itself, so that it is not taken for it later.
fn follow_games(sql: &Connection, catalogue: &Catalogue) -> Result<Vec<Fact>> {
    let mut known: IdMap<Fingerprint, GameId> = catalogue.identities().collect();
    let mut facts = Vec::new();
    card::for_each(sql, |_, card| {
        if card.is(Flag::Revision) {
            let edited = card.known_as(catalogue);
            if known.insert(edited, catalogue.id_of(edited)).is_none() {
                facts.push(Fact::Identity(edited, edited.id()));
            }
        }
    })?;
    if known.is_empty() {
        return Ok(facts);
    }

    let keys: IdSet<Key> = known.keys().map(|fingerprint| fingerprint.key).collect();
    let (mut present, mut newcomers) = (IdSet::default(), Vec::new());
    card::for_each(sql, |_, card| {
        if keys.contains(&card.fingerprint.key) && !card.is(Flag::Revision) {
            let copy = card.known_as(catalogue);
            match known.get(&copy) {
                Some(&game) => _ = present.insert(game),
                None => newcomers.push(copy),
            }
        }
    })?;
    // The latest first, since a file that was renamed has just been read.
    newcomers.reverse();
    let mut seen = IdSet::default();
    newcomers.retain(|&copy| seen.insert(copy));
    let mut lost: Vec<_> = known.into_iter().collect();
    lost.retain(|(_, game)| !present.contains(game) && catalogue.state(*game) != State::Removed);
    lost.sort_unstable();

    // First a copy in another file, then one with other notes, and last one with both.
    let likenesses: [fn(Fingerprint) -> u64; 3] =
        [|copy| copy.variant.into(), |copy| copy.source.0, |_| 0];
    for likeness in likenesses {
        let mut waiting = HashMap::<_, Vec<_>>::new();
        for &(copy, game) in &lost {
            waiting.entry((copy.key, likeness(copy))).or_default().push(game);
        }
        newcomers.retain(|&copy| {
            let Some(games) = waiting.get_mut(&(copy.key, likeness(copy))) else { return true };
            let game = std::iter::from_fn(|| games.pop()).find(|&game| present.insert(game));
            facts.extend(game.map(|game| Fact::Identity(copy, game)));
            game.is_none()
        });
    }
    facts.extend(newcomers.into_iter().map(|copy| Fact::Identity(copy, copy.id())));
    Ok(facts)
}

/// Joins each of the `imported` sources to an earlier one of the same name, if it has at least half
/// of that one's games: it is the same file, grown or corrected.
pub(crate) fn join_editions(
    sql: &Connection,
    catalogue: &Catalogue,
    imported: &IdSet<CollectionId>,
) -> Result<Vec<Fact>> {
    let names = names::of_sources(sql)?;
    let mut namesakes = HashMap::<&str, Vec<CollectionId>>::new();
    for (&source, name) in &names {
        namesakes.entry(without_copy_number(name)).or_default().push(source);
    }
    namesakes
        .retain(|_, sources| sources.len() > 1 && sources.iter().any(|id| imported.contains(id)));
    let mut keys: IdMap<_, _> =
        namesakes.values().flatten().map(|&id| (id, IdSet::default())).collect();
    if keys.is_empty() {
        return Ok(Vec::new());
    }
    card::for_each(sql, |_, card| {
        if let Some(keys) = keys.get_mut(&card.fingerprint.source) {
            keys.insert(card.fingerprint.key);
        }
    })?;
    let mut facts = Vec::new();
    for sources in namesakes.values() {
        let (new, old): (Vec<_>, Vec<_>) = sources.iter().partition(|id| imported.contains(id));
        for source in new {
            let share = |earlier| (keys[earlier].intersection(&keys[&source]).count(), earlier);
            let editions =
                old.iter().map(share).filter(|&(shared, id)| 2 * shared >= keys[id].len());
            if let Some((1.., &earlier)) = editions.max() {
                facts.push(Fact::Join(source, catalogue.collection_of(earlier)));
            }
        }
    }
    Ok(facts)
}

/// A browser saves a second download of `games` as `games (1)`.
fn without_copy_number(name: &str) -> &str {
    let parts = name.strip_suffix(')').and_then(|rest| rest.rsplit_once('('));
    parts
        .filter(|(_, number)| number.parse::<u8>().is_ok())
        .map_or(name, |(name, _)| name.trim_end())
}
