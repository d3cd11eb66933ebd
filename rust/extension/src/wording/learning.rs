//! The coach's voice, and the names of openings and themes.

use godot::classes::TranslationServer;
use godot::prelude::*;
use xiangqi_coach::{Pattern, Tactic, Voice};
use xiangqi_learn::EndingIdea;
use xiangqi_records::Opening;
use xiangqi_rules::{Move, Piece, Position, Side};

use super::{look_up, tr};
use crate::convert;

pub(crate) fn voice(notation: &GString, listener: Option<Side>) -> Voice {
    Voice::new(look_up, convert::notation(notation)).to(listener)
}

pub(crate) fn opening(opening: Opening) -> &'static str {
    opening.name(&TranslationServer::singleton().get_locale().to_string())
}

pub(crate) fn describe_opening(known: Option<Opening>) -> VarDictionary {
    let Some(known) = known else { return VarDictionary::new() };
    vdict! { "code" => known.code(), "name" => opening(known) }
}

/// The point of a puzzle of this theme, where its moves alone do not show it.
pub(crate) fn point_of(theme: &str) -> Option<String> {
    Some(match theme {
        "fork" => tr!("Two are attacked at once, and only one can be saved."),
        "pin" => tr!("A pinned piece cannot move or take back without exposing something dearer."),
        "discovered-attack" => tr!("One piece steps aside, and another attacks past it."),
        "cannon-screen" => tr!("A piece becomes the screen that the cannon needed."),
        "trapped-piece" => tr!("The attacked piece has no safe point to go to."),
        "defence" => tr!("Mate was threatened, and this holds."),
        _ => return None,
    })
}

/// Each puzzle theme's id and name, after the empty one.
pub(crate) fn themes() -> Vec<(&'static str, String)> {
    let mut themes = vec![
        ("", tr!("All themes")),
        ("mate-in-1", tr!("Mate in one")),
        ("mate-in-2", tr!("Mate in two")),
        ("mate-in-3", tr!("Mate in three")),
        ("mate-in-4", tr!("Longer mates")),
        ("loose-piece", tr!("Loose piece")),
        ("exchange", tr!("Winning exchange")),
        (Tactic::Fork.name(), tr!("Fork")),
        (Tactic::Pin.name(), tr!("Pin")),
        (Tactic::DiscoveredAttack.name(), tr!("Discovered attack")),
        (Tactic::CannonScreen.name(), tr!("Cannon screen")),
        (Tactic::TrappedPiece.name(), tr!("Trapped piece")),
        ("defence", tr!("Defence")),
        ("combination", tr!("Combination")),
        ("sacrifice", tr!("Sacrifice")),
    ];
    let voice = voice(&"iccs".into(), None);
    let patterns = Pattern::all().filter(|&pattern| pattern != Pattern::Stalemate);
    themes.extend(patterns.map(|pattern| (pattern.name(), voice.pattern(pattern))));
    themes
}

/// The idea of a hint to a pupil who plays `side`.
pub(crate) fn ending_idea(idea: EndingIdea, side: Side) -> String {
    let name = |kind, side| super::piece(Piece::new(side, kind));
    match idea {
        EndingIdea::Mate => tr!("This is checkmate."),
        EndingIdea::Stalemate => tr!("This leaves your opponent without a move."),
        EndingIdea::Take(kind) => tr!("You can take {piece}.", piece = name(kind, !side)),
        EndingIdea::Escape => tr!("Answer the check this way, and nothing is lost."),
        EndingIdea::Zugzwang => tr!("A waiting move. Your opponent must now move, and give way."),
        EndingIdea::ThreatenMate => tr!("This threatens mate, and your opponent must answer."),
        EndingIdea::Attack(kind) => tr!("Attack {piece}.", piece = name(kind, !side)),
        EndingIdea::Hunt(kind) => {
            tr!("A quiet move. It prepares to win {piece}.", piece = name(kind, !side))
        }
        EndingIdea::CloseIn => tr!("Your soldier closes in on the enemy general."),
        EndingIdea::Deploy(kind) => {
            tr!("This brings {piece} round, to give the next check.", piece = name(kind, side))
        }
        EndingIdea::TakeFile => {
            tr!("Your general takes an open file, which the other general then cannot enter.")
        }
        EndingIdea::TakeCentre => tr!("Bring your general to the centre file."),
        EndingIdea::Drive => {
            tr!("Give check, so that your opponent has no time for anything else.")
        }
        EndingIdea::Confine => tr!("Leave the enemy general fewer points to step to."),
        EndingIdea::Regroup(Some(moves)) => {
            tr!("A quiet step on the shortest way. After it you mate in {moves}.", moves = moves)
        }
        EndingIdea::Regroup(None) => tr!("A quiet move that keeps the win in hand."),
        EndingIdea::StopMate => tr!("Your opponent threatens mate. This stops it."),
        EndingIdea::Save(kind) => {
            tr!("Your opponent threatens to take {piece}, and win.", piece = name(kind, side))
        }
        EndingIdea::Parry => tr!("Waiting would lose here. This move keeps your defence together."),
        EndingIdea::Wait => tr!("Nothing is threatened. Wait with a move that spoils nothing."),
    }
}

/// What the reply to a wrong move in an ending takes.
pub(crate) fn punishment(position: &Position, reply: Move) -> Option<String> {
    let [taker, piece] =
        [reply.from, reply.to].map(|point| position.piece_at(point).map(super::piece));
    Some(tr!("That lets {taker} take {piece}.", taker = taker?, piece = piece?))
}
