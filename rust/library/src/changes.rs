//! Deleting, moving and renaming, which change the catalogue and never a game's file.

use crate::catalogue::{Fact, State};
use crate::database::Database;
use crate::disk;
use crate::error::Result;
use crate::ids::{CollectionId, Fingerprint, GameId, GameSet, IdSet, unique_number};
use crate::index::card::{self, Flag};
use crate::recognising::recognise;

/// What [`Database::undo`] needs to take one change back.
#[derive(Clone, Debug, Default)]
pub struct Undo(pub(crate) Vec<Step>);

/// What a change did to one game.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Step {
    State { game: GameId, before: State, after: State },
    Home { game: GameId, before: Option<CollectionId>, after: Option<CollectionId> },
    Guest { game: GameId, host: CollectionId, is_added: bool },
}

impl Step {
    fn game(self) -> GameId {
        let (Self::State { game, .. } | Self::Home { game, .. } | Self::Guest { game, .. }) = self;
        game
    }

    fn reversed(self) -> Self {
        match self {
            Self::State { game, before, after } => {
                Self::State { game, before: after, after: before }
            }
            Self::Home { game, before, after } => Self::Home { game, before: after, after: before },
            Self::Guest { game, host, is_added } => Self::Guest { game, host, is_added: !is_added },
        }
    }

    fn fact(self) -> Fact {
        match self {
            Self::State { game, after, .. } => Fact::State(game, after),
            Self::Home { game, after, .. } => Fact::Home(game, after),
            Self::Guest { game, host, is_added } => Fact::Guest(game, host, is_added),
        }
    }
}

impl Database {
    /// Deletes the games, with the copies that they hide `within` a collection or, without one,
    /// anywhere. [`Filter::is_deleted`](crate::Filter::is_deleted) finds them until they are erased.
    /// A game that was only [added](Self::add_games) to that collection just leaves it.
    pub fn delete(&mut self, games: &GameSet, within: Option<CollectionId>) -> Result<Undo> {
        let games = self.with_twins(games, within, |state| state == State::Kept)?;
        let catalogue = self.catalogue.read()?;
        let step = |game| match within.filter(|&host| catalogue.is_guest(game, host)) {
            Some(host) => Step::Guest { game, host, is_added: false },
            None => Step::State { game, before: State::Kept, after: State::Deleted },
        };
        let steps = games.into_iter().map(step).collect();
        drop(catalogue);
        self.take_steps(steps)
    }

    /// Brings deleted games back.
    pub fn restore(&mut self, games: &GameSet) -> Result<Undo> {
        let games = self.with_twins(games, None, State::can_be_restored)?;
        let catalogue = self.catalogue.read()?;
        let step = |game| Step::State { game, before: catalogue.state(game), after: State::Kept };
        let steps = games.into_iter().map(step).collect();
        drop(catalogue);
        self.take_steps(steps)
    }

    /// Moves the games `to` a collection, with the same copies as [`Self::delete`] takes. A game that
    /// was only added to the collection that it leaves keeps its home.
    pub fn move_games(
        &mut self,
        games: &GameSet,
        within: Option<CollectionId>,
        to: CollectionId,
    ) -> Result<Undo> {
        let games = self.with_twins(games, within, |state| state == State::Kept)?;
        let (strangers, mut steps) = (self.homed_elsewhere(&games, to)?, Vec::new());
        let catalogue = self.catalogue.read()?;
        for game in games {
            match within.filter(|&host| catalogue.is_guest(game, host)) {
                Some(host) if host == to => {}
                Some(host) => {
                    steps.push(Step::Guest { game, host, is_added: false });
                    if strangers.contains(&game) {
                        steps.push(Step::Guest { game, host: to, is_added: true });
                    }
                }
                None => {
                    steps.push(Step::Home { game, before: catalogue.home(game), after: Some(to) });
                    if catalogue.is_guest(game, to) {
                        steps.push(Step::Guest { game, host: to, is_added: false });
                    }
                }
            }
        }
        drop(catalogue);
        self.take_steps(steps)
    }

    /// Lists the games in one more collection. They stay where they are too, with the same notes.
    pub fn add_games(&mut self, games: &GameSet, to: CollectionId) -> Result<Undo> {
        let step = |game| Step::Guest { game, host: to, is_added: true };
        self.take_steps(self.homed_elsewhere(&games.0, to)?.into_iter().map(step).collect())
    }

