//! Finds direct checks without generating every move.

use xiangqi_rules::{Bitboard, Kind, Move, Position, attacks};

/// By kind, the points from which a piece of the side to move would give check.
pub(super) fn checking_points(position: &Position) -> [Bitboard; 7] {
    let (general, occupancy) = (position.general(!position.turn()), position.occupancy());
    Kind::ALL.map(|kind| match kind {
        Kind::Chariot => attacks::chariot(general, occupancy),
        Kind::Cannon => attacks::beyond_screens(general, occupancy),
        Kind::Horse => attacks::horse_origins(general, occupancy),
        Kind::Soldier => attacks::soldier_origins(position.turn(), general),
        Kind::General | Kind::Advisor | Kind::Elephant => Bitboard::EMPTY,
    })
}

/// A move that mates by the moved piece's own check.
pub(super) fn direct_mate(position: &Position) -> Option<Move> {
    let checks = checking_points(position);
    for kind in [Kind::Chariot, Kind::Cannon, Kind::Horse, Kind::Soldier] {
        for from in position.pieces(position.turn(), kind) {
            for to in position.reach(from) & checks[kind.index()] {
                let mv = Move::new(from, to);
                if position.is_legal(mv) && !position.after(mv).has_legal_move() {
                    return Some(mv);
                }
            }
        }
    }
    None
}
