//! The moves that a search may choose from.

use xiangqi_rules::{Game, Kind, Move, Position, Variant};

use crate::{EngineError, Limits, Line, Report, Score};

pub(crate) enum Choices {
    /// Moves that leave the general safe, at least one.
    Open(Vec<Move>),
    /// Under the capture rules a general falls now or next, which no search understands.
    Decided(Report),
}

impl Choices {
    pub(crate) fn of(game: &Game, limits: &Limits) -> Result<Self, EngineError> {
        let position = game.position();
        let is_wanted = |mv: &Move| limits.root_moves.is_empty() || limits.root_moves.contains(mv);
        let ordinary: Vec<Move> = position.legal_moves().into_iter().filter(is_wanted).collect();
        match game.rules().variant() {
            Variant::Xiangqi | Variant::Jieqi if ordinary.is_empty() => {
                Err(EngineError::NoLegalMove)
            }
            Variant::Xiangqi | Variant::Jieqi => Ok(Self::Open(ordinary)),
            Variant::Capture => {
                let possible: Vec<Move> =
                    game.legal_moves().into_iter().filter(is_wanted).collect();
                let &any = possible.first().ok_or(EngineError::NoLegalMove)?;
                let generals = position.by_kind(Kind::General);
                Ok(match possible.iter().find(|mv| generals.contains(mv.to)) {
                    Some(&winning) => Self::decided(winning, Score::Mate(1)),
                    None if ordinary.is_empty() => Self::decided(any, Score::Mate(-1)),
                    None => Self::Open(ordinary),
                })
            }
        }
    }

    fn decided(mv: Move, score: Score) -> Self {
        Self::Decided(Report::new(mv, vec![Line::new(score, vec![mv])]))
    }
}

/// Drops the moves that lose by repetition, at once or on a reply, unless all do.
pub(crate) fn avoid_forfeits(game: &Game, moves: &mut Vec<Move>) {
    let position = game.position();
    let recent = game.positions().iter().rev().take(position.quiet_plies() as usize + 1);
    let mut keys: Vec<u64> = recent.map(Position::key).collect();
    keys.sort_unstable();
    let seen_twice: Vec<u64> =
        keys.windows(2).filter(|pair| pair[0] == pair[1]).map(|pair| pair[0]).collect();
    if seen_twice.is_empty() {
        return;
    }
    let mut trial = game.clone();
    let mut loses = |line: &[Move], end: &Position| {
        if !seen_twice.contains(&end.key()) || end.covers() != position.covers() {
            return false;
        }
        let played = line.iter().filter(|&&mv| trial.play_on(mv).is_ok()).count();
        let forfeit = trial.forfeit();
        for _ in 0..played {
            trial.undo();
        }
        forfeit.is_some_and(|forfeit| forfeit.offender == position.turn())
    };
    let mut keep_if_any = |is_safe: &mut dyn FnMut(Move) -> bool| {
        let safe: Vec<Move> = moves.iter().copied().filter(|&mv| is_safe(mv)).collect();
        if !safe.is_empty() {
            *moves = safe;
        }
    };
    keep_if_any(&mut |mv| !loses(&[mv], &position.after(mv)));
    keep_if_any(&mut |mv| {
        let next = position.after(mv);
        !next.legal_moves().iter().any(|&reply| loses(&[mv, reply], &next.after(reply)))
    });
}
