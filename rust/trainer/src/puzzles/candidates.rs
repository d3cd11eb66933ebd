//! The positions in and beside a game that may be puzzles, found without a search.

use xiangqi_coach::Tactic;
use xiangqi_engine::training::exchange_wins;
use xiangqi_rules::{Move, Position, Setup};

use super::collection::Collection;
use super::examine::{faces_mate, lead};
use super::puzzle::DEFENCE;
use crate::games::{MATE, PlayedGame};

/// By then a game no longer shows its random opening.
const FIRST_PLY: usize = 24;
const FEWEST_PIECES: u32 = 14;
/// In centipawns: a lead in material, or a score, that still counts as level.
const LEVEL: i32 = 250;
const MOST_NEARBY: usize = 16;

/// One position of a game.
struct Moment {
    position: Position,
    mv: Move,
    score: i32,
}

/// Only those of a kind that `collection` lacks.
pub(super) fn in_game(game: &PlayedGame, collection: &Collection) -> Vec<Position> {
    let moments = Vec::from_iter(game.replay().map(|(position, played)| Moment {
        position,
        mv: played.mv,
        score: played.score.map_or(0, i32::from),
    }));
    let wants_common = collection.missing_common() > 0;
    let (mut found, mut nearby) = (Vec::new(), Vec::new());
    for (ply, moment) in moments.iter().enumerate().skip(FIRST_PLY) {
        let position = moment.position;
        if position.is_check() || position.occupied().len() < FEWEST_PIECES {
            continue;
        }
        if wants_common && precedes_a_leap(&moments, ply) {
            found.push(position);
        }
        if lead(&position, position.turn()).abs() <= LEVEL && moment.score.abs() < LEVEL {
            nearby.extend(rare_near(&position, collection));
        }
    }
    // Most that come from one game are alike, and fail the search alike.
    found.extend(nearby.iter().step_by(nearby.len() / MOST_NEARBY + 1));
    let fresh = |position: &Position| {
        Setup { quiet_plies: 0, move_number: 1, ..position.setup() }.position().ok()
    };
    found.iter().filter_map(fresh).collect()
}

/// Whether material is level, shortly before a mate or a leap in the mover's score.
fn precedes_a_leap(moments: &[Moment], ply: usize) -> bool {
    let score = |ply: usize| moments.get(ply).map_or(0, |moment| moment.score);
    let position = &moments[ply].position;
    let (soon, material) = (score(ply).max(score(ply + 2)), lead(position, position.turn()));
    let mates = soon >= i32::from(MATE) - 5 && material <= 500;
    let is_recapture = moments[ply].mv.to == moments[ply - 1].mv.to && position.quiet_plies() == 0;
    mates || !is_recapture && material.abs() <= LEVEL && score(ply - 2) < 200 && soon >= 380
}

/// The positions up to two quiet moves away that seem to hold a rare theme which is still wanted.
fn rare_near(position: &Position, collection: &Collection) -> Vec<Position> {
    let has_tactic = |position: &Position| {
        let attacks = position.legal_moves().into_iter();
        let mut tactics = attacks.filter_map(|attack| Tactic::set_by(position, attack));
        tactics.any(|tactic| collection.wants_theme(tactic.name()))
    };
    let mut found = Vec::new();
    for next in quiet_steps(position) {
        if collection.wants_theme(DEFENCE) && faces_mate(&next) {
            found.push(next);
        } else if collection.wants_rare_tactics() {
            found.extend([next].into_iter().chain(quiet_steps(&next)).filter(has_tactic));
        }
    }
    found
}

/// The positions after each move that takes nothing, gives no check and leaves nothing to be taken.
fn quiet_steps(position: &Position) -> Vec<Position> {
    let quiet = position.legal_moves().into_iter().filter(|mv| position.piece_at(mv.to).is_none());
    let is_calm = |after: &Position| {
        let wins_at_once =
            |mv: Move| after.piece_at(mv.to).is_some() && exchange_wins(after, mv, LEVEL);
        !after.is_check() && !after.legal_moves().into_iter().any(wins_at_once)
    };
    quiet.map(|mv| position.after(mv)).filter(is_calm).collect()
}
