//! The covered pieces of a game of Jieqi between two devices, which both have shuffled.
//!
//! A move that reveals something takes two steps. Its player lifts the piece, which binds them to the
//! move and takes their lock off it. The other then shows it, by taking theirs off. From a piece that
//! is taken only its owner's lock comes off, so only its captor can read it.

use serde::{Deserialize, Serialize};
use xiangqi_rules::{Covers, Game, Move, Piece, Position, Side, Square, Variant};

use super::cards::{CARDS, Lock, Opened, Word, faces};
use super::role::Role;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(super) struct Deck {
    /// The keys of those who have shuffled: the host's, and then the guest's.
    keys: Vec<Word>,
    /// As the last of them left the cards, in the order of the points.
    cards: Vec<Word>,
    /// One for each move that has revealed something.
    draws: Vec<(Lift, Show)>,
    /// The move that waits to be shown.
    pub(super) lifted: Option<Lift>,
}

/// One player's shuffle.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Shuffle {
    key: Word,
    cards: Vec<Word>,
}

/// A move in ICCS and, if it turns a piece over, that piece without its player's lock.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Lift(pub(super) String, Option<Opened>);

/// The other player's answer: the piece turned over and the piece taken, each without that one's lock.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Show(Option<Opened>, Option<Opened>);

fn all_covered() -> Covers {
    Variant::Jieqi.start().covers().unwrap_or(Covers::NONE)
}

/// The piece on an open card.
fn piece_on(face: Word) -> Option<Piece> {
    let place = faces().iter().position(|&known| known == face)?;
    Side::ALL.into_iter().flat_map(|side| all_covered().pool(side)).nth(place)
}

impl Deck {
    /// Whose shuffle is due, until both have had theirs.
    pub(super) fn shuffler(&self) -> Option<Role> {
        [Role::Host, Role::Guest].get(self.keys.len()).copied()
    }

    /// Whether a move may be made.
    pub(super) fn is_ready(&self) -> bool {
        self.shuffler().is_none() && self.lifted.is_none()
    }

    /// What `lock` makes of the cards so far.
    pub(super) fn shuffled_by(&self, lock: &Lock) -> Option<Shuffle> {
        let cards = lock.shuffle(if self.keys.is_empty() { faces() } else { &self.cards })?;
        Some(Shuffle { key: lock.key(), cards })
    }

    pub(super) fn take_shuffle(&mut self, role: Role, shuffle: &Shuffle) -> Option<()> {
        let is_side_sorted = |cards: &[Word]| cards.is_sorted_by(|a, b| a < b);
        let is_sound = self.shuffler() == Some(role)
            && shuffle.cards.len() == CARDS
            && shuffle.cards.chunks(CARDS / 2).all(is_side_sorted)
            && shuffle.cards.iter().chain([&shuffle.key]).all(|card| card.point().is_some());
        is_sound.then(|| {
            self.keys.push(shuffle.key);
            self.cards.clone_from(&shuffle.cards);
        })
    }

    fn card_on(&self, square: Square) -> Option<Word> {
        self.cards.get(all_covered().points().position(|point| point == square)?).copied()
    }

    pub(super) fn lift(&self, position: &Position, mv: Move, lock: &Lock) -> Option<Lift> {
        let turned = position.is_covered(mv.from).then(|| lock.open(self.card_on(mv.from)?));
        Some(Lift(mv.points().to_string(), turned.map_or(Some(None), |opened| opened.map(Some))?))
    }

    /// Whether `mover` may lift so in `position`.
    pub(super) fn allows(&self, position: &Position, mover: Role, lift: &Lift) -> bool {
        let Ok(mv) = lift.0.parse::<Move>() else { return false };
        let is_proved = |opened: Opened| {
            let locked = self.card_on(mv.from).zip(self.keys.get(mover as usize));
            locked.is_some_and(|(card, &key)| opened.checked(card, key).is_some())
        };
        mv == mv.points()
            && position.is_legal(mv)
            && position.is_revealing(mv)
            && position.is_covered(mv.from) == lift.1.is_some()
            && lift.1.is_none_or(is_proved)
    }

