//! Endgame tables, worked out on this machine when they are first needed.

mod camp;
mod material;
mod retrograde;
mod state;
mod table;

use std::cmp::Reverse;
use std::collections::HashMap;
use std::path::PathBuf;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex, PoisonError};

use material::{Material, Numbering};
use state::State;
use table::{DRAW, EndgameTable, ILLEGAL};
use xiangqi_rules::{Move, Position};

use crate::{Line, Score};

/// The most positions in one table, which takes a byte for each. A browser has less to give.
const LARGEST: usize = if cfg!(target_family = "wasm") { 24_000_000 } else { 72_000_000 };
/// Past this many bytes in memory, the tables that are not needed now are let go.
const KEPT_BYTES: usize = if cfg!(target_family = "wasm") { 32_000_000 } else { 100_000_000 };
/// Two generals with their guards, and two attackers.
const MOST_PIECES: u32 = 12;

/// The result of perfect play for the side to move, with no limit on moves. Stalemate loses.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Exact {
    /// It wins, and this is the number of plies to mate.
    Win(u32),
    /// It loses, and this is the number of plies to mate.
    Loss(u32),
    /// Neither side can force mate.
    Draw,
}

impl Exact {
    /// The same on a search's scale.
    pub fn score(self) -> Score {
        match self {
            Self::Win(plies) => Score::Mate(plies.div_ceil(2) as i32),
            Self::Loss(plies) => Score::Mate(-(plies.div_ceil(2) as i32)),
            Self::Draw => Score::Centipawns(0),
        }
    }

    /// The value of the move that led here, to the side that made it.
    #[must_use]
    pub fn one_ply_earlier(self) -> Self {
        match self {
            Self::Win(plies) => Self::Loss(plies + 1),
            Self::Loss(plies) => Self::Win(plies + 1),
            Self::Draw => Self::Draw,
        }
    }
}

/// The tables that were in memory at one moment.
#[derive(Clone, Default)]
pub(crate) struct Tablebase(HashMap<Material, Arc<EndgameTable>>);

impl Tablebase {
    #[inline]
    pub(crate) fn probe(&self, position: &Position) -> Option<Exact> {
        if self.0.is_empty() || position.occupied().len() > MOST_PIECES {
            return None;
        }
        self.look_up(&State::of(position)?)
    }

    fn look_up(&self, state: &State) -> Option<Exact> {
        let value = if state.attackers.is_empty() {
            DRAW
        } else {
            self.0.get(&Material::of(state))?.value(state)
        };
        match (value, u32::from(value).saturating_sub(1)) {
            (ILLEGAL, _) => None,
            (DRAW, _) => Some(Exact::Draw),
            (_, plies) if plies % 2 == 1 => Some(Exact::Win(plies)),
            (_, plies) => Some(Exact::Loss(plies)),
        }
    }

    /// `moves` with their values, best first, if the tables know them all.
    pub(crate) fn rank(&self, position: &Position, moves: &[Move]) -> Option<Vec<(Move, Exact)>> {
        self.probe(position)?;
        let valued = |&mv: &Move| Some((mv, self.probe(&position.after(mv))?.one_ply_earlier()));
        let mut ranked = moves.iter().map(valued).collect::<Option<Vec<_>>>()?;
        // Of equal moves a capture comes first, since it starts the move limit afresh.
        ranked.sort_by_key(|&(mv, exact)| {
            (Reverse(exact.score()), position.piece_at(mv.to).is_none())
        });
        Some(ranked)
    }

    /// A won or lost move with perfect play after it, to the mate.
    pub(crate) fn line(&self, position: &Position, (first, exact): (Move, Exact)) -> Line {
        let (mut moves, mut position) = (vec![first], position.after(first));
        while exact != Exact::Draw
            && let Some(&(mv, _)) =
                self.rank(&position, &position.legal_moves()).unwrap_or_default().first()
        {
            moves.push(mv);
            position.play(mv);
        }
        Line::new(exact.score(), moves)
    }
}

/// Exact values where one side has only its general and guards, and the other one or two attackers
/// besides. Clones share their tables.
///
/// ```
/// use std::sync::atomic::AtomicBool;
/// use xiangqi_engine::{Endgames, Exact};
///
/// let (endgames, position) = (Endgames::default(), "9/4k4/9/9/9/9/8P/9/9/5K3 b".parse()?);
/// endgames.build(&position, &AtomicBool::new(false), &mut |_| {});
/// assert_eq!(endgames.probe(&position), Some(Exact::Loss(20)));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Default)]
pub struct Endgames {
    folder: Option<PathBuf>,
    tables: Arc<Mutex<Tablebase>>,
}

