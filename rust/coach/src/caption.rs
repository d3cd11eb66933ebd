//! What each move of a shown line does.

use std::cmp::Ordering;

use xiangqi_rules::{Move, Piece, Position};

use crate::motif::{Aim, Purpose, borne_out};
use crate::variation::Variation;

/// The plainest thing that a move does.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Action {
    Mate,
    Take {
        victim: Piece,
        is_check: bool,
    },
    TakeBack(Piece),
    Check,
    AnswerCheck,
    Pursue(Aim),
    /// Compares the new rank with the old, as the mover counts them.
    Go(Ordering),
}

/// What one move of a line does. A [`Voice`](crate::Voice) words it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Caption {
    pub(crate) mover: Piece,
    pub(crate) action: Action,
}

impl Caption {
    /// One for each move of a legal `line`.
    pub fn along(start: &Position, line: &[Move]) -> Vec<Self> {
        let (mut position, mut last_capture) = (*start, None);
        let mut captions = Vec::new();
        for (ply, &mv) in line.iter().enumerate() {
            let Some(mover) = position.piece_at(mv.from) else { break };
            let rest = Variation::new(&position, line[ply..].iter().copied());
            let (victim, after) = (rest.taken(0), rest.at(1));
            let rank = |square: xiangqi_rules::Square| square.relative_to(mover.side).rank();
            let action = match victim {
                _ if !after.has_legal_move() => Action::Mate,
                Some(victim) if last_capture == Some(mv.to) => Action::TakeBack(victim),
                Some(victim) => Action::Take { victim, is_check: after.is_check() },
                None if after.is_check() => Action::Check,
                None if position.is_check() => Action::AnswerCheck,
                // The faintest aims are true of most moves, and would say nothing.
                None => match borne_out(&rest, 0).first() {
                    Some(&aim) if aim.purpose < Purpose::Activate => Action::Pursue(aim),
                    _ => Action::Go(rank(mv.to).cmp(&rank(mv.from))),
                },
            };
            captions.push(Self { mover, action });
            (position, last_capture) = (*after, victim.map(|_| mv.to));
        }
        captions
    }
}
