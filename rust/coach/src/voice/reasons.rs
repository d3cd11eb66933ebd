//! The sentences for reasons, aims and captions.

use std::cmp::Ordering;

use xiangqi_rules::{Piece, Side};

use super::Voice;
use crate::caption::{Action, Caption};
use crate::material::Gain;
use crate::motif::{Aim, Cause, Flaw, Purpose};

impl Voice {
    /// What one move of a line does.
    pub fn caption(&self, caption: &Caption) -> String {
        // Both sides move in a line, so each piece is named by its colour.
        let onlooker = self.to(None);
        let piece = onlooker.piece(caption.mover);
        match caption.action {
            Action::Mate => say!(self, "{piece} ends the game: there is no answer.", piece = piece),
            Action::Take { victim, is_check: true } => say!(
                self,
                "{piece} takes {victim}, with check.",
                piece = piece,
                victim = onlooker.piece(victim)
            ),
            Action::Take { victim, .. } => {
                say!(
                    self,
                    "{piece} takes {victim}.",
                    piece = piece,
                    victim = onlooker.piece(victim)
                )
            }
            Action::TakeBack(victim) => say!(
                self,
                "{piece} takes {victim} in return.",
                piece = piece,
                victim = onlooker.piece(victim)
            ),
            Action::Check => say!(self, "{piece} moves, and it is check.", piece = piece),
            Action::AnswerCheck => say!(self, "{piece} moves to answer the check.", piece = piece),
            Action::Pursue(aim) => say!(
                self,
                "{side} plays to {aim}.",
                side = onlooker.player(caption.mover.side),
                aim = onlooker.aim(&aim)
            ),
            Action::Go(Ordering::Greater) => say!(self, "{piece} goes forward.", piece = piece),
            Action::Go(Ordering::Less) => say!(self, "{piece} goes back.", piece = piece),
            Action::Go(Ordering::Equal) => say!(self, "{piece} goes sideways.", piece = piece),
        }
    }

    /// Completes "It was better to", "Look for a way to" and "This lets your opponent".
    pub(super) fn aim(&self, aim: &Aim) -> String {
        let piece = self.piece(aim.piece);
        match aim.purpose {
            Purpose::MateThreat => say!(self, "threaten mate"),
            Purpose::HollowCannon => {
                say!(self, "get a hollow cannon, which faces the general with nothing between")
            }
            Purpose::Capture => say!(self, "take {piece}", piece = piece),
            Purpose::Rescue => say!(self, "move {piece} out of danger", piece = piece),
            Purpose::Protect => say!(self, "protect {piece}, which is attacked", piece = piece),
            Purpose::TradeWhenAhead => say!(self, "trade pieces while ahead"),
            Purpose::Tempo => say!(self, "attack {piece} and gain time", piece = piece),
            Purpose::Pin => say!(self, "pin {piece}", piece = piece),
            Purpose::Check => say!(self, "go after the general with checks"),
            Purpose::ClearPalace => say!(self, "get the horse out of the palace's heart"),
            Purpose::GuardCentre => say!(self, "guard the centre soldier against the cannon"),
            Purpose::DevelopChariot => say!(self, "bring out a chariot that is still at home"),
            Purpose::CrossRiver => say!(self, "get a soldier across the river"),
            Purpose::Trade => say!(self, "trade off {piece}", piece = piece),
            Purpose::OpenFile => say!(self, "put a chariot on an open file"),
            Purpose::RiverBank => say!(self, "hold the river's bank with {piece}", piece = piece),
            Purpose::FreeHorse => say!(self, "open a road for {piece}", piece = piece),
            Purpose::BlockHorse => say!(self, "block {piece}", piece = piece),
            Purpose::DevelopHorse => say!(self, "bring out a horse that is still at home"),
            Purpose::JoinAttack => say!(self, "bring {piece} into the attack", piece = piece),
            Purpose::CentreCannon => say!(self, "aim a cannon down the centre file"),
            Purpose::AdvanceSoldier => say!(self, "bring a soldier closer to the general"),
            Purpose::Defend => say!(self, "bring {piece} back to defend", piece = piece),
            Purpose::LinkGuards => say!(self, "link the guards in front of the general"),
            Purpose::ShelterGeneral => say!(self, "bring the general back to its post"),
            Purpose::ActiveGeneral => say!(self, "give the general an open file to command"),
            Purpose::AdvanceHorse => say!(self, "bring {piece} forward", piece = piece),
            Purpose::Activate => say!(self, "give {piece} more room to move", piece = piece),
            Purpose::Restrict => say!(self, "hem in {piece}", piece = piece),
        }
    }

