//! The likeliest arrangement that the rules allow: no piece where it cannot be, and none too many.

use pathfinding::kuhn_munkres::kuhn_munkres;
use pathfinding::matrix::Matrix;
use xiangqi_rules::{Kind, Piece, Setup, Side, Square};

use crate::networks::{Chances, EMPTY};

/// Nearly every position has its generals, so one is believed on this much less evidence.
const GENERALS_ODDS: f32 = 200.0;
/// No reading is ever taken as surer than this.
const LEAST_CHANCE: f32 = 1e-5;
const IMPOSSIBLE: i32 = -1_000_000;

/// `chances` are by each point's index. Gives the arrangement and the logarithm of its chance.
pub(crate) fn settle(chances: &[Chances]) -> (Setup, f32) {
    let mut army = Vec::new();
    for side in Side::ALL {
        for kind in Kind::ALL {
            army.extend((0..kind.starting_count()).map(|_| Piece::new(side, kind)));
        }
    }
    let log = |square: Square, class: usize| chances[square.index()][class].max(LEAST_CHANCE).ln();
    // Past the board's points there is a place for each piece to be off the board.
    let gain = |(piece, place): (usize, usize)| {
        let (piece, Some(square)) = (army[piece], Square::from_index(place)) else { return 0 };
        if !piece.possible_points().contains(square) {
            return IMPOSSIBLE;
        }
        let favour = if piece.kind == Kind::General { GENERALS_ODDS.ln() } else { 0.0 };
        (1000.0 * (log(square, piece.index()) + favour - log(square, EMPTY))) as i32
    };
    let (_, places) = kuhn_munkres(&Matrix::from_fn(army.len(), Square::COUNT + army.len(), gain));
    let mut setup = Setup::EMPTY;
    for (&piece, place) in army.iter().zip(places) {
        if let Some(square) = Square::from_index(place) {
            setup.set(square, Some(piece));
        }
    }
    (setup, Square::all().map(|square| log(square, class_on(&setup, square))).sum())
}

pub(crate) fn class_on(setup: &Setup, square: Square) -> usize {
    setup.piece_at(square).map_or(EMPTY, Piece::index)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_piece_too_many_or_out_of_bounds_becomes_its_next_best_reading() {
        let start: Setup = xiangqi_rules::START_FEN.parse().unwrap();
        let sure = |square| std::array::from_fn(|it| f32::from(it == class_on(&start, square)));
        let mut chances: Vec<Chances> = Square::all().map(sure).collect();
        for (point, wrong) in [("b0", 'R'), ("c3", 'A'), ("h7", 'C')] {
            let square: Square = point.parse().unwrap();
            chances[square.index()][class_on(&start, square)] = 0.2;
            chances[square.index()][Piece::from_letter(wrong).unwrap().index()] = 0.8;
        }
        assert_eq!(settle(&chances).0, start);
    }
}
