//! The coach's voice, and the names of openings and themes.

use godot::classes::TranslationServer;
use godot::prelude::*;
use xiangqi_coach::{Pattern, Tactic, Voice};
use xiangqi_records::Opening;
use xiangqi_rules::Side;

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