    /// Those of the games whose home is not `collection`.
    fn homed_elsewhere(
        &self,
        games: &IdSet<GameId>,
        collection: CollectionId,
    ) -> Result<IdSet<GameId>> {
        self.ask(|sql, catalogue| {
            let mut elsewhere = games.clone();
            card::for_each(sql, |_, card| {
                let game = card.id(catalogue);
                if card.collection(game, catalogue) == collection {
                    elsewhere.remove(&game);
                }
            })?;
            Ok(elsewhere)
        })
    }

    /// Makes a collection, which is listed once it has games.
    pub fn create_collection(&mut self, name: &str) -> Result<CollectionId> {
        let id = CollectionId(unique_number());
        self.rename(id, name).map(|()| id)
    }

    /// Renames a collection. A blank name changes nothing.
    pub fn rename(&mut self, collection: CollectionId, name: &str) -> Result<()> {
        let name = name.split_whitespace().collect::<Vec<_>>().join(" ");
        if !name.is_empty() {
            self.catalogue.add(vec![Fact::Name(collection, name)])?;
        }
        self.ask(|sql, _| recognise(sql, &self.catalogue))
    }

    /// Takes one change back. A game that has been changed in the same way since is left as it is.
    pub fn undo(&mut self, undo: &Undo) -> Result<()> {
        self.take_steps(undo.0.iter().map(|step| step.reversed()).collect()).map(drop)
    }

    /// Takes the steps whose games are still as they expect, all or none.
    pub(crate) fn take_steps(&self, mut steps: Vec<Step>) -> Result<Undo> {
        if steps.is_empty() {
            return Ok(Undo::default());
        }
        let copies = self.unknown_copies(&steps.iter().map(|step| step.game()).collect())?;
        let lock = disk::lock(&self.folder);
        let catalogue = self.catalogue.read()?;
        steps.retain(|&step| match step {
            Step::State { game, before, .. } => catalogue.state(game) == before,
            Step::Home { game, before, .. } => catalogue.home(game) == before,
            Step::Guest { game, host, is_added } => catalogue.is_guest(game, host) != is_added,
        });
        drop(catalogue);
        let identities = copies.into_iter().map(|copy| Fact::Identity(copy, copy.id()));
        self.catalogue.add(identities.chain(steps.iter().map(|step| step.fact())).collect())?;
        drop(lock);
        // The files may be renamed before the next refresh. The change is made even if this fails.
        _ = self.ask(|sql, _| recognise(sql, &self.catalogue));
        Ok(Undo(steps))
    }

    /// The fingerprints of those games that the catalogue would not know again.
    fn unknown_copies(&self, games: &IdSet<GameId>) -> Result<IdSet<Fingerprint>> {
        self.ask(|sql, catalogue| {
            let mut copies = IdSet::default();
            card::for_each(sql, |_, card| {
                let copy = card.known_as(catalogue);
                if games.contains(&copy.id()) && !catalogue.knows(copy) {
                    copies.insert(copy);
                }
            })?;
            Ok(copies)
        })
    }

    /// Otherwise a hidden copy would take the place of the game that was deleted or moved.
    pub(crate) fn with_twins(
        &self,
        games: &GameSet,
        within: Option<CollectionId>,
        is_meant: fn(State) -> bool,
    ) -> Result<IdSet<GameId>> {
        self.ask(|sql, catalogue| {
            let mut twins = IdSet::default();
            card::for_each(sql, |_, card| {
                if games.contains(card.id(catalogue)) {
                    twins.insert(u64::from(card.twin));
                }
            })?;
            // A game whose file is just being read again has no card.
            let mut all = games.0.clone();
            card::for_each(sql, |_, card| {
                // An edited copy has a row of its own.
                let is_edited = card.is(Flag::Revision) || card.is(Flag::Replaced);
                if !is_edited && twins.contains(&card.twin.into()) {
                    let game = card.id(catalogue);
                    let is_within = |within| {
                        within == card.collection(game, catalogue)
                            || catalogue.is_guest(game, within)
                    };
                    if within.is_none_or(is_within) {
                        all.insert(game);
                    }
                }
            })?;
            all.retain(|&game| is_meant(catalogue.state(game)));
            Ok(all)
        })
    }
}
