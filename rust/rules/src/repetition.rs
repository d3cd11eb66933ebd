//! Who is to blame for a repetition.

use crate::chase::chases;
use crate::{Bitboard, Ending, Move, Outcome, Position, Side, Square};

/// A way of repeating that the rules forbid.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Offence {
    /// Every move gave check.
    PerpetualCheck,
    /// Every move chased one and the same piece.
    PerpetualChase,
}

/// One check or chase within a repetition, with the points as they were just after the move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Attack {
    /// The offender's move.
    pub mv: Move,
    /// The checking or chasing piece, which need not be the one that moved.
    pub attacker: Square,
    /// The general or the chased piece.
    pub target: Square,
}

/// A loss by repetition, with its evidence.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Forfeit {
    /// The side that loses.
    pub offender: Side,
    /// What it did.
    pub offence: Offence,
    /// Where the checking or chasing pieces stand at the end of the repetition.
    pub attackers: Bitboard,
    /// Where the general or the chased piece stands at the end of the repetition.
    pub target: Square,
    /// Every check or chase, in order.
    pub attacks: Vec<Attack>,
}

impl Forfeit {
    /// Judges the moves that lead from `start` back to the same position. `None` is a draw.
    pub fn in_cycle(start: &Position, moves: &[Move]) -> Option<Self> {
        let mut positions = Vec::with_capacity(moves.len() + 1);
        positions.push(*start);
        for &mv in moves {
            positions.push(positions[positions.len() - 1].after(mv));
        }
        Span { positions: &positions }.forfeit()
    }

    /// The arbiter's judgement of a repetition. `positions` follow one another by legal moves, from
    /// an earlier occurrence of the last one. `None` is a draw.
    pub fn in_repetition(positions: &[Position]) -> Option<Self> {
        let (last, earlier) = positions.split_last()?;
        let forfeit = Span { positions }.forfeit()?;
        // When the cycles differ, a chase must also lose in the last cycle alone.
        let stands = forfeit.offence == Offence::PerpetualCheck
            || match earlier.iter().rposition(|it| it.repeats(last)) {
                Some(0) | None => true,
                Some(ply) => Span { positions: &positions[ply..] }
                    .forfeit()
                    .is_some_and(|alone| alone.offender == forfeit.offender),
            };
        stands.then_some(forfeit)
    }

    /// The result that follows.
    pub fn outcome(&self) -> Outcome {
        let ending = match self.offence {
            Offence::PerpetualCheck => Ending::PerpetualCheck,
            Offence::PerpetualChase => Ending::PerpetualChase,
        };
        Outcome::win(!self.offender, ending)
    }
}

/// How grave a side's conduct is. The graver side loses.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Level {
    RootRemovalChase,
    Chase,
    Check,
}

/// Attacks on one piece, each with the number of plies played when it stood.
type Evidence = Vec<(usize, Attack)>;

/// The positions before, between and after some moves without a capture. There is at least one.
struct Span<'a> {
    positions: &'a [Position],
}

impl Span<'_> {
    fn forfeit(&self) -> Option<Forfeit> {
        let checks = Side::ALL.map(|side| self.perpetual_check(side));
        let [red, black] = if checks.iter().any(Option::is_some) {
            checks
        } else {
            Side::ALL.map(|side| self.perpetual_chase(side))
        };
        let level = |conduct: &Option<(Level, Evidence)>| conduct.as_ref().map(|found| found.0);
        let (offender, (level, evidence)) = match level(&red).cmp(&level(&black)) {
            std::cmp::Ordering::Greater => (Side::Red, red?),
            std::cmp::Ordering::Less => (Side::Black, black?),
            std::cmp::Ordering::Equal => return None,
        };
        let &(last_ply, last) = evidence.last()?;
        let end = self.positions.len() - 1;
        Some(Forfeit {
            offender,
            offence: match level {
                Level::Check => Offence::PerpetualCheck,
                Level::Chase | Level::RootRemovalChase => Offence::PerpetualChase,
            },
            attackers: evidence
                .iter()
                .map(|(ply, it)| self.follow(it.attacker, *ply, end))
                .collect(),
            target: self.follow(last.target, last_ply, end),
            attacks: evidence.into_iter().map(|(_, attack)| attack).collect(),
        })
    }

    /// The move after `ply` plies, read from the points that it left and entered.
    fn move_at(&self, ply: usize) -> Move {
        let side = self.positions[ply].turn();
        let (before, after) =
            (self.positions[ply].by_side(side), self.positions[ply + 1].by_side(side));
        let only = |points: Bitboard| points.first().unwrap_or(Square::at(0));
        Move::new(only(before & !after), only(after & !before))
    }

    fn plies_of(&self, side: Side) -> impl Iterator<Item = usize> {
        (0..self.positions.len() - 1).filter(move |&ply| self.positions[ply].turn() == side)
    }

    /// Where the piece on `square` after `from` plies stands after `to` plies.
    fn follow(&self, square: Square, from: usize, to: usize) -> Square {
        (from..to)
            .map(|ply| self.move_at(ply))
            .fold(square, |at, mv| if mv.from == at { mv.to } else { at })
    }

    fn perpetual_check(&self, side: Side) -> Option<(Level, Evidence)> {
        let mut evidence = Evidence::new();
        for ply in self.plies_of(side) {
            let (mv, after) = (self.move_at(ply), &self.positions[ply + 1]);
            let (checkers, target) = (after.checkers(), after.general(!side));
            checkers.first()?;
            evidence.extend(checkers.map(|attacker| (ply + 1, Attack { mv, attacker, target })));
        }
        Some((Level::Check, evidence))
    }

    fn perpetual_chase(&self, side: Side) -> Option<(Level, Evidence)> {
        let mut by_ply = Vec::new();
        for ply in self.plies_of(side) {
            let found = chases(&self.positions[ply], self.move_at(ply), &self.positions[ply + 1]);
            found.first()?;
            by_ply.push((ply, found));
        }
        let (first_ply, first_chases) = by_ply.first()?;
        let pursuit_of = |mut target: Square| {
            let (mut level, mut evidence) = (Level::RootRemovalChase, Evidence::new());
            let mut seen_at = first_ply + 1;
            for (ply, found) in &by_ply {
                target = self.follow(target, seen_at, ply + 1);
                seen_at = ply + 1;
                let mut on_target = found.iter().filter(|chase| chase.victim == target).peekable();
                on_target.peek()?;
                for chase in on_target {
                    if chase.is_fresh {
                        level = Level::Chase;
                    }
                    let attack =
                        Attack { mv: self.move_at(*ply), attacker: chase.attacker, target };
                    evidence.push((seen_at, attack));
                }
            }
            Some((level, evidence))
        };
        first_chases.iter().filter_map(|chase| pursuit_of(chase.victim)).max_by_key(|found| found.0)
    }
}