impl Endgames {
    /// Keeps its tables in `folder` as well as in memory. One that is damaged there is built again,
    /// and one that cannot be written lasts only as long as the memory.
    pub fn cached_in(folder: impl Into<PathBuf>) -> Self {
        Self { folder: Some(folder.into()), tables: Arc::default() }
    }

    /// Whether [`Self::build`] has a table to build for the position.
    pub fn covers(position: &Position) -> bool {
        !needed_for(position).is_empty()
    }

    /// How many positions its table holds, with all that captures lead to; 0 if it is not covered.
    pub fn size_for(position: &Position) -> usize {
        needed_for(position).iter().map(Numbering::len).sum()
    }

    /// The position's value, if its table is in memory.
    pub fn probe(&self, position: &Position) -> Option<Exact> {
        self.in_memory().look_up(&State::of(position)?)
    }

    /// Perfect play from the position to mate, if its tables are in memory. A draw has none.
    pub fn mating_line(&self, position: &Position) -> Vec<Move> {
        let tables = self.in_memory();
        let ranked = tables.rank(position, &position.legal_moves()).unwrap_or_default();
        match ranked.first() {
            Some(&(mv, exact)) if exact != Exact::Draw => tables.line(position, (mv, exact)).moves,
            _ => Vec::new(),
        }
    }

    /// Brings the position's table into memory, with all that captures lead to, and gives its value.
    /// `progress` hears the share that is done. Setting `stop` gives up, keeping the finished tables.
    pub fn build(
        &self,
        position: &Position,
        stop: &AtomicBool,
        progress: &mut dyn FnMut(f32),
    ) -> Option<Exact> {
        let needed = needed_for(position);
        let total: usize = needed.iter().map(Numbering::len).sum();
        let mut done = 0;
        self.gather(needed, |numbering, smaller| {
            let size = numbering.len();
            let mut go_on = |share: f32| {
                progress((done as f32 + share * size as f32) / total as f32);
                !stop.load(Ordering::Relaxed)
            };
            let table = retrograde::solve(numbering, smaller, &mut go_on)?;
            if let Some(folder) = &self.folder {
                _ = table.write(folder);
            }
            done += size;
            Some(table)
        });
        self.probe(position)
    }

    /// All that is in memory, after reading the position's own tables if they are in the folder.
    pub(crate) fn for_search(&self, position: &Position) -> Tablebase {
        if self.probe(position).is_none() {
            self.gather(needed_for(position), |_, _| None);
        }
        self.in_memory()
    }

    fn in_memory(&self) -> Tablebase {
        self.tables.lock().unwrap_or_else(PoisonError::into_inner).clone()
    }

    /// Stops at the first table that is neither in memory nor in the folder, and that `make` does not give.
    fn gather(
        &self,
        needed: Vec<Numbering>,
        mut make: impl FnMut(Numbering, &[Arc<EndgameTable>]) -> Option<EndgameTable>,
    ) {
        let lock = || self.tables.lock().unwrap_or_else(PoisonError::into_inner);
        let held: usize = lock().0.values().map(|table| table.values.len()).sum();
        if held > KEPT_BYTES && !needed.is_empty() {
            lock().0.retain(|material, _| {
                needed.iter().any(|numbering| numbering.material == *material)
            });
        }
        let mut smaller = Vec::new();
        for numbering in needed {
            let (material, reductions) =
                (numbering.material.clone(), numbering.material.reductions());
            let known = lock().0.get(&material).cloned();
            let Some(table) = known.or_else(|| {
                let is_next =
                    |table: &&Arc<EndgameTable>| reductions.contains(&table.numbering.material);
                let next: Vec<_> = smaller.iter().filter(is_next).cloned().collect();
                let cached =
                    self.folder.as_ref().and_then(|folder| EndgameTable::read(folder, &material));
                cached.or_else(|| make(numbering, &next)).map(Arc::new)
            }) else {
                return;
            };
            lock().0.insert(material, Arc::clone(&table));
            smaller.push(table);
        }
    }
}

/// The position's table after all those that it rests on, or none if it is not covered.
fn needed_for(position: &Position) -> Vec<Numbering> {
    fn add(material: Material, all: &mut Vec<Numbering>) {
        if all.iter().all(|known| known.material != material) {
            for less in material.reductions() {
                add(less, all);
            }
            all.push(Numbering::new(material));
        }
    }
    let mut all = Vec::new();
    if let Some(state) = State::of(position).filter(|state| !state.attackers.is_empty()) {
        let own = Numbering::new(Material::of(&state));
        if own.len() <= LARGEST && own.number(&state).is_some() {
            add(own.material, &mut all);
        }
    }
    all
}
