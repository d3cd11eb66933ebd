//! `xiangqi review`: a record with its mistakes marked.

use std::io::Write;
use std::path::PathBuf;
use std::time::Duration;

use anyhow::{Context, bail};
use indicatif::{ProgressBar, ProgressStyle};
use xiangqi_app::{Review, Study, named_side, own_side};
use xiangqi_coach::{Coach, Voice};
use xiangqi_engine::Endgames;
use xiangqi_play::Job;
use xiangqi_records::{Record, Target};
use xiangqi_rules::{Game, Side};

use crate::convert::NotationName;
use crate::endgame::Cache;
use crate::input::{Input, Source};
use crate::output::Destination;
use crate::summary::Report;

const BAR_STEPS: u64 = 1000;

#[derive(clap::Args)]
pub(crate) struct Arguments {
    #[command(flatten)]
    source: Source,
    /// The positions to search for each move
    #[arg(long, default_value_t = Coach::NODES, value_parser = clap::value_parser!(u64).range(1..))]
    nodes: u64,
    /// How the PGN names the moves
    #[arg(long, default_value = "chinese", ignore_case = true)]
    notation: NotationName,
    /// The file to write, which is replaced only on success [default: standard output]
    #[arg(short, long, value_name = "OUT")]
    output: Option<PathBuf>,
    /// Print what went well, what decided each game and what recurs, in place of PGN
    #[arg(long, conflicts_with = "output")]
    summary: bool,
    /// Sum up only the side of this name [default: the person against the computer, or else both]
    #[arg(long, value_name = "NAME", requires = "summary")]
    player: Option<String>,
    #[command(flatten)]
    cache: Cache,
}

pub(crate) fn run(arguments: &Arguments) -> anyhow::Result<()> {
    let input = arguments.source.open()?;
    input.hide_progress();
    let endgames = arguments.cache.open();
    if arguments.summary {
        return summarise(&input, arguments, &endgames);
    }
    let mut destination = Destination::open(arguments.output.as_deref())?;
    input.for_each_game(|entry| {
        let (number, mut record) = (entry.bookmark.number(), entry.record);
        match main_line(&record) {
            Some(game) => review(game, number, arguments.nodes, &endgames)?
                .annotate(&mut record, &Voice::new(str::to_owned, arguments.notation.into())),
            None => input.warn(format_args!("game {number} has no moves to review")),
        }
        let output = record.write(Target::Pgn(arguments.notation.into()));
        for loss in &output.losses {
            input.warn_of_loss(format_args!("game {number}: {loss}"));
        }
        destination.write(&output.bytes)
    })?;
    input.finish(destination)
}

fn summarise(input: &Input, arguments: &Arguments, endgames: &Endgames) -> anyhow::Result<()> {
    let (mut report, mut out) = (Report::new(arguments.notation.into()), std::io::stdout());
    let mut is_found = false;
    input.for_each_game(|entry| {
        let (number, record) = (entry.bookmark.number(), entry.record);
        let sides = match &arguments.player {
            Some(name) => Vec::from_iter(named_side(&record, name)),
            None => own_side(&record, "").map_or(Side::ALL.to_vec(), |side| vec![side]),
        };
        if sides.is_empty() {
            return Ok(());
        }
        is_found = true;
        match main_line(&record) {
            Some(game) => {
                let review = review(game, number, arguments.nodes, endgames)?;
                write!(out, "{}", report.add(number, &record, &review, &sides)?)?;
            }
            None => input.warn(format_args!("game {number} has no moves to review")),
        }
        Ok(())
    })?;
    if let Some(name) = arguments.player.as_ref().filter(|_| !is_found) {
        bail!("--player: no game has {name:?} as its Red or its Black");
    }
    Ok(write!(out, "{}", report.finish()?)?)
}

fn main_line(record: &Record) -> Option<Game> {
    Study::new(record.clone()).game(usize::MAX).filter(|game| !game.moves().is_empty())
}

fn review(game: Game, number: usize, nodes: u64, endgames: &Endgames) -> anyhow::Result<Review> {
    // As `explain` does, so that the two agree.
    for position in game.positions() {
        crate::endgame::value(endgames, position);
    }
    let coach = Coach::new().with_nodes(nodes).with_endgames(endgames.clone());
    let style = ProgressStyle::with_template("game {msg} {wide_bar} {percent}%")?;
    let bar = ProgressBar::new(BAR_STEPS).with_style(style).with_message(number.to_string());
    let job = Job::start(move |watch| Review::run(&game, coach, watch));
    while !job.is_finished() {
        bar.set_position((job.progress() * BAR_STEPS as f32) as u64);
        std::thread::sleep(Duration::from_millis(20));
    }
    bar.finish_and_clear();
    job.finish().flatten().with_context(|| format!("game {number}: the search could not be run"))
}