    pub(super) fn flaw(&self, flaw: Flaw, piece: Piece) -> String {
        let piece = self.piece(piece);
        match flaw {
            Flaw::LostPiece | Flaw::LostSoldier => {
                say!(self, "This gives up {piece}.", piece = piece)
            }
            Flaw::LostGuard => {
                say!(self, "This gives up {piece}, one of the general's guards.", piece = piece)
            }
            Flaw::CentreSoldier => say!(self, "This leaves the centre soldier to a cannon."),
            Flaw::HeartHorse => say!(
                self,
                "In the palace's heart, {piece} shuts in its own general and advisors.",
                piece = piece
            ),
            Flaw::EdgeHorse => {
                say!(self, "On the edge of the board, {piece} has few moves.", piece = piece)
            }
            Flaw::BlockedHorse => say!(self, "This stands in the way of {piece}.", piece = piece),
            Flaw::ShutOut => {
                say!(self, "This leaves {piece} with hardly a safe move.", piece = piece)
            }
            Flaw::BareFlank => {
                say!(self, "This leaves one flank bare, and the attackers gather there.")
            }
            Flaw::ExposedGeneral => {
                say!(self, "This exposes {piece} to one check after another.", piece = piece)
            }
            Flaw::WanderingGeneral => {
                say!(self, "This takes {piece} from its post, where it was safer.", piece = piece)
            }
            Flaw::LooseGuards => {
                say!(
                    self,
                    "After this, {piece} and its partner no longer guard each other.",
                    piece = piece
                )
            }
            Flaw::SamePiece => say!(
                self,
                "This moves {piece} yet again, while other pieces are still at home.",
                piece = piece
            ),
            Flaw::LostTime => {
                say!(self, "This loses time: {piece} is chased away at once.", piece = piece)
            }
            Flaw::Retreat => say!(self, "This takes {piece} out of the attack.", piece = piece),
            Flaw::TradeWhenBehind => {
                say!(self, "This trades pieces while behind, which helps the stronger side.")
            }
            Flaw::TradedActivePiece => say!(
                self,
                "This trades {piece}, which was active, for a piece that did little.",
                piece = piece
            ),
            Flaw::IdleCheck => say!(self, "This check is easily answered, and leads nowhere."),
            Flaw::Repetition => {
                say!(self, "This leads to a repetition, and there was more to play for.")
            }
        }
    }

    pub(super) fn cause(&self, cause: Cause, gain: &Gain) -> String {
        let (piece, taker) = (self.piece(gain.victim), self.taker(gain));
        match cause {
            Cause::IgnoredThreat => say!(
                self,
                "This ignores a threat: {piece} was attacked, and {taker} takes it.",
                piece = piece,
                taker = taker
            ),
            Cause::BadTrade => say!(
                self,
                "A bad trade: this gives {piece} for too little in return.",
                piece = piece
            ),
            Cause::DefenderLeft => say!(
                self,
                "That piece was defending {piece}, which {taker} now takes.",
                piece = piece,
                taker = taker
            ),
            Cause::DefenderDrawn => {
                say!(self, "This loses {piece}, because its defender is drawn away.", piece = piece)
            }
            Cause::LineOpened => say!(
                self,
                "This clears the way for {taker} to take {piece}.",
                piece = piece,
                taker = taker
            ),
        }
    }

    /// The listener's own side goes by its colour.
    pub(super) fn player(&self, side: Side) -> String {
        match side {
            _ if self.listener == Some(!side) => say!(self, "your opponent"),
            Side::Red => say!(self, "Red"),
            Side::Black => say!(self, "Black"),
        }
    }
}