    /// The answer to the lifted move, from the player with `lock`.
    pub(super) fn show(&self, position: &Position, lock: &Lock) -> Option<Show> {
        let Lift(mv, turned) = self.lifted.as_ref()?;
        let to = mv.parse::<Move>().ok()?.to;
        let taken = self.card_on(to).filter(|_| position.is_covered(to));
        Some(Show(
            turned.and_then(|half| lock.open(half.0)),
            taken.and_then(|card| lock.open(card)),
        ))
    }

    /// The lifted move with the piece that it turns over, if `show` is the true answer to it.
    fn resolve(&self, position: &Position, mover: Role, lift: &Lift, show: Show) -> Option<Move> {
        let (mv, key) = (lift.0.parse::<Move>().ok()?, *self.keys.get(mover.other() as usize)?);
        if position.is_covered(mv.to) {
            show.1?.checked(self.card_on(mv.to)?, key)?;
        }
        let Some(half) = lift.1 else { return Some(mv) };
        let piece = piece_on(show.0?.checked(half.0, key)?)?;
        (piece.side == position.turn()).then(|| mv.revealing(piece))
    }

    /// Completes the lifted move of `mover` in `game`.
    pub(super) fn take_show(&mut self, game: &mut Game, mover: Role, show: Show) -> Option<()> {
        let mv = self.resolve(game.position(), mover, self.lifted.as_ref()?, show)?;
        game.play(mv).ok()?;
        self.draws.extend(self.lifted.take().map(|lift| (lift, show)));
        Some(())
    }

    /// Each move of `game` that revealed something, with the position before it and its evidence.
    fn drawn<'a>(
        &'a self,
        game: &'a Game,
    ) -> impl Iterator<Item = (&'a Position, Move, &'a (Lift, Show))> {
        let played = game.positions().iter().zip(game.moves());
        let revealing = played.filter(|&(position, &mv)| position.is_revealing(mv));
        revealing.zip(&self.draws).map(|((position, &mv), draw)| (position, mv, draw))
    }

    /// The covered pieces that `side` has taken in `game`, each still under that side's own lock.
    pub(super) fn booty(&self, game: &Game, side: Side) -> Vec<(Square, Word)> {
        let own = self.drawn(game).filter(|(position, ..)| position.turn() == side);
        own.filter_map(|(_, mv, (_, show))| Some((mv.to, show.1?.0))).collect()
    }

    /// What one of those is.
    pub(super) fn read(card: Word, lock: &Lock) -> Option<Piece> {
        piece_on(lock.peek(card)?)
    }

    /// Whether `next`, the deck of `game`, has come from this one by the rules. `shuffle` is the
    /// guest's, if it has sent one, and `role_of` says who has which side.
    pub(super) fn can_become(
        &self,
        (next, game): (&Self, &Game),
        shuffle: Option<&Shuffle>,
        role_of: impl Fn(Side) -> Role,
    ) -> bool {
        let mut dealt =
            Self { keys: self.keys.clone(), cards: self.cards.clone(), ..Self::default() };
        let hosts = next.keys.first().map(|&key| Shuffle { key, cards: next.cards.clone() });
        match (self.shuffler(), hosts.as_ref(), shuffle) {
            (Some(Role::Host), Some(shuffle), _) => _ = dealt.take_shuffle(Role::Host, shuffle),
            (Some(Role::Guest), _, Some(shuffle)) => _ = dealt.take_shuffle(Role::Guest, shuffle),
            _ => {}
        }
        let is_proved = |(position, mv, (lift, show)): (&Position, Move, &(Lift, Show))| {
            let mover = role_of(position.turn());
            next.allows(position, mover, lift)
                && next.resolve(position, mover, lift, *show) == Some(mv)
        };
        // Whoever has lifted a piece may know it by now, and must not make another move of it.
        let sequel = next.draws.get(self.draws.len()).map(|draw| &draw.0).or(next.lifted.as_ref());
        let played = game.positions().iter().zip(game.moves());
        (&dealt.keys, &dealt.cards) == (&next.keys, &next.cards)
            && next.draws.starts_with(&self.draws)
            && next.draws.len() == played.filter(|&(at, &mv)| at.is_revealing(mv)).count()
            && next.drawn(game).skip(self.draws.len()).all(is_proved)
            && self.lifted.as_ref().is_none_or(|lift| Some(lift) == sequel)
            && next.lifted.as_ref().is_none_or(|lift| {
                next.allows(game.position(), role_of(game.position().turn()), lift)
            })
    }
}
