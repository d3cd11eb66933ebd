//! Works out a table backwards from its mates, one ply at a time.

use std::sync::Arc;

use xiangqi_rules::Side;

use super::material::{Material, Numbering};
use super::state::State;
use super::table::{DRAW, EndgameTable, ILLEGAL};

/// Positions between reports of progress.
const BATCH: usize = 1 << 16;
/// The share of the work that is done before the first ply.
const PREPARATION: f32 = 0.4;

/// `smaller` has the tables that captures lead to. `go_on` hears the share that is done, and gives up
/// by saying no. There is no table either if a mate is too long for its values.
pub(super) fn solve(
    numbering: Numbering,
    smaller: &[Arc<EndgameTable>],
    go_on: &mut dyn FnMut(f32) -> bool,
) -> Option<EndgameTable> {
    let count = numbering.len();
    let mut solver = Solver {
        table: EndgameTable { numbering, values: vec![DRAW; count] },
        smaller,
        longest: 0,
    };
    let passes: [fn(&mut Solver, usize); 2] =
        [|solver, at| solver.rule_out(at), |solver, at| solver.start(at)];
    for (pass, work) in passes.into_iter().enumerate() {
        for first in (0..count).step_by(BATCH) {
            if !go_on(PREPARATION * (pass * count + first) as f32 / (2 * count) as f32) {
                return None;
            }
            for number in first..count.min(first + BATCH) {
                work(&mut solver, number);
            }
        }
    }
    let (mut value, mut solved) = (1, 0);
    while value <= solver.longest {
        if solver.longest >= ILLEGAL - 1 {
            return None;
        }
        for first in (0..count).step_by(BATCH) {
            if !go_on(PREPARATION + (1.0 - PREPARATION) * solved as f32 / count as f32) {
                return None;
            }
            let batch = &solver.table.values[first..count.min(first + BATCH)];
            let found: Vec<usize> = memchr::memchr_iter(value, batch).collect();
            solved += found.len();
            for offset in found {
                solver.go_back_from(first + offset, value);
            }
        }
        value += 1;
    }
    Some(solver.table)
}

const fn is_win(value: u8) -> bool {
    value != DRAW && value.is_multiple_of(2)
}

struct Solver<'a> {
    table: EndgameTable,
    smaller: &'a [Arc<EndgameTable>],
    longest: u8,
}

impl Solver<'_> {
    fn rule_out(&mut self, number: usize) {
        if !self.table.numbering.state(number).is_legal() {
            self.table.values[number] = ILLEGAL;
        }
    }

    /// Finds the mates, and what the captures decide. A win by capture stands until a quicker is found.
    fn start(&mut self, number: usize) {
        if self.table.values[number] == ILLEGAL {
            return;
        }
        let state = self.table.numbering.state(number);
        let mut quickest = ILLEGAL;
        state.all_moves(|next, is_capture| {
            let value = if is_capture { self.after_capture(next) } else { ILLEGAL };
            if value != DRAW && !is_win(value) {
                quickest = quickest.min(value);
            }
            true
        });
        let win = (quickest != ILLEGAL).then(|| quickest + 1);
        if let Some(value) = win.or_else(|| self.loss(&state, 0)) {
            self.set(number, value);
        }
    }

    fn go_back_from(&mut self, number: usize, value: u8) {
        self.table.numbering.state(number).for_each_origin(|origin| {
            let Some(number) = self.table.numbering.number(origin) else { return };
            let known = self.table.values[number];
            let found = match is_win(value) {
                true if known == DRAW => self.loss(origin, value),
                false if known == DRAW || is_win(known) && known > value + 1 => Some(value + 1),
                _ => None,
            };
            let Some(found) = found else { return };
            self.set(number, found);
            // Where the defenders are their own mirror image, so is this position's twin's number.
            if origin.camp(Side::Black).mirror == origin.camps[1]
                && let Some(twin) = self.table.numbering.number(&origin.mirrored())
            {
                self.set(twin, found);
            }
        });
    }

    /// The value if every move loses. In this table, only wins up to `settled` are final.
    fn loss(&self, state: &State, settled: u8) -> Option<u8> {
        let mut longest = 0;
        let is_lost = state.all_moves(|next, is_capture| {
            let value = if is_capture { self.after_capture(next) } else { self.table.value(next) };
            if value == ILLEGAL {
                return true;
            }
            longest = longest.max(value);
            is_win(value) && (is_capture || value <= settled)
        });
        is_lost.then(|| longest.saturating_add(1))
    }

    fn after_capture(&self, state: &State) -> u8 {
        if state.attackers.is_empty() {
            return if state.is_legal() { DRAW } else { ILLEGAL };
        }
        let material = Material::of(state);
        let table = self.smaller.iter().find(|table| table.numbering.material == material);
        table.expect("every reduction is solved first").value(state)
    }

    fn set(&mut self, number: usize, value: u8) {
        self.table.values[number] = value;
        self.longest = self.longest.max(value);
    }
}
