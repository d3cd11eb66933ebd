//! `xiangqi review`: a record with its mistakes marked.

use std::path::PathBuf;
use std::time::Duration;

use anyhow::Context;
use indicatif::{ProgressBar, ProgressStyle};
use xiangqi_app::{Review, Study};
use xiangqi_coach::Voice;
use xiangqi_play::Job;
use xiangqi_records::Target;
use xiangqi_rules::Game;

use crate::convert::NotationName;
use crate::input::Source;
use crate::output::Destination;

const BAR_STEPS: u64 = 1000;

#[derive(clap::Args)]
pub(crate) struct Arguments {
    #[command(flatten)]
    source: Source,
    /// The positions to search for each move
    #[arg(long, default_value_t = Review::NODES, value_parser = clap::value_parser!(u64).range(1..))]
    nodes: u64,
    /// How the PGN names the moves
    #[arg(long, default_value = "chinese", ignore_case = true)]
    notation: NotationName,
    /// The file to write, which is replaced only on success [default: standard output]
    #[arg(short, long, value_name = "OUT")]
    output: Option<PathBuf>,
}

pub(crate) fn run(arguments: &Arguments) -> anyhow::Result<()> {
    let input = arguments.source.open()?;
    let mut destination = Destination::open(arguments.output.as_deref())?;
    input.hide_progress();
    input.for_each_game(|entry| {
        let (number, mut record) = (entry.bookmark.number(), entry.record);
        match Study::new(record.clone()).game(usize::MAX).filter(|game| !game.moves().is_empty()) {
            Some(game) => review(game, number, arguments.nodes)?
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

fn review(game: Game, number: usize, nodes: u64) -> anyhow::Result<Review> {
    let style = ProgressStyle::with_template("game {msg} {wide_bar} {percent}%")?;
    let bar = ProgressBar::new(BAR_STEPS).with_style(style).with_message(number.to_string());
    let job = Job::start(move |watch| Review::run(&game, nodes, watch));
    while !job.is_finished() {
        bar.set_position((job.progress() * BAR_STEPS as f32) as u64);
        std::thread::sleep(Duration::from_millis(20));
    }
    bar.finish_and_clear();
    job.finish().flatten().with_context(|| format!("game {number}: the search could not be run"))
}
