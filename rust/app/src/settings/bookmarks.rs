//! Where each collection of compositions was left.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use xiangqi_library::{CollectionId, GameId};

/// The key under which the collection that was last in hand is saved.
const LAST: &str = "last";

/// A game's id for each collection's id.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Bookmarks(BTreeMap<String, String>);

/// A place in a collection.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Bookmark {
    /// The book.
    pub collection: CollectionId,
    /// The composition that was on the board.
    pub game: GameId,
}

impl Bookmarks {
    /// Remembers a place, and that its collection is the one in hand.
    pub fn mark(&mut self, Bookmark { collection, game }: Bookmark) {
        self.0.insert(LAST.into(), collection.to_string());
        self.0.insert(collection.to_string(), game.to_string());
    }

    /// The place that was marked last.
    pub fn last(&self) -> Option<Bookmark> {
        let collection = self.0.get(LAST)?;
        let game = self.0.get(collection)?;
        Some(Bookmark { collection: collection.parse().ok()?, game: game.parse().ok()? })
    }
}
