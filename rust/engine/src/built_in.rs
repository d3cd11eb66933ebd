//! Our own engine.

use std::cmp::Reverse;
use std::sync::Arc;
use std::sync::atomic::AtomicBool;
use std::time::Duration;

use xiangqi_rules::{Game, Move};

use crate::book;
use crate::choices::{Choices, avoid_forfeits};
use crate::endgame::Tablebase;
use crate::nnue::Simd;
use crate::nnue::network::Network;
use crate::search::jieqi::JieqiWeights;
use crate::search::{Memory, Observer, Style, Task};
use crate::{
    Endgames, Engine, EngineError, EngineOption, Exact, Level, Limits, Line, OptionKind, Report,
};

const NAME: &str = concat!("Xiangqi ", env!("CARGO_PKG_VERSION"));
const DEFAULT_MEGABYTES: usize = 16;
const MAX_MEGABYTES: usize = 16_384;
const DRAW_DEPTH: u32 = 4;
const MAX_THREADS: usize = 128;
/// What [`Level::FULL`] takes of a machine with more cores, and of a game without a clock.
/// In a browser each thread has a copy of the program.
const FULL_THREADS: usize = if cfg!(target_family = "wasm") { 2 } else { 8 };
const FULL_MOVE_TIME: Duration = Duration::from_secs(3);

/// The built-in engine. It takes its memory at the first new game or search.
pub struct BuiltIn {
    name: String,
    options: Vec<EngineOption>,
    level: Option<Level>,
    has_book: bool,
    random: fastrand::Rng,
    megabytes: usize,
    threads: usize,
    simd: Simd,
    network: Option<Arc<Network>>,
    jieqi: Option<JieqiWeights>,
    endgames: Option<Endgames>,
    memory: Option<Memory>,
}

impl Default for BuiltIn {
    fn default() -> Self {
        Self::new()
    }
}

impl BuiltIn {
    /// Full strength, one thread and a table of 16 MB.
    pub fn new() -> Self {
        let spin = |min, max: usize| OptionKind::Spin { min, max: max as i64 };
        let paths = Simd::available().map(|simd| simd.name().to_owned()).collect();
        Self {
            name: NAME.to_owned(),
            options: vec![
                EngineOption::new("Hash", spin(1, MAX_MEGABYTES), DEFAULT_MEGABYTES),
                EngineOption::new("Threads", spin(1, MAX_THREADS), 1),
                EngineOption::new("Level", spin(0, Level::STRONGEST.number().into()), 0),
                EngineOption::new("Seed", spin(0, i32::MAX as usize), 0),
                EngineOption::new("OwnBook", OptionKind::Check, false),
                EngineOption::new("EvalFile", OptionKind::Text, ""),
                EngineOption::new("EndgamePath", OptionKind::Text, ""),
                EngineOption::new("SIMD", OptionKind::Combo(paths), Simd::best().name()),
                EngineOption::new("Clear Hash", OptionKind::Button, ""),
            ],
            level: None,
            has_book: false,
            random: fastrand::Rng::new(),
            megabytes: DEFAULT_MEGABYTES,
            threads: 1,
            simd: Simd::best(),
            network: None,
            jieqi: None,
            endgames: None,
            memory: None,
        }
    }

    /// Plays at `level`, on one thread unless that is [`Level::FULL`]. A search's own limits and clocks
    /// still hold.
    #[must_use]
    pub fn with_level(mut self, level: Level) -> Self {
        self.set_level(Some(level));
        if level == Level::FULL {
            let cores = std::thread::available_parallelism().map_or(1, usize::from);
            (self.threads, self.memory) = (cores.min(FULL_THREADS), None);
        }
        self
    }

    /// Opens as [`masters`](crate::masters) do. An analysis still searches.
    #[must_use]
    pub fn with_book(self) -> Self {
        Self { has_book: true, ..self }
    }

    /// Makes a level's choices repeatable. Without a seed they differ from game to game.
    #[must_use]
    pub fn with_seed(mut self, seed: u64) -> Self {
        self.random.seed(seed);
        self
    }

    /// Sets the size of the transposition table. The engine takes about 4 MB a thread besides.
    #[must_use]
    pub fn with_table_megabytes(self, megabytes: usize) -> Self {
        Self { megabytes: megabytes.clamp(1, MAX_MEGABYTES), memory: None, ..self }
    }

    /// Uses the tables that are in memory or in their folder. It builds none, and levels 1 to 12
    /// use none.
    #[must_use]
    pub fn with_endgames(self, endgames: Endgames) -> Self {
        Self { endgames: Some(endgames), ..self }
    }

    fn set_level(&mut self, level: Option<Level>) {
        self.level = level;
        self.name = level.map_or(NAME.to_owned(), |level| format!("{NAME} level {level}"));
    }

    /// Evaluates Jieqi by the trainer's weights.
    #[cfg(feature = "training")]
    #[doc(hidden)]
    #[must_use]
    pub fn with_jieqi_weights(self, weights: JieqiWeights) -> Self {
        Self { jieqi: Some(weights), ..self }
    }

    /// Searches in a style of the trainer's choosing, and tells any `observer` what it finds.
    #[cfg(feature = "training")]
    #[doc(hidden)]
    pub fn search_for_training(
        &mut self,
        game: &Game,
        style: Style,
        observer: Option<Observer>,
    ) -> Result<Report, EngineError> {
        let (limits, stop) = (&Limits::default(), &AtomicBool::new(false));
        self.run(game, limits, style, observer, stop, &mut |_| {})
    }

