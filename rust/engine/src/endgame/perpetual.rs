//! Finds the positions that only a perpetual check or chase would hold, which the WXF rules forbid.
//!
//! A position is *pressed* into an offence if every move that does not lose commits it. It is lost if
//! each such move has a blameless answer that leads to another lost position of that kind, for ever.

use std::collections::HashSet;
use std::ops::Range;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::{Mutex, PoisonError};

use xiangqi_rules::{Kind, Move, Position};

use super::draft::{Draft, STALE, is_win};
use super::sweep::Sweeper;
use super::table::{DRAW, ILLEGAL};

/// A bit for each kind of piece that is attacked, so that the general's stands for check.
type Offences = u8;

/// Stands before each move's answers. One flat list takes a fraction of the memory of many.
const NEXT_MOVE: u32 = u32::MAX;
const CHECK: Offences = 1 << Kind::General.index();

/// A piece that has a twin is left out, since a table does not know which of the two is which.
pub(super) fn offences(position: &Position, mv: Move) -> Offences {
    let after = position.after(mv);
    let victims = position.chased_by(mv).filter_map(|square| after.piece_at(square));
    let single = victims.filter(|piece| after.pieces(piece.side, piece.kind).len() == 1);
    single.fold(if after.is_check() { CHECK } else { 0 }, |all, it| all | 1 << it.kind.index())
}

/// Says whether it found any.
pub(super) fn decide_forfeits(
    draft: &Draft,
    sweeper: &mut Sweeper,
    share: Range<f32>,
) -> Option<bool> {
    // Whatever is lost now and was not before leads to a position that has changed.
    let changed = Mutex::new(Vec::new());
    sweeper.sweep(share, |block, numbers| {
        if !draft.marks[block].is_stale.swap(false, Relaxed) {
            return;
        }
        for number in numbers {
            if draft.code(number) == DRAW && draft.notes[number].load(Relaxed) == STALE {
                let offences = pressed_into(draft, number).unwrap_or(0);
                draft.notes[number].store(offences, Relaxed);
                if offences != 0 {
                    changed.lock().unwrap_or_else(PoisonError::into_inner).push(number);
                }
            }
        }
    })?;
    let changed = changed.into_inner().unwrap_or_else(PoisonError::into_inner);
    let lost = Kind::ALL.map(|kind| forfeits(draft, &changed, 1 << kind.index()));
    // Each offence has its own code, or the winner might let them alternate, which is allowed.
    for (numbers, code) in lost.iter().zip((1..).step_by(2)) {
        for &number in numbers.iter().filter(|&&number| draft.code(number) == DRAW) {
            draft.decide(number, code);
        }
    }
    Some(lost.iter().any(|numbers| !numbers.is_empty()))
}

fn pressed_into(draft: &Draft, number: usize) -> Option<Offences> {
    let (numbering, state) = (&draft.numbering, &draft.numbering.state(number));
    let is_open = |next| draft.code(next) == DRAW;
    let may_offend = numbering.all_quiet_moves((number, state), |_, next| {
        !is_open(next) || numbering.state(next).attacks_anything(state.turn)
    }) && state.all_captures(|next| {
        let code = draft.after_capture(next);
        code == ILLEGAL || is_win(code)
    });
    let (position, mut common) = (may_offend.then(|| state.position())??, !STALE);
    numbering.all_quiet_moves((number, state), |mv, next| {
        common &= if is_open(next) { offences(&position, mv) } else { common };
        common != 0
    });
    Some(common)
}

fn is_pressed(draft: &Draft, number: usize, offence: Offences) -> bool {
    draft.code(number) == DRAW && draft.notes[number].load(Relaxed) & offence != 0
}

/// The lost positions among those that `roots` lead to.
fn forfeits(draft: &Draft, roots: &[usize], offence: Offences) -> Vec<usize> {
    let mut open =
        Vec::from_iter(roots.iter().copied().filter(|&it| is_pressed(draft, it, offence)));
    let (mut seen, mut trapped, mut freed) = (HashSet::new(), Vec::new(), Vec::new());
    let mut free = |number: usize| {
        draft.notes[number].fetch_xor(offence, Relaxed);
        freed.push(number);
    };
    while let Some(number) = open.pop() {
        if seen.insert(number) {
            match answers(draft, number, offence) {
                Some(answers) => {
                    let ways = answers.iter().filter(|&&way| way != NEXT_MOVE);
                    open.extend(ways.map(|&way| way as usize).filter(|way| !seen.contains(way)));
                    trapped.push((number, answers));
                }
                None => free(number),
            }
        }
    }
    let mut count = usize::MAX;
    while trapped.len() < count {
        count = trapped.len();
        trapped.retain(|(number, answers)| {
            let holds =
                |ways: &[u32]| ways.iter().any(|&it| is_pressed(draft, it as usize, offence));
            let is_trapped = answers.split(|&way| way == NEXT_MOVE).skip(1).all(holds);
            if !is_trapped {
                free(*number);
            }
            is_trapped
        });
        // Freedom then spreads the other way too.
        trapped.reverse();
    }
    // A later stage may still trap them.
    freed.into_iter().for_each(|number| _ = draft.notes[number].fetch_xor(offence, Relaxed));
    trapped.into_iter().map(|(number, _)| number).collect()
}

/// For each move that does not lose, where its blameless answers keep up the pressure. None if one of
/// the moves has no such answer.
fn answers(draft: &Draft, number: usize, offence: Offences) -> Option<Box<[u32]>> {
    let (numbering, mut all) = (&draft.numbering, Vec::new());
    let is_answered = numbering.all_quiet_moves((number, &numbering.state(number)), |_, next| {
        if draft.code(next) != DRAW {
            return true;
        }
        let state = numbering.state(next);
        all.push(NEXT_MOVE);
        numbering.all_quiet_moves((next, &state), |mv, then| {
            let is_blameless = || {
                let after = numbering.state(then);
                // A perpetual check loses whatever the other side chases.
                !after.gives_check(state.turn)
                    && (offence == CHECK
                        || !after.attacks_anything(state.turn)
                        || state.position().is_some_and(|position| offences(&position, mv) == 0))
            };
            if is_pressed(draft, then, offence) && is_blameless() {
                all.push(then as u32);
            }
            true
        });
        all.last() != Some(&NEXT_MOVE)
    });
    is_answered.then(|| all.into())
}
