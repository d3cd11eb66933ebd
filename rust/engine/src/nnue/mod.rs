//! The evaluation: a small network whose first layer follows the moves of a search.

// What the trainer needs is `pub`, and only its feature exports it.
#[cfg_attr(not(feature = "training"), allow(unreachable_pub))]
pub(crate) mod features;
#[cfg_attr(not(feature = "training"), allow(unreachable_pub))]
pub(crate) mod network;
#[cfg_attr(not(feature = "training"), allow(unreachable_pub))]
pub(crate) mod relation;
mod simd;
#[cfg_attr(not(feature = "training"), allow(unreachable_pub))]
pub(crate) mod spread;
mod survey;

use xiangqi_rules::{Move, Piece, Position, Side};

use features::placement;
use network::{HIDDEN, HIDDEN_UNIT, LOGIT, Network, OUTPUT_UNIT, Row, bucket};
pub(crate) use simd::{Simd, prefetch};
use spread::Spread;
use survey::Relations;

/// What the network says of a position, for its side to move.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Opinion {
    /// In centipawns.
    pub(crate) worth: i32,
    pub(crate) spread: Spread,
}

/// What goes straight from the inputs to the result: worth, hope and fear.
type Direct = [i32; 3];

/// The first layer's sums over the placements, from each side's view.
#[derive(Clone, Copy)]
struct Sums {
    hidden: [Row; 2],
    direct: [Direct; 2],
}

impl Sums {
    const ZERO: Self = Self { hidden: [Row([0; HIDDEN]); 2], direct: [[0; 3]; 2] };
}

/// What a move did to the board.
#[derive(Clone, Copy)]
pub(crate) struct Change {
    pub(crate) mv: Move,
    pub(crate) piece: Piece,
    pub(crate) captured: Option<Piece>,
}

/// Evaluates the positions along a line. Sums are brought up to date only when asked for.
pub(crate) struct Evaluator<'a> {
    network: &'a Network,
    simd: Simd,
    changes: Vec<Change>,
    /// The sums after each number of `changes`, valid up to `current`.
    sums: Vec<Sums>,
    current: usize,
}

impl<'a> Evaluator<'a> {
    pub(crate) fn new(network: &'a Network, simd: Simd, root: &Position) -> Self {
        let mut sums = Sums::ZERO;
        for square in root.occupied() {
            let Some(piece) = root.piece_at(square) else { continue };
            for viewer in Side::ALL {
                let input = placement(viewer, piece, square);
                add(&mut sums.hidden[viewer.index()], &network.hidden[input]);
                add_direct(&mut sums.direct[viewer.index()], network, input, 1);
            }
        }
        Self { network, simd, changes: Vec::new(), sums: vec![sums], current: 0 }
    }

    #[inline]
    pub(crate) fn push(&mut self, change: Change) {
        self.changes.push(change);
        if self.sums.len() == self.changes.len() {
            self.sums.push(Sums::ZERO);
        }
    }

    #[inline]
    pub(crate) fn pop(&mut self) {
        self.changes.pop();
        self.current = self.current.min(self.changes.len());
    }

    /// The opinion of `position`, which the changes lead to.
    #[inline]
    pub(crate) fn evaluate(&mut self, position: &Position) -> Opinion {
        self.simd.evaluate(self, position)
    }

    /// Inlined into each SIMD path, so that its loops are compiled for that path's registers.
    #[inline(always)]
    fn evaluate_inlined(
        &mut self,
        position: &Position,
        activate: impl Fn(&Row, &Row) -> i32,
    ) -> Opinion {
        self.catch_up();
        let (network, sums, mover) = (self.network, &self.sums[self.current], position.turn());
        let mut hidden = [sums.hidden[mover.index()], sums.hidden[(!mover).index()]];
        let mut direct = sums.direct[mover.index()];
        for &input in Relations::of(position).inputs() {
            let input = usize::from(input);
            add(&mut hidden[0], &network.hidden[input]);
            add(&mut hidden[1], &network.hidden[input ^ 1]);
            add_direct(&mut direct, network, input, 1);
        }
        let output = &network.output[2 * bucket(position)..];
        let total = i64::from(activate(&hidden[0], &output[0]))
            + i64::from(activate(&hidden[1], &output[1]));
        let unit = i64::from(HIDDEN_UNIT).pow(2) * i64::from(OUTPUT_UNIT);
        let [worth, spread @ ..] = direct;
        let worth = worth + (total * i64::from(LOGIT) / unit) as i32;
        Opinion { worth, spread: Spread::from_sums(spread) }
    }

