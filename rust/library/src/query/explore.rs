//! The moves played from a position.

use std::cmp::Reverse;
use std::collections::HashSet;

use xiangqi_rules::{Move, Square};

use super::filter::Filter;
use super::scan::scan;
use crate::database::Database;
use crate::error::Result;
use crate::index::card::Flag;
use crate::index::positions::Pair;

/// A move, and how the games that made it ended. Some may have no result.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Continuation {
    /// The move, as it is played in the position asked for.
    pub mv: Move,
    /// The number of games.
    pub games: u32,
    /// How many of them Red won.
    pub red: u32,
    /// How many were drawn.
    pub draws: u32,
    /// How many Black won.
    pub black: u32,
}

#[derive(Clone, Copy, Default)]
struct Tally {
    /// In the order of the cards' results.
    results: [u32; 4],
    /// How often it was played, less how often its mirror image was.
    lead: i64,
    /// One more than the last row counted.
    counted: u32,
}

impl Database {
    /// The moves that the filter's games made from its position, the commonest first. A game that
    /// returns to the position counts once for each move that it tried, and so do all its copies
    /// together, whatever their notes.
    ///
    /// In a position that is its own mirror image, such as the start, a move and its mirror image are
    /// one, under the name of the commoner.
    pub fn explore(&mut self, filter: &Filter) -> Result<Vec<Continuation>> {
        let Some(position) = &filter.position else { return Ok(Vec::new()) };
        let are_merged = !filter.is_unmirrored && Pair::of(position).is_symmetric();
        // Of two that are as common, the one from Red's right is named.
        let counted_as = |mv: Move| if are_merged { mv.max(mv.mirrored()) } else { mv };
        let slot = |mv: Move| mv.from.index() * Square::COUNT + mv.to.index();
        let tallies = self.ask(|sql, catalogue| {
            let mut tallies = vec![Tally::default(); Square::COUNT * Square::COUNT];
            let mut counted_copies = HashSet::new();
            scan(sql, catalogue, filter, |row, card, _, visits| {
                for mv in visits.iter().filter_map(|visit| visit.next) {
                    let tally = &mut tallies[slot(counted_as(mv))];
                    let is_new = std::mem::replace(&mut tally.counted, row + 1) != row + 1
                        && (!card.is(Flag::SharesGroup)
                            || counted_copies.insert((card.group, counted_as(mv))));
                    if is_new {
                        tally.results[card.counted_result()] += 1;
                        tally.lead += if counted_as(mv) == mv { 1 } else { -1 };
                    }
                }
            })?;
            Ok(tallies)
        })?;
        let continuation = |mv: Move| {
            let Tally { results: [unknown, red, draws, black], lead, .. } = tallies[slot(mv)];
            let (mv, games) =
                (if lead < 0 { mv.mirrored() } else { mv }, unknown + red + draws + black);
            (games > 0).then_some(Continuation { mv, games, red, draws, black })
        };
        let mut moves: Vec<_> =
            position.legal_moves().into_iter().filter_map(continuation).collect();
        moves.sort_by_key(|found| (Reverse(found.games), found.mv));
        Ok(moves)
    }
}
