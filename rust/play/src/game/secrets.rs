//! What a table of Jieqi knows and does not show: the deal, and the pieces taken face down.
//!
//! The table's own game is what an onlooker has seen, so nothing that is drawn, sent or saved from it
//! gives anything away.

use xiangqi_rules::{Deal, Game, Move, Piece, Refusal, Side};

use super::table::Table;

impl Table {
    /// Deals by `deal`, in place of chance, whatever has not been revealed yet.
    #[must_use]
    pub fn dealt(mut self, deal: Deal) -> Self {
        self.secrets.deal = deal;
        self
    }

    /// Whether the game is Jieqi.
    pub fn is_jieqi(&self) -> bool {
        self.game.start().covers().is_some()
    }

    /// The game as `viewer` knows it, with the covered pieces that it has taken. Without a viewer it is
    /// as the one person at the board knows it. Once it is over, nothing is held back.
    pub fn game_seen_by(&self, viewer: Option<Side>) -> Game {
        let viewer = viewer.or(self.own_side());
        let is_over = self.outcome().is_some();
        self.game_knowing(|captor| is_over || viewer == Some(captor))
    }

    fn game_knowing(&self, is_told: impl Fn(Side) -> bool) -> Game {
        if self.secrets.taken.is_empty() {
            return self.game.clone();
        }
        let mut known = Game::new(*self.game.start(), self.game.rules());
        for (position, &mv) in self.game.positions().iter().zip(self.game.moves()) {
            let is_due = position.is_covered(mv.to) && is_told(position.turn());
            let taken = self.secrets.taken.iter().find(|taken| is_due && taken.0 == mv.to);
            // A script or another device may have claimed more of a kind than there are.
            let told = taken.map(|taken| mv.revealing(taken.1));
            if told.is_none_or(|told| known.play_on(told).is_err()) && known.play_on(mv).is_err() {
                return self.game.clone();
            }
        }
        known
    }

    /// Adds `mv` to the game. What it reveals is dealt unless it says so, and what it takes is kept back.
    pub(crate) fn deal_and_play(&mut self, mv: Move) -> Result<Move, Refusal> {
        let mut whole = mv;
        if self.is_jieqi() && self.remote_side().is_none() {
            let known = *self.game_knowing(|_| true).position();
            whole = self.secrets.deal.reveal(&known, mv);
            self.game.rules().variant().check_move(&known, whole)?;
        }
        let owner = !self.turn();
        let shown = if self.is_jieqi() { whole.concealing(owner) } else { whole };
        self.game.play_on(shown)?;
        self.secrets.taken.extend(whole.revealed(owner).map(|piece| (mv.to, piece)));
        Ok(shown)
    }

    /// The FEN letters of what `side` has taken in the first `plies` moves, by kind, as
    /// [`Self::game_seen_by`] has them.
    pub fn captures(&self, side: Side, plies: usize, viewer: Option<Side>) -> String {
        let seen = self.is_jieqi().then(|| self.game_seen_by(viewer));
        let game = seen.as_ref().unwrap_or(&self.game);
        let mut taken = Vec::new();
        for (position, mv) in game.positions().iter().zip(game.moves()).take(plies) {
            if let Some(piece) = position.piece_at(mv.to).filter(|piece| piece.side != side) {
                taken.push(if position.is_covered(mv.to) {
                    mv.revealed(!side)
                } else {
                    Some(piece)
                });
            }
        }
        taken.sort_by_key(|piece| (piece.is_none(), piece.map(|piece| piece.kind)));
        taken.into_iter().map(|piece| piece.map_or((!side).cover_letter(), Piece::letter)).collect()
    }
}
