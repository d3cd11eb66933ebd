//! The coach's findings as sentences. They are English here, and the caller translates them.

use xiangqi_records::Notation;
use xiangqi_rules::{Kind, Piece, Side};

use crate::advice::Idea;
use crate::finding::{Explanation, Finding, Lapse};
use crate::material::Gain;
use crate::pattern::Pattern;
use crate::tactic::Tactic;

/// Translates a sentence, then fills in its `{placeholders}`.
macro_rules! say {
    ($voice:expr, $english:literal $(, $name:ident = $value:expr)*) => {
        ($voice.translate)($english)$(.replace(concat!("{", stringify!($name), "}"), &$value.to_string()))*
    };
}

mod reasons;
mod summary;

/// Who is spoken to, and in what language.
#[derive(Clone, Copy, Debug)]
pub struct Voice {
    translate: fn(&str) -> String,
    notation: Notation,
    listener: Option<Side>,
}

impl Voice {
    /// English with WXF notation, to an onlooker.
    pub const ENGLISH: Self = Self::new(str::to_owned, Notation::Wxf);

    /// A voice for an onlooker. `translate` is given English, and must keep its `{placeholders}`.
    pub const fn new(translate: fn(&str) -> String, notation: Notation) -> Self {
        Self { translate, notation, listener: None }
    }

    /// The same voice for the player of a side, whose pieces it calls "your".
    #[must_use]
    pub const fn to(self, listener: Option<Side>) -> Self {
        Self { listener, ..self }
    }

    /// The most telling finding. Without one, it claims no more than what the engine prefers.
    pub fn explanation(&self, why: &Explanation) -> String {
        let Some(finding) = why.findings.first() else {
            return match why.better.first().filter(|_| why.lapse.is_some()) {
                Some(&mv) => say!(
                    self,
                    "The engine prefers {best}.",
                    best = self.notation.name(&why.position, mv)
                ),
                None => say!(self, "The engine sees nothing wrong with this move."),
            };
        };
        let sentence = match finding {
            Finding::Mates if why.patterns.contains(&Pattern::Stalemate) => {
                return say!(self, "This leaves the opponent no move, which wins.");
            }
            Finding::Mates => say!(self, "This is checkmate."),
            Finding::AllowsMate(moves) => {
                say!(self, "This allows {mate}.", mate = self.mate_in(*moves))
            }
            Finding::CannotStopMate => say!(self, "Mate could no longer be stopped."),
            Finding::MissesMate(moves) => {
                say!(self, "This misses {mate}.", mate = self.mate_in(*moves))
            }
            Finding::ForcesMate(moves) => {
                say!(self, "After this, {mate} cannot be stopped.", mate = self.mate_in(*moves))
            }
            Finding::ThreatensMate(moves) => {
                say!(self, "This threatens {mate}.", mate = self.mate_in(*moves))
            }
            Finding::SpoilsWin => say!(self, "This turns a won ending into a draw."),
            Finding::SpoilsDraw => say!(self, "This turns a drawn ending into a loss."),
            Finding::LosesMaterial(gain) => match why.findings.get(1) {
                Some(&Finding::Cause(cause)) => self.cause(cause, gain),
                _ => self.loss(gain),
            },
            Finding::Cause(_) => String::new(),
            Finding::Flaw(flaw, piece) => self.flaw(*flaw, *piece),
            Finding::Allows(aim) => {
                // Not "lets Black bring Black's chariot": to Red, that is "the chariot".
                let mover = why.position.turn();
                let listener = self.listener.or((aim.piece.side != mover).then_some(mover));
                let aim = self.to(listener).aim(aim);
                say!(self, "This lets {side} {aim}.", side = self.player(!mover), aim = aim)
            }
            Finding::Misses(aim) => say!(self, "It was better to {aim}.", aim = self.aim(aim)),
            Finding::MissesCapture(piece) => {
                say!(self, "This misses a chance to win {piece}.", piece = self.piece(*piece))
            }
            Finding::MissesMaterial(gain) => match (self.piece(gain.victim), gain.tactic) {
                (piece, Some(tactic)) => say!(
                    self,
                    "This misses {tactic}, which wins {piece}.",
                    tactic = self.tactic(tactic),
                    piece = piece
                ),
                (piece, None) => say!(self, "This misses a chance to win {piece}.", piece = piece),
            },
            Finding::WinsMaterial(gain) => match (self.piece(gain.victim), gain.tactic) {
                (piece, Some(tactic)) => say!(
                    self,
                    "This wins {piece} by {tactic}.",
                    tactic = self.tactic(tactic),
                    piece = piece
                ),
                (piece, None) => say!(self, "This wins {piece}.", piece = piece),
            },
            Finding::ThreatensMaterial(gain) => {
                say!(self, "This threatens to take {piece}.", piece = self.piece(gain.victim))
            }
        };
        match why.patterns.first() {
            Some(&pattern) => say!(
                self,
                "{sentence} Pattern: {name}.",
                sentence = sentence,
                name = self.pattern(pattern)
            ),
            None => sentence,
        }
    }

