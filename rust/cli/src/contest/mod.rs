//! `xiangqi match`.

mod material;
mod openings;
mod pgn;
mod player;
mod referee;
mod sprt;
mod tally;

use std::io::Write;
use std::path::PathBuf;
use std::sync::{Mutex, PoisonError, mpsc};
use std::time::Duration;

use anyhow::{Context, Result, ensure};
use indicatif::{ProgressBar, ProgressStyle};
use xiangqi_engine::{Clock, Limits};
use xiangqi_rules::Side;

use crate::rules::RuleOptions;
use openings::Openings;
use pgn::PgnFile;
use player::Player;
use referee::{Played, Referee};
use sprt::Sprt;
use tally::Tally;

/// As much as the main thread has, for the built-in engine's search.
const STACK_BYTES: usize = 8 << 20;

#[derive(clap::Args)]
#[command(
    after_help = "Without a limit, levels keep their own and other engines get 100 ms a move."
)]
pub(crate) struct Arguments {
    /// `builtin`, `level:1` to `level:12` (tenths too), `level:full`,
    /// `material` (two plies, counting only material), or a
    /// program, with `uci:` or `ucci:` before it to choose the protocol
    first: String,
    /// The opponent, in the same form
    second: String,
    /// The number of games: each opening is played from both sides
    #[arg(long, default_value_t = 100, value_parser = clap::value_parser!(u32).range(1..=1_000_000))]
    games: u32,
    #[command(flatten)]
    rules: RuleOptions,
    /// Milliseconds a move
    #[arg(long, value_name = "MS", value_parser = clap::value_parser!(u32).range(1..))]
    movetime: Option<u32>,
    /// Seconds a game and an increment, like 10+0.1
    #[arg(long, value_parser = clock, conflicts_with = "movetime")]
    clock: Option<Clock>,
    /// Nodes a move
    #[arg(long, value_parser = clap::value_parser!(u64).range(1..))]
    nodes: Option<u64>,
    /// Plies a move
    #[arg(long, value_parser = clap::value_parser!(u32).range(1..))]
    depth: Option<u32>,
    /// Milliseconds by which a move may be late before the game is lost on time
    #[arg(long, value_name = "MS", default_value_t = 100)]
    margin: u32,
    /// End a game when both engines have seen this lead, in centipawns, for three moves
    #[arg(long, value_name = "LEAD", value_parser = clap::value_parser!(i32).range(1..))]
    resign: Option<i32>,
    /// An option for the first engine; may be repeated
    #[arg(long, value_name = "NAME=VALUE", value_parser = option)]
    first_option: Vec<(String, String)>,
    /// An option for the second engine; may be repeated
    #[arg(long, value_name = "NAME=VALUE", value_parser = option)]
    second_option: Vec<(String, String)>,
    /// Decides the openings and the levels' choices
    #[arg(long, default_value_t = 1)]
    seed: u64,
    /// Stop once the first engine is shown to be nearer the one Elo or the other, like 0,10
    #[arg(long, value_name = "ELO0,ELO1", allow_hyphen_values = true)]
    sprt: Option<Sprt>,
    /// Games played at once
    #[arg(long, default_value_t = 1, value_parser = clap::value_parser!(u32).range(1..=256))]
    concurrency: u32,
    /// Write the games to this file
    #[arg(long, value_name = "FILE")]
    pgn: Option<PathBuf>,
}

fn clock(text: &str) -> Result<Clock, &'static str> {
    let seconds = |text: &str| Duration::try_from_secs_f64(text.parse().ok()?).ok();
    let (remaining, increment) = text.split_once('+').unwrap_or((text, "0"));
    let times = seconds(remaining).filter(|time| !time.is_zero()).zip(seconds(increment));
    let (remaining, increment) = times.ok_or("write seconds and an increment, like 10+0.1")?;
    Ok(Clock { remaining, increment })
}

fn option(text: &str) -> Result<(String, String), &'static str> {
    let (name, value) = text.split_once('=').ok_or("write NAME=VALUE, like Hash=64")?;
    Ok((name.to_owned(), value.to_owned()))
}

