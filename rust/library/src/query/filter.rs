//! What a search asks for, and which cards answer it.

use std::collections::BTreeMap;

use rusqlite::Connection;
use xiangqi_rules::{Position, Side};

use crate::catalogue::{Catalogue, State};
use crate::dates::Dates;
use crate::error::Result;
use crate::ids::{CollectionId, GameId, GameSet};
use crate::index::card::{self, Card, Flag, RESULTS};
use crate::index::names;
use crate::material::Material;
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
    /// Pieces that are all that is on the board at some point of the main line.
    pub material: Option<Material>,
    /// The only games to look among.
    pub among: Option<GameSet>,
    /// Whether to look among the games that can still be restored, and not among the others.
    pub is_deleted: bool,
    /// Whether to list every copy of a game, and not one for each set of notes.
    pub has_copies: bool,
    /// A game, all of whose copies are meant and no other games.
    pub copies_of: Option<GameId>,
}

/// What the catalogue says of a card that is meant.
#[derive(Clone, Copy)]
pub(super) struct Match {
    pub(super) id: GameId,
    pub(super) collection: CollectionId,
}

/// A filter, with its words looked up.
pub(super) struct Matcher<'a> {
    filter: &'a Filter,
    catalogue: &'a Catalogue,
    /// The group of the game whose copies are meant.
    group: Option<u32>,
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
        let [player, event] = [player, event].map(|text| sets.next().filter(|_| !text.is_empty()));
        let collections =
            if free.is_empty() { BTreeMap::new() } else { collection_names(sql, catalogue)? };
        let collections: Vec<_> =
            collections.into_iter().map(|(id, name)| (id, fold(&name))).collect();
        let word = |(text, names): (String, NameSet)| Word {
            collections: collections
                .iter()
                .filter(|(_, name)| name.contains(&text))
                .map(|&(id, _)| id)
                .collect(),
            dates: text.parse().ok(),
            names,
            text,
        };
        let words = free.into_iter().zip(sets).map(word).collect();
        let opening = fold(&filter.opening).to_uppercase();
        let group = filter.copies_of.map(|game| group_of(sql, catalogue, game)).transpose()?;
        Ok(Self { filter, catalogue, group, player, event, opening, words })
    }

    /// The game on the card, if it is one of those meant. The position is not looked at.
    #[inline(always)]
    pub(super) fn accept(&self, card: &Card) -> Option<Match> {
        let (filter, names) = (self.filter, card.names);
        let plays = |players: &NameSet| {
            filter.side != Some(Side::Black) && players.has(names.red)
                || filter.side != Some(Side::Red) && players.has(names.black)
        };
        let is_meant = !card.is(Flag::Retired)
            && !card.is(Flag::Replaced)
            && self.group.is_none_or(|group| group == card.group)
            && self.player.as_ref().is_none_or(plays)
            && self.event.as_ref().is_none_or(|events| events.has(names.event))
            && filter.dates.is_none_or(|dates| dates.hold(card.date))
            && (filter.result.is_empty() || filter.result == RESULTS[card.result as usize])
            && (self.opening.is_empty() || card.opening.starts_with(self.opening.as_bytes()));
        if !is_meant {
            return None;
        }
        let id = card.id(self.catalogue);
        let (state, collection) = (self.catalogue.state(id), card.collection(id, self.catalogue));
        let side = filter.side.filter(|_| self.player.is_none());
        let is_meant =
            if filter.is_deleted { state.can_be_restored() } else { state == State::Kept }
                && filter.among.as_ref().is_none_or(|games| games.contains(id))
                && filter.collection.is_none_or(|wanted| {
                    wanted == collection || self.catalogue.is_guest(id, wanted)
                })
                && self.words.iter().all(|word| word.is_on(card, collection, side));
        is_meant.then_some(Match { id, collection })
    }
}

/// One that no card has, if the game is gone.
fn group_of(sql: &Connection, catalogue: &Catalogue, game: GameId) -> Result<u32> {
    let mut group = u32::MAX;
    card::for_each(sql, |_, card| {
        if card.id(catalogue) == game {
            group = card.group;
        }
    })?;
    Ok(group)
}

impl Word {
    fn is_on(&self, card: &Card, collection: CollectionId, side: Option<Side>) -> bool {
        let names = card.names;
        let plays = [names.red, names.black].map(|name| self.names.has(name));
        // Events are often named after their players, so those decide alone.
        if plays.contains(&true) {
            return side.is_none_or(|side| plays[side.index()]);
        }
        [names.event, names.file].into_iter().any(|name| self.names.has(name))
            // As text, 1982.1 would be found in 1982.10.14.
            || self.dates.filter(|_| card.date > 0).map_or(self.names.has(names.date), |dates| dates.hold(card.date))
            || self.collections.binary_search(&collection).is_ok()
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
    let has_all = |group: usize, name: &str| {
        !groups[group].is_empty() && groups[group].iter().all(|word| name.contains(word))
    };
    names::for_each_passing(sql, groups.len(), has_all, |group, name| sets[group].add(name))?;
    Ok(sets)
}

/// A collection has the name that the player gave it, or else that of the source that joined it last.
pub(super) fn collection_names(
    sql: &Connection,
    catalogue: &Catalogue,
) -> Result<BTreeMap<CollectionId, String>> {
    // An edit can outlast the file that it came in, and with it the index's name for that.
    let sampled = catalogue.samples().map(|(source, sample)| (source, sample.name.clone()));
    let mut sources: BTreeMap<_, _> = sampled.collect();
    sources.extend(names::of_sources(sql)?);
    let mut names = sources.clone();
    for (source, collection) in catalogue.joins() {
        names.extend(sources.get(&source).map(|name| (collection, name.clone())));
    }
    names.insert(CollectionId::MY_GAMES, "My games".into());
    names.insert(CollectionId::MY_STUDIES, "My studies".into());
    names.extend(catalogue.names().map(|(collection, name)| (collection, name.clone())));
    Ok(names)
}
