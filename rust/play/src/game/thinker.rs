//! An engine choosing a move for the board, as an opponent or for a hint.

use std::time::Instant;

use xiangqi_engine::{EngineError, Event, Limits, Report, Score, SearchThread};
use xiangqi_rules::{Game, Kind, Move, Side};

use crate::engines::Choice;

#[derive(Debug, Default)]
enum State {
    #[default]
    Idle,
    Searching(Instant),
    /// A move that came too quickly to be followed, held until its time.
    Holding(Move, Instant),
}

/// Starts its thread at the first question and keeps it for the next.
#[derive(Default)]
pub(crate) struct Thinker {
    engine: Option<(Choice, SearchThread)>,
    state: State,
    score: Option<Score>,
}

impl Thinker {
    pub(crate) fn is_thinking(&self) -> bool {
        !matches!(self.state, State::Idle)
    }

    /// What the last search thought of its side's prospects.
    pub(crate) fn score(&self) -> Option<Score> {
        self.score
    }

    /// Asks for a move, to be given no sooner than `not_before`.
    pub(crate) fn ask(&mut self, choice: Choice, game: &Game, limits: Limits, not_before: Instant) {
        self.engine.take_if(|(running, _)| *running != choice);
        let (_, thread) = self.engine.get_or_insert_with(|| (choice.clone(), choice.spawn()));
        thread.search(game.clone(), limits);
        self.state = State::Searching(not_before);
    }

    pub(crate) fn poll(&mut self, now: Instant) -> Option<Result<Move, EngineError>> {
        while let State::Searching(not_before) = self.state {
            match self.engine.as_mut()?.1.poll()? {
                Event::Done(report) => self.hold(&report, not_before),
                Event::Failed(error) => {
                    *self = Self::default();
                    return Some(Err(error));
                }
                _ => {}
            }
        }
        match self.state {
            State::Holding(mv, not_before) if now >= not_before => {
                self.state = State::Idle;
                Some(Ok(mv))
            }
            _ => None,
        }
    }

    fn hold(&mut self, report: &Report, not_before: Instant) {
        (self.state, self.score) = (State::Holding(report.best, not_before), report.score());
    }

    pub(crate) fn cancel(&mut self) {
        self.state = State::Idle;
        if let Some((_, thread)) = &mut self.engine {
            thread.cancel();
        }
    }

    pub(crate) fn forget_game(&mut self) {
        (self.state, self.score) = (State::Idle, None);
        if let Some((_, thread)) = &mut self.engine {
            thread.new_game();
        }
    }
}

/// An engine takes a draw when it stands worse, or level once the opening is long past.
pub(crate) fn accepts_draw(score: Option<Score>, game: &Game, side: Side) -> bool {
    let chances = score.map_or(0.5, Score::winning_chances);
    let attackers = [Kind::Chariot, Kind::Horse, Kind::Cannon, Kind::Soldier];
    let cannot_win = attackers.iter().all(|&kind| game.position().pieces(side, kind).is_empty());
    cannot_win || chances < 0.35 || chances < 0.55 && game.moves().len() >= 60
}
