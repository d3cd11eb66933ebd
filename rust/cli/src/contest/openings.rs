//! Varied, level openings for a match.

use std::collections::HashSet;
use std::sync::atomic::AtomicBool;

use anyhow::Result;
use xiangqi_engine::{BuiltIn, Engine, Limits, Score};
use xiangqi_rules::{Deal, Game, Position, RuleSet};

const PLIES: usize = 6;
const CHOICES: usize = 8;
/// No move of an opening leaves either side further ahead, unless it is the best.
const GREATEST_LEAD: i32 = 80;

pub(super) struct Openings {
    rules: RuleSet,
    random: fastrand::Rng,
    engine: BuiltIn,
    used: HashSet<u64>,
}

impl Openings {
    pub(super) fn new(rules: RuleSet, random: fastrand::Rng) -> Self {
        Self { rules, random, engine: BuiltIn::new().with_table_megabytes(1), used: HashSet::new() }
    }

    /// A start for two games. In Jieqi the deal makes it new, and no move is needed.
    pub(super) fn next(&mut self) -> Result<(Game, Deal)> {
        if self.rules == RuleSet::JIEQI {
            return Ok((
                Game::new(self.rules.variant().start(), self.rules),
                Deal(self.random.u64(..)),
            ));
        }
        Ok((self.level_opening()?, Deal::default()))
    }

    /// An opening that leads to a new position. It is longer if a shorter one was used.
    fn level_opening(&mut self) -> Result<Game> {
        let limits = Limits::default().depth(3).lines(CHOICES);
        let is_level =
            |score| matches!(score, Score::Centipawns(lead) if lead.abs() <= GREATEST_LEAD);
        let mut game = Game::new(Position::default(), self.rules);
        self.engine.new_game()?;
        while game.moves().len() < PLIES || !self.used.insert(game.position().key()) {
            let mut report =
                self.engine.search(&game, &limits, &AtomicBool::new(false), &mut |_| {})?;
            report.lines.retain(|line| is_level(line.score));
            game.play(self.random.choice(&report.lines).map_or(report.best, |line| line.moves[0]))?;
            if game.outcome().is_some() {
                game = Game::new(Position::default(), self.rules);
            }
        }
        Ok(game)
    }
}
