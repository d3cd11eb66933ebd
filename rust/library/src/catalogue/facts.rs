//! What the catalogue can say, and what follows from all that it has said.

use std::hash::Hash;

use serde::{Deserialize, Serialize};

use crate::digest::MIXER;
use crate::ids::{CollectionId, Fingerprint, GameId, IdMap, IdSet, Key};

/// Whether a game is in the library.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum State {
    /// Erased together with its file, so no other copy is ever taken for it.
    Removed,
    /// Erased, but it lies in a file with other games.
    Erased,
    /// It waits in *Recently deleted*.
    Deleted,
    /// It waits there because its import was undone, and importing it again brings it back.
    Withdrawn,
    Kept,
}

impl State {
    pub(crate) fn can_be_restored(self) -> bool {
        matches!(self, Self::Deleted | Self::Withdrawn)
    }
}

/// Enough of a file, folder or zip to know it again under another name.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(crate) struct Sample {
    pub(crate) name: String,
    /// The least keys of its games, in order.
    pub(crate) keys: Vec<Key>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Fact {
    State(GameId, State),
    /// The collection that a game was moved to, or none if it is back in its source's.
    Home(GameId, Option<CollectionId>),
    /// Whether a game is in a collection besides its home.
    Guest(GameId, CollectionId, bool),
    Name(CollectionId, String),
    /// The copy with this fingerprint is this game.
    Identity(Fingerprint, GameId),
    /// The games of a source begin in this collection, and not in one of their own.
    Join(CollectionId, CollectionId),
    Sample(CollectionId, Sample),
    /// The file whose bytes have this digest is in this encoding.
    Encoding(Key, String),
}

/// For each thing, the value with the latest stamp.
#[derive(Clone, Debug)]
struct Latest<K, V>(IdMap<K, (u64, V)>);

impl<K, V> Default for Latest<K, V> {
    fn default() -> Self {
        Self(IdMap::default())
    }
}

impl<K: Hash + Eq + Copy, V: Ord> Latest<K, V> {
    #[inline(always)]
    fn get(&self, key: K) -> Option<&V> {
        // Most are empty, and a search asks each of them about every game.
        if self.0.is_empty() { None } else { self.0.get(&key).map(|(_, value)| value) }
    }

    /// Gives the stamp that was replaced, or 0 for none, unless a later value is there.
    fn set(&mut self, key: K, stamp: u64, value: V) -> Option<u64> {
        let stamped = (stamp, value);
        if self.0.get(&key).is_some_and(|held| *held >= stamped) {
            return None;
        }
        Some(self.0.insert(key, stamped).map_or(0, |(replaced, _)| replaced))
    }

    fn iter(&self) -> impl Iterator<Item = (K, &V)> {
        self.0.iter().map(|(&key, (_, value))| (key, value))
    }

    fn facts(&self, fact: impl Fn(K, &V) -> Fact) -> impl Iterator<Item = (u64, Fact)> {
        self.0.iter().map(move |(&key, (stamp, value))| (*stamp, fact(key, value)))
    }
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Catalogue {
    states: Latest<GameId, State>,
    homes: Latest<GameId, Option<CollectionId>>,
    guests: IdMap<GameId, Latest<CollectionId, bool>>,
    names: Latest<CollectionId, String>,
    /// By each fingerprint's own id.
    identities: Latest<GameId, (GameId, Fingerprint)>,
    joins: Latest<CollectionId, CollectionId>,
    samples: Latest<CollectionId, Sample>,
    encodings: Latest<Key, String>,
    pub(super) last_stamp: u64,
    naming_digest: u64,
}

impl Catalogue {
    /// The fingerprint as the catalogue knows it, given the one that a file shows.
    #[inline(always)]
    pub(crate) fn joined(&self, fingerprint: Fingerprint) -> Fingerprint {
        Fingerprint { source: self.collection_of(fingerprint.source), ..fingerprint }
    }

    /// The collection that the games of a file, folder or zip begin in.
    #[inline(always)]
    pub(crate) fn collection_of(&self, source: CollectionId) -> CollectionId {
        self.joins.get(source).copied().unwrap_or(source)
    }

    /// The game that a joined fingerprint stands for.
    #[inline(always)]
    pub(crate) fn id_of(&self, fingerprint: Fingerprint) -> GameId {
        let own = fingerprint.id();
        self.identities.get(own).map_or(own, |&(game, _)| game)
    }

    pub(crate) fn knows(&self, fingerprint: Fingerprint) -> bool {
        self.identities.get(fingerprint.id()).is_some()
    }

    /// Each known fingerprint with its game.
    pub(crate) fn identities(&self) -> impl Iterator<Item = (Fingerprint, GameId)> {
        self.identities.iter().map(|(_, &(game, fingerprint))| (fingerprint, game))
    }

    /// Changes whenever a fingerprint may have come to stand for another game.
    pub(crate) fn naming_digest(&self) -> i64 {
        self.naming_digest as i64
    }

    #[inline(always)]
    pub(crate) fn state(&self, game: GameId) -> State {
        self.states.get(game).copied().unwrap_or(State::Kept)
    }

