//! The coach's voice, and the names of openings and themes.

use godot::classes::TranslationServer;
use godot::prelude::*;
use xiangqi_coach::{Pattern, Tactic, Voice};
use xiangqi_learn::EndingIdea;
use xiangqi_records::Opening;
use xiangqi_rules::{Piece, Side};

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
        EndingIdea::Finish => tr!("This leaves your opponent without a move."),
        EndingIdea::Take(kind) => tr!("You can take {piece}.", piece = name(kind, !side)),
        EndingIdea::Escape => tr!("Answer the check this way, and nothing is lost."),
        EndingIdea::Zugzwang => {
            tr!("Your opponent would like to stay put, but must move and give way.")
        }
        EndingIdea::Hunt(kind) => tr!(
            "Go after {piece}. Against the best defence it soon falls.",
            piece = name(kind, !side)
        ),
        EndingIdea::TakeFile => {
            tr!("Your general takes an open file, which the other general then cannot enter.")
        }
        EndingIdea::Drive => tr!("Check, to drive the defence out of place."),
        EndingIdea::Confine => tr!("Take a step away from the enemy general."),
        EndingIdea::Regroup(kind) => {
            tr!("First bring {piece} to where the win needs it.", piece = name(kind, side))
        }
        EndingIdea::Parry(count) => {
            tr!("Your opponent threatens to win. Moves that hold: {count}.", count = count)
        }
        EndingIdea::Wait => tr!("Nothing is threatened. Wait with a move that spoils nothing."),
    }
}
