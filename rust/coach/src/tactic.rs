//! The named ways to win a piece.

use xiangqi_rules::{Bitboard, Kind, Move, Position, Square, attacks};

use crate::exchange::{LEAST_GAIN, at_stake, exchange, lead, settled, worth_at};

/// How a piece is won.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
#[non_exhaustive]
pub enum Tactic {
    /// One piece attacks two.
    Fork,
    /// The piece or its defender cannot move without exposing something worth more.
    Pin,
    /// A piece steps out of another's way.
    DiscoveredAttack,
    /// A piece becomes the screen that a cannon lacked.
    CannonScreen,
    /// The attacked piece has no safe point to go to.
    TrappedPiece,
}

impl Tactic {
    /// Like `discovered-attack`.
    pub fn name(self) -> &'static str {
        self.into()
    }

    /// The tactic by which `attack` wins a piece, as far as one reply and the captures after it can
    /// tell. A reply that gives check is taken to change nothing, so only a search is sure.
    pub fn set_by(before: &Position, attack: Move) -> Option<Self> {
        let after = before.after(attack);
        let again = passed(&after);
        let mut threats = Vec::new();
        for kind in [Kind::Chariot, Kind::Cannon, Kind::Horse] {
            for victim in after.pieces(after.turn(), kind) {
                let takers = attackers(&again, victim) & !attackers(before, victim);
                threats.extend(takers.map(|from| Move::new(from, victim)));
            }
        }
        threats.retain(|&capture| exchange(&again, capture) >= LEAST_GAIN);
        if threats.is_empty() || exchange(before, attack) < 0 {
            return None;
        }
        let is_double = threats.len() + usize::from(after.is_check()) > 1;
        let mut tactics =
            threats.iter().filter_map(|&capture| Self::prepared(before, attack, None, capture));
        let tactic =
            tactics.find(|tactic| is_double || matches!(tactic, Self::Pin | Self::TrappedPiece))?;
        let goal = lead(before, before.turn()) + LEAST_GAIN;
        let fails = |defence: Move| {
            let defended = after.after(defence);
            defended.is_check() || settled(&defended, before.turn(), LEAST_GAIN) > goal
        };
        after.legal_moves().into_iter().all(fails).then_some(tactic)
    }

    /// `line` ends with the capture, and `positions` are those before its moves. The winner's first
    /// move has the index `first`.
    pub(crate) fn behind(positions: &[Position], line: &[Move], first: usize) -> Option<Self> {
        let last = line.len() - 1;
        let (before, capture) = (&positions[last], line[last]);
        if last > first {
            return Self::prepared(
                &positions[last - 2],
                line[last - 2],
                Some(line[last - 1]),
                capture,
            );
        }
        let is_cannon = before.by_kind(Kind::Cannon).contains(capture.from);
        let is_screen_given = first == 1
            && is_cannon
            && attacks::between(capture.from, capture.to).contains(line[0].to)
            && !positions[0].reach(capture.from).contains(capture.to);
        if is_screen_given {
            return Some(Self::CannonScreen);
        }
        let after = before.after(capture);
        let defenders = attackers(&after, capture.to) & !after.by_kind(Kind::General);
        let is_stuck = |from| !after.is_legal(Move::new(from, capture.to));
        let are_pinned =
            !after.is_check() && !defenders.is_empty() && defenders.into_iter().all(is_stuck);
        (are_pinned && at_stake(&after, capture.to) == 0).then_some(Self::Pin)
    }

    /// For an `attack` that wins by `capture` after the best `defence`.
    fn prepared(
        before: &Position,
        attack: Move,
        defence: Option<Move>,
        capture: Move,
    ) -> Option<Self> {
        let after = before.after(attack);
        let victim = defence.filter(|mv| mv.to == capture.to).map_or(capture.to, |mv| mv.from);
        let general = after.general(after.turn());
        let new_attackers = |target| {
            let standing = attackers(&passed(&after), target) & !Bitboard::of(attack.to);
            standing & !attackers(before, target)
        };
        let has_fled = victim != capture.to;
        for target in [general].into_iter().chain((!has_fled).then_some(victim)) {
            let takers =
                if target == general { Bitboard::FULL } else { Bitboard::of(capture.from) };
            if let Some(from) = (new_attackers(target) & takers).first() {
                let is_screened = after.by_kind(Kind::Cannon).contains(from)
                    && attacks::between(from, target).contains(attack.to);
                return Some(if is_screened { Self::CannonScreen } else { Self::DiscoveredAttack });
            }
        }
        let is_prey = |&target: &Square| {
            target == general
                || !after.is_check()
                    && exchange(&passed(&after), Move::new(attack.to, target)) >= LEAST_GAIN
                || after.is_check() && target == victim
        };
        let attacked = after.reach(attack.to) & after.occupied();
        let prey: Bitboard = attacked.filter(is_prey).collect();
        if prey.len() > 1 && prey.contains(victim) && capture.from == attack.to && !has_fled {
            return Some(Self::Fork);
        }
        if after.is_check() || at_stake(&passed(&after), victim) < LEAST_GAIN {
            return None;
        }
        Self::held(&after, victim)
    }

    /// Why the attacked piece on `square` cannot get away, if it cannot.
    fn held(position: &Position, square: Square) -> Option<Self> {
        let flights = position.reach(square).map(|to| Move::new(square, to));
        let exposes = |mv: Move| {
            let after = position.after(mv);
            let dearer = |&other: &Square| worth_at(&after, other) > worth_at(position, square);
            !position.is_legal(mv)
                || after.by_side(position.turn()).filter(dearer).any(|other| {
                    at_stake(&after, other) >= LEAST_GAIN && at_stake(&passed(position), other) == 0
                })
        };
        let mut is_pinned = false;
        for mv in flights {
            let is_exposing = exposes(mv);
            if !is_exposing && exchange(position, mv) > -LEAST_GAIN {
                return None;
            }
            // A point is merely out of bounds if the piece would be a cannon's screen there.
            let after = position.after(mv);
            let general = after.general(position.turn());
            let screens = |from| attacks::between(from, general).contains(mv.to);
            is_pinned |= is_exposing && !attackers(&after, general).any(screens);
        }
        let is_major = worth_at(position, square) > LEAST_GAIN;
        if is_pinned { Some(Self::Pin) } else { is_major.then_some(Self::TrappedPiece) }
    }
}

/// The pieces of the side to move that attack `square`.
fn attackers(position: &Position, square: Square) -> Bitboard {
    position.attackers(square, position.occupancy()) & position.by_side(position.turn())
}

pub(crate) fn passed(position: &Position) -> Position {
    let mut position = *position;
    position.pass();
    position
}
