//! Which stone stands for which piece, so that any change of position can be animated.

use xiangqi_rules::{Bitboard, Piece, Setup, Square};

/// One stone on show.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Placed {
    /// What it is. This never changes.
    pub piece: Piece,
    /// Where it stands, or last stood.
    pub square: Square,
    /// Whether it is off the board.
    pub captured: bool,
}

/// The stones of a board. A stone keeps its place in the list for good.
#[derive(Clone, Debug)]
pub struct Lineup(Vec<Placed>);

impl Default for Lineup {
    fn default() -> Self {
        let mut lineup = Self(Vec::new());
        lineup.arrange(&Setup::default());
        lineup
    }
}

impl Lineup {
    /// Every stone, captured ones too.
    pub fn stones(&self) -> &[Placed] {
        &self.0
    }

    /// Shows `setup`, moving as few stones as possible.
    pub fn arrange(&mut self, setup: &Setup) {
        let is_right =
            |stone: &Placed| !stone.captured && setup.piece_at(stone.square) == Some(stone.piece);
        let settled: Bitboard =
            self.0.iter().filter(|stone| is_right(stone)).map(|stone| stone.square).collect();
        let mut spare: Vec<_> =
            (0..self.0.len()).filter(|&index| !is_right(&self.0[index])).collect();

        for (square, piece) in setup.pieces().filter(|&(square, _)| !settled.contains(square)) {
            let placed = Placed { piece, square, captured: false };
            let nearest =
                (0..spare.len()).filter(|&n| self.0[spare[n]].piece == piece).min_by_key(|&n| {
                    let Placed { square: from, captured, .. } = self.0[spare[n]];
                    (
                        captured,
                        from.file().abs_diff(square.file()) + from.rank().abs_diff(square.rank()),
                    )
                });
            match nearest {
                Some(n) => self.0[spare.swap_remove(n)] = placed,
                None => self.0.push(placed),
            }
        }
        for index in spare {
            self.0[index].captured = true;
        }
    }
}

#[cfg(test)]
mod tests {
    use xiangqi_rules::Game;

    use super::*;

    #[test]
    fn a_move_shifts_one_stone_and_its_undo_restores_all() {
        let (mut game, mut lineup) = (Game::default(), Lineup::default());
        let mut random = fastrand::Rng::with_seed(4);
        while let Some(mv) = random.choice(game.legal_moves()) {
            let (before, setup) = (lineup.clone(), game.position().setup());
            game.play(mv).unwrap();
            lineup.arrange(&game.position().setup());
            let shifted =
                before.0.iter().zip(&lineup.0).filter(|(old, new)| old.square != new.square);
            assert_eq!(
                shifted.map(|(old, new)| (old.square, new.square)).collect::<Vec<_>>(),
                [(mv.from, mv.to)]
            );

            let mut undone = lineup.clone();
            undone.arrange(&setup);
            let standing =
                |lineup: &Lineup| lineup.0.iter().filter(|stone| !stone.captured).count();
            assert_eq!((standing(&undone), undone.0.len()), (standing(&before), 32));
        }
    }
}
