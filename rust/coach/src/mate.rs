//! Why a side has no move.

use xiangqi_rules::{Bitboard, Kind, Move, Position, Square, attacks};

/// The facts that make a position checkmate or stalemate.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Mate {
    /// The losing general.
    pub general: Square,
    /// The pieces that give check; none in stalemate.
    pub checkers: Bitboard,
    /// The pieces that checking cannons fire over.
    pub screens: Bitboard,
    /// The general's steps that are attacked, each with its attackers. The other general is one if
    /// the two would face each other.
    pub covered: Vec<(Square, Bitboard)>,
    /// The general's steps that its own pieces stand on.
    pub blocked: Bitboard,
    /// The pieces whose move would do, if it did not expose the general to another attack, each with
    /// those attackers.
    pub pinned: Vec<(Square, Bitboard)>,
}

impl Mate {
    /// `None` if the side to move has a legal move.
    pub fn of(position: &Position) -> Option<Self> {
        if position.has_legal_move() {
            return None;
        }
        let side = position.turn();
        let (general, checkers) = (position.general(side), position.checkers());
        let own = position.by_side(side);
        let attackers_after = |from, to| position.after(Move::new(from, to)).checkers_of(side);

        let steps = attacks::general(general);
        let cannons = checkers & position.by_kind(Kind::Cannon);
        let lines_of_fire: Bitboard =
            cannons.flat_map(|cannon| attacks::between(cannon, general)).collect();
        let pinners = |from| -> Bitboard {
            let threats = (position.reach(from) & !own).map(|to| attackers_after(from, to));
            threats.filter(|by| !by.intersects(checkers)).flatten().collect()
        };
        Some(Self {
            general,
            checkers,
            screens: lines_of_fire & position.occupied(),
            covered: (steps & !own).map(|to| (to, attackers_after(general, to))).collect(),
            blocked: steps & own,
            pinned: (own & !Bitboard::of(general))
                .map(|from| (from, pinners(from)))
                .filter(|(_, by)| !by.is_empty())
                .collect(),
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn facts(fen: &str) -> String {
        let mate = Mate::of(&fen.parse().unwrap()).unwrap();
        let names =
            |set: Bitboard| set.map(|square| square.to_string()).collect::<Vec<_>>().join("+");
        let pairs = |pairs: &[(Square, Bitboard)]| {
            let pairs = pairs.iter().map(|&(at, by)| format!("{at}<{}", names(by)));
            pairs.collect::<Vec<_>>().join(" ")
        };
        format!(
            "{} | check {} | screens {} | covered {} | blocked {} | pinned {}",
            mate.general,
            names(mate.checkers),
            names(mate.screens),
            pairs(&mate.covered),
            names(mate.blocked),
            pairs(&mate.pinned)
        )
    }

    #[test]
    fn double_cannons_cover_the_step_forward_with_one_of_them() {
        assert_eq!(
            facts("3aka3/9/9/4C4/9/4C4/9/9/9/3K5 b"),
            "e9 | check e4 | screens e6 | covered e8<e4 | blocked d9+f9 | pinned d9<e6 f9<e6"
        );
    }

    #[test]
    fn a_chariot_covers_the_point_behind_the_general() {
        assert_eq!(
            facts("R3k4/8R/9/9/9/9/9/9/9/3K5 b"),
            "e9 | check a9 | screens  | covered e8<i8 d9<d0+a9 f9<a9 | blocked  | pinned "
        );
    }

    #[test]
    fn stalemate_has_no_checker_and_counts_the_facing_general() {
        assert_eq!(
            facts("3k5/R8/9/9/9/9/9/9/9/4K4 b"),
            "d9 | check  | screens  | covered d8<a8 e9<e0 | blocked  | pinned "
        );
    }

    #[test]
    fn a_piece_that_shields_its_general_is_named() {
        assert_eq!(
            facts("R3k4/4n4/9/9/9/9/9/9/9/3KR4 b"),
            "e9 | check a9 | screens  | covered d9<d0+a9 f9<a9 | blocked e8 | pinned e8<e0"
        );
    }

    #[test]
    fn random_games_end_with_every_step_accounted_for() {
        let (mut random, mut mates) = (fastrand::Rng::with_seed(12), 0);
        for _ in 0..60 {
            let mut position = Position::default();
            for _ in 0..400 {
                let Some(mv) = random.choice(position.legal_moves()) else { break };
                assert_eq!(Mate::of(&position), None);
                position.play(mv);
            }
            let Some(mate) = Mate::of(&position) else { continue };
            mates += 1;
            let enemies = position.by_side(!position.turn());
            assert!(mate.covered.iter().all(|&(_, by)| !by.is_empty() && by & enemies == by));
            let cannons = mate.checkers & position.by_kind(Kind::Cannon);
            assert_eq!(mate.screens.len(), cannons.len());
        }
        assert!(mates > 10, "{mates}");
    }
}
