//! A search for mates by forcing moves. They run through sacrifices that the main search prunes,
//! and they are so narrow that proving one costs little.

use std::collections::HashMap;

use arrayvec::ArrayVec;
use xiangqi_rules::{Move, MoveList};

use super::march::Marches;
use super::searcher::Searcher;
use super::value::MAX_PLY;

/// Bounds the memory that the search takes.
const MOST_NODES: u64 = 400_000;
const SHORT: usize = 6;
const LONGEST: usize = 24;
const _: () = assert!(2 * LONGEST < MAX_PLY);
/// Looking through a position's quiet moves for threats takes as long as this many nodes.
const THREAT_NODES: usize = 3;

/// What is known of a position, in moves of the attacker.
#[derive(Clone, Copy, Default)]
struct Knowledge {
    /// There is no mate in this many moves or fewer.
    safe_for: usize,
    /// For the attacker the mating move, for the defender the reply that last held.
    mv: Option<Move>,
}

/// The state of the search, which goes on a little with each iteration of the main one.
#[derive(Default)]
pub(super) struct MateSearch {
    /// Whether the attacker may also threaten mate, besides giving check.
    tries_threats: bool,
    marches: Marches,
    known: HashMap<u64, Knowledge>,
    /// The root has no mate in this many moves.
    cleared: usize,
    is_finished: bool,
    /// Whether some line was cut short, so that a longer search might succeed.
    met_horizon: bool,
    spent: u64,
    last_node: u64,
}

/// The node allowance ran out.
struct Interrupted;

/// A mating line, last move first.
type Proof = Result<Option<Vec<Move>>, Interrupted>;

impl MateSearch {
    /// A wider search, for short mates only.
    pub(super) fn with_threats() -> Self {
        Self { tries_threats: true, ..Self::default() }
    }

    /// Goes on until it has spent its share of the nodes so far. Returns the mating line once.
    pub(super) fn resume(&mut self, searcher: &mut Searcher) -> Option<Vec<Move>> {
        let first_node = searcher.nodes;
        let (mut line, longest) = (None, if self.tries_threats { SHORT } else { LONGEST });
        while !self.is_finished {
            self.met_horizon = false;
            self.last_node = first_node + self.allowance(first_node).saturating_sub(self.spent);
            let Ok(proof) = self.attack(searcher, self.cleared + 1) else { break };
            self.cleared += 1;
            self.is_finished = proof.is_some() || !self.met_horizon || self.cleared == longest;
            line = proof;
        }
        self.spent += searcher.nodes - first_node;
        line.map(|line| line.into_iter().rev().collect())
    }

    /// Short mates are looked for in earnest, once the main search has its bearings.
    fn allowance(&self, nodes: u64) -> u64 {
        let main_nodes = nodes - self.spent;
        let earnest = if self.cleared < SHORT { main_nodes.saturating_sub(3_000) } else { 0 };
        (main_nodes / 12 + earnest).min(MOST_NODES)
    }

    fn attack(&mut self, searcher: &mut Searcher, moves: usize) -> Proof {
        let position = *searcher.path.position();
        let known = self.known.get(&position.key()).copied().unwrap_or_default();
        if known.safe_for >= moves {
            self.met_horizon |= known.safe_for != usize::MAX;
            return Ok(None);
        }
        if searcher.nodes >= self.last_node || searcher.is_stopped {
            return Err(Interrupted);
        }
        // With more moves in hand, a longer march is a threat too.
        let may_march = self.tries_threats && Marches::suit(&position);
        let mut tries = self.forcing_moves(searcher, moves, may_march);
        if let Some(&(0, mv)) = tries.last() {
            return Ok(Some(vec![mv]));
        }
        tries.sort_unstable_by_key(|&(replies, mv)| (Some(mv) != known.mv, replies, mv));
        let is_cut_short = may_march || moves == 1 && (self.tries_threats || !tries.is_empty());
        let met_horizon_elsewhere = std::mem::replace(&mut self.met_horizon, is_cut_short);
        for &(_, mv) in tries.iter().filter(|_| moves > 1) {
            if let Some(line) =
                self.after(searcher, mv, |this, searcher| this.defend(searcher, moves - 1))?
            {
                self.known.insert(position.key(), Knowledge { mv: Some(mv), ..known });
                return Ok(Some(line));
            }
        }
        let safe_for = if self.met_horizon { moves } else { usize::MAX };
        self.known.insert(position.key(), Knowledge { safe_for, mv: None });
        self.met_horizon |= met_horizon_elsewhere;
        Ok(None)
    }

    /// The moves worth trying for a mate within `moves`, each with its number of replies. A mate
    /// in one ends the list.
    fn forcing_moves(
        &mut self,
        searcher: &mut Searcher,
        moves: usize,
        may_march: bool,
    ) -> ArrayVec<(usize, Move), 128> {
        let (position, mut found) = (*searcher.path.position(), ArrayVec::new());
        let tries_threats = self.tries_threats && moves > 1;
        if tries_threats {
            for _ in 0..THREAT_NODES {
                searcher.count_node();
            }
        }
        let longest = if may_march { moves - 1 } else { 1 };
        let mut threatens = |searcher: &mut Searcher, mv| {
            tries_threats && self.marches.threatens(searcher, &position, mv, longest)
        };
        for mv in position.legal_moves() {
            let is_allowed = searcher.path.ply() > 0 || searcher.task.moves.contains(&mv);
            if is_allowed && (searcher.path.gives_check(mv) || threatens(searcher, mv)) {
                searcher.count_node();
                let replies = position.after(mv).legal_moves().len();
                found.push((replies, mv));
                if replies == 0 {
                    break;
                }
            }
        }
        found
    }

    /// The longest of the mates that follow the replies, if every reply has one.
    fn defend(&mut self, searcher: &mut Searcher, moves: usize) -> Proof {
        let position = searcher.path.position();
        let (key, mut replies): (u64, MoveList) = (position.key(), position.legal_moves());
        let held = self.known.get(&key).and_then(|known| known.mv);
        replies.sort_by_key(|&mv| (Some(mv) != held, position.piece_at(mv.to).is_none()));
        let mut longest = Vec::new();
        for mv in replies {
            let Some(line) =
                self.after(searcher, mv, |this, searcher| this.attack(searcher, moves))?
            else {
                self.known.insert(key, Knowledge { safe_for: 0, mv: Some(mv) });
                return Ok(None);
            };
            if line.len() > longest.len() {
                longest = line;
            }
        }
        Ok(Some(longest))
    }

    /// Proves the position after `mv`, unless the rules end the game there.
    fn after(
        &mut self,
        searcher: &mut Searcher,
        mv: Move,
        prove: impl FnOnce(&mut Self, &mut Searcher) -> Proof,
    ) -> Proof {
        searcher.path.push(Some(mv));
        searcher.count_node();
        let proof =
            if searcher.path.verdict().is_some() { Ok(None) } else { prove(self, searcher) };
        searcher.path.pop();
        Ok(proof?.map(|mut line| {
            line.push(mv);
            line
        }))
    }
}
