//! A search for wins by threatening mate at every move, until the only defence is a forbidden
//! repetition. The main search prunes such lines: the defender is ahead, and the threats are quiet.

use std::collections::HashMap;

use xiangqi_rules::{Move, Position};

use super::checks::direct_mate;
use super::searcher::Searcher;
use super::value::{FORFEIT, MAX_PLY};

const MOST_NODES: u64 = 200_000;
const LONGEST: usize = 20;
const _: () = assert!(2 * LONGEST + 2 < MAX_PLY);

/// A proof about the side to move.
pub(super) enum Siege {
    /// It wins by this line.
    Wins(Vec<Move>),
    /// It forfeits or is mated, whatever it does.
    Loses,
}

impl Siege {
    pub(super) fn prove(searcher: &mut Searcher) -> Option<Self> {
        let last_node = searcher.nodes + MOST_NODES;
        let is_besieged = faces_mate(searcher.path.position());
        let mut prover =
            Prover { searcher, last_node, known: HashMap::new(), ends: Ends::default() };
        for moves in 1..=LONGEST {
            prover.ends.horizon = false;
            let line = if is_besieged { prover.defend(moves) } else { prover.attack(moves) };
            match line {
                // A plain mate is the main search's to measure.
                Some(_) if !prover.ends.forfeit => break,
                Some(_) if is_besieged => return Some(Self::Loses),
                Some(line) => return Some(Self::Wins(line.into_iter().rev().collect())),
                None if !prover.ends.horizon || prover.is_spent() => break,
                None => {}
            }
        }
        None
    }
}

fn faces_mate(position: &Position) -> bool {
    let mut idle = *position;
    !position.is_check() && {
        idle.pass();
        direct_mate(&idle).is_some()
    }
}

/// How some line has ended.
#[derive(Default)]
struct Ends {
    horizon: bool,
    forfeit: bool,
}

/// A proof depends on the way to its position, so only failures and first moves are remembered.
#[derive(Clone, Copy, Default)]
struct Knowledge {
    failed_within: usize,
    mv: Option<Move>,
}

/// Its lines have the last move first.
struct Prover<'s, 'a> {
    searcher: &'s mut Searcher<'a>,
    last_node: u64,
    known: HashMap<u64, Knowledge>,
    ends: Ends,
}

impl Prover<'_, '_> {
    fn is_spent(&self) -> bool {
        self.searcher.nodes >= self.last_node || self.searcher.is_stopped
    }

    fn attack(&mut self, moves: usize) -> Option<Vec<Move>> {
        let position = *self.searcher.path.position();
        let is_root = self.searcher.path.ply() == 0;
        if let Some(mate) = direct_mate(&position).filter(|_| !is_root) {
            return Some(vec![mate]);
        }
        let known = self.known.get(&position.key()).copied().unwrap_or_default();
        if known.failed_within >= moves || self.is_spent() {
            self.ends.horizon = true;
            return None;
        }
        let mut threats = position.legal_moves();
        threats.retain(|mv| {
            (!is_root || self.searcher.task.moves.contains(mv)) && faces_mate(&position.after(*mv))
        });
        threats.sort_by_key(|&mv| Some(mv) != known.mv);
        for mv in threats {
            if let Some(line) = self.after(mv, -FORFEIT, |it| it.defend(moves - 1)) {
                self.known.insert(position.key(), Knowledge { mv: Some(mv), ..known });
                return Some(line);
            }
        }
        self.known.insert(position.key(), Knowledge { failed_within: moves, ..known });
        None
    }

    fn defend(&mut self, moves: usize) -> Option<Vec<Move>> {
        let mut longest = Vec::new();
        for mv in self.searcher.path.position().legal_moves() {
            let line = self.after(mv, FORFEIT, |it| it.attack(moves))?;
            if line.len() > longest.len() {
                longest = line;
            }
        }
        Some(longest)
    }

    /// Proves the position after `mv`, where the verdict `won` is the defender's forfeit.
    fn after(
        &mut self,
        mv: Move,
        won: i32,
        prove: impl FnOnce(&mut Self) -> Option<Vec<Move>>,
    ) -> Option<Vec<Move>> {
        self.searcher.path.push(Some(mv));
        self.searcher.count_node();
        let line = match self.searcher.path.verdict() {
            Some(verdict) => {
                self.ends.forfeit |= verdict == won;
                (verdict == won).then(Vec::new)
            }
            None => prove(self),
        };
        self.searcher.path.pop();
        line.map(|mut line| {
            line.push(mv);
            line
        })
    }
}
