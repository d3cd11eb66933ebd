//! The kinds of harm that a move can do to its own side.

/// What a move does to its own side, which the better move does not.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
#[non_exhaustive]
pub enum Flaw {
    /// A chariot, horse or cannon is lost, though something comes back for it.
    LostPiece,
    /// An advisor or an elephant is lost.
    LostGuard,
    /// A soldier is lost.
    LostSoldier,
    /// A cannon takes the centre soldier.
    CentreSoldier,
    /// A horse goes to the palace's heart, and stays there (窝心马).
    HeartHorse,
    /// A horse goes to the edge of the board, where it has half its moves.
    EdgeHorse,
    /// The move stands in the way of its own horse.
    BlockedHorse,
    /// The piece is left with hardly a safe move.
    ShutOut,
    /// Enemy pieces gather on a wing that has no defender.
    BareFlank,
    /// The general comes under a run of checks.
    ExposedGeneral,
    /// The general leaves its post unforced.
    WanderingGeneral,
    /// Two guards no longer defend each other.
    LooseGuards,
    /// One piece moves again in the opening, while others have not moved at all.
    SamePiece,
    /// The piece is attacked where it lands, and has to move again.
    LostTime,
    /// The piece leaves the attack.
    Retreat,
    /// An even trade by the side that has less.
    TradeWhenBehind,
    /// A piece with many moves is traded for one with few.
    TradedActivePiece,
    /// A check that is parried, and followed by nothing.
    IdleCheck,
    /// The position is repeated, which draws or forfeits the game.
    Repetition,
}
