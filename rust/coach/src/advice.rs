//! A hint that begins with what to look for.

use std::sync::atomic::AtomicBool;

use xiangqi_engine::Score;
use xiangqi_rules::{Game, Move, Piece, Position, Variant};

use crate::coach::{Coach, LONGEST_MATE};
use crate::finding::Finding;
use crate::material::Gain;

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
    /// It gives check.
    Check,
    /// It takes a piece.
    Capture,
    /// It is neither a check nor a capture.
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
                _ => Idea::of_move(position, mv),
            },
        };
        Some(Advice { idea, mv })
    }
}