    /// The kind of lapse with the better move, for a record's comment.
    pub fn verdict(&self, why: &Explanation) -> Option<String> {
        let best = self.notation.name(&why.position, *why.better.first()?);
        Some(match why.lapse? {
            Lapse::Inaccuracy => say!(self, "Inaccuracy: {best} was best.", best = best),
            Lapse::Mistake => say!(self, "Mistake: {best} was best.", best = best),
            Lapse::Blunder => say!(self, "Blunder: {best} was best.", best = best),
        })
    }

    /// Not "your chariot to the chariot".
    fn taker(&self, gain: &Gain) -> String {
        self.to(self.listener.filter(|_| gain.taker.kind != gain.victim.kind)).piece(gain.taker)
    }

    fn loss(&self, gain: &Gain) -> String {
        let (piece, taker) = (self.piece(gain.victim), self.taker(gain));
        match (gain.is_at_once, gain.tactic) {
            (true, Some(Tactic::CannonScreen)) => say!(
                self,
                "This gives {taker} a screen, over which it takes {piece}.",
                taker = taker,
                piece = piece
            ),
            (true, Some(_)) => say!(
                self,
                "This leaves {piece} to {taker}, because its defender is pinned.",
                taker = taker,
                piece = piece
            ),
            (true, None) if gain.is_partly_paid => say!(
                self,
                "This leaves {piece} to {taker}, for too little in return.",
                taker = taker,
                piece = piece
            ),
            (true, None) => {
                say!(self, "This leaves {piece} to {taker}.", taker = taker, piece = piece)
            }
            (false, Some(tactic)) => say!(
                self,
                "This loses {piece} to {tactic}.",
                tactic = self.tactic(tactic),
                piece = piece
            ),
            (false, None) if gain.is_partly_paid => say!(
                self,
                "This loses {piece} within a few moves, for too little in return.",
                piece = piece
            ),
            (false, None) => say!(self, "This loses {piece} within a few moves.", piece = piece),
        }
    }

    /// What to look for, without giving the move away.
    pub fn idea(&self, idea: &Idea) -> String {
        match idea {
            Idea::Mate(moves) => say!(self, "You can force {mate}.", mate = self.mate_in(*moves)),
            Idea::Win(Gain { tactic: Some(tactic), .. }) => {
                say!(self, "Look for {tactic}.", tactic = self.tactic(*tactic))
            }
            Idea::Win(gain) => say!(self, "You can take {piece}.", piece = self.piece(gain.victim)),
            Idea::Escape => say!(self, "You are in check. Find the safest way out."),
            Idea::StopMate => say!(self, "Your opponent threatens mate."),
            Idea::Save(piece) => {
                say!(self, "Your opponent threatens to take {piece}.", piece = self.piece(*piece))
            }
            Idea::Pursue(aim) => say!(self, "Look for a way to {aim}.", aim = self.aim(aim)),
            Idea::Check => say!(self, "Look for a check."),
            Idea::Capture => say!(self, "Look for a capture."),
            Idea::Quiet => say!(self, "Look for a quiet move that gives a piece a better place."),
        }
    }

