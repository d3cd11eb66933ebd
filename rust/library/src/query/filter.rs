//! What a search asks for, and which cards answer it.

use std::collections::BTreeMap;

use rusqlite::Connection;
use xiangqi_rules::{Position, Side};

use crate::catalogue::{Catalogue, first_day_kept};
use crate::dates::Dates;
use crate::error::{Result, Sql};
use crate::ids::{CollectionId, GameSet};
use crate::index::card::{Card, RESULTS};
use crate::text::{fold, words};

/// Which games are meant: those that meet all that is set. Names are compared without regard to
/// case, accents, spaces, or simplified and traditional characters.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Filter {
    /// Words, each of which is in a player, the event, the collection's or the file's name, or is
    /// the date, the result or the opening's code.
    pub text: String,
    /// Words that are all in one player's name.
    pub player: String,
    /// The side that [`Self::player`] had or, without one, a player named in [`Self::text`].
    pub side: Option<Side>,
    /// Words that are all in the event or the title.
    pub event: String,
    /// When it was played.
    pub dates: Option<Dates>,
    /// `1-0`, `0-1`, `1/2-1/2` or `*`.
    pub result: String,
    /// The collection that it is in.
    pub collection: Option<CollectionId>,
    /// An ECCO code, or the start of one.
    pub opening: String,
    /// A position that the main line reaches, by any order of moves.
    pub position: Option<Position>,
    /// Whether the position's mirror image does not count.
    pub is_unmirrored: bool,
    /// Whether the position may be in a variation too.
    pub has_variations: bool,
    /// The only games to look among.
    pub among: Option<GameSet>,
    /// Whether to look among the games that can still be restored, and not among the others.
    pub is_deleted: bool,
}

/// A filter, with its words looked up.
pub(super) struct Matcher<'a> {
    filter: &'a Filter,
    catalogue: &'a Catalogue,
    first_day_kept: u64,
    player: Option<NameSet>,
    event: Option<NameSet>,
    opening: String,
    words: Vec<Word>,
}

struct Word {
    text: String,
    names: NameSet,
    dates: Option<Dates>,
    /// Sorted.
    collections: Vec<CollectionId>,
}

/// A bit for each row of the table `names`.
#[derive(Default)]
struct NameSet(Vec<u64>);

impl NameSet {
    fn has(&self, name: u32) -> bool {
        self.0.get(name as usize / 64).is_some_and(|bits| bits >> (name % 64) & 1 == 1)
    }

    fn add(&mut self, name: u32) {
        self.0.resize(self.0.len().max(name as usize / 64 + 1), 0);
        self.0[name as usize / 64] |= 1 << (name % 64);
    }
}

impl<'a> Matcher<'a> {
    pub(super) fn new(
        sql: &Connection,
        catalogue: &'a Catalogue,
        filter: &'a Filter,
    ) -> Result<Self> {
        let (player, event, mut free) =
            (words(&filter.player), words(&filter.event), words(&filter.text));
        free.sort();
        free.dedup();
        let groups = [&player[..], &event[..]].into_iter().chain(free.chunks(1));
        let mut sets = names_with(sql, &groups.collect::<Vec<_>>())?.into_iter();
        let [player, event] = [player, event].map(|it| sets.next().filter(|_| !it.is_empty()));
        let collections =
            if free.is_empty() { BTreeMap::new() } else { collection_names(sql, catalogue)? };
        let collections: Vec<_> = collections.into_iter().map(|it| (it.0, fold(&it.1))).collect();
        let word = |(text, names): (String, NameSet)| Word {
            collections: collections
                .iter()
                .filter(|it| it.1.contains(&text))
                .map(|it| it.0)
                .collect(),
            dates: text.parse().ok(),
            names,
            text,
        };
        let words = free.into_iter().zip(sets).map(word).collect();
        let opening = fold(&filter.opening).to_uppercase();
        Ok(Self {
            filter,
            catalogue,
            first_day_kept: first_day_kept(),
            player,
            event,
            opening,
            words,
        })
    }

