//! A table while it is being worked out, which all threads read and write.

use std::sync::Arc;
use std::sync::atomic::Ordering::{AcqRel, Relaxed};
use std::sync::atomic::{AtomicBool, AtomicU8};

use super::numbering::Numbering;
use super::state::State;
use super::sweep::BLOCK;
use super::table::{DRAW, EndgameTable, ILLEGAL, Value};

/// In place of [`DRAW`]: one more of its moves loses, so perhaps they all do.
pub(super) const DOUBTED: u8 = ILLEGAL - 1;
/// In place of an open position's offences: they must be worked out again.
pub(super) const STALE: u8 = 0x80;

pub(super) const fn is_win(code: u8) -> bool {
    code != DRAW && code < DOUBTED && code.is_multiple_of(2)
}

/// What there is to do in a block.
pub(super) struct Marks {
    /// The least code that has not been gone back from yet, or [`ILLEGAL`].
    pub(super) soonest: AtomicU8,
    pub(super) has_doubts: AtomicBool,
    pub(super) is_stale: AtomicBool,
}

pub(super) struct Draft<'a> {
    pub(super) numbering: Numbering,
    /// The [`Value::stage`] that is being worked out.
    pub(super) stage: u8,
    /// [`DRAW`] for as long as a position is open.
    pub(super) codes: Vec<AtomicU8>,
    /// A decided position's stage, or the offences that an open one is pressed into. Empty unless both
    /// sides are armed.
    pub(super) notes: Vec<AtomicU8>,
    pub(super) marks: Vec<Marks>,
    /// The tables that captures lead to.
    pub(super) smaller: &'a [Arc<EndgameTable>],
}

impl<'a> Draft<'a> {
    pub(super) fn new(numbering: Numbering, smaller: &'a [Arc<EndgameTable>]) -> Self {
        let plane = |count, byte| Vec::from_iter((0..count).map(|_| AtomicU8::new(byte)));
        let count = numbering.len();
        let unmarked = |_| Marks {
            soonest: AtomicU8::new(ILLEGAL),
            has_doubts: AtomicBool::new(false),
            is_stale: AtomicBool::new(true),
        };
        Self {
            stage: 0,
            codes: plane(count, DRAW),
            notes: plane(if numbering.material.is_armed() { count } else { 0 }, STALE),
            marks: (0..count.div_ceil(BLOCK)).map(unmarked).collect(),
            numbering,
            smaller,
        }
    }

    #[inline]
    pub(super) fn code(&self, number: usize) -> u8 {
        self.codes[number].load(Relaxed)
    }

    /// Whether a decided position was decided in the present stage.
    #[inline]
    pub(super) fn is_of_this_stage(&self, number: usize) -> bool {
        self.stage == 0 || self.notes[number].load(Relaxed) >= self.stage
    }

    #[inline]
    pub(super) fn decide(&self, number: usize, code: u8) {
        self.notes.get(number).inspect(|note| note.store(self.stage, Relaxed));
        self.codes[number].store(code, Relaxed);
        self.marks[number / BLOCK].soonest.fetch_min(code, AcqRel);
    }

    /// The code after a capture, as the present stage counts it.
    #[inline]
    pub(super) fn after_capture(&self, state: &State) -> u8 {
        if state.attackers.is_empty() {
            return if state.is_legal() { DRAW } else { ILLEGAL };
        }
        let material = state.material();
        let table = self.smaller.iter().find(|table| table.numbering.material == material);
        match table.expect("every reduction is solved first").value(state) {
            Value { code: code @ (DRAW | ILLEGAL), .. } => code,
            // No distance to mate is counted any more, so the capture itself is the goal.
            Value { code, .. } if self.stage > 0 => 2 - code % 2,
            Value { code, stage: 0 } => code,
            Value { .. } => DRAW,
        }
    }

    pub(super) fn finish(self) -> EndgameTable {
        let plain = |plane: Vec<AtomicU8>| plane.into_iter().map(AtomicU8::into_inner).collect();
        let (codes, mut stages): (Vec<u8>, Vec<u8>) = (plain(self.codes), plain(self.notes));
        for (stage, code) in stages.iter_mut().zip(&codes) {
            *stage = if matches!(*code, DRAW | ILLEGAL) { 0 } else { *stage };
        }
        EndgameTable { numbering: self.numbering, codes, stages }
    }
}
