//! What a mistake says that its player should work on.

use crate::finding::{Explanation, Finding};
use crate::motif::{Flaw, Purpose};
use crate::tactic::Tactic;

/// A group of reasons that one lesson teaches.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, strum::EnumIter, strum::IntoStaticStr,
)]
#[strum(serialize_all = "kebab-case")]
#[non_exhaustive]
pub enum Topic {
    /// Pieces left to be taken.
    LoosePieces,
    /// The opponent's loose pieces left alone.
    FreePieces,
    /// Trades that cost more than they bring.
    Trades,
    /// Forks, allowed or missed.
    Forks,
    /// Pins, allowed or missed.
    Pins,
    /// Discovered attacks, allowed or missed.
    DiscoveredAttacks,
    /// A cannon's screens, given or missed.
    Screens,
    /// Trapped pieces, one's own or the opponent's.
    Traps,
    /// Material that is lost or missed some moves later.
    Combinations,
    /// Mates and attacks that were missed.
    Mating,
    /// Mates and attacks that were allowed, and weakened guards.
    GeneralSafety,
    /// Bringing the pieces out.
    Development,
    /// Where the pieces stand.
    Activity,
    /// Soldiers lost, or left behind.
    Soldiers,
    /// Endings that the tables know.
    Endings,
}

impl Topic {
    /// None for a move that is no lapse, or has no reason.
    pub fn of(why: &Explanation) -> Option<Self> {
        why.lapse?;
        Some(match why.findings.first()? {
            Finding::AllowsMate(_) | Finding::CannotStopMate => Self::GeneralSafety,
            Finding::MissesMate(_) => Self::Mating,
            Finding::SpoilsWin | Finding::SpoilsDraw => Self::Endings,
            first @ (Finding::LosesMaterial(gain) | Finding::MissesMaterial(gain)) => {
                match gain.tactic {
                    Some(tactic) => Self::of_tactic(tactic),
                    None if !gain.is_at_once => Self::Combinations,
                    None if first.is_missed() => Self::FreePieces,
                    None if gain.is_partly_paid => Self::Trades,
                    None => Self::LoosePieces,
                }
            }
            Finding::MissesCapture(piece) if piece.kind == xiangqi_rules::Kind::Soldier => {
                Self::Soldiers
            }
            Finding::MissesCapture(_) => Self::Combinations,
            Finding::Flaw(flaw, _) => Self::of_flaw(*flaw),
            Finding::Allows(aim) => Self::of_purpose(aim.purpose, Self::GeneralSafety),
            Finding::Misses(aim) => Self::of_purpose(aim.purpose, Self::Mating),
            _ => return None,
        })
    }

    /// Like `loose-pieces`. Journals hold these names, so they never change.
    pub fn name(self) -> &'static str {
        self.into()
    }

    /// Every topic.
    pub fn all() -> impl Iterator<Item = Self> {
        <Self as strum::IntoEnumIterator>::iter()
    }

    /// The id of the built-in lesson that teaches it, if there is one.
    pub fn lesson(self) -> Option<&'static str> {
        Some(match self {
            Self::LoosePieces | Self::FreePieces => "lesson-loose",
            Self::Trades => "lesson-values",
            Self::Forks => "lesson-fork",
            Self::Pins => "lesson-pin",
            Self::DiscoveredAttacks => "lesson-discovered",
            Self::Screens => "lesson-screen",
            Self::Traps => "lesson-trap",
            Self::Mating => "lesson-mate",
            Self::GeneralSafety => "lesson-safety",
            Self::Development => "lesson-opening",
            Self::Activity => "lesson-activity",
            Self::Soldiers => "lesson-soldiers",
            Self::Combinations | Self::Endings => return None,
        })
    }

    /// The theme of the built-in puzzles that practise it, if there is one.
    pub fn theme(self) -> Option<&'static str> {
        Some(match self {
            Self::LoosePieces | Self::FreePieces => "loose-piece",
            Self::Trades => "exchange",
            Self::Forks => Tactic::Fork.name(),
            Self::Pins => Tactic::Pin.name(),
            Self::DiscoveredAttacks => Tactic::DiscoveredAttack.name(),
            Self::Screens => Tactic::CannonScreen.name(),
            Self::Traps => Tactic::TrappedPiece.name(),
            Self::Combinations => "combination",
            Self::Mating => "mate-in-2",
            Self::GeneralSafety => "defence",
            Self::Development | Self::Activity | Self::Soldiers | Self::Endings => return None,
        })
    }

    fn of_tactic(tactic: Tactic) -> Self {
        match tactic {
            Tactic::Fork => Self::Forks,
            Tactic::Pin => Self::Pins,
            Tactic::DiscoveredAttack => Self::DiscoveredAttacks,
            Tactic::CannonScreen => Self::Screens,
            Tactic::TrappedPiece => Self::Traps,
        }
    }

    fn of_flaw(flaw: Flaw) -> Self {
        use Flaw::*;
        match flaw {
            LostPiece => Self::Combinations,
            LostSoldier | CentreSoldier => Self::Soldiers,
            LostGuard | HeartHorse | BareFlank | ExposedGeneral | WanderingGeneral
            | LooseGuards => Self::GeneralSafety,
            SamePiece => Self::Development,
            TradeWhenBehind | TradedActivePiece => Self::Trades,
            EdgeHorse | BlockedHorse | ShutOut | LostTime | Retreat | IdleCheck | Repetition => {
                Self::Activity
            }
        }
    }

    /// `attack` is the topic of an attack on a general, which depends on whose it is.
    fn of_purpose(purpose: Purpose, attack: Self) -> Self {
        use Purpose::*;
        match purpose {
            MateThreat | HollowCannon | Check => attack,
            Capture | Rescue | Protect => Self::LoosePieces,
            Trade | TradeWhenAhead => Self::Trades,
            Pin => Self::Pins,
            ClearPalace | Defend | LinkGuards | ShelterGeneral => Self::GeneralSafety,
            DevelopChariot | DevelopHorse | CentreCannon => Self::Development,
            GuardCentre | CrossRiver | AdvanceSoldier => Self::Soldiers,
            Tempo | OpenFile | RiverBank | FreeHorse | BlockHorse | JoinAttack | ActiveGeneral
            | AdvanceHorse | Activate | Restrict => Self::Activity,
        }
    }
}