pub(crate) fn run(arguments: &Arguments) -> Result<()> {
    ensure!(
        arguments.games.is_multiple_of(2),
        "--games must be even: each opening is played from both sides"
    );
    let mut random = fastrand::Rng::with_seed(arguments.seed);
    let mut boards = vec![players(arguments, &mut random)?];
    // The openings are the same however many boards there are.
    let openings = Mutex::new((
        Openings::new(arguments.rules.rule_set(), random.clone()),
        arguments.games / 2,
    ));
    for _ in 1..arguments.concurrency {
        boards.push(players(arguments, &mut random)?);
    }
    let mut pgn = arguments.pgn.as_deref().map(PgnFile::create).transpose()?;
    let referee = referee(arguments);
    let style = ProgressStyle::with_template("{bar:30} {pos}/{len} {msg}, {eta} left")?;
    let bar = ProgressBar::new(arguments.games.into()).with_style(style);
    let mut tally = Tally::default();
    let mut out = std::io::stdout();
    std::thread::scope(|scope| -> Result<()> {
        // A board stops once nobody hears its results, and is never more than one pair ahead.
        let (results, heard) = mpsc::sync_channel(0);
        for players in &mut boards {
            let (results, openings, referee) = (results.clone(), &openings, &referee);
            let work = move || {
                while let Some(pair) = play_pair(openings, referee, players).transpose()
                    && results.send(pair).is_ok()
                {}
            };
            std::thread::Builder::new().stack_size(STACK_BYTES).spawn_scoped(scope, work)?;
        }
        drop(results);
        for pair in heard {
            for (first_side, played) in Side::ALL.into_iter().zip(pair?) {
                tally.add(first_side, &played);
                if let Some(pgn) = &mut pgn {
                    pgn.add(tally.games(), &played)?;
                }
                let summary =
                    format!("game {}: first engine as {first_side}, {played}", tally.games());
                bar.suspend(|| writeln!(out, "{summary}"))?;
                bar.set_message(tally.record());
                bar.inc(1);
            }
            if arguments.sprt.is_some_and(|test| test.is_decided(&tally)) {
                break;
            }
        }
        Ok(())
    })?;
    bar.finish_and_clear();
    let mut all = boards.swap_remove(0);
    for board in &boards {
        for (total, player) in all.iter_mut().zip(board) {
            total.conduct.add(&player.conduct);
        }
    }
    write!(out, "{}", tally.summary(&all))?;
    Ok(arguments.sprt.map_or(Ok(()), |test| writeln!(out, "{}", test.summary(&tally)))?)
}

fn players(arguments: &Arguments, random: &mut fastrand::Rng) -> Result<[Player; 2]> {
    Ok([
        Player::new(&arguments.first, &arguments.first_option, random.u64(..))
            .context("the first engine")?,
        Player::new(&arguments.second, &arguments.second_option, random.u64(..))
            .context("the second engine")?,
    ])
}

/// The next opening from both sides, if one of the count beside the openings is left.
fn play_pair(
    openings: &Mutex<(Openings, u32)>,
    referee: &Referee,
    [first, second]: &mut [Player; 2],
) -> Result<Option<[Played; 2]>> {
    let opening = match &mut *openings.lock().unwrap_or_else(PoisonError::into_inner) {
        (_, 0) => return Ok(None),
        (openings, left) => {
            *left -= 1;
            openings.next()?
        }
    };
    Ok(Some([referee.play(&opening, [first, second])?, referee.play(&opening, [second, first])?]))
}

fn referee(arguments: &Arguments) -> Referee {
    let mut limits = Limits::default();
    limits.move_time = arguments.movetime.map(|millis| Duration::from_millis(millis.into()));
    limits.clocks = arguments.clock.map(|clock| (clock, clock));
    (limits.nodes, limits.depth) = (arguments.nodes, arguments.depth);
    Referee {
        limits,
        margin: Duration::from_millis(arguments.margin.into()),
        resigning_lead: arguments.resign,
    }
}
