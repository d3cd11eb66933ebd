//! Why the game on show has ended.

use godot::prelude::*;
use xiangqi_play::Mate;
use xiangqi_rules::{Bitboard, Ending, Square};

use super::GameMain;
use crate::convert::{dictionary, string, strings};
use crate::wording;

#[godot_api(secondary)]
impl GameMain {
    /// Why the position on show is checkmate or stalemate; empty if it is neither. It has the points of
    /// the losing `general`, its `checkers`, their cannon `screens` and its steps `blocked` by its own
    /// pieces. `covered` maps its other steps to their attackers, and `pinned` the pieces that cannot
    /// help to those that hold them. `text` says it in words.
    #[func]
    fn get_mate(&self) -> VarDictionary {
        let ending = self.outcome_on_show().map(|outcome| outcome.ending);
        let is_stuck = matches!(ending, Some(Ending::Checkmate | Ending::Stalemate));
        let position = self.board.table().game().position();
        let Some(mate) = is_stuck.then(|| Mate::of(position)).flatten() else {
            return VarDictionary::new();
        };
        dictionary! {
            "general": string(mate.general),
            "checkers": strings(mate.checkers),
            "screens": strings(mate.screens),
            "blocked": strings(mate.blocked),
            "covered": attackers_by_point(&mate.covered),
            "pinned": attackers_by_point(&mate.pinned),
            "text": wording::mate(position, &mate),
        }
    }
}

fn attackers_by_point(pairs: &[(Square, Bitboard)]) -> VarDictionary {
    let mut all = VarDictionary::new();
    pairs.iter().for_each(|&(point, by)| all.set(&string(point), &strings(by)));
    all
}
