//! Who comes out of a line with more, and by taking what.

use xiangqi_rules::{Kind, Move, Piece, Position, Side, Square};

use crate::tactic::Tactic;

/// The least that counts as winning material: an advisor or an elephant.
pub(crate) const LEAST_GAIN: i32 = 200;
/// A capture that comes later is no longer the move's doing.
const LONGEST_LINE: usize = 8;
const LONGEST_EXCHANGE: u32 = 6;

/// Material won by force.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Gain {
    /// The most valuable piece won.
    pub victim: Piece,
    /// The piece that takes it.
    pub taker: Piece,
    /// The move that takes it.
    pub capture: Move,
    /// Whether that is the winner's first move.
    pub is_at_once: bool,
    /// What the winner comes out ahead, where a soldier is 100 and a chariot 900.
    pub net: i32,
    /// The device that wins it, if it is one that has a name.
    pub tactic: Option<Tactic>,
    /// The number of the line's moves that show it.
    pub(crate) plies: usize,
}

impl Gain {
    /// What `winner` wins along `line`, which either side may begin, if it keeps it.
    pub fn along(start: &Position, line: &[Move], winner: Side) -> Option<Self> {
        let line = &line[..line.len().min(LONGEST_LINE)];
        let mut positions = vec![*start];
        line.iter().for_each(|&mv| positions.push(positions[positions.len() - 1].after(mv)));
        let net = |plies: usize| settled(&positions[plies], winner) - lead(start, winner);
        let taken = |ply: usize| positions[ply].piece_at(line[ply].to);
        let is_won = |&ply: &usize| {
            taken(ply).is_some_and(|it| it.side != winner) && net(ply + 1) >= LEAST_GAIN
        };
        let end = (0..line.len()).find(is_won)? + 1;
        let is_mate = !positions[line.len()].has_legal_move();
        if net(line.len()) < LEAST_GAIN / 2 && !is_mate {
            return None;
        }

        // Pieces that were traded for their equals are not what was won.
        let class = |ply: usize| taken(ply).map(|it| worth(it.kind) / 100);
        let (mut won, lost): (Vec<_>, Vec<_>) = (0..end)
            .filter(|&ply| taken(ply).is_some())
            .partition(|&ply| positions[ply].turn() == winner);
        for given in lost {
            won.iter().position(|&ply| class(ply) == class(given)).map(|at| won.remove(at));
        }
        let ply = won.into_iter().rev().max_by_key(|&ply| class(ply))?;
        let first = usize::from(start.turn() != winner);
        let is_retaken = line.get(end).is_some_and(|it| it.to == line[end - 1].to);
        Some(Self {
            victim: taken(ply)?,
            taker: positions[ply].piece_at(line[ply].from)?,
            capture: line[ply],
            is_at_once: ply == first,
            net: net(end).min(net(line.len()).max(LEAST_GAIN)),
            tactic: Tactic::behind(&positions[..=ply], &line[..=ply], first),
            plies: end + usize::from(is_retaken),
        })
    }

    /// Whether it is about as much as a horse, or more.
    pub fn is_a_piece(&self) -> bool {
        self.net >= 300 && worth(self.victim.kind) >= worth(Kind::Horse)
    }

    /// Whether the loser gets a piece back, and more than a soldier.
    pub(crate) fn is_partly_paid(&self) -> bool {
        worth(self.victim.kind) - self.net >= LEAST_GAIN
    }
}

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

fn lead(position: &Position, side: Side) -> i32 {
    let count = |side, kind| position.pieces(side, kind).len() as i32;
    Kind::ALL.iter().map(|&it| worth(it) * (count(side, it) - count(!side, it))).sum()
}

/// `side`'s lead once the captures that pay have been made.
fn settled(position: &Position, side: Side) -> i32 {
    let for_mover = exchanges(position, -i32::MAX, i32::MAX, LONGEST_EXCHANGE);
    if position.turn() == side { for_mover } else { -for_mover }
}

fn exchanges(position: &Position, floor: i32, ceiling: i32, depth: u32) -> i32 {
    let mut best = lead(position, position.turn());
    if depth == 0 || best >= ceiling {
        return best;
    }
    for mv in captures(position) {
        best = best.max(-exchanges(&position.after(mv), -ceiling, -floor.max(best), depth - 1));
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
    position.piece_at(square).map_or(0, |it| worth(it.kind))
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