    fn run(
        &mut self,
        game: &Game,
        limits: &Limits,
        style: Style,
        observer: Option<Observer>,
        stop: &AtomicBool,
        progress: &mut dyn FnMut(&Report),
    ) -> Result<Report, EngineError> {
        let started = std::time::Instant::now();
        let mut moves = match Choices::of(game, limits)? {
            Choices::Open(moves) => moves,
            Choices::Decided(report) => return Ok(report),
        };
        avoid_forfeits(game, &mut moves);
        let endgames =
            self.endgames.as_ref().filter(|_| self.level.is_none_or(|level| level == Level::FULL));
        let tables = endgames.map(|endgames| endgames.for_search(game)).unwrap_or_default();
        let memory = self.memory.get_or_insert_with(|| Memory::new(self.megabytes, self.threads));
        let network = self.network.as_deref().unwrap_or_else(|| Network::embedded());
        let simd = self.simd;
        let task = Task {
            game,
            moves: &moves,
            limits,
            style,
            observer,
            network,
            jieqi: self.jieqi.as_ref().unwrap_or_else(|| JieqiWeights::embedded()),
            tables: &tables,
            simd,
            started,
            stop,
        };
        let Some(ranked) = tables.rank(game.position(), &moves) else {
            return Ok(memory.search(&task, progress));
        };
        let report = answer_from_tables(&task, ranked, memory);
        progress(&report);
        Ok(report)
    }
}

/// The tables hold all drawing moves alike, so a short search without them puts the sound ones first.
fn answer_from_tables(task: &Task, mut ranked: Vec<(Move, Exact)>, memory: &mut Memory) -> Report {
    let drawing: Vec<Move> =
        ranked.iter().filter(|&&(_, exact)| exact == Exact::Draw).map(|&(mv, _)| mv).collect();
    if !drawing.is_empty() {
        let limits = &Limits::default().depth(DRAW_DEPTH).lines(task.limits.lines);
        let plain = Task { moves: &drawing, limits, tables: &Tablebase::default(), ..*task };
        let liked = memory.search(&plain, &mut |_| {}).lines;
        let place = |mv| liked.iter().position(|line| line.moves[0] == mv).unwrap_or(usize::MAX);
        ranked.sort_by_key(|&(mv, exact)| (Reverse(exact.score()), place(mv)));
    }
    let position = task.game.position();
    let seen = Vec::from_iter(task.game.positions().iter().map(|earlier| earlier.key()));
    // A loser gives up checks or chases that repeat, as its line said that it would.
    ranked.sort_by_key(|&(mv, exact)| {
        exact == Exact::LossByRule && seen.contains(&position.after(mv).key())
    });
    let best = ranked.iter().take(task.limits.lines.max(1));
    let lines: Vec<Line> =
        best.map(|&choice| task.tables.line(position, choice, seen.clone())).collect();
    let depth = lines[0].moves.len() as u32;
    Report { depth, time: task.started.elapsed(), ..Report::new(ranked[0].0, lines) }
}

impl Engine for BuiltIn {
    fn name(&self) -> &str {
        &self.name
    }

    fn new_game(&mut self) -> Result<(), EngineError> {
        match &mut self.memory {
            Some(memory) => memory.clear(),
            None => self.memory = Some(Memory::new(self.megabytes, self.threads)),
        }
        Ok(())
    }

    fn search(
        &mut self,
        game: &Game,
        limits: &Limits,
        stop: &AtomicBool,
        progress: &mut dyn FnMut(&Report),
    ) -> Result<Report, EngineError> {
        if self.has_book
            && let Some(mv) = book::choose(game, limits, self.level, &mut self.random)
        {
            return Ok(Report::new(mv, Vec::new()));
        }
        let (move_number, seed) = (game.position().move_number(), self.random.u64(..));
        let style = self.level.map(|level| level.style(move_number, seed)).unwrap_or_default();
        let is_unhurried = self.level == Some(Level::FULL) && limits.is_infinite();
        let timed = is_unhurried.then(|| limits.clone().move_time(FULL_MOVE_TIME));
        self.run(game, timed.as_ref().unwrap_or(limits), style, None, stop, progress)
    }

    fn options(&self) -> &[EngineOption] {
        &self.options
    }

    fn set_option(&mut self, name: &str, value: &str) -> Result<(), EngineError> {
        let (option, value) = EngineOption::checked(&self.options, name, value)?;
        let number = value.parse::<usize>().unwrap_or_default();
        match option.name.as_str() {
            "Hash" => self.megabytes = number,
            "Threads" => self.threads = number,
            "Level" => self.set_level(Level::new(number as u8)),
            "Seed" if number == 0 => self.random = fastrand::Rng::new(),
            "Seed" => self.random.seed(number as u64),
            "OwnBook" => self.has_book = value == "true",
            "SIMD" => {
                self.simd = Simd::available().find(|simd| simd.name() == value).unwrap_or(self.simd)
            }
            "EndgamePath" if matches!(value.as_str(), "" | "<empty>") => self.endgames = None,
            "EndgamePath" => self.endgames = Some(Endgames::cached_in(value)),
            "EvalFile" if matches!(value.as_str(), "" | "<empty>") => self.network = None,
            "EvalFile" => {
                let network =
                    Network::read(value.as_ref()).map_err(|why| option.refuse(&value, why))?;
                self.network = Some(Arc::new(network));
            }
            _ => {}
        }
        // What was remembered under other settings no longer holds.
        self.memory = None;
        Ok(())
    }
}
