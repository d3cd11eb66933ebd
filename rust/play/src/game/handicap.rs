//! The traditional ways for a stronger player to give odds.

use serde::{Deserialize, Serialize};
use strum::{EnumString, VariantArray};
use xiangqi_rules::{Position, Setup, Side, Square};

/// The pieces that a stronger player goes without.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, EnumString, VariantArray,
)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum Handicap {
    /// An even game.
    #[default]
    None,
    /// The horse on the giver's left.
    LeftHorse,
    /// Both horses.
    BothHorses,
    /// The chariot on the giver's left.
    Chariot,
    /// Both chariots.
    BothChariots,
    /// The soldiers, the elephants and the advisors.
    NinePieces,
}

impl Handicap {
    /// The start in which `giver` plays without the pieces. Red still moves first.
    pub fn start(self, giver: Side) -> Setup {
        let points_as_red = match self {
            Self::None => "",
            Self::LeftHorse => "b0",
            Self::BothHorses => "b0 h0",
            Self::Chariot => "a0",
            Self::BothChariots => "a0 i0",
            Self::NinePieces => "a3 c3 e3 g3 i3 c0 d0 f0 g0",
        };
        let mut setup = Setup::default();
        for square in points_as_red.split(' ').filter_map(|name| name.parse::<Square>().ok()) {
            let own_left = if giver == Side::Red { square } else { square.mirrored() };
            setup.set(own_left.relative_to(giver), None);
        }
        setup
    }

    /// Whether `position` is the usual start or that of a handicap.
    pub fn is_a_start(position: &Position) -> bool {
        let mut starts =
            Self::VARIANTS.iter().flat_map(|handicap| Side::ALL.map(|giver| handicap.start(giver)));
        starts.any(|start| start == position.setup())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_giver_loses_the_named_pieces() {
        let fen = |name: &str, giver| name.parse::<Handicap>().unwrap().start(giver).to_string();
        assert!(fen("left-horse", Side::Black).starts_with("rnbakab1r/"));
        assert!(fen("left-horse", Side::Red).contains("/R1BAKABNR w"));
        assert!(fen("nine-pieces", Side::Red).contains("/9/9/9/1C5C1/9/RN2K2NR w"));
        assert!("queen".parse::<Handicap>().is_err());
    }
}
