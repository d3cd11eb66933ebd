//! Lists of games.

use super::filter::Filter;
use super::scan::scan_listed;
use crate::database::Database;
use crate::error::Result;
use crate::ids::GameId;
use crate::index::card::Card;
use crate::index::names;

/// Room that takes no memory until it is used. It is over 32 MB, because glibc would keep a smaller
/// block once it is freed, for each thread that has searched.
const ROOM: usize = 2_200_000;

/// How a list is sorted. Games that lack what is compared come last.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Order {
    /// The latest import or save first, a folder's files by name, and a file's games as it has them.
    #[default]
    Natural,
    /// By the date played, backwards.
    Newest,
    /// By the date played.
    Oldest,
    /// By Red's name.
    Red,
    /// By Black's name.
    Black,
    /// By the opening's code.
    Opening,
    /// By the number of moves, backwards.
    Longest,
    /// By the title and the event.
    Event,
    /// Red's wins, the draws and Black's wins.
    Result,
}

/// An order, and which way it runs.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Sorting {
    /// What is compared.
    pub order: Order,
    /// Whether it runs the other way. Games that lack what is compared are still last.
    pub is_reversed: bool,
}

impl From<Order> for Sorting {
    fn from(order: Order) -> Self {
        Self { order, is_reversed: false }
    }
}

/// The games that a search found, in order. [`Database::summary`] tells more of each.
#[derive(Clone, Debug, Default)]
pub struct Found(pub(super) Vec<Hit>);

/// Packed, because a screen holds one list of a million games while the next is made.
#[derive(Clone, Copy, Debug)]
#[repr(Rust, packed(4))]
pub(super) struct Hit {
    pub(super) id: GameId,
    pub(super) row: u32,
}

impl Found {
    /// The number of games.
    pub fn len(&self) -> usize {
        self.0.len()
    }

    /// Whether there are none.
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// The game at `index`.
    pub fn id(&self, index: usize) -> Option<GameId> {
        self.0.get(index).map(|hit| hit.id)
    }

    /// Every game in turn.
    pub fn ids(&self) -> impl Iterator<Item = GameId> {
        self.0.iter().map(|hit| hit.id)
    }

    /// The games at these indices, as a list of their own.
    pub fn part(&self, indices: impl IntoIterator<Item = usize>) -> Self {
        Self(indices.into_iter().filter_map(|index| self.0.get(index).copied()).collect())
    }
}

impl Database {
    /// The games that the filter means. Copies with the same notes are there once.
    pub fn find(&mut self, filter: &Filter, sorting: impl Into<Sorting>) -> Result<Found> {
        let Sorting { order, is_reversed } = sorting.into();
        let mut ranked = self.ask(|sql, catalogue| {
            let by_name = matches!(order, Order::Red | Order::Black | Order::Event);
            let names = if by_name { names::ranks(sql)? } else { Vec::new() };
            let mut ranked = Vec::with_capacity(ROOM);
            scan_listed(sql, catalogue, filter, |row, card, game| {
                let rank = rank(card, order, &names);
                let rank = if is_reversed && rank != u32::MAX { u32::MAX - 1 - rank } else { rank };
                ranked.push((rank, Hit { id: game.id, row }));
            })?;
            Ok(ranked)
        })?;
        if order == Order::Natural {
            // With the latest file first, there is mostly nothing left to sort.
            ranked.reverse();
            for run in ranked.chunk_by_mut(|a, b| a.0 > b.0) {
                run.reverse();
            }
        }
        ranked.sort_unstable_by_key(|&(rank, hit)| (rank, hit.row));
        let mut hits: Vec<_> = ranked.into_iter().map(|(_, hit)| hit).collect();
        hits.shrink_to_fit();
        Ok(Found(hits))
    }

    /// The number of games that the library shows.
    pub(crate) fn count(&self) -> Result<usize> {
        self.ask(|sql, catalogue| {
            let mut count = 0;
            scan_listed(sql, catalogue, &Filter::default(), |_, _, _| count += 1)?;
            Ok(count)
        })
    }
}

fn rank(card: &Card, order: Order, names: &[u32]) -> u32 {
    let [a, b, c] = card.opening;
    let name = |name: u32| names.get(name as usize).copied().unwrap_or(u32::MAX);
    match order {
        Order::Natural => !card.place,
        Order::Newest => !card.date,
        Order::Oldest => card.date.wrapping_sub(1),
        Order::Red => name(card.names.red),
        Order::Black => name(card.names.black),
        Order::Opening => u32::from_be_bytes([0, a, b, c]).wrapping_sub(1),
        Order::Longest => !card.plies,
        Order::Event => name(card.names.event),
        Order::Result => u32::from(card.result).wrapping_sub(1),
    }
}
