//! The traditional ways for a stronger player to give odds.

use xiangqi_rules::{Position, Setup, Side, Square};

/// Each handicap's name, and the points it clears as Red sees them.
const HANDICAPS: [(&str, &str); 6] = [
    ("none", ""),
    ("left-horse", "b0"),
    ("both-horses", "b0 h0"),
    ("chariot", "a0"),
    ("both-chariots", "a0 i0"),
    ("nine-pieces", "a3 c3 e3 g3 i3 c0 d0 f0 g0"),
];

/// The start in which `giver` plays without some pieces. Red still moves first.
pub fn handicap_start(name: &str, giver: Side) -> Option<Setup> {
    let (_, points) = HANDICAPS.iter().find(|handicap| handicap.0 == name)?;
    let mut setup = Setup::default();
    for square in points.split(' ').filter_map(|name| name.parse::<Square>().ok()) {
        let own_left = if giver == Side::Red { square } else { square.mirrored() };
        setup.set(own_left.relative_to(giver), None);
    }
    Some(setup)
}

/// Whether it is the usual start or one of the handicaps.
pub(crate) fn is_traditional_start(position: &Position) -> bool {
    let starts = HANDICAPS.iter().flat_map(|it| Side::ALL.map(|giver| handicap_start(it.0, giver)));
    starts.flatten().any(|start| start == position.setup())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_giver_loses_the_named_pieces() {
        let fen =
            |name, giver| handicap_start(name, giver).unwrap().position().unwrap().to_string();
        assert!(fen("left-horse", Side::Black).starts_with("rnbakab1r/"));
        assert!(fen("left-horse", Side::Red).contains("/R1BAKABNR w"));
        assert!(fen("nine-pieces", Side::Red).contains("/9/9/9/1C5C1/9/RN2K2NR w"));
        assert_eq!(handicap_start("queen", Side::Red), None);
    }
}
