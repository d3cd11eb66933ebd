//! Which stone stands for which piece, so that any change of position can be animated.

use xiangqi_rules::{Bitboard, Piece, Setup, Square};

/// One stone on show.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Placed {
    /// What it is or, while it is covered, what it moves as. Only turning it over changes this.
    pub piece: Piece,
    /// Whether it lies face down.
    pub covered: bool,
    /// Where it stands, or last stood.
    pub square: Square,
    /// Whether it is off the board.
    pub captured: bool,
}

impl Placed {
    /// All that decides how it is drawn.
    pub fn looks(self) -> (Piece, bool) {
        (self.piece, self.covered)
    }

    /// Ranks the stones that can stand for `other`: those on the board first, and then the nearest.
    /// In Jieqi any stone of a side may turn out to be any of its pieces.
    fn effort_to_become(self, other: Self, is_jieqi: bool) -> Option<(bool, bool, u8)> {
        let is_alike = self.looks() == other.looks();
        let can_turn = self.piece.side == other.piece.side && (is_jieqi || self.covered);
        let [from, to] = [self.square, other.square];
        let distance = from.file().abs_diff(to.file()) + from.rank().abs_diff(to.rank());
        (is_alike || can_turn).then_some((self.captured, !is_alike, distance))
    }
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
        let wanted = |square| {
            let (piece, covered) = (setup.piece_at(square)?, setup.is_covered(square));
            Some(Placed { piece, covered, square, captured: false })
        };
        let is_right = |stone: &Placed| wanted(stone.square) == Some(*stone);
        let settled: Bitboard =
            self.0.iter().filter(|stone| is_right(stone)).map(|stone| stone.square).collect();
        let mut spare: Vec<_> =
            (0..self.0.len()).filter(|&index| !is_right(&self.0[index])).collect();

        for placed in (!settled).filter_map(wanted) {
            let is_jieqi = setup.covers.is_some();
            let effort = |n: usize| Some((self.0[spare[n]].effort_to_become(placed, is_jieqi)?, n));
            match (0..spare.len()).filter_map(effort).min() {
                Some((_, n)) => self.0[spare.swap_remove(n)] = placed,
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
    use xiangqi_rules::{Deal, Game, RuleSet};

    use super::*;

    #[test]
    fn a_move_shifts_one_stone_and_its_undo_restores_all() {
        [RuleSet::STANDARD, RuleSet::JIEQI].into_iter().for_each(play_and_watch);
    }

    fn play_and_watch(rules: RuleSet) {
        let (mut game, mut lineup) = (Game::new(rules.variant().start(), rules), Lineup::default());
        lineup.arrange(&game.position().setup());
        let mut random = fastrand::Rng::with_seed(4);
        while let Some(mv) = random.choice(game.legal_moves()) {
            let (before, setup) = (lineup.clone(), game.position().setup());
            game.play(Deal(1).reveal(game.position(), mv)).unwrap();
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
