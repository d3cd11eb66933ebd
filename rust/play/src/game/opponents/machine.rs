//! An engine, built in or not, as an opponent.

use std::time::{Duration, Instant};

use xiangqi_engine::{Clock, Limits, Score};
use xiangqi_rules::{Kind, Move, Side};

use super::{Consent, Opponent, Proposal, Reply, Situation};
use crate::engines::{EngineChoice, EngineEvent, EngineRunner};

/// What an outside engine gets when there is no clock.
const OUTSIDE_MOVE_TIME: Duration = Duration::from_secs(1);
/// With less time than this, an engine moves as soon as it can.
const HURRY: Duration = Duration::from_secs(20);

pub(crate) struct Machine {
    runner: EngineRunner,
    is_outside: bool,
    /// Once it has begun to think: the earliest moment at which it may move.
    not_before: Option<Instant>,
    found: Option<Move>,
    /// What the last search thought of its side's prospects.
    score: Option<Score>,
}

impl Machine {
    pub(crate) fn new(choice: EngineChoice) -> Self {
        let is_outside = matches!(choice, EngineChoice::Outside(_));
        Self {
            runner: EngineRunner::new(choice),
            is_outside,
            not_before: None,
            found: None,
            score: None,
        }
    }

    fn begin(&mut self, &Situation { table, side, now, mut delay }: &Situation) {
        let mut limits = Limits::default();
        if let (Some(times), Some(control)) = (table.time_left(now), table.time_control()) {
            let increment = Duration::from_secs(control.increment.into());
            let clock = |side: Side| Clock { remaining: times[side.index()], increment };
            limits = limits.clocks(clock(side), clock(!side));
            if times[side.index()] < HURRY {
                delay = Duration::ZERO;
            }
        } else if self.is_outside {
            limits = limits.move_time(OUTSIDE_MOVE_TIME);
        }
        self.runner.search(table.game_seen_by(Some(side)), limits);
        self.not_before = Some(now + delay);
    }

    /// It takes a draw when it stands worse, or level once the opening is long past.
    fn accepts_draw(&self, &Situation { table, side, .. }: &Situation) -> bool {
        let chances = self.score.map_or(0.5, Score::winning_chances);
        let attackers = [Kind::Chariot, Kind::Horse, Kind::Cannon, Kind::Soldier];
        let position = table.game.position();
        let is_unarmed = attackers.iter().all(|&kind| position.pieces(side, kind).is_empty());
        let cannot_win = is_unarmed && !table.is_jieqi();
        cannot_win || chances < 0.35 || chances < 0.55 && table.game.moves().len() >= 60
    }
}

impl Opponent for Machine {
    fn reply(&mut self, situation: &Situation) -> Option<Reply> {
        if self.not_before.is_none() {
            self.begin(situation);
        }
        while let Some(step) = self.runner.poll() {
            match step {
                EngineEvent::Done(report) => {
                    (self.found, self.score) = (Some(report.best), report.score())
                }
                EngineEvent::Failed(error) => return Some(Reply::Failed(error)),
                EngineEvent::Ready { .. } | EngineEvent::Progress(_) => {}
            }
        }
        self.found.filter(|_| self.not_before <= Some(situation.now)).map(Reply::Move)
    }

    fn consent(&mut self, proposal: Proposal, situation: &Situation) -> Consent {
        match proposal {
            Proposal::Draw if !self.accepts_draw(situation) => Consent::Refused,
            _ => Consent::Given,
        }
    }

    fn interrupt(&mut self) {
        (self.not_before, self.found) = (None, None);
        self.runner.cancel();
    }

    fn end_turn(&mut self) {
        self.interrupt();
    }

    fn new_game(&mut self) {
        self.score = None;
        self.runner.new_game();
    }
}
