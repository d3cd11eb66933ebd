//! Version 1 of the catalogue: one JSON object, which lists runs of games by the first one's id.

use std::collections::BTreeMap;

use serde::Deserialize;
use serde_json::Value;

use crate::catalogue::{Fact, State};
use crate::ids::{CollectionId, Fingerprint, GameId};

/// The length and the value of each run, by its first id.
type Runs<T> = BTreeMap<u64, (u32, T)>;

#[derive(Default)]
pub(super) struct FormerCatalogue {
    deleted: Runs<State>,
    moved: Runs<CollectionId>,
    names: Vec<(CollectionId, String)>,
    pub(super) is_damaged: bool,
}

/// An entry of `deleted` ends in a day, and one of `moved` in a collection.
#[derive(Deserialize)]
#[serde(untagged)]
enum Run {
    Deleted(GameId, u32, u64),
    Moved(GameId, u32, CollectionId),
}

impl FormerCatalogue {
    /// Each entry is read by itself, so that damage costs no other.
    pub(super) fn read(bytes: &[u8]) -> Self {
        let version = serde_json::from_slice::<Value>(bytes).map(|whole| whole["version"].as_u64());
        let mut catalogue = Self { is_damaged: !matches!(version, Ok(Some(1))), ..Self::default() };
        if matches!(version, Ok(Some(2..))) {
            return catalogue;
        }
        for start in 0..bytes.len() {
            match bytes[start] {
                b'[' => catalogue.read_run(&bytes[start..]),
                b'"' => catalogue.names.extend(name_at(&bytes[start..])),
                _ => {}
            }
        }
        catalogue
    }

    fn read_run(&mut self, bytes: &[u8]) {
        const LONGEST_RUN: usize = 200;
        match value_at(&bytes[..bytes.len().min(LONGEST_RUN)]) {
            // Day 0 meant that the player had given the games up.
            Some(Run::Deleted(first, count, 0)) => {
                _ = self.deleted.insert(first.0, (count, State::Erased))
            }
            Some(Run::Deleted(first, count, _)) => {
                _ = self.deleted.insert(first.0, (count, State::Deleted))
            }
            Some(Run::Moved(first, count, to)) => _ = self.moved.insert(first.0, (count, to)),
            None => {}
        }
    }

    pub(super) fn first_ids(&self) -> impl Iterator<Item = u64> {
        self.deleted.keys().chain(self.moved.keys()).copied()
    }

    pub(super) fn names(&self) -> Vec<Fact> {
        self.names.iter().map(|(id, name)| Fact::Name(*id, name.clone())).collect()
    }

    /// What it says of the `game` that is now known as `copy`.
    pub(super) fn facts_of(&self, game: Option<GameId>, copy: Fingerprint) -> Vec<Fact> {
        let Some(game) = game else { return Vec::new() };
        let mut facts = Vec::new();
        facts.extend(value_of(&self.deleted, game).map(|state| Fact::State(copy.id(), state)));
        facts.extend(value_of(&self.moved, game).map(|to| Fact::Home(copy.id(), Some(to))));
        if !facts.is_empty() {
            facts.push(Fact::Identity(copy, copy.id()));
        }
        facts
    }
}

fn value_of<T: Copy>(runs: &Runs<T>, game: GameId) -> Option<T> {
    let (first, &(count, value)) = runs.range(..=game.0).next_back()?;
    (game.0 - first < count.into()).then_some(value)
}

/// For `"ID":"NAME"`.
fn name_at(bytes: &[u8]) -> Option<(CollectionId, String)> {
    const QUOTED_ID: usize = 18;
    let (id, rest) = bytes.split_at_checked(QUOTED_ID)?;
    let id = value_at(id)?;
    Some((id, value_at(rest.trim_ascii_start().strip_prefix(b":")?)?))
}

/// The JSON value that `bytes` begin with.
fn value_at<T: serde::de::DeserializeOwned>(bytes: &[u8]) -> Option<T> {
    T::deserialize(&mut serde_json::Deserializer::from_slice(bytes)).ok()
}
