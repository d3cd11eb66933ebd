//! `xiangqi match`.

mod material;
mod openings;
mod pgn;
mod player;
mod referee;
mod tally;

use std::io::Write;
use std::path::PathBuf;
use std::time::Duration;

use anyhow::{Context, Result, ensure};
use indicatif::{ProgressBar, ProgressStyle};
use xiangqi_engine::{Clock, Limits};
use xiangqi_rules::Side;

use openings::Openings;
use pgn::PgnFile;
use player::Player;
use referee::Referee;
use tally::Tally;

#[derive(clap::Args)]
#[command(
    after_help = "Without a limit, levels keep their own and other engines get 100 ms a move."
)]
pub(crate) struct Arguments {
    /// `builtin`, `level:1` to `level:12`, `material` (two plies, counting only material), or a
    /// program, with `uci:` or `ucci:` before it to choose the protocol
    first: String,
    /// The opponent, in the same form
    second: String,
    /// The number of games: each opening is played from both sides
    #[arg(long, default_value_t = 100, value_parser = clap::value_parser!(u32).range(1..=1_000_000))]
    games: u32,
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
    /// Write the games to this file
    #[arg(long, value_name = "FILE")]
    pgn: Option<PathBuf>,
}

fn clock(text: &str) -> Result<Clock, &'static str> {
    let seconds = |text: &str| Duration::try_from_secs_f64(text.parse().ok()?).ok();
    let (remaining, increment) = text.split_once('+').unwrap_or((text, "0"));
    let times = seconds(remaining).filter(|it| !it.is_zero()).zip(seconds(increment));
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
    let mut players = [
        Player::new(&arguments.first, &arguments.first_option, random.u64(..))
            .context("the first engine")?,
        Player::new(&arguments.second, &arguments.second_option, random.u64(..))
            .context("the second engine")?,
    ];
    let mut pgn = arguments.pgn.as_deref().map(PgnFile::create).transpose()?;
    let mut openings = Openings::new(random);
    let referee = referee(arguments);
    let style = ProgressStyle::with_template("{bar:30} {pos}/{len} {msg}, {eta} left")?;
    let bar = ProgressBar::new(arguments.games.into()).with_style(style);
    let mut tally = Tally::default();
    let mut out = std::io::stdout();
    for _ in 0..arguments.games / 2 {
        let opening = openings.next()?;
        for first_side in Side::ALL {
            let [first, second] = &mut players;
            let played = referee.play(
                &opening,
                if first_side == Side::Red { [first, second] } else { [second, first] },
            )?;
            tally.add(first_side, &played);
            pgn.iter_mut().try_for_each(|pgn| pgn.add(tally.games(), &played))?;
            let summary = format!("game {}: first engine as {first_side}, {played}", tally.games());
            bar.suspend(|| writeln!(out, "{summary}"))?;
            bar.set_message(tally.record());
            bar.inc(1);
        }
    }
    bar.finish_and_clear();
    Ok(write!(out, "{}", tally.summary(&players))?)
}

fn referee(arguments: &Arguments) -> Referee {
    let mut limits = Limits::default();
    limits.move_time = arguments.movetime.map(|it| Duration::from_millis(it.into()));
    limits.clocks = arguments.clock.map(|clock| (clock, clock));
    (limits.nodes, limits.depth) = (arguments.nodes, arguments.depth);
    Referee {
        limits,
        margin: Duration::from_millis(arguments.margin.into()),
        resigning_lead: arguments.resign,
    }
}
