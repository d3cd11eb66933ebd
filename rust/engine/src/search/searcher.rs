//! One thread's state during a search, and the steps that every kind of node shares.

use std::sync::atomic::{AtomicU64, Ordering};

use xiangqi_rules::{Move, Position};

use super::Task;
use super::budget::Budget;
use super::history::{History, NO_PLACE, Place, place};
use super::path::Path;
use super::table::{Bound, Entry, TranspositionTable};
use super::value::{EVALUATION_LIMIT, FORFEIT, MAX_PLY, is_forfeit, mate_at};
use crate::Exact;
use crate::nnue::{Change, Evaluator, Opinion};

/// An evaluation would fade to nothing in this many plies without a capture.
const FADE: i32 = 180;

/// What a node leaves for the nodes below it.
#[derive(Clone, Default)]
pub(super) struct Frame {
    /// None in check.
    pub(super) evaluation: Option<i32>,
    pub(super) killer: Option<Move>,
    /// The place of the move being searched from here.
    place: Option<Place>,
    /// The plies by which that move is reduced.
    pub(super) reduction: i32,
    /// How often nodes at this ply have reached beta since their grandparent began.
    pub(super) cuts: u32,
    /// The best line from here, last move first.
    pub(super) line: Vec<Move>,
}

pub(super) struct Searcher<'a> {
    pub(super) task: &'a Task<'a>,
    pub(super) budget: Budget<'a>,
    pub(super) table: &'a TranspositionTable,
    pub(super) history: &'a mut History,
    pub(super) path: Path,
    evaluator: Evaluator<'a>,
    pub(super) frames: Vec<Frame>,
    pub(super) nodes: u64,
    /// The nodes of all helper threads.
    pub(super) helped: &'a AtomicU64,
    pub(super) is_helper: bool,
    pub(super) root_depth: i32,
    /// Once set, the values that nodes return mean nothing.
    pub(super) is_stopped: bool,
}

impl<'a> Searcher<'a> {
    pub(super) fn new(
        task: &'a Task<'a>,
        budget: Budget<'a>,
        table: &'a TranspositionTable,
        history: &'a mut History,
        helped: &'a AtomicU64,
    ) -> Self {
        Self {
            task,
            budget,
            table,
            history,
            path: Path::new(task.game),
            evaluator: Evaluator::new(task.network, task.simd, task.game.position()),
            frames: vec![Frame::default(); MAX_PLY + 2],
            nodes: 0,
            helped,
            is_helper: false,
            root_depth: 0,
            is_stopped: false,
        }
    }

    #[inline]
    pub(super) fn count_node(&mut self) {
        const BATCH: u64 = 1024;
        self.nodes += 1;
        if self.is_helper && self.nodes.is_multiple_of(BATCH) {
            self.helped.fetch_add(BATCH, Ordering::Relaxed);
        }
        // The first iteration always finishes, so that there is a move to answer with.
        self.is_stopped |= self.root_depth > 1 && self.budget.is_spent(self.nodes);
    }

    #[inline]
    pub(super) fn play(&mut self, mv: Move) {
        let position = self.path.position();
        self.table.prefetch(position.key_after(mv) ^ self.salt());
        self.frames[self.path.ply()].place = Some(place(position, mv));
        if let Some(piece) = position.piece_at(mv.from) {
            self.evaluator.push(Change { mv, piece, captured: position.piece_at(mv.to) });
        }
        self.path.push(Some(mv));
        self.count_node();
    }

    #[inline]
    pub(super) fn undo(&mut self) {
        self.evaluator.pop();
        self.path.pop();
    }

    pub(super) fn pass(&mut self) {
        self.frames[self.path.ply()].place = None;
        self.path.push(None);
    }

    /// What the rules or an endgame table say of the position.
    #[inline]
    pub(super) fn known_value(&self) -> Option<i32> {
        self.path.verdict().or_else(|| {
            Some(match self.task.tables.probe(self.path.position())? {
                Exact::Win(plies) => mate_at(self.path.ply() + plies as usize),
                Exact::Loss(plies) => -mate_at(self.path.ply() + plies as usize),
                Exact::WinByRule => FORFEIT,
                Exact::LossByRule => -FORFEIT,
                Exact::Draw => 0,
            })
        })
    }

    /// Keeps what was found with one set of blind spots from searches with another.
    #[inline]
    fn salt(&self) -> u64 {
        if self.task.style.oversight > 0 { self.task.style.seed } else { 0 }
    }

    #[inline]
    pub(super) fn probe(&self) -> Option<Entry> {
        let entry = self.table.probe(self.path.position().key() ^ self.salt(), self.path.ply())?;
        // A forfeit depends on the moves that led here, and these may be others.
        Some(if is_forfeit(entry.value) { Entry { bound: Bound::None, ..entry } } else { entry })
    }

    pub(super) fn remembered_move(&self, position: &Position) -> Option<Move> {
        self.table.probe(position.key() ^ self.salt(), 0)?.mv.filter(|&mv| position.is_legal(mv))
    }

    #[inline]
    pub(super) fn store(&self, entry: Entry) {
        self.table.store(self.path.position().key() ^ self.salt(), self.path.ply(), entry);
    }

    /// The places of the last two moves.
    #[inline]
    pub(super) fn earlier_places(&self) -> [Place; 2] {
        self.places_before(self.path.ply())
    }

    #[inline]
    pub(super) fn places_before(&self, ply: usize) -> [Place; 2] {
        let back = |plies| self.frames[ply.checked_sub(plies)?].place;
        [back(1).unwrap_or(NO_PLACE), back(2).unwrap_or(NO_PLACE)]
    }

    /// The network's opinion, from the table if it is there. It has none of a check.
    #[inline]
    pub(super) fn opinion(&mut self, entry: Option<Entry>) -> Opinion {
        match entry {
            _ if self.path.is_check() => Opinion::default(),
            Some(entry) => entry.opinion,
            None => {
                let Opinion { worth, spread } = self.evaluator.evaluate(self.path.position());
                Opinion { worth: worth.clamp(-EVALUATION_LIMIT, EVALUATION_LIMIT), spread }
            }
        }
    }

    /// The evaluation: the network's opinion corrected, and faded as the move limit nears.
    #[inline]
    pub(super) fn adjusted(&self, opinion: Opinion) -> i32 {
        let faded = opinion.worth * (FADE - self.path.counted()) / FADE;
        (faded + self.history.correction(self.path.position(), self.earlier_places()))
            .clamp(-EVALUATION_LIMIT, EVALUATION_LIMIT)
    }

    /// A value on the network's scale.
    pub(super) fn unfaded(&self, value: i32) -> i32 {
        value * FADE / (FADE - self.path.counted())
    }

    /// Nobody overlooks the way out of a check.
    #[inline]
    pub(super) fn overlooks(&self, mv: Move) -> bool {
        self.task.style.overlooks(self.path.position(), self.path.last_move(), mv)
            && !self.path.is_check()
    }

    /// Makes `mv` and the line below it the best line from `ply`.
    pub(super) fn extend_line(&mut self, ply: usize, mv: Move) {
        let (above, below) = self.frames.split_at_mut(ply + 1);
        above[ply].line.clone_from(&below[0].line);
        above[ply].line.push(mv);
    }
}
