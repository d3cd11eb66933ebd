//! A repetition on the analysis board, as both rule books judge it.

use godot::prelude::*;
use xiangqi_rules::{Arbiter, Conduct, Label, RuleSet};

use crate::board::GameMain;
use crate::convert::{result_classes, string, strings};
use crate::wording;

result_classes! {
    /// The cycle of moves that has brought a position back.
    XiangqiRepetition {
        /// Its moves, like `"h2e2"`.
        moves: PackedStringArray,
        /// For each: a word for its heaviest effect, in the player's language.
        labels: PackedStringArray,
        /// For each: 1 if it checks, threatens mate or chases, and 0 if it is idle.
        attacks: PackedByteArray,
        /// From the piece that the last move attacks with to its target; empty if that move is idle.
        threat: GString,
        /// Who must vary under each rule book, a line for each.
        text: GString,
        /// How a game would have ended by now, in words; empty if it would go on.
        ending: GString,
        /// The result that goes with that.
        result: GString,
    }
}

#[godot_api]
impl XiangqiRepetition {
    /// The repetition with which the board's game ends; null if its position is new. Jieqi has only
    /// the world federation's rules. Elsewhere the labels are those of the national ones, which tell
    /// more kinds of move apart.
    #[func]
    fn on_board(board: Gd<GameMain>) -> Option<Gd<Self>> {
        let game = board.bind().board().table().game().clone();
        let (own_book, cycle) = (game.rules().arbiter()?, game.last_cycle()?);
        let books =
            if game.rules() == RuleSet::JIEQI { &[Arbiter::Wxf][..] } else { &Arbiter::ALL };
        let moves = books.last()?.conduct(cycle);
        let rulings = books.iter().map(|&book| wording::ruling(book, game.judge_under(book)));
        let outcome = game.outcome();
        // The world rules know no mate threat, and go by the chase that may come with it.
        let label = |(made, by_wxf): (&Conduct, Conduct)| match (made.label, by_wxf.label) {
            (Label::MateThreat, Label::Chase) => {
                format!("{} + {}", wording::label(Label::Chase), wording::label(made.label))
            }
            (label, _) => wording::label(label),
        };
        let by_wxf = Arbiter::Wxf.conduct(cycle);
        let threat = by_wxf.last()?.threat.or(moves.last()?.threat);
        let ending = outcome.map(|outcome| wording::under(own_book, &wording::outcome(outcome)));
        Some(Gd::from_object(Self {
            moves: strings(moves.iter().map(|made| made.mv)),
            labels: strings(moves.iter().zip(by_wxf).map(label)),
            attacks: moves.iter().map(|made| u8::from(made.label != Label::Idle)).collect(),
            threat: threat.map(string).unwrap_or_default(),
            text: string(Vec::from_iter(rulings).join("\n")),
            ending: ending.map(string).unwrap_or_default(),
            result: outcome.map_or("", |outcome| outcome.result_name()).into(),
        }))
    }
}