    #[inline(always)]
    fn catch_up(&mut self) {
        let network = self.network;
        while let Some(&Change { mv, piece, captured }) = self.changes.get(self.current) {
            self.current += 1;
            let (earlier, later) = self.sums.split_at_mut(self.current);
            let (before, after) = (&earlier[self.current - 1], &mut later[0]);
            for viewer in Side::ALL {
                let (from, to) =
                    (placement(viewer, piece, mv.from), placement(viewer, piece, mv.to));
                let mut hidden = before.hidden[viewer.index()];
                let mut direct = before.direct[viewer.index()];
                add(&mut hidden, &network.hidden[to]);
                subtract(&mut hidden, &network.hidden[from]);
                add_direct(&mut direct, network, to, 1);
                add_direct(&mut direct, network, from, -1);
                if let Some(victim) = captured {
                    let input = placement(viewer, victim, mv.to);
                    subtract(&mut hidden, &network.hidden[input]);
                    add_direct(&mut direct, network, input, -1);
                }
                after.hidden[viewer.index()] = hidden;
                after.direct[viewer.index()] = direct;
            }
        }
    }
}

#[inline(always)]
fn add_direct(sums: &mut Direct, network: &Network, input: usize, sign: i32) {
    let [hope, fear] = network.spreads[input].map(i32::from);
    for (sum, weight) in sums.iter_mut().zip([network.direct[input].into(), hope, fear]) {
        *sum += sign * weight;
    }
}

#[inline(always)]
fn add(sums: &mut Row, row: &Row) {
    for (sum, &weight) in sums.0.iter_mut().zip(&row.0) {
        *sum = sum.wrapping_add(weight);
    }
}

#[inline(always)]
fn subtract(sums: &mut Row, row: &Row) {
    for (sum, &weight) in sums.0.iter_mut().zip(&row.0) {
        *sum = sum.wrapping_sub(weight);
    }
}

#[cfg(test)]
mod tests {
    use xiangqi_rules::{Piece, Position, Setup, Side};

    use super::{Change, Evaluator, Network, Opinion, Relations, Simd};

    fn afresh(position: &Position, simd: Simd) -> Opinion {
        Evaluator::new(Network::embedded(), simd, position).evaluate(position)
    }

    fn with_colours_swapped(position: &Position) -> Position {
        let mut setup = Setup { turn: !position.turn(), ..Setup::EMPTY };
        for (square, piece) in position.setup().pieces() {
            setup.set(square.relative_to(Side::Black), Some(Piece::new(!piece.side, piece.kind)));
        }
        setup.position().unwrap()
    }

    /// The trainer mirrors a position by its placements alone.
    fn relations_of(position: &Position) -> Vec<u16> {
        let mut found = Relations::of(position).inputs().to_vec();
        found.sort_unstable();
        found
    }

    #[test]
    fn every_way_to_evaluate_agrees() {
        let mut random = fastrand::Rng::with_seed(1);
        let mut line = vec![Position::default()];
        let mut evaluator = Evaluator::new(Network::embedded(), Simd::best(), &line[0]);
        for _ in 0..4000 {
            let position = line[line.len() - 1];
            let backs_up = line.len() > 1 && random.u8(..9) < 4;
            let Some(mv) = random.choice(position.legal_moves()).filter(|_| !backs_up) else {
                line.pop();
                evaluator.pop();
                continue;
            };
            let piece = position.piece_at(mv.from).unwrap();
            evaluator.push(Change { mv, piece, captured: position.piece_at(mv.to) });
            let next = position.after(mv);
            line.push(next);
            if random.bool() {
                let value = evaluator.evaluate(&next);
                for simd in Simd::available() {
                    assert_eq!(afresh(&next, simd), value, "{next}");
                }
                assert_eq!(relations_of(&next.mirrored()), relations_of(&next), "{next}");
                assert_eq!(afresh(&with_colours_swapped(&next), Simd::best()), value, "{next}");
            }
        }
    }
}
