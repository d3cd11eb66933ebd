//! One side of a match, and how it has behaved.

use std::sync::atomic::AtomicBool;
use std::time::Duration;

use anyhow::Result;
use xiangqi_engine::{BuiltIn, Engine, Launch, Protocol};

use super::material::Material;

#[derive(Default)]
pub(super) struct Conduct {
    pub(super) illegal_moves: u32,
    pub(super) time_losses: u32,
    pub(super) crashes: u32,
    /// Losses by perpetual check or chase where another move was legal.
    pub(super) avoidable_forfeits: u32,
    pub(super) longest_move: Duration,
}

impl Conduct {
    pub(super) fn add(&mut self, other: &Self) {
        self.illegal_moves += other.illegal_moves;
        self.time_losses += other.time_losses;
        self.crashes += other.crashes;
        self.avoidable_forfeits += other.avoidable_forfeits;
        self.longest_move = self.longest_move.max(other.longest_move);
    }
}

pub(super) struct Player {
    pub(super) engine: Box<dyn Engine>,
    /// Whether the engine ends a search that has no limit.
    pub(super) limits_itself: bool,
    pub(super) conduct: Conduct,
    launch: Option<Launch>,
}

impl Player {
    pub(super) fn new(name: &str, options: &[(String, String)], seed: u64) -> Result<Self> {
        let mut engine: Box<dyn Engine> = match (name, name.split_once(':')) {
            ("builtin", _) => Box::new(BuiltIn::new().with_seed(seed)),
            ("material", _) => Box::new(Material(fastrand::Rng::with_seed(seed))),
            (_, Some(("level", level))) => {
                Box::new(BuiltIn::new().with_level(level.parse()?).with_seed(seed))
            }
            (_, Some(("uci", path))) => {
                return Self::outside(Launch::new(path).protocol(Protocol::Uci), options);
            }
            (_, Some(("ucci", path))) => {
                return Self::outside(Launch::new(path).protocol(Protocol::Ucci), options);
            }
            _ => return Self::outside(Launch::new(name), options),
        };
        for (name, value) in options.iter() {
            engine.set_option(name, value)?;
        }
        Ok(Self {
            engine,
            limits_itself: name != "builtin",
            conduct: Conduct::default(),
            launch: None,
        })
    }

    fn outside(launch: Launch, options: &[(String, String)]) -> Result<Self> {
        let launch =
            options.iter().fold(launch, |launch, (name, value)| launch.option(name, value));
        let engine = Box::new(launch.start(&AtomicBool::new(false))?);
        Ok(Self { engine, limits_itself: false, conduct: Conduct::default(), launch: Some(launch) })
    }

    /// An outside engine that has crashed or hung is started again.
    pub(super) fn new_game(&mut self) -> Result<()> {
        match (self.engine.new_game(), &self.launch) {
            (Err(_), Some(launch)) => {
                self.engine = Box::new(launch.start(&AtomicBool::new(false))?)
            }
            (result, _) => result?,
        }
        Ok(())
    }
}
