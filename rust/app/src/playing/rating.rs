//! What a game counts for.

use xiangqi_coach::JournalEntry;
use xiangqi_engine::Level;
use xiangqi_play::{Handicap, Player, Table};

fn is_against_computer(table: &Table) -> bool {
    table.own_side().is_some_and(|own| table.seats().players[(!own).index()] == Player::Computer)
}

/// Whether the game counts for the player's rating, or has counted. It must be Xiangqi, against
/// one of the twelve levels or between them, from the usual start, and without a hint, an undo or the engine's
/// help. One that ended before both sides had moved does not count.
pub fn is_rated(table: &Table) -> bool {
    is_against_computer(table)
        && !table.is_jieqi()
        && table.seats().level != Level::FULL
        && table.rematch_swaps_sides()
        && !table.is_assisted()
        && (table.outcome().is_none() || table.game().moves().len() >= 2)
}

/// Whether starting another game now would give this one up, as a rated loss.
pub fn would_be_lost(table: &Table) -> bool {
    table.is_under_way() && result_if_left(table).is_some()
}

/// What a rated game that is over adds to the journal.
pub(crate) fn final_result(table: &Table) -> Option<JournalEntry> {
    table.outcome().and(result_if_left(table))
}

/// The same if the player leaves the game now, which loses one that is not over.
pub(crate) fn result_if_left(table: &Table) -> Option<JournalEntry> {
    if !is_rated(table) || table.game().moves().len() < 2 {
        return None;
    }
    let half_points = match table.outcome().map(|outcome| outcome.winner) {
        Some(None) => 1,
        Some(winner) if winner == table.own_side() => 2,
        _ => 0,
    };
    let (strength, id) = (table.seats().level.strength(), table.id().to_string());
    Some(JournalEntry::Game { strength, half_points, id })
}

/// The computer's level, if the player has beaten it from the usual start or a handicap.
pub(crate) fn beaten_level(table: &Table) -> Option<Level> {
    let is_beaten = is_against_computer(table)
        && table.outcome()?.winner == table.own_side()
        && !table.was_taken_over()
        && Handicap::is_a_start(table.game().start());
    is_beaten.then(|| table.seats().level)
}