    /// A mate's name.
    pub fn pattern(&self, pattern: Pattern) -> String {
        match pattern {
            Pattern::HorseCannon => say!(self, "Horse and cannon"),
            Pattern::DoubleCannons => say!(self, "Double cannons"),
            Pattern::SmotheredPalace => say!(self, "Smothered palace"),
            Pattern::IronBolt => say!(self, "Iron bolt"),
            Pattern::ElbowHorse => say!(self, "Elbow horse"),
            Pattern::CornerHorse => say!(self, "Corner horse"),
            Pattern::AnglerHorse => say!(self, "Angler horse"),
            Pattern::TigerSilhouette => say!(self, "Tiger silhouette"),
            Pattern::DoubleChariots => say!(self, "Double chariots"),
            Pattern::FacingGenerals => say!(self, "White-faced general"),
            Pattern::HeavenAndEarth => say!(self, "Heaven and earth cannons"),
            Pattern::DoubleHorses => say!(self, "Double horses"),
            Pattern::TwoSoldiers => say!(self, "Two soldiers at the door"),
            Pattern::DoubleCheck => say!(self, "Double check"),
            Pattern::Stalemate => say!(self, "Stalemate"),
        }
    }

    /// The short ones have their own words, since Chinese spells their numbers out.
    fn mate_in(&self, moves: u32) -> String {
        match moves {
            1 => say!(self, "mate in 1"),
            2 => say!(self, "mate in 2"),
            3 => say!(self, "mate in 3"),
            4 => say!(self, "mate in 4"),
            5 => say!(self, "mate in 5"),
            _ => say!(self, "mate in {moves}", moves = moves),
        }
    }

    fn tactic(&self, tactic: Tactic) -> String {
        match tactic {
            Tactic::Fork => say!(self, "a fork"),
            Tactic::Pin => say!(self, "a pin"),
            Tactic::DiscoveredAttack => say!(self, "a discovered attack"),
            Tactic::CannonScreen => say!(self, "a cannon's new screen"),
            Tactic::TrappedPiece => say!(self, "a trap"),
        }
    }

    fn piece(&self, piece: Piece) -> String {
        let Some(own) = self.listener else { return self.coloured(piece) };
        let name = match piece.kind {
            Kind::General => say!(self, "general"),
            Kind::Advisor => say!(self, "advisor"),
            Kind::Elephant => say!(self, "elephant"),
            Kind::Horse => say!(self, "horse"),
            Kind::Chariot => say!(self, "chariot"),
            Kind::Cannon => say!(self, "cannon"),
            Kind::Soldier => say!(self, "soldier"),
        };
        if own == piece.side {
            say!(self, "your {piece}", piece = name)
        } else {
            say!(self, "the {piece}", piece = name)
        }
    }

    /// Each has its own words, since Chinese names the two sides' pieces differently.
    fn coloured(&self, piece: Piece) -> String {
        match (piece.side, piece.kind) {
            (Side::Red, Kind::General) => say!(self, "Red's general"),
            (Side::Red, Kind::Advisor) => say!(self, "Red's advisor"),
            (Side::Red, Kind::Elephant) => say!(self, "Red's elephant"),
            (Side::Red, Kind::Horse) => say!(self, "Red's horse"),
            (Side::Red, Kind::Chariot) => say!(self, "Red's chariot"),
            (Side::Red, Kind::Cannon) => say!(self, "Red's cannon"),
            (Side::Red, Kind::Soldier) => say!(self, "Red's soldier"),
            (Side::Black, Kind::General) => say!(self, "Black's general"),
            (Side::Black, Kind::Advisor) => say!(self, "Black's advisor"),
            (Side::Black, Kind::Elephant) => say!(self, "Black's elephant"),
            (Side::Black, Kind::Horse) => say!(self, "Black's horse"),
            (Side::Black, Kind::Chariot) => say!(self, "Black's chariot"),
            (Side::Black, Kind::Cannon) => say!(self, "Black's cannon"),
            (Side::Black, Kind::Soldier) => say!(self, "Black's soldier"),
        }
    }
}
