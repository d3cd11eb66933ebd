//! The alpha-beta search.

mod alpha_beta;
mod budget;
mod checks;
mod exchange;
mod history;
pub(crate) mod jieqi;
mod march;
mod mate;
mod node;
mod observer;
#[cfg(target_os = "linux")]
mod pages;
mod path;
mod picker;
mod pruning;
mod quiescence;
mod root;
mod searcher;
mod style;
mod table;
mod value;

use std::sync::atomic::{AtomicBool, AtomicU64, Ordering};
use std::time::Instant;

use xiangqi_rules::{Game, Move, Variant};

use crate::endgame::Tablebase;
use crate::nnue::Simd;
use crate::nnue::network::Network;
use crate::{Limits, Report};
use budget::Budget;
pub(crate) use budget::time_shares;
#[cfg(feature = "training")]
pub use exchange::{exchange_wins, worth};
use history::History;
#[cfg(feature = "training")]
pub use observer::Observation;
#[cfg_attr(not(feature = "training"), allow(unreachable_pub))]
pub use observer::Observer;
use searcher::Searcher;
#[cfg_attr(not(feature = "training"), allow(unreachable_pub))]
pub use style::Style;
use table::TranspositionTable;

/// One search to be done.
pub(crate) struct Task<'a> {
    pub(crate) game: &'a Game,
    /// Legal moves to choose from, at least one.
    pub(crate) moves: &'a [Move],
    pub(crate) limits: &'a Limits,
    pub(crate) style: Style,
    pub(crate) observer: Option<Observer<'a>>,
    pub(crate) network: &'a Network,
    pub(crate) jieqi: &'a jieqi::JieqiWeights,
    pub(crate) tables: &'a Tablebase,
    pub(crate) simd: Simd,
    pub(crate) started: Instant,
    pub(crate) stop: &'a AtomicBool,
}

/// What is kept from one search to the next.
pub(crate) struct Memory {
    table: TranspositionTable,
    history: History,
    helpers: Vec<History>,
}

impl Memory {
    pub(crate) fn new(megabytes: usize, threads: usize) -> Self {
        let helpers = (1..threads).map(|_| History::new()).collect();
        Self { table: TranspositionTable::new(megabytes), history: History::new(), helpers }
    }

    pub(crate) fn clear(&mut self) {
        self.table.clear();
        self.history.clear();
        for history in &mut self.helpers {
            history.clear();
        }
    }

    /// Helper threads search the same position and help only through the table.
    pub(crate) fn search(&mut self, task: &Task, progress: &mut dyn FnMut(&Report)) -> Report {
        self.table.start_search();
        if task.game.rules().variant() == Variant::Jieqi {
            return jieqi::search(task, &self.table, progress);
        }
        let (table, done, helped) = (&self.table, &AtomicBool::new(false), &AtomicU64::new(0));
        let helpers = if task.style.nodes.is_some() { &mut [] } else { &mut self.helpers[..] };
        std::thread::scope(|scope| {
            let _stops_helpers = SetOnDrop(done);
            for history in helpers {
                let budget = Budget::new(task).until(done);
                let help = move || Searcher::new(task, budget, table, history, helped).help();
                // The search is sound without a helper that the system refuses.
                _ = std::thread::Builder::new().spawn_scoped(scope, help);
            }
            Searcher::new(task, Budget::new(task), table, &mut self.history, helped)
                .deepen(progress)
        })
    }
}

/// Sets its flag also when a progress callback unwinds.
struct SetOnDrop<'a>(&'a AtomicBool);

impl Drop for SetOnDrop<'_> {
    fn drop(&mut self) {
        self.0.store(true, Ordering::Relaxed);
    }
}
