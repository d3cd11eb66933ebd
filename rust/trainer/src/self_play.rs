//! Self-play: quick games from people's openings and random ones, with the score of every move.

use std::collections::BTreeMap;
use std::num::NonZero;
use std::path::PathBuf;
use std::sync::{Mutex, PoisonError, mpsc};
use std::thread;

use anyhow::{Context, Result};
use indicatif::ProgressBar;
use xiangqi_engine::training::{Observation, Observer, Style};
use xiangqi_engine::{BuiltIn, Engine, Score, masters};
use xiangqi_rules::{Game, Move, Side};

use crate::findings::{self, SearchFinding};
use crate::games::{self, FORFEIT, MATE, PlayedGame, Ply};

/// An opening that leaves one side further ahead is drawn again.
const OPENING_LEAD: i16 = 450;
const RESIGNING_LEAD: i16 = 1_100;
const DRAWISH_LEAD: i16 = 80;
const MOST_PLIES: usize = 400;
/// The finished games that a thread may hold while it waits for a longer one.
const GAMES_AHEAD: usize = 16;

#[derive(clap::Args)]
pub(crate) struct Arguments {
    /// The file of games. A run that was interrupted goes on where it stopped
    out: PathBuf,
    /// How many games the file should hold
    #[arg(long)]
    games: usize,
    /// A file to which to add what the searches find inside their trees
    #[arg(long)]
    findings: Option<PathBuf>,
    /// Keep only the findings that were searched at least this many plies deep
    #[arg(long, default_value_t = 4, value_parser = clap::value_parser!(i32).range(4..))]
    findings_depth: i32,
    /// The network that plays [default: the engine's own]
    #[arg(long)]
    network: Option<String>,
    /// The nodes after which a move's search goes no deeper
    #[arg(long, default_value_t = 1000)]
    nodes: u64,
    /// The percentage of replies that the players overlook. Such games are for puzzles, not training
    #[arg(long, default_value_t = 0, value_parser = clap::value_parser!(u32).range(..=100))]
    oversight: u32,
    /// Give each file its own seed, or they repeat one another's openings
    #[arg(long, default_value_t = 1)]
    seed: u32,
    /// How many games are played at once [default: one on each core]
    #[arg(long)]
    threads: Option<NonZero<usize>>,
}

pub(crate) fn run(arguments: &Arguments) -> Result<()> {
    let (mut games_file, done) = games::resume(&arguments.out)?;
    let mut findings_file = arguments.findings.as_deref().map(findings::resume).transpose()?;
    let bar = ProgressBar::new(arguments.games as u64).with_position(done as u64);
    let threads = crate::crew::threads(arguments.threads);
    thread::scope(|scope| {
        // The threads take the games in turn, so the files do not depend on how many there are.
        let start = |first: usize| {
            let (sender, receiver) = mpsc::sync_channel(GAMES_AHEAD);
            scope.spawn(move || {
                let mut engine = BuiltIn::new().with_table_megabytes(1);
                let network = arguments.network.as_ref();
                if let Some(Err(error)) = network.map(|it| engine.set_option("EvalFile", it)) {
                    _ = sender.send(Err(error.into()));
                    return;
                }
                let mut numbers = (first..arguments.games).step_by(threads);
                _ = numbers
                    .try_for_each(|it| sender.send(numbered_game(&mut engine, arguments, it)));
            });
            receiver
        };
        let players = Vec::from_iter((done..done + threads).map(start));
        for player in players.iter().cycle().take(arguments.games.saturating_sub(done)) {
            let (game, findings) = player.recv()??;
            if let Some(file) = &mut findings_file {
                file.append(&findings)?;
            }
            games_file.append(&game.to_bytes())?;
            bar.inc(1);
        }
        bar.finish_and_clear();
        Ok(())
    })
}

