//! Static exchange evaluation: who comes out ahead when both sides capture on one point.

use xiangqi_rules::{Bitboard, Kind, Move, Position};

const CHEAPEST_FIRST: [Kind; 7] = [
    Kind::Soldier,
    Kind::Advisor,
    Kind::Elephant,
    Kind::Horse,
    Kind::Cannon,
    Kind::Chariot,
    Kind::General,
];

pub(super) fn worth(kind: Kind) -> i32 {
    [10_000, 170, 170, 430, 430, 950, 110][kind.index()]
}

/// Whether `mv` and the captures that follow on its point win at least `threshold` centipawns.
#[cfg_attr(not(feature = "training"), allow(unreachable_pub))]
pub fn exchange_wins(position: &Position, mv: Move, threshold: i32) -> bool {
    let worth_at = |square| position.piece_at(square).map_or(0, |piece| worth(piece.kind));
    let mut balance = worth_at(mv.to) - threshold;
    if balance < 0 {
        return false;
    }
    balance -= worth_at(mv.from);
    if balance >= 0 {
        return true;
    }
    let mut occupancy = *position.occupancy();
    occupancy.remove(mv.from);
    occupancy.insert(mv.to);
    let mut standing = !(Bitboard::of(mv.from) | Bitboard::of(mv.to));
    let mut side = !position.turn();
    loop {
        // Found afresh each time, since a capture can give or take a cannon's screen.
        let attackers = position.attackers(mv.to, &occupancy) & standing & position.by_side(side);
        let of_kind = |&kind: &Kind| Some((kind, (attackers & position.by_kind(kind)).first()?));
        let cheapest =
            if attackers.is_empty() { None } else { CHEAPEST_FIRST.iter().find_map(of_kind) };
        let Some((kind, from)) = cheapest else { break };
        occupancy.remove(from);
        standing ^= Bitboard::of(from);
        side = !side;
        balance = -balance - 1 - worth(kind);
        if balance >= 0 {
            break;
        }
    }
    side != position.turn()
}