    #[inline(always)]
    pub(crate) fn home(&self, game: GameId) -> Option<CollectionId> {
        self.homes.get(game).copied().flatten()
    }

    /// Whether the game has been added to a collection besides its home.
    #[inline(always)]
    pub(crate) fn is_guest(&self, game: GameId, collection: CollectionId) -> bool {
        self.hosts(game).any(|host| host == collection)
    }

    /// The collections that the game is a guest in.
    #[inline(always)]
    pub(crate) fn hosts(&self, game: GameId) -> impl Iterator<Item = CollectionId> {
        let hosts = if self.guests.is_empty() { None } else { self.guests.get(&game) };
        hosts.into_iter().flat_map(Latest::iter).filter(|(_, is_in)| **is_in).map(|(host, _)| host)
    }

    /// The names that the player gave.
    pub(crate) fn names(&self) -> impl Iterator<Item = (CollectionId, &String)> {
        self.names.iter()
    }

    /// Each source with the collection that it joined, the latest last.
    pub(crate) fn joins(&self) -> Vec<(CollectionId, CollectionId)> {
        let mut joins: Vec<_> =
            self.joins.0.iter().map(|(&source, &held)| (held, source)).collect();
        joins.sort_unstable();
        joins.into_iter().map(|((_, collection), source)| (source, collection)).collect()
    }

    pub(crate) fn sample(&self, source: CollectionId) -> Option<&Sample> {
        self.samples.get(source)
    }

    pub(crate) fn samples(&self) -> impl Iterator<Item = (CollectionId, &Sample)> {
        self.samples.iter()
    }

    /// The collections that any fact speaks of.
    pub(crate) fn mentioned_collections(&self) -> IdSet<CollectionId> {
        let sources = self.identities().map(|(fingerprint, _)| fingerprint.source);
        let homes = self.homes.iter().filter_map(|(_, home)| *home);
        let joined = self.joins.iter().map(|(_, collection)| *collection);
        let hosts = self.guests.keys().flat_map(|&game| self.hosts(game));
        sources
            .chain(homes)
            .chain(hosts)
            .chain(joined)
            .chain(self.names.iter().map(|(id, _)| id))
            .collect()
    }

    /// The name of the encoding that the player chose for a file.
    pub(crate) fn encoding(&self, content: Key) -> &str {
        self.encodings.get(content).map_or("", String::as_str)
    }

    pub(super) fn learn(&mut self, stamp: u64, fact: Fact) {
        self.last_stamp = self.last_stamp.max(stamp);
        match fact {
            Fact::State(game, state) => _ = self.states.set(game, stamp, state),
            Fact::Home(game, home) => _ = self.homes.set(game, stamp, home),
            Fact::Guest(game, host, is_in) => {
                self.guests.entry(game).or_default().set(host, stamp, is_in);
            }
            Fact::Name(collection, name) => _ = self.names.set(collection, stamp, name),
            Fact::Sample(source, sample) => _ = self.samples.set(source, stamp, sample),
            Fact::Encoding(content, name) => _ = self.encodings.set(content, stamp, name),
            Fact::Identity(fingerprint, game) => {
                // A copy that is noted as itself renames nothing, and so counts like no fact at all.
                let own = fingerprint.id();
                let was_itself = self.id_of(fingerprint) == own;
                let replaced = self.identities.set(own, stamp, (game, fingerprint));
                let replaced = replaced.map(|earlier| if was_itself { 0 } else { earlier });
                self.note_naming(own.0, replaced, if game == own { 0 } else { stamp });
            }
            Fact::Join(source, collection) => {
                let replaced = self.joins.set(source, stamp, collection);
                self.note_naming(source.0, replaced, stamp);
            }
        }
    }

    /// The digest is a sum over the facts that hold, so it is the same in whatever order they came.
    fn note_naming(&mut self, subject: u64, replaced: Option<u64>, stamp: u64) {
        if let Some(replaced) = replaced {
            let weight = subject.wrapping_mul(MIXER) | 1;
            let change = stamp.wrapping_sub(replaced).wrapping_mul(weight);
            self.naming_digest = self.naming_digest.wrapping_add(change);
        }
    }

    /// All that still holds.
    pub(super) fn facts(&self) -> impl Iterator<Item = (u64, Fact)> {
        (self.states.facts(|game, &state| Fact::State(game, state)))
            .chain(self.homes.facts(|game, &home| Fact::Home(game, home)))
            .chain(self.guests.iter().flat_map(|(&game, hosts)| {
                hosts.facts(move |host, &is_in| Fact::Guest(game, host, is_in))
            }))
            .chain(self.names.facts(|id, name| Fact::Name(id, name.clone())))
            .chain(self.identities.facts(|_, &(game, copy)| Fact::Identity(copy, game)))
            .chain(self.joins.facts(|source, &collection| Fact::Join(source, collection)))
            .chain(self.samples.facts(|source, sample| Fact::Sample(source, sample.clone())))
            .chain(self.encodings.facts(|content, name| Fact::Encoding(content, name.clone())))
    }
}
