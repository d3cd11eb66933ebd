//! Endgame tables, worked out on this machine when they are first needed.

mod cache;
mod camp;
mod draft;
mod exact;
mod material;
mod numbering;
mod perpetual;
mod retrograde;
mod state;
mod sweep;
mod table;
mod tablebase;

use std::path::PathBuf;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use cache::Cache;
pub use exact::Exact;
use material::Material;
use numbering::Numbering;
use state::State;
use table::EndgameTable;
pub(crate) use tablebase::Tablebase;
use xiangqi_rules::{Arbiter, Game, Move, Position};

const IS_BROWSER: bool = cfg!(target_family = "wasm");
/// The most positions in one table. Each takes a byte, or two if both sides are armed.
const LARGEST: usize = if IS_BROWSER { 24_000_000 } else { 80_000_000 };
/// Past this many bytes in memory, the tables that are not needed now are let go.
const KEPT_BYTES: usize = if IS_BROWSER { 16_000_000 } else { 50_000_000 };
const CACHED_BYTES: u64 = if IS_BROWSER { 30_000_000 } else { 200_000_000 };

/// Exact values where the stronger side has one or two attackers and the other at most one, besides
/// their generals and guards. Clones share their tables.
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
    cache: Option<Cache>,
    tables: Arc<Mutex<Tablebase>>,
}

impl Endgames {
    /// Keeps its tables in `folder` as well as in memory. One that is damaged there is built again,
    /// and one that cannot be written lasts only as long as the memory.
    pub fn cached_in(folder: impl Into<PathBuf>) -> Self {
        let cache = Cache { folder: folder.into(), limit: CACHED_BYTES };
        Self { cache: Some(cache), tables: Arc::default() }
    }

    /// After a build, deletes the folder's longest unused tables until it holds at most `bytes`.
    #[must_use]
    pub fn with_cache_limit(self, bytes: u64) -> Self {
        Self { cache: self.cache.map(|cache| Cache { limit: bytes, ..cache }), ..self }
    }

    /// Whether [`Self::build`] has a table to build for the position.
    pub fn covers(position: &Position) -> bool {
        !needed_for(position).is_empty()
    }

    /// Whether a table's value holds under the game's rules. Where both sides are armed, it rests on
    /// what the WXF forbids.
    pub fn holds_in(game: &Game) -> bool {
        let is_armed = || State::of(game.position()).is_some_and(|it| it.material().is_armed());
        game.rules().arbiter().is_some_and(|arbiter| arbiter == Arbiter::Wxf || !is_armed())
    }

    /// How many positions its table holds, with all that captures lead to; 0 if it is not covered.
    pub fn size_for(position: &Position) -> usize {
        needed_for(position).iter().map(Numbering::len).sum()
    }

    /// How many of those are neither in memory nor in the folder.
    pub fn work_for(&self, position: &Position) -> usize {
        let is_missing = |Numbering { material, .. }: &&Numbering| {
            !self.lock().0.contains_key(material)
                && self.cache.as_ref().is_none_or(|cache| !cache.holds(*material))
        };
        needed_for(position).iter().filter(is_missing).map(Numbering::len).sum()
    }

    /// The position's value, if its table is in memory.
    pub fn probe(&self, position: &Position) -> Option<Exact> {
        self.lock().look_up(position)
    }

    /// Its moves with their values to the side that makes them, if its tables are in memory. They are
    /// best first: of the moves that win by rule, only the first is sure to make progress.
    pub fn ranked_moves(&self, position: &Position) -> Vec<(Move, Exact)> {
        self.lock().rank(position, &position.legal_moves()).unwrap_or_default()
    }

    /// Perfect play from the position to mate, if its tables are in memory. A draw has none.
    pub fn mating_line(&self, position: &Position) -> Vec<Move> {
        match self.ranked_moves(position).first() {
            Some(&best) if best.1 != Exact::Draw => {
                self.lock().line(position, best, Vec::new()).moves
            }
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
        let (needed, total, mut done) = (needed_for(position), self.work_for(position), 0);
        let materials = Vec::from_iter(needed.iter().map(|numbering| numbering.material));
        self.gather(needed, |numbering, smaller| {
            let size = numbering.len();
            let mut go_on = |share: f32| {
                progress((done as f32 + share * size as f32) / total.max(done + size) as f32);
                !stop.load(Ordering::Relaxed)
            };
            let table = retrograde::solve(numbering, smaller, &mut go_on)?;
            if let Some(cache) = &self.cache {
                _ = cache.write(&table).and_then(|()| cache.trim(&materials));
            }
            done += size;
            Some(table)
        });
        self.probe(position)
    }

    /// Gives back the memory of its tables. Those in the folder stay there.
    pub fn release(&self) {
        self.lock().0.clear();
    }

    /// All in memory that holds in the game, after reading its own tables if they are in the folder.
    pub(crate) fn for_search(&self, game: &Game) -> Tablebase {
        if Self::holds_in(game) && self.probe(game.position()).is_none() {
            self.gather(needed_for(game.position()), |_, _| None);
        }
        let mut tables = self.lock().clone();
        if game.rules().arbiter() != Some(Arbiter::Wxf) {
            tables.0.retain(|material, _| !material.is_armed());
        }
        tables
    }

    fn lock(&self) -> MutexGuard<'_, Tablebase> {
        self.tables.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Stops at the first table that is neither in memory nor in the folder, and that `make` does not give.
    fn gather(
        &self,
        needed: Vec<Numbering>,
        mut make: impl FnMut(Numbering, &[Arc<EndgameTable>]) -> Option<EndgameTable>,
    ) {
        let held: usize = self.lock().0.values().map(|table| table.bytes()).sum();
        if held > KEPT_BYTES && !needed.is_empty() {
            self.lock().0.retain(|material, _| needed.iter().any(|it| it.material == *material));
        }
        let mut smaller = Vec::new();
        for numbering in needed {
            let (material, reductions) = (numbering.material, numbering.material.reductions());
            let known = self.lock().0.get(&material).cloned();
            let Some(table) = known.or_else(|| {
                let is_next =
                    |table: &&Arc<EndgameTable>| reductions.contains(&table.numbering.material);
                let next: Vec<_> = smaller.iter().filter(is_next).cloned().collect();
                let cached = self.cache.as_ref().and_then(|cache| cache.read(material));
                cached.or_else(|| make(numbering, &next)).map(Arc::new)
            }) else {
                return;
            };
            self.lock().0.insert(material, Arc::clone(&table));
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
        let own = Numbering::new(state.material());
        if own.len() <= LARGEST && own.number(&state).is_some() {
            add(own.material, &mut all);
        }
    }
    // A capture can swap the colours, and so make a table larger.
    if all.iter().any(|numbering| numbering.len() > LARGEST) { Vec::new() } else { all }
}