/// The game that the seed gives that number, with the bytes of its findings.
fn numbered_game(
    engine: &mut BuiltIn,
    arguments: &Arguments,
    number: usize,
) -> Result<(PlayedGame, Vec<u8>)> {
    let players =
        Style { nodes: Some(arguments.nodes), oversight: arguments.oversight, ..Style::default() };
    let mut random = fastrand::Rng::with_seed(u64::from(arguments.seed) << 32 | number as u64);
    // By key, as the last search of a position is mostly the deepest.
    let found = Mutex::new(BTreeMap::new());
    let keep = |seen: &Observation| {
        if seen.depth >= arguments.findings_depth
            && let Some(finding) = SearchFinding::worth_keeping(seen)
        {
            let mut found = found.lock().unwrap_or_else(PoisonError::into_inner);
            found.insert(seen.position.key(), finding.pack());
        }
    };
    let observer = arguments.findings.is_some().then_some(&keep as Observer);
    let game = loop {
        if let Some(game) = play(engine, players, observer, &mut random)? {
            break game;
        }
    };
    let found = found.into_inner().unwrap_or_else(PoisonError::into_inner);
    Ok((game, found.into_values().flatten().collect()))
}

/// One game, or none if its opening was lopsided.
fn play(
    engine: &mut BuiltIn,
    players: Style,
    observer: Option<Observer>,
    random: &mut fastrand::Rng,
) -> Result<Option<PlayedGame>> {
    let (mut game, mut plies) = (Game::default(), Vec::new());
    let (known, any) = if random.u8(..3) > 0 {
        (random.usize(4..=20), random.usize(1..=2))
    } else {
        (0, random.usize(1..=8))
    };
    for ply in 0..known + any {
        let usual = (ply < known).then(|| usual_move(&game, random)).flatten();
        if usual.is_none() && ply < known {
            continue;
        }
        let Some(mv) = usual.or_else(|| random.choice(game.legal_moves())) else { return Ok(None) };
        game.play(mv)?;
        plies.push(Ply { mv, score: None });
    }
    let opening = plies.len();
    // Some games go on to mate, so that the network sees how they are won.
    let may_resign = random.u8(..4) > 0;
    engine.new_game()?;
    let winner = loop {
        if let Some(outcome) = game.outcome() {
            break outcome.winner;
        }
        if let Some(winner) = adjudicate(&game, &plies, may_resign) {
            break winner;
        }
        let misjudgement = if plies.len() < 16 { 30 } else { 0 };
        let style = Style { misjudgement, seed: random.u64(..), ..players };
        let report = engine.search_for_training(&game, style, observer)?;
        let score = match report.score().context("the search gave no score")? {
            Score::Centipawns(lead) => lead as i16,
            Score::Forfeit { mover_wins } => {
                if mover_wins {
                    FORFEIT
                } else {
                    -FORFEIT
                }
            }
            Score::Mate(moves) => moves.signum() as i16 * MATE - moves as i16,
        };
        if plies.len() == opening && score.abs() > OPENING_LEAD {
            return Ok(None);
        }
        game.play(report.best)?;
        plies.push(Ply { mv: report.best, score: Some(score) });
    };
    Ok(Some(PlayedGame::new(plies, winner)))
}

/// A move that masters made here. The rarer ones get more than their share, for variety.
fn usual_move(game: &Game, random: &mut fastrand::Rng) -> Option<Move> {
    let shares = masters(game.position()).into_iter();
    let lots =
        Vec::from_iter(shares.flat_map(|known| (0..known.games().isqrt()).map(move |_| known.mv)));
    random.choice(lots).filter(|mv| game.legal_moves().contains(mv))
}

/// The winner, or none for a draw, of a game that is not worth playing on.
fn adjudicate(game: &Game, plies: &[Ply], may_resign: bool) -> Option<Option<Side>> {
    let position = game.position();
    // The latest scores as the side to move sees them.
    let latest = |count| {
        let signs = [-1, 1].into_iter().cycle();
        plies.iter().rev().take(count).zip(signs).map(|(ply, sign)| ply.score.unwrap_or(0) * sign)
    };
    if may_resign && latest(4).all(|score| score <= -RESIGNING_LEAD) {
        return Some(Some(!position.turn()));
    }
    let is_dull =
        position.quiet_plies() >= 30 && latest(10).all(|score| score.abs() <= DRAWISH_LEAD);
    (is_dull || plies.len() >= MOST_PLIES).then_some(None)
}
