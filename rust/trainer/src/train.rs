//! Fits a network to games with AdamW.

use std::io::{Write, stdout};
use std::num::NonZero;
use std::path::PathBuf;

use anyhow::{Result, ensure};

use crate::batch::Batch;
use crate::crew::{self, Crew, Lesson};
use crate::findings::SearchFindings;
use crate::model::{Model, SPREAD_LIMIT, WEIGHT_LIMIT};
use crate::optimiser::Optimiser;
use crate::samples::Samples;
use crate::{files, games};

const BATCH: usize = 2048;
/// How many of a batch are findings, if there are any.
const FINDINGS: usize = BATCH / 10 * 9;
/// The spreads learn this many times faster, as their steps are small beside a logit.
const SPREAD_RATE: f32 = 10.0;
const SPREAD_DECAY: f32 = 0.02;
/// One game in this many is held out, to show when the network only memorises.
pub(crate) const HELD_OUT: usize = 40;

#[derive(clap::Args)]
pub(crate) struct Arguments {
    /// Files of games
    #[arg(required = true)]
    games: Vec<PathBuf>,
    /// Files of findings, of which about nine are drawn for each position of the games
    #[arg(long, num_args = 1..)]
    findings: Vec<PathBuf>,
    /// The network to start from
    #[arg(long)]
    from: PathBuf,
    /// The network to write, after every epoch
    #[arg(long)]
    out: PathBuf,
    /// Passes over the games
    #[arg(long, default_value_t = 6)]
    epochs: u16,
    /// To resume, give the epochs already done, and their network as --from
    #[arg(long, default_value_t = 0)]
    done: u16,
    /// The learning rate at the start. It falls to nothing
    #[arg(long, default_value_t = 0.002, value_parser = fraction)]
    rate: f32,
    /// The weight decay
    #[arg(long, default_value_t = 0.5, value_parser = fraction)]
    decay: f32,
    /// 0 learns each position's own score, 1 the game's result
    #[arg(long, default_value_t = 0.87, value_parser = fraction)]
    lambda: f32,
    /// Leave the hidden layer silent, which tunes the hand-written evaluation
    #[arg(long)]
    direct_only: bool,
    /// The threads that share each batch [default: one on each core]
    #[arg(long)]
    threads: Option<NonZero<usize>>,
}

pub(crate) fn fraction(text: &str) -> Result<f32, &'static str> {
    text.parse().ok().filter(|share| (0.0..=1.0).contains(share)).ok_or("give a number from 0 to 1")
}

pub(crate) fn run(arguments: &Arguments) -> Result<()> {
    ensure!(arguments.done < arguments.epochs, "--done must be less than --epochs");
    let mut model = Model::from_network(&files::read_network(&arguments.from)?);
    let findings = SearchFindings::read(&arguments.findings)?;
    let (mut training, mut held_out) = (Samples::default(), Samples::default());
    for (index, record) in games::read_all(&arguments.games)?.iter().enumerate() {
        let samples = if index % HELD_OUT == 0 { &mut held_out } else { &mut training };
        samples.add(record, arguments.lambda);
    }
    ensure!(!training.list.is_empty() && !held_out.list.is_empty(), "too few games to train on");
    writeln!(
        stdout(),
        "{} positions, held-out loss {:.6}",
        training.list.len(),
        loss(&model, &held_out)
    )?;

    let mut random = fastrand::Rng::with_seed(arguments.done.into());
    if !arguments.direct_only {
        model.awaken(&mut random);
    }
    let mut order = training.list.clone();
    let mut crew = Crew::new(&training, &findings, crew::threads(arguments.threads));
    let (mut direct, mut rows) =
        (Optimiser::new(0.0, 20.0), Optimiser::new(arguments.decay, WEIGHT_LIMIT));
    let mut spreads = Optimiser::new(SPREAD_DECAY, SPREAD_LIMIT);
    let known = findings.len();
    let drawn = if known == 0 { 0 } else { FINDINGS };
    for epoch in arguments.done..arguments.epochs {
        random.shuffle(&mut order);
        let mut total = 0.0;
        for (index, samples) in order.chunks(BATCH - drawn).enumerate() {
            let mut lessons =
                Vec::from_iter(samples.iter().map(|&sample| Lesson::Sample(sample, random.bool())));
            lessons
                .extend((0..drawn).map(|_| Lesson::Finding(random.usize(..known), random.bool())));
            let (loss, gradient) = crew.learn(&model, &lessons)?;
            total += loss;
            let done = index * (BATCH - drawn);
            let epochs = f32::from(epoch) + done as f32 / training.list.len() as f32;
            let rate = arguments.rate * (1.0 - epochs / f32::from(arguments.epochs));
            direct.step([(&mut model.direct[..], &mut gradient.direct[..])], rate);
            let pair = (model.spreads.as_flattened_mut(), gradient.spreads.as_flattened_mut());
            spreads.step([pair], rate * SPREAD_RATE);
            let pairs = model.rows.iter_mut().zip(&mut gradient.rows);
            rows.step(pairs.map(|(row, slopes)| (&mut row.0[..], &mut slopes.0[..])), rate);
        }
        files::replace(&arguments.out, &model.to_network().to_bytes())?;
        let (own, other) = (total / training.list.len() as f64, loss(&model, &held_out));
        writeln!(stdout(), "epoch {}: loss {own:.6}, held-out loss {other:.6}", epoch + 1)?;
    }
    Ok(())
}

/// The mean squared error.
fn loss(model: &Model, samples: &Samples) -> f64 {
    let mut batch = Batch::new();
    for &sample in samples.list.iter() {
        batch.add_sample(samples, sample, false);
    }
    batch.drain(model, |_, _| {}) / samples.list.len() as f64
}
