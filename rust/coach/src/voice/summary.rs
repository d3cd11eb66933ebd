//! The words of a game's summary.

use super::Voice;
use crate::finding::Explanation;
use crate::summary::Praise;
use crate::topic::Topic;

impl Voice {
    /// Said to the player who earned it.
    pub fn praise(&self, praise: Praise) -> String {
        match praise {
            Praise::Mated => say!(self, "You finished the game with mate."),
            Praise::WonPiece(piece, number) => say!(
                self,
                "At move {number} you saw how to win {piece}.",
                number = number,
                piece = self.to(Some(!piece.side)).piece(piece)
            ),
            Praise::SoundOpening => say!(self, "Your opening was sound."),
            Praise::KeptPieces => say!(self, "You never gave a piece away."),
            Praise::SoundRun(count) => {
                say!(self, "You made {count} sound moves in a row.", count = count)
            }
        }
    }

    /// A move's explanation, which says so if the move was the opponent's.
    pub fn moment(&self, why: &Explanation) -> String {
        if self.listener == Some(why.position.turn()) {
            return self.explanation(why);
        }
        say!(
            self,
            "Your opponent went wrong. {sentence}",
            sentence = self.to(None).explanation(why)
        )
    }

    /// A topic's name.
    pub fn topic(&self, topic: Topic) -> String {
        match topic {
            Topic::LoosePieces => say!(self, "Keeping your pieces safe"),
            Topic::FreePieces => say!(self, "Taking what is offered"),
            Topic::Trades => say!(self, "Good and bad trades"),
            Topic::Forks => say!(self, "Forks"),
            Topic::Pins => say!(self, "Pins"),
            Topic::DiscoveredAttacks => say!(self, "Discovered attacks"),
            Topic::Screens => say!(self, "Cannon screens"),
            Topic::Traps => say!(self, "Trapped pieces"),
            Topic::Combinations => say!(self, "Looking a few moves ahead"),
            Topic::Mating => say!(self, "Attacking the general"),
            Topic::GeneralSafety => say!(self, "Keeping the general safe"),
            Topic::Development => say!(self, "Bringing your pieces out"),
            Topic::Activity => say!(self, "Active pieces"),
            Topic::Soldiers => say!(self, "Soldiers that count"),
            Topic::Endings => say!(self, "Basic endings"),
        }
    }
}
