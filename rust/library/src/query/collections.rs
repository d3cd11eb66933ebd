//! The list of collections.

use std::collections::HashSet;

use super::filter::{Filter, collection_names};
use super::scan::scan;
use crate::database::Database;
use crate::error::Result;
use crate::ids::{CollectionId, IdMap};
use crate::index::card::Flag;
use crate::index::totals::Totals;
use crate::text::natural_key;

/// A collection as it is listed.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct CollectionSummary {
    /// Its id.
    pub id: CollectionId,
    /// Its name.
    pub name: String,
    /// The number of games that its list shows.
    pub games: usize,
}

impl Database {
    /// My games and My studies, then by name the other collections that have games.
    pub fn collections(&mut self) -> Result<Vec<CollectionSummary>> {
        let (counts, mut names) = self.ask(|sql, catalogue| {
            let own = [CollectionId::MY_GAMES, CollectionId::MY_STUDIES];
            let mut counts = IdMap::from_iter(own.map(|id| (id, 0)));
            // Most games are in one collection, and need no entry in the set.
            let mut first_homes = vec![0; Totals::read(sql)?.rows as usize];
            let mut other_homes = HashSet::new();
            scan(sql, catalogue, &Filter::default(), |_, card, game, _| {
                for home in [game.collection].into_iter().chain(catalogue.hosts(game.id)) {
                    let is_new = match first_homes.get_mut(card.twin as usize) {
                        Some(first @ 0) => std::mem::replace(first, home.0) == 0,
                        Some(first) => *first != home.0 && other_homes.insert((home, card.twin)),
                        None => false,
                    };
                    *counts.entry(home).or_default() +=
                        usize::from(is_new || card.is(Flag::Revision));
                }
            })?;
            Ok((counts, collection_names(sql, catalogue)?))
        })?;
        let summary = |(id, games)| CollectionSummary {
            id,
            name: names.remove(&id).unwrap_or_default(),
            games,
        };
        let mut collections: Vec<_> = counts.into_iter().map(summary).collect();
        collections
            .sort_by_cached_key(|one| ((!one.id.is_own()).then(|| natural_key(&one.name)), one.id));
        Ok(collections)
    }
}