    /// The card as the catalogue has it, if it is one of those meant. The position is not looked at.
    #[inline]
    pub(super) fn accept(&self, mut card: Card) -> Option<Card> {
        let (filter, names) = (self.filter, card.names);
        let plays = |players: &NameSet| {
            filter.side != Some(Side::Black) && players.has(names.red)
                || filter.side != Some(Side::Red) && players.has(names.black)
        };
        let is_meant = card.is_live
            && self.player.as_ref().is_none_or(plays)
            && self.event.as_ref().is_none_or(|events| events.has(names.event))
            && filter.dates.is_none_or(|dates| dates.hold(card.date))
            && (filter.result.is_empty() || filter.result == RESULTS[card.result as usize])
            && (self.opening.is_empty() || card.opening.starts_with(self.opening.as_bytes()))
            && filter.among.as_ref().is_none_or(|games| games.contains(card.id))
            && match self.catalogue.deleted.get(&card.id.0) {
                Some(&day) => filter.is_deleted && day >= self.first_day_kept,
                None => !filter.is_deleted,
            };
        is_meant.then_some(())?;
        card.collection = *self.catalogue.moved.get(&card.id.0).unwrap_or(&card.collection);
        let side = filter.side.filter(|_| self.player.is_none());
        let is_meant = filter.collection.is_none_or(|it| it == card.collection)
            && self.words.iter().all(|word| word.is_on(&card, side));
        is_meant.then_some(card)
    }
}

impl Word {
    fn is_on(&self, card: &Card, side: Option<Side>) -> bool {
        let it = card.names;
        let plays = [it.red, it.black].map(|name| self.names.has(name));
        // Events are often named after their players, so those decide alone.
        if plays.contains(&true) {
            return side.is_none_or(|side| plays[side.index()]);
        }
        [it.event, it.file].into_iter().any(|name| self.names.has(name))
            // As text, 1982.1 would be found in 1982.10.14.
            || self.dates.filter(|_| card.date > 0).map_or(self.names.has(it.date), |dates| dates.hold(card.date))
            || self.collections.binary_search(&card.collection).is_ok()
            || card.opening.eq_ignore_ascii_case(self.text.as_bytes())
            || self.text == RESULTS[card.result as usize]
    }
}

/// For each group, the names that have all its words. One pass serves them all.
fn names_with(sql: &Connection, groups: &[&[String]]) -> Result<Vec<NameSet>> {
    let mut sets: Vec<_> = groups.iter().map(|_| NameSet::default()).collect();
    if groups.iter().all(|words| words.is_empty()) {
        return Ok(sets);
    }
    let mut query = sql.prepare_cached("SELECT id, folded FROM names").sql()?;
    let rows = query.query_map([], |row| {
        let name = row.get_ref(1)?.as_str()?;
        for (words, set) in groups.iter().zip(&mut sets) {
            if !words.is_empty() && words.iter().all(|word| name.contains(word)) {
                set.add(row.get(0)?);
            }
        }
        Ok(())
    });
    rows.and_then(Iterator::collect::<rusqlite::Result<()>>).sql().map(|()| sets)
}

pub(super) fn collection_names(
    sql: &Connection,
    catalogue: &Catalogue,
) -> Result<BTreeMap<CollectionId, String>> {
    let mut query = sql.prepare_cached("SELECT id, name FROM collections").sql()?;
    let rows =
        query.query_map([], |row| Ok((CollectionId(row.get::<_, i64>(0)? as u64), row.get(1)?)));
    let mut names: BTreeMap<_, _> = rows.and_then(Iterator::collect).sql()?;
    names.insert(CollectionId::MY_GAMES, "My games".into());
    names.insert(CollectionId::MY_STUDIES, "My studies".into());
    names.extend(catalogue.names.clone());
    Ok(names)
}
