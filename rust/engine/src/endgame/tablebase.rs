//! Looks positions up in finished tables, and plays by them.

use std::cmp::Reverse;
use std::collections::HashMap;
use std::sync::Arc;

use xiangqi_rules::{Move, Position};

use super::exact::Exact;
use super::material::Material;
use super::perpetual::offences;
use super::state::State;
use super::table::{DRAW, EndgameTable, ILLEGAL, Value};
use crate::Line;

/// Two generals with their guards, and three attackers.
const MOST_PIECES: u32 = 13;
/// In plies. A line that the rules win is cut short here.
const LONGEST_LINE: usize = 300;

/// The tables that were in memory at one moment.
#[derive(Clone, Default)]
pub(crate) struct Tablebase(pub(super) HashMap<Material, Arc<EndgameTable>>);

impl Tablebase {
    #[inline]
    pub(crate) fn probe(&self, position: &Position) -> Option<Exact> {
        if self.0.is_empty() || position.occupied().len() > MOST_PIECES {
            return None;
        }
        self.look_up(position)
    }

    pub(super) fn look_up(&self, position: &Position) -> Option<Exact> {
        let Value { stage, code } = self.value(position)?;
        let plies = u32::from(code).saturating_sub(1);
        match (code, plies % 2 == 1, stage) {
            (ILLEGAL, ..) => None,
            (DRAW, ..) => Some(Exact::Draw),
            (_, true, 0) => Some(Exact::Win(plies)),
            (_, false, 0) => Some(Exact::Loss(plies)),
            (_, true, _) => Some(Exact::WinByRule),
            (_, false, _) => Some(Exact::LossByRule),
        }
    }

    fn value(&self, position: &Position) -> Option<Value> {
        let state = State::of(position)?;
        if state.attackers.is_empty() {
            return Some(Value { stage: 0, code: DRAW });
        }
        Some(self.0.get(&state.material())?.value(&state))
    }

    /// `moves` with their values, best first, if the tables know them all.
    pub(crate) fn rank(&self, position: &Position, moves: &[Move]) -> Option<Vec<(Move, Exact)>> {
        self.probe(position)?;
        let valued = |&mv: &Move| Some((mv, self.probe(&position.after(mv))?.one_ply_earlier()));
        let mut ranked = moves.iter().map(valued).collect::<Option<Vec<_>>>()?;
        ranked.sort_by_cached_key(|&(mv, exact)| {
            // Of equal moves a capture comes first, since it starts the move limit afresh.
            let is_quiet = position.piece_at(mv.to).is_none();
            let distance = || self.value(&position.after(mv)).filter(|_| is_quiet);
            let progress =
                (exact == Exact::WinByRule).then(|| (distance(), offences(position, mv)));
            let resistance = (exact == Exact::LossByRule).then(|| Reverse(distance()));
            // A check's bit is the lowest, but to answer with one is the worst.
            let progress = progress.map(|(distance, offences)| (distance, offences.reverse_bits()));
            (Reverse(exact.score()), progress, resistance, is_quiet)
        });
        Some(ranked)
    }

    /// A won or lost move with perfect play after it, to the mate. A loser whom only checks or chases
    /// would save gives them up when they repeat a position, or one whose key is `seen` already.
    pub(crate) fn line(
        &self,
        position: &Position,
        (first, exact): (Move, Exact),
        mut seen: Vec<u64>,
    ) -> Line {
        let (mut moves, mut position) = (vec![first], position.after(first));
        while exact != Exact::Draw && moves.len() < LONGEST_LINE {
            seen.push(position.key());
            let is_tried = |&(mv, exact): &(Move, Exact)| {
                exact == Exact::LossByRule && seen.contains(&position.after(mv).key())
            };
            let ranked = self.rank(&position, &position.legal_moves()).unwrap_or_default();
            let Some((mv, _)) = ranked.into_iter().find(|choice| !is_tried(choice)) else { break };
            moves.push(mv);
            position.play(mv);
        }
        Line::new(exact.score(), moves)
    }
}
