//! Mates that horses and soldiers would give after several moves, if the other side only waited.

use std::collections::HashMap;

use xiangqi_rules::{Kind, Move, Position};

use super::checks::direct_mate;
use super::searcher::Searcher;

/// With more attackers, or faster ones, there are too many marches to try.
const MOST_MARCHERS: u32 = 2;

/// By position and number of moves, whether a march mates.
#[derive(Default)]
pub(super) struct Marches(HashMap<(u64, usize), bool>);

impl Marches {
    /// Whether the side to move has only a few attackers, and slow ones.
    pub(super) fn suit(position: &Position) -> bool {
        let count = |kind| position.pieces(position.turn(), kind).len();
        count(Kind::Chariot) + count(Kind::Cannon) == 0
            && count(Kind::Horse) + count(Kind::Soldier) <= MOST_MARCHERS
    }

    /// Whether `mv`, which is no check, threatens to mate in at most `moves` more.
    pub(super) fn threatens(
        &mut self,
        searcher: &mut Searcher,
        position: &Position,
        mv: Move,
        moves: usize,
    ) -> bool {
        let mut after = position.after(mv);
        after.pass();
        direct_mate(&after).is_some() || moves > 1 && self.goes_on(searcher, &after, moves - 1)
    }

    fn goes_on(&mut self, searcher: &mut Searcher, position: &Position, moves: usize) -> bool {
        if let Some(&known) = self.0.get(&(position.key(), moves)) {
            return known;
        }
        let marchers = position.by_kind(Kind::Horse) | position.by_kind(Kind::Soldier);
        let mates = position.legal_moves().into_iter().any(|mv| {
            let is_step = marchers.contains(mv.from) && !position.after(mv).is_check();
            is_step && self.threatens(searcher, position, mv, moves)
        });
        searcher.count_node();
        self.0.insert((position.key(), moves), mates);
        mates
    }
}
