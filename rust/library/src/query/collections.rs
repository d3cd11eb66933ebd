//! The list of collections.

use std::collections::{BTreeMap, HashSet};

use super::filter::{Filter, collection_names};
use super::scan::scan_with_duplicates;
use crate::database::Database;
use crate::error::Result;
use crate::ids::CollectionId;
use crate::index::card;
use crate::text::natural_key;

/// A collection as it is listed.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct CollectionSummary {
    /// Its id.
    pub id: CollectionId,
    /// Its name.
    pub name: String,
    /// The number of its games, without duplicates.
    pub games: usize,
}

impl Database {
    /// My games and My studies, then by name the other collections that have games.
    pub fn collections(&mut self) -> Result<Vec<CollectionSummary>> {
        let own = [CollectionId::MY_GAMES, CollectionId::MY_STUDIES];
        let mut counts = BTreeMap::from(own.map(|id| (id, 0)));
        let mut names = self.mending(|Self { index, catalogue, .. }| {
            let catalogue = catalogue.read()?;
            index.snapshot(|sql| {
                // Most games are in one collection, and need no entry in the set.
                let (mut first_home, mut others) =
                    (vec![0; card::count(sql)? as usize], HashSet::new());
                scan_with_duplicates(sql, catalogue, &Filter::default(), |_, card, _| {
                    let (home, twin) = (card.collection, card.twin);
                    let is_new = match first_home.get_mut(twin as usize) {
                        Some(first @ 0) => std::mem::replace(first, home.0) == 0,
                        first => {
                            first.is_some_and(|it| *it != home.0) && others.insert((home, twin))
                        }
                    };
                    *counts.entry(home).or_default() += usize::from(is_new);
                })?;
                collection_names(sql, catalogue)
            })
        })?;
        let summary = |(id, games)| CollectionSummary {
            id,
            name: names.remove(&id).unwrap_or_default(),
            games,
        };
        let mut collections: Vec<_> = counts.into_iter().map(summary).collect();
        collections.sort_by_cached_key(|it| (!own.contains(&it.id)).then(|| natural_key(&it.name)));
        Ok(collections)
    }
}
