//! Facts about one position that a teacher would point at.

use xiangqi_rules::{Bitboard, Kind, Move, Position, Side, Square, attacks};

use crate::exchange::{at_stake, exchange};
use crate::tactic::passed;

pub(crate) const CENTRE_FILE: u8 = 4;
/// As [`rank`] counts: where the soldiers start, and the last rank before the river.
pub(crate) const SOLDIERS_RANK: u8 = 3;
pub(crate) const RIVER_BANK: u8 = 4;

/// Counted from `side`'s back rank, which is 0.
pub(crate) fn rank(square: Square, side: Side) -> u8 {
    square.relative_to(side).rank()
}

/// The chariots, horses and cannons.
pub(crate) fn fighters(position: &Position, side: Side) -> Bitboard {
    let of = |kind| position.pieces(side, kind);
    of(Kind::Chariot) | of(Kind::Horse) | of(Kind::Cannon)
}

/// The fighters that have crossed the river.
pub(crate) fn invaders(position: &Position, side: Side) -> Bitboard {
    fighters(position, side).filter(|square| !square.is_home_of(side)).collect()
}

/// The same board with `side` to move. The other general may then be attacked, and is never to be taken.
fn with_turn(position: &Position, side: Side) -> Position {
    if position.turn() == side { *position } else { passed(position) }
}

/// What the other side could win by taking the piece on `square`, were it to move.
pub(crate) fn danger(position: &Position, square: Square) -> i32 {
    match position.piece_at(square) {
        Some(piece) if piece.kind != Kind::General => {
            at_stake(&with_turn(position, !piece.side), square)
        }
        _ => 0,
    }
}

/// How many points the piece on `square` can go to without being lost there.
pub(crate) fn freedom(position: &Position, square: Square) -> usize {
    let Some(piece) = position.piece_at(square) else { return 0 };
    let position = with_turn(position, piece.side);
    let targets = position.reach(square) & !position.by_kind(Kind::General);
    let is_safe = |&mv: &Move| position.is_legal(mv) && exchange(&position, mv) >= 0;
    targets.map(|to| Move::new(square, to)).filter(is_safe).count()
}

/// How many of a horse's leaps towards the enemy no piece blocks.
pub(crate) fn forward_leaps(position: &Position, horse: Square, side: Side) -> usize {
    let leaps = attacks::horse(horse, position.occupancy());
    leaps.filter(|&to| rank(to, side) > rank(horse, side)).count()
}

/// The pieces of `side` that attack or defend `square`.
pub(crate) fn bearing_on(position: &Position, square: Square, side: Side) -> Bitboard {
    position.attackers(square, position.occupancy()) & position.by_side(side)
}

/// A cannon of `side` on the enemy general's centre file with nothing between them (空头炮). No guard
/// can then step in, since it would be the screen.
pub(crate) fn hollow_cannon(position: &Position, side: Side) -> Option<Square> {
    let general = position.general(!side);
    position.pieces(side, Kind::Cannon).find(|&cannon| {
        let gap = attacks::between(cannon, general);
        [cannon.file(), general.file()] == [CENTRE_FILE; 2]
            && gap.len() >= 2
            && !gap.intersects(position.occupied())
    })
}

/// The middle of `side`'s palace, where a horse blocks the general and both advisors (窝心马).
pub(crate) fn is_palace_heart(square: Square, side: Side) -> bool {
    square.file() == CENTRE_FILE && rank(square, side) == 1
}

/// Whether `side` still has its two guards of a kind, and they defend each other.
pub(crate) fn are_linked(position: &Position, side: Side, kind: Kind) -> bool {
    let guards = position.pieces(side, kind);
    guards.into_iter().any(|guard| bearing_on(position, guard, side).intersects(guards))
}

/// The fighters of `side` that cannot step aside without exposing the general or a chariot.
pub(crate) fn pinned(position: &Position, side: Side) -> Bitboard {
    let enemies = fighters(position, !side);
    let is_pinned = |&square: &Square| {
        let mut without = *position.occupancy();
        without.remove(square);
        let exposers = |target| {
            position.attackers(target, &without) & enemies & !bearing_on(position, target, !side)
        };
        let is_chariot = position.by_kind(Kind::Chariot).contains(square);
        let costs_chariot = |chariot| {
            let by = exposers(chariot);
            let is_loose = (bearing_on(position, chariot, side) & !Bitboard::of(square)).is_empty();
            by.intersects(position.by_kind(Kind::Cannon)) || !by.is_empty() && is_loose
        };
        !exposers(position.general(side)).is_empty()
            || !is_chariot && position.pieces(side, Kind::Chariot).any(costs_chariot)
    };
    fighters(position, side).filter(is_pinned).collect()
}

/// Two or more enemy fighters that have crossed the river on a wing where `side` has none at home.
pub(crate) fn raiders_on_bare_flank(position: &Position, side: Side) -> Option<Bitboard> {
    let defenders = fighters(position, side) & !invaders(position, side);
    [0..=3, 5..=8].into_iter().find_map(|files| {
        let is_there = |square: &Square| files.contains(&square.file());
        let raiders: Bitboard = invaders(position, !side).filter(is_there).collect();
        (raiders.len() >= 2 && defenders.filter(is_there).count() == 0).then_some(raiders)
    })
}

/// Whether `side` would mate at once, were it to move.
pub(crate) fn threatens_mate(position: &Position, side: Side) -> bool {
    let position = with_turn(position, side);
    position.checkers_of(!side).is_empty()
        && position.legal_moves().iter().any(|&mv| !position.after(mv).has_legal_move())
}

/// The steps along files and ranks from `square` to the general of `side`.
pub(crate) fn distance_to_general(position: &Position, square: Square, side: Side) -> u8 {
    let general = position.general(side);
    square.file().abs_diff(general.file()) + square.rank().abs_diff(general.rank())
}

/// A chariot, horse or cannon that stands where the game began.
pub(crate) fn is_undeveloped(position: &Position, square: Square) -> bool {
    position.piece_at(square).is_some_and(|piece| {
        fighters(position, piece.side).contains(square)
            && Position::default().piece_at(square) == Some(piece)
    })
}
