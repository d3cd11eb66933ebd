//! Exhaustive proofs of short mates, which trust neither the evaluation nor any pruning.

use std::collections::HashMap;

use xiangqi_rules::{Move, Position};

#[derive(Default)]
pub(super) struct Prover {
    /// By position and number of moves, a move that mates within them.
    known: HashMap<(u64, u32), Option<Move>>,
    /// By number of moves, the defence that last held.
    defences: HashMap<u32, Move>,
}

impl Prover {
    /// A mating line of exactly `moves` moves against the best defence, if no mate is shorter.
    pub(super) fn shortest_mate(&mut self, start: &Position, moves: u32) -> Option<Vec<Move>> {
        if self.mate_within(start, moves - 1).is_some() {
            return None;
        }
        let (mut position, mut line) = (*start, Vec::new());
        for left in (0..moves).rev() {
            let attack = self.mate_within(&position, left + 1)?;
            position.play(attack);
            line.push(attack);
            if left > 0 {
                let mut replies = position.legal_moves();
                // Of equally long defences, a capture looks the most natural.
                replies.sort_by_key(|mv| position.piece_at(mv.to).is_none());
                let lasts = |mv: &Move| self.mate_within(&position.after(*mv), left - 1).is_none();
                let defence = replies.into_iter().find(lasts)?;
                position.play(defence);
                line.push(defence);
            }
        }
        Some(line)
    }

    pub(super) fn mate_within(&mut self, position: &Position, moves: u32) -> Option<Move> {
        if moves <= 1 {
            let mates = |&mv: &Move| moves == 1 && !position.after(mv).has_legal_move();
            return position.legal_moves().into_iter().find(mates);
        }
        if let Some(&known) = self.known.get(&(position.key(), moves)) {
            return known;
        }
        let mut attacks = position.legal_moves();
        attacks.sort_by_cached_key(|&mv| position.after(mv).legal_moves().len());
        let found = attacks.into_iter().find(|&mv| self.is_lost(&position.after(mv), moves - 1));
        self.known.insert((position.key(), moves), found);
        found
    }

    fn is_lost(&mut self, position: &Position, moves: u32) -> bool {
        let (mut replies, held) = (position.legal_moves(), self.defences.get(&moves).copied());
        replies.sort_by_key(|&mv| (Some(mv) != held, position.piece_at(mv.to).is_none()));
        let defence =
            replies.into_iter().find(|&mv| self.mate_within(&position.after(mv), moves).is_none());
        if let Some(mv) = defence {
            self.defences.insert(moves, mv);
        }
        defence.is_none()
    }
}
