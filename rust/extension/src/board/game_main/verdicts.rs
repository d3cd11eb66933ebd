//! Why a move was refused, why a side is about to forfeit, and why the game on show has ended.

use godot::prelude::*;
use xiangqi_coach::Mate;
use xiangqi_rules::{Bitboard, Ending, Square};

use super::GameMain;
use crate::convert::{side_name, string, strings};
use crate::wording;

#[godot_api(secondary)]
impl GameMain {
    /// Why the last move was refused, or why an edited position is impossible: a `code` for
    /// programs, a `text` for people and the `squares` to blame. Empty if nothing is wrong.
    #[func]
    fn get_refusal(&self) -> VarDictionary {
        let (code, text, squares) = match (self.board.diagram(), self.board.marks().refusal) {
            (Some(diagram), _) => match diagram.setup.position() {
                Err(fault) => {
                    ("impossible-position", wording::fault(fault), wording::fault_squares(fault))
                }
                Ok(_) => return VarDictionary::new(),
            },
            (None, Some((mv, why))) => (
                wording::refusal_code(why),
                wording::refusal(why),
                wording::refusal_squares(mv, why),
            ),
            (None, None) => return VarDictionary::new(),
        };
        vdict! { "code" => code, "text" => text, "squares" => &strings(squares) }
    }

    /// A repetition that loses if it goes on, or has just lost: the `offender`, the points of its
    /// `attackers` and their `target`, the `attacks` that stand now as moves, and a `text`. Empty for none.
    #[func]
    fn get_warning(&self) -> VarDictionary {
        self.board.forfeit().map_or_else(VarDictionary::new, |(forfeit, cycles_left)| {
            vdict! {
                "offender" => side_name(forfeit.offender),
                "attackers" => &strings(forfeit.attackers),
                "target" => &string(forfeit.target),
                "attacks" => &strings(forfeit.standing_attacks(self.board.position())),
                "text" => wording::warning(&forfeit, cycles_left),
            }
        })
    }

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
        vdict! {
            "general" => &string(mate.general),
            "checkers" => &strings(mate.checkers),
            "screens" => &strings(mate.screens),
            "blocked" => &strings(mate.blocked),
            "covered" => &attackers_by_point(&mate.covered),
            "pinned" => &attackers_by_point(&mate.pinned),
            "text" => wording::mate(position, &mate),
        }
    }
}

fn attackers_by_point(pairs: &[(Square, Bitboard)]) -> VarDictionary {
    let mut all = VarDictionary::new();
    for &(point, by) in pairs {
        all.set(&string(point), &strings(by));
    }
    all
}
