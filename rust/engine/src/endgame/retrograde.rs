//! Works out a table backwards from its mates, one ply at a time.
//!
//! Where both sides are armed, later stages go back in the same way from the positions that only a
//! perpetual check or chase would hold.

use std::ops::Range;
use std::sync::Arc;
use std::sync::atomic::AtomicUsize;
use std::sync::atomic::Ordering::{AcqRel, Relaxed};

use super::draft::{DOUBTED, Draft, STALE, is_win};
use super::numbering::Numbering;
use super::perpetual;
use super::state::State;
use super::sweep::{BLOCK, Sweeper};
use super::table::{DRAW, EndgameTable, ILLEGAL};

/// The share of the work that is done before the first ply.
const PREPARATION: f32 = 0.3;

/// `smaller` has the tables that captures lead to. `go_on` hears the share that is done, and gives up
/// by saying no. There is no table either if a win is too long for its values.
pub(super) fn solve(
    numbering: Numbering,
    smaller: &[Arc<EndgameTable>],
    go_on: &mut dyn FnMut(f32) -> bool,
) -> Option<EndgameTable> {
    let mut sweeper = Sweeper::new(numbering.len(), go_on);
    let (mut draft, done) = (Draft::new(numbering, smaller), AtomicUsize::new(0));
    sweeper.sweep(0.0..PREPARATION / 3.0, |_, numbers| {
        let illegal = numbers.filter(|&number| !draft.numbering.state(number).is_legal());
        let count = illegal.inspect(|&number| draft.codes[number].store(ILLEGAL, Relaxed)).count();
        done.fetch_add(count, Relaxed);
    })?;
    sweeper.sweep(PREPARATION / 3.0..PREPARATION, |_, numbers| start(&draft, numbers))?;
    go_back(&draft, &mut sweeper, &done)?;
    if !draft.numbering.material.is_armed() {
        return Some(draft.finish());
    }
    draft.stage = 1;
    if smaller.iter().any(|table| !table.stages.is_empty()) {
        sweeper.sweep(share(&draft, &done), |_, numbers| start(&draft, numbers))?;
    }
    loop {
        go_back(&draft, &mut sweeper, &done)?;
        draft.stage = draft.stage.checked_add(1)?;
        if !perpetual::decide_forfeits(&draft, &mut sweeper, share(&draft, &done))? {
            return Some(draft.finish());
        }
    }
}

fn share(draft: &Draft, done: &AtomicUsize) -> Range<f32> {
    let decided = done.load(Relaxed) as f32 / draft.codes.len() as f32;
    let share = PREPARATION + (1.0 - PREPARATION) * decided;
    share..share
}

/// Finds the mates, and what the captures decide. A win by capture stands until a quicker is found.
fn start(draft: &Draft, numbers: Range<usize>) {
    for number in numbers.filter(|&number| draft.code(number) == DRAW) {
        let (state, mut quickest) = (draft.numbering.state(number), ILLEGAL);
        state.all_captures(|next| {
            let code = draft.after_capture(next);
            if code % 2 == 1 {
                quickest = quickest.min(code);
            }
            true
        });
        let win = (quickest != ILLEGAL).then(|| quickest + 1);
        if let Some(code) = win.or_else(|| loss(draft, (number, &state), 0)) {
            draft.decide(number, code);
        }
    }
}

/// Decides all that follows from what this stage has decided so far.
fn go_back(draft: &Draft, sweeper: &mut Sweeper, done: &AtomicUsize) -> Option<()> {
    loop {
        let code = match draft.marks.iter().map(|marks| marks.soonest.load(Relaxed)).min()? {
            ILLEGAL => return Some(()),
            code if code + 1 >= DOUBTED => return None,
            code => code,
        };
        sweeper.sweep(share(draft, done), |block, numbers| {
            let soonest = &draft.marks[block].soonest;
            if soonest.load(Relaxed) != code {
                return;
            }
            soonest.swap(ILLEGAL, AcqRel);
            let (mut later, mut count) = (ILLEGAL, 0);
            for number in numbers {
                let found = draft.code(number);
                let is_waiting = (code..DOUBTED).contains(&found) && draft.is_of_this_stage(number);
                later = later.min(if is_waiting && found > code { found } else { ILLEGAL });
                if is_waiting && found == code {
                    go_back_from(draft, number, code);
                    count += 1;
                }
            }
            soonest.fetch_min(later, AcqRel);
            done.fetch_add(count, Relaxed);
        })?;
        if is_win(code) {
            sweeper.sweep(share(draft, done), |block, numbers| {
                if draft.marks[block].has_doubts.load(Relaxed) {
                    settle_doubts(draft, block, numbers, code);
                }
            })?;
        }
    }
}

#[inline]
fn go_back_from(draft: &Draft, number: usize, code: u8) {
    draft.numbering.for_each_origin(number, |origin| {
        let known = draft.code(origin);
        if is_win(code) {
            if known == DRAW {
                draft.codes[origin].store(DOUBTED, Relaxed);
                draft.marks[origin / BLOCK].has_doubts.store(true, Relaxed);
            }
        } else if known == DRAW || draft.stage == 0 && is_win(known) && known > code + 1 {
            draft.decide(origin, code + 1);
        }
    });
}

/// Looks once at each doubted position, however many of its moves have just been found to lose.
fn settle_doubts(draft: &Draft, block: usize, numbers: Range<usize>, settled: u8) {
    draft.marks[block].has_doubts.store(false, Relaxed);
    draft.marks[block].is_stale.store(true, Relaxed);
    for number in numbers.filter(|&number| draft.code(number) == DOUBTED) {
        if let Some(code) = loss(draft, (number, &draft.numbering.state(number)), settled) {
            draft.decide(number, code);
        } else {
            draft.codes[number].store(DRAW, Relaxed);
            draft.notes.get(number).inspect(|note| note.store(STALE, Relaxed));
        }
    }
}

/// The code if every move loses. Of this stage's wins, only those up to `settled` are final.
#[inline]
fn loss(draft: &Draft, (number, state): (usize, &State), settled: u8) -> Option<u8> {
    let mut longest = settled;
    let is_lost = draft.numbering.all_quiet_moves((number, state), |_, next| {
        let code = draft.code(next);
        code == ILLEGAL || is_win(code) && (code <= settled || !draft.is_of_this_stage(next))
    }) && state.all_captures(|next| {
        let code = draft.after_capture(next);
        longest = longest.max(if code == ILLEGAL { 0 } else { code });
        code == ILLEGAL || is_win(code)
    });
    is_lost.then(|| longest + 1)
}
