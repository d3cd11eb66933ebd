//! What pieces are worth, and what captures come to.

use xiangqi_rules::{Kind, Move, Position, Side, Square};

/// The least that counts as winning material: an advisor or an elephant.
pub(crate) const LEAST_GAIN: i32 = 200;
const LONGEST_EXCHANGE: u32 = 6;

pub(crate) fn worth(kind: Kind) -> i32 {
    match kind {
        Kind::Soldier => 100,
        Kind::Advisor | Kind::Elephant => 200,
        Kind::Horse => 400,
        Kind::Cannon => 450,
        Kind::Chariot => 900,
        Kind::General => 0,
    }
}

pub(crate) fn lead(position: &Position, side: Side) -> i32 {
    let count = |side, kind| position.pieces(side, kind).len() as i32;
    Kind::ALL.iter().map(|&kind| worth(kind) * (count(side, kind) - count(!side, kind))).sum()
}

/// `side`'s lead once the captures that pay have been made, of victims worth `least` or more.
pub(crate) fn settled(position: &Position, side: Side, least: i32) -> i32 {
    let for_mover = exchanges(position, least, -i32::MAX, i32::MAX, LONGEST_EXCHANGE);
    if position.turn() == side { for_mover } else { -for_mover }
}

fn exchanges(position: &Position, least: i32, floor: i32, ceiling: i32, depth: u32) -> i32 {
    let mut best = lead(position, position.turn());
    if depth == 0 || best >= ceiling {
        return best;
    }
    for mv in captures(position).into_iter().filter(|mv| worth_at(position, mv.to) >= least) {
        let after = position.after(mv);
        best = best.max(-exchanges(&after, least, -ceiling, -floor.max(best), depth - 1));
        if best >= ceiling {
            break;
        }
    }
    best
}

/// The most valuable victim first, by the cheapest piece.
pub(crate) fn captures(position: &Position) -> Vec<Move> {
    let mut moves = Vec::new();
    position.for_each_legal(position.by_side(!position.turn()), |from, targets| {
        moves.extend(targets.map(|to| Move::new(from, to)));
    });
    moves.sort_by_key(|mv| (-worth_at(position, mv.to), worth_at(position, mv.from)));
    moves
}

pub(crate) fn worth_at(position: &Position, square: Square) -> i32 {
    position.piece_at(square).map_or(0, |piece| worth(piece.kind))
}

/// What a move wins if both sides go on capturing on its point while that pays.
pub(crate) fn exchange(position: &Position, mv: Move) -> i32 {
    worth_at(position, mv.to) - at_stake(&position.after(mv), mv.to)
}

/// What the side to move can win by capturing on `square`.
pub(crate) fn at_stake(position: &Position, square: Square) -> i32 {
    let cheapest = captures(position).into_iter().find(|mv| mv.to == square);
    cheapest.map_or(0, |mv| exchange(position, mv).max(0))
}
