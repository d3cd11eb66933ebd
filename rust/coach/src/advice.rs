//! A hint that begins with what to look for.

use std::sync::atomic::AtomicBool;

use xiangqi_engine::Score;
use xiangqi_rules::{Game, Move, Piece, Position, Variant};

use crate::coach::{Coach, LONGEST_MATE};
use crate::finding::Finding;
use crate::material::Gain;
use crate::motif::{Aim, Purpose, borne_out};
use crate::variation::Variation;

/// What the best move is about.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub enum Idea {
    /// Mate can be forced in this many moves.
    Mate(u32),
    /// Material can be won.
    Win(Gain),
    /// The general is in check.
    Escape,
    /// The opponent threatens mate.
    StopMate,
    /// The opponent threatens to win this piece.
    Save(Piece),
    /// It is neither a check nor a capture, and has this aim.
    Pursue(Aim),
    /// It gives check.
    Check,
    /// It takes a piece.
    Capture,
    /// It is neither a check nor a capture, and the board shows no aim.
    Quiet,
}

/// A good move and the idea behind it.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Advice {
    /// What to look for.
    pub idea: Idea,
    /// The move.
    pub mv: Move,
}

impl Idea {
    fn of_move(position: &Position, mv: Move) -> Self {
        match position.piece_at(mv.to) {
            _ if position.after(mv).is_check() => Self::Check,
            Some(_) => Self::Capture,
            None => Self::Quiet,
        }
    }

    /// Of a quiet move, the most forceful aim that its line bears out, or else that it prepares.
    fn of_line(position: &Position, moves: &[Move]) -> Self {
        use Purpose::*;
        let plain = Self::of_move(position, moves[0]);
        let line = Variation::new(position, moves.iter().copied());
        // These would only answer a reply that the pupil has not seen.
        let is_plan =
            |aim: &Aim| !matches!(aim.purpose, Capture | Rescue | Protect | GuardCentre | Tempo);
        let prepared = borne_out(&line, 2).into_iter().filter(is_plan);
        let aim = borne_out(&line, 0).into_iter().chain(prepared).next();
        aim.filter(|_| plain == Self::Quiet).map_or(plain, Self::Pursue)
    }
}

impl Coach {
    /// The best move for the side to move, if there is one.
    pub fn advise(&mut self, game: &Game, stop: &AtomicBool) -> Option<Advice> {
        let (line, position) = (self.best_line(game, stop)?, game.position());
        let mv = *line.moves.first()?;
        let gain = Gain::along(position, &line.moves, position.turn());
        let idea = match (line.score, gain.filter(|gain| gain.is_at_once || gain.tactic.is_some()))
        {
            _ if game.rules().variant() != Variant::Xiangqi => Idea::of_move(position, mv),
            (Score::Mate(moves @ 1..=LONGEST_MATE), _) => Idea::Mate(moves.unsigned_abs()),
            _ if position.is_check() => Idea::Escape,
            (_, Some(gain)) => Idea::Win(gain),
            _ => match self.threat(game, stop).map(|(finding, _)| finding) {
                Some(Finding::ThreatensMate(_)) => Idea::StopMate,
                Some(Finding::ThreatensMaterial(gain)) => Idea::Save(gain.victim),
                _ => Idea::of_line(position, &line.moves),
            },
        };
        Some(Advice { idea, mv })
    }
}
