//! What the coach finds in a move.

use xiangqi_rules::{Bitboard, Move, Piece, Position};

use crate::caption::Caption;
use crate::material::Gain;
use crate::motif::{Aim, Cause, Flaw};
use crate::pattern::Pattern;
use crate::variation::Variation;

/// How much of a line is shown where no finding says otherwise.
pub(crate) const SHOWN_PLIES: usize = 6;

/// How bad a move was.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Lapse {
    /// Gave up 6% of the winning chances.
    Inaccuracy,
    /// Gave up 12%.
    Mistake,
    /// Gave up 20%.
    Blunder,
}

impl Lapse {
    /// Every lapse, mildest first.
    pub const ALL: [Self; 3] = [Self::Inaccuracy, Self::Mistake, Self::Blunder];

    /// The lapse of giving up so much of the winning chances, if it is one.
    pub fn of(loss: f32) -> Option<Self> {
        Self::ALL.into_iter().rfind(|&lapse| loss >= lapse.least_loss())
    }

    /// The share of the winning chances from which it begins.
    pub const fn least_loss(self) -> f32 {
        [0.06, 0.12, 0.2][self as usize]
    }

    /// The English name, in lower case.
    pub const fn name(self) -> &'static str {
        ["inaccuracy", "mistake", "blunder"][self as usize]
    }

    /// PGN's glyph: `?!`, `?` or `??`.
    pub const fn glyph(self) -> u8 {
        [6, 2, 4][self as usize]
    }
}

/// One fact about a move. A number counts the moves to mate.
#[derive(Clone, Debug, PartialEq, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
#[non_exhaustive]
pub enum Finding {
    /// It is checkmate or stalemate.
    Mates,
    /// The opponent can now force mate, which another move would have stopped or put off.
    AllowsMate(u32),
    /// The opponent mates, as after any other move.
    #[strum(serialize = "allows-mate")]
    CannotStopMate,
    /// The mover could have forced mate.
    MissesMate(u32),
    /// The endgame tables gave a win before it, and give a draw after it.
    SpoilsWin,
    /// They gave a draw before it, and give a loss after it.
    SpoilsDraw,
    /// The opponent can now win material.
    LosesMaterial(Gain),
    /// The mover could have won material.
    MissesMaterial(Gain),
    /// How it comes to lose that material. It never stands first.
    Cause(Cause),
    /// It harms its own side, and this is the piece concerned.
    Flaw(Flaw, Piece),
    /// The opponent can now do this, and could not after the better move.
    Allows(Aim),
    /// The better move does this.
    Misses(Aim),
    /// The better line wins this piece, which is a small one or is partly paid for.
    MissesCapture(Piece),
    /// The opponent cannot stop mate.
    ForcesMate(u32),
    /// It wins material.
    WinsMaterial(Gain),
    /// If the opponent passed, the mover would force mate.
    ThreatensMate(u32),
    /// If the opponent passed, the mover would win material.
    ThreatensMaterial(Gain),
}

impl Finding {
    /// Like `allows-mate`.
    pub fn kind(&self) -> &'static str {
        match self {
            Self::Cause(cause) => cause.into(),
            Self::Flaw(flaw, _) => flaw.into(),
            Self::Allows(aim) | Self::Misses(aim) => aim.purpose.into(),
            _ => self.into(),
        }
    }

    /// The material that it is about, if any.
    pub fn gain(&self) -> Option<&Gain> {
        match self {
            Self::LosesMaterial(gain)
            | Self::MissesMaterial(gain)
            | Self::WinsMaterial(gain)
            | Self::ThreatensMaterial(gain) => Some(gain),
            _ => None,
        }
    }

    /// Whether it is about what another move would have done.
    pub fn is_missed(&self) -> bool {
        matches!(
            self,
            Self::MissesMate(_)
                | Self::MissesMaterial(_)
                | Self::MissesCapture(_)
                | Self::Misses(_)
                | Self::SpoilsWin
        )
    }

    /// Whether it is about harm that the move itself does.
    pub fn is_harm(&self) -> bool {
        matches!(
            self,
            Self::AllowsMate(_)
                | Self::SpoilsWin
                | Self::SpoilsDraw
                | Self::LosesMaterial(_)
                | Self::Cause(_)
                | Self::Flaw(..)
                | Self::Allows(_)
        )
    }

    /// What it counts as even in a game that is already decided.
    pub(crate) fn least_lapse(&self) -> Option<Lapse> {
        match self {
            Self::AllowsMate(1) | Self::SpoilsWin | Self::SpoilsDraw => Some(Lapse::Blunder),
            Self::LosesMaterial(gain) if gain.is_a_piece() => Some(Lapse::Blunder),
            Self::AllowsMate(_) | Self::MissesMate(1) => Some(Lapse::Mistake),
            Self::MissesMaterial(gain) if gain.is_a_piece() => Some(Lapse::Inaccuracy),
            Self::MissesMate(_) | Self::LosesMaterial(_) => Some(Lapse::Inaccuracy),
            _ => None,
        }
    }
}

/// The coach's view of one move.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Explanation {
    /// The position before the move.
    pub position: Position,
    /// The move.
    pub mv: Move,
    /// The most telling first. None, if no reason was found.
    pub findings: Vec<Finding>,
    /// The names of the mate that it gives, forces, allows or misses.
    pub patterns: Vec<Pattern>,
    /// The winning chances that it gave up, from 0 to 1.
    pub loss: f32,
    /// How bad it is, if it is.
    pub lapse: Option<Lapse>,
    /// The play that follows it, as far as is needed to show what was found.
    pub sequel: Vec<Move>,
    /// The engine's line in its place; empty if it is the engine's move.
    pub better: Vec<Move>,
    /// Where the pieces that the first finding is about stand before the move.
    pub pieces: Bitboard,
}

impl Explanation {
    /// Whether the line to show is [`Self::better`], and not [`Self::sequel`].
    pub fn shows_better(&self) -> bool {
        self.findings.first().map_or(self.lapse.is_some(), Finding::is_missed)
    }

    /// The line to show: the better one, or else what follows the move.
    pub fn line(&self) -> &[Move] {
        if self.shows_better() { &self.better } else { &self.sequel }
    }

    /// One for each move of [`Self::line`].
    pub fn captions(&self) -> Vec<Caption> {
        if self.shows_better() {
            return Caption::along(&self.position, &self.better);
        }
        let whole = [&[self.mv], &self.sequel[..]].concat();
        Caption::along(&self.position, &whole).into_iter().skip(1).collect()
    }

    /// The names of the findings, and then of their tactics.
    pub fn kinds(&self) -> impl Iterator<Item = &'static str> {
        let tactic = |finding: &Finding| Some(finding.gain()?.tactic?.name());
        self.findings.iter().map(Finding::kind).chain(self.findings.iter().filter_map(tactic))
    }

    /// Where [`Self::pieces`] stand after the move.
    pub fn pieces_after(&self) -> Bitboard {
        let line = self.played_line();
        self.pieces.filter_map(|square| line.follow(square, 1)).collect()
    }

    /// The move and its sequel.
    pub(crate) fn played_line(&self) -> Variation {
        Variation::new(&self.position, [self.mv].into_iter().chain(self.sequel.iter().copied()))
    }
}
