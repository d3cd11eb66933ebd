//! Fits a network to games with AdamW.

use std::path::PathBuf;

use anyhow::{Result, ensure};

use crate::model::{Model, WEIGHT_LIMIT};
use crate::optimiser::Optimiser;
use crate::samples::{Sample, Samples, sigmoid, views};
use crate::{files, games};

const BATCH: usize = 2048;
/// One game in so many is held out, to show when the network only memorises.
pub(crate) const HELD_OUT: usize = 40;

#[derive(clap::Args)]
pub(crate) struct Arguments {
    /// Files of games
    #[arg(required = true)]
    games: Vec<PathBuf>,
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
}

pub(crate) fn fraction(text: &str) -> Result<f32, &'static str> {
    text.parse().ok().filter(|it| (0.0..=1.0).contains(it)).ok_or("give a number from 0 to 1")
}

pub(crate) fn run(arguments: &Arguments) -> Result<()> {
    ensure!(arguments.done < arguments.epochs, "--done must be less than --epochs");
    let mut model = Model::from_network(&files::read_network(&arguments.from)?);
    let (mut training, mut held_out) = (Samples::default(), Samples::default());
    for (index, record) in games::read_all(&arguments.games)?.iter().enumerate() {
        let samples = if index % HELD_OUT == 0 { &mut held_out } else { &mut training };
        samples.add(record, arguments.lambda);
    }
    ensure!(!training.list.is_empty() && !held_out.list.is_empty(), "too few games to train on");
    println!("{} positions, held-out loss {:.6}", training.list.len(), loss(&model, &held_out));

    let mut random = fastrand::Rng::with_seed(arguments.done.into());
    if !arguments.direct_only {
        model.awaken(&mut random);
    }
    let (mut gradient, views) = (Model::zero(), views());
    let (mut direct, mut rows) =
        (Optimiser::new(0.0, 20.0), Optimiser::new(arguments.decay, WEIGHT_LIMIT));
    let mut inputs = Vec::new();
    for epoch in arguments.done..arguments.epochs {
        random.shuffle(&mut training.list);
        let mut total = 0.0;
        for (index, batch) in training.list.chunks(BATCH).enumerate() {
            // Gathered first, so that the batch's cache misses overlap.
            inputs.clear();
            for &sample in batch {
                inputs.extend(seen(&training, sample, &views[usize::from(random.bool())]));
            }
            let mut rest = &inputs[..];
            for &sample in batch {
                let own;
                (own, rest) = rest.split_at(training.inputs(sample).len());
                let pass = model.forward(own, sample.bucket.into());
                total += f64::from(sigmoid(pass.logit) - sample.target).powi(2);
                model.backward(&pass, sample.target, &mut gradient);
            }
            let epochs = f32::from(epoch) + (index * BATCH) as f32 / training.list.len() as f32;
            let rate = arguments.rate * (1.0 - epochs / f32::from(arguments.epochs));
            direct.step([(&mut model.direct[..], &mut gradient.direct[..])], rate);
            let pairs = model.rows.iter_mut().zip(&mut gradient.rows);
            rows.step(pairs.map(|(row, slopes)| (&mut row.0[..], &mut slopes.0[..])), rate);
        }
        files::replace(&arguments.out, &model.to_network().to_bytes())?;
        let (own, other) = (total / training.list.len() as f64, loss(&model, &held_out));
        println!("epoch {}: loss {own:.6}, held-out loss {other:.6}", epoch + 1);
    }
    Ok(())
}

fn seen(samples: &Samples, sample: Sample, views: &[[u16; 2]]) -> impl Iterator<Item = [u16; 2]> {
    samples.inputs(sample).iter().map(|&input| views[usize::from(input)])
}

/// The mean squared error.
fn loss(model: &Model, samples: &Samples) -> f64 {
    let [views, _] = views();
    let error = |&sample: &Sample| {
        let inputs: Vec<_> = seen(samples, sample, &views).collect();
        f64::from(sigmoid(model.forward(&inputs, sample.bucket.into()).logit) - sample.target)
    };
    samples.list.iter().map(|sample| error(sample).powi(2)).sum::<f64>() / samples.list.len() as f64
}
