//! The moves that a search may choose from.

use xiangqi_rules::{Game, Kind, Move, Position};

use crate::{EngineError, Limits, Line, Report, Score};

pub(crate) enum Choices {
    /// Moves that are legal under the standard rules, at least one.
    Open(Vec<Move>),
    /// Under the capture rules a general falls now or next, which no search understands.
    Decided(Report),
}

impl Choices {
    pub(crate) fn of(game: &Game, limits: &Limits) -> Result<Self, EngineError> {
        let position = game.position();
        let is_wanted = |mv: &Move| limits.root_moves.is_empty() || limits.root_moves.contains(mv);
        let standard: Vec<Move> = position.legal_moves().into_iter().filter(is_wanted).collect();
        if !game.rules().lets_generals_fall() {
            standard.first().ok_or(EngineError::NoLegalMove)?;
            return Ok(Self::Open(standard));
        }
        let possible: Vec<Move> = game.legal_moves().into_iter().filter(is_wanted).collect();
        let &any = possible.first().ok_or(EngineError::NoLegalMove)?;
        let decided = |mv, moves| {
            Self::Decided(Report::new(mv, vec![Line::new(Score::Mate(moves), vec![mv])]))
        };
        Ok(match possible.iter().find(|mv| position.by_kind(Kind::General).contains(mv.to)) {
            Some(&winning) => decided(winning, 1),
            None if standard.is_empty() => decided(any, -1),
            None => Self::Open(standard),
        })
    }
}

/// Drops the moves that lose by repetition, at once or on a reply, unless all do.
pub(crate) fn avoid_forfeits(game: &Game, moves: &mut Vec<Move>) {
    let position = game.position();
    let recent = game.positions().iter().rev().take(position.quiet_plies() as usize + 1);
    let mut keys: Vec<u64> = recent.map(Position::key).collect();
    keys.sort_unstable();
    let seen_twice: Vec<u64> =
        keys.windows(2).filter(|it| it[0] == it[1]).map(|it| it[0]).collect();
    if seen_twice.is_empty() {
        return;
    }
    let mut trial = game.clone();
    let mut loses = |line: &[Move], end: &Position| {
        if !seen_twice.contains(&end.key()) {
            return false;
        }
        let played = line.iter().filter(|&&mv| trial.play_on(mv).is_ok()).count();
        let forfeit = trial.forfeit();
        (0..played).for_each(|_| _ = trial.undo());
        forfeit.is_some_and(|it| it.offender == position.turn())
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
