//! Static exchange evaluation: who comes out ahead when both sides capture on one point.

use xiangqi_rules::attacks::{self, Occupancy};
use xiangqi_rules::{Bitboard, Kind, Move, Position, Square};

const CHEAPEST_FIRST: [Kind; 7] = [
    Kind::Soldier,
    Kind::Advisor,
    Kind::Elephant,
    Kind::Horse,
    Kind::Cannon,
    Kind::Chariot,
    Kind::General,
];

/// In centipawns.
#[cfg_attr(not(feature = "training"), allow(unreachable_pub))]
pub fn worth(kind: Kind) -> i32 {
    match kind {
        Kind::Soldier => 110,
        Kind::Advisor | Kind::Elephant => 170,
        Kind::Horse | Kind::Cannon => 430,
        Kind::Chariot => 950,
        Kind::General => 10_000,
    }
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
        let Some((kind, from)) = cheapest_free(position, attackers, &occupancy, standing) else {
            break;
        };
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

/// The cheapest of one side's `attackers` that does not open a line to its general by leaving.
#[inline]
fn cheapest_free(
    position: &Position,
    attackers: Bitboard,
    occupancy: &Occupancy,
    standing: Bitboard,
) -> Option<(Kind, Square)> {
    let side = position.piece_at(attackers.first()?)?.side;
    let general = position.general(side);
    let aligned = attacks::lines(general) & position.by_side(!side) & standing;
    let cannons = aligned & position.by_kind(Kind::Cannon);
    let direct = aligned & (position.by_kind(Kind::Chariot) | position.by_kind(Kind::General));
    let is_free = |&from: &Square| {
        (cannons | direct).is_empty() || from == general || {
            let mut occupancy = *occupancy;
            occupancy.remove(from);
            !attacks::chariot(general, &occupancy).intersects(direct)
                && !attacks::cannon(general, &occupancy).intersects(cannons)
        }
    };
    let of_kind = |&kind: &Kind| Some((kind, (attackers & position.by_kind(kind)).find(is_free)?));
    CHEAPEST_FIRST.iter().find_map(of_kind)
}

#[cfg(test)]
mod tests {
    use super::exchange_wins;

    #[test]
    fn exchanges_follow_the_screens() {
        for (fen, mv, result) in [
            // A free soldier, then one guarded by a chariot.
            ("3k5/9/9/4p4/9/9/4R4/9/9/5K3 w", "e3e6", 110),
            ("3k5/9/9/r3p4/9/9/4R4/9/9/5K3 w", "e3e6", 110 - 950),
            // A cannon guards only over a screen, and the capturing piece may have been it.
            ("3k5/9/9/c1p1p4/9/9/4R4/9/9/5K3 w", "e3e6", 110 - 950),
            ("3k5/9/9/c1R1p4/9/9/9/9/9/5K3 w", "c6e6", 110),
            // An elephant that a cannon pins guards nothing.
            ("2b1k4/4a4/4b4/2R6/9/4C4/9/9/9/3K5 w", "c6c9", 170),
            // The second chariot takes back.
            ("3k5/9/9/r3n4/9/9/4R4/4R4/9/5K3 w", "e3e6", 430),
        ] {
            let wins =
                |threshold| exchange_wins(&fen.parse().unwrap(), mv.parse().unwrap(), threshold);
            assert!(wins(result) && !wins(result + 1), "{fen}");
        }
    }
}
