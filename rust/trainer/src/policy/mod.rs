//! Fits the policy to the quiet moves that searches and masters chose.

mod model;

use std::io::{Write, stdout};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use xiangqi_rules::{Move, Position};

use crate::files;
use crate::findings::SearchFindings;
use crate::games::{self, PlayedGame};
use crate::optimiser::Optimiser;
use crate::train::{HELD_OUT, fraction};
use model::{Model, Pass, WEIGHT_LIMIT};

const BATCH: usize = 1024;
/// The positions of this many games are shuffled together.
const POOL: usize = 1000;
const DECAY: f32 = 0.02;
/// Past this lead, in centipawns, many moves are as good as the chosen one.
const DECIDED: i16 = 1500;
/// After this move self-play has no random ones, so a move without a score is a master's.
const LAST_RANDOM_MOVE: u32 = 11;

#[derive(clap::Args)]
pub(crate) struct Arguments {
    /// Files of games
    #[arg(required = true)]
    games: Vec<PathBuf>,
    /// Files of findings, of whose moves two are drawn for each move of the games
    #[arg(long, num_args = 1..)]
    findings: Vec<PathBuf>,
    /// The policy to start from [default: random weights]
    #[arg(long)]
    from: Option<PathBuf>,
    /// The policy to write, after every epoch
    #[arg(long)]
    out: PathBuf,
    /// Passes over the games
    #[arg(long, default_value_t = 3)]
    epochs: u16,
    /// The learning rate at the start. It falls to nothing
    #[arg(long, default_value_t = 0.004, value_parser = fraction)]
    rate: f32,
}

pub(crate) fn run(arguments: &Arguments) -> Result<()> {
    let mut random = fastrand::Rng::with_seed(1);
    let mut model =
        arguments.from.as_deref().map_or_else(|| Ok(Model::random(&mut random)), read)?;
    let mut training = games::read_all(&arguments.games)?;
    ensure!(training.len() > 1, "too few games to train on");
    random.shuffle(&mut training);
    let held_out = training.split_off(training.len() - training.len().div_ceil(HELD_OUT));
    let findings = SearchFindings::read(&arguments.findings)?;
    let with_moves = findings.with_moves();
    let (mut gradient, mut pass) = (Model::zero(), Pass::new());
    let mut optimiser = Optimiser::new(DECAY, WEIGHT_LIMIT);
    let (mut done, all) = (0.0, training.len() as f32 * f32::from(arguments.epochs));
    for epoch in 1..=arguments.epochs {
        random.shuffle(&mut training);
        for pool in training.chunks(POOL) {
            let mut choices = choices(pool);
            let drawn = (0..2 * choices.len()).filter_map(|_| random.choice(&with_moves).copied());
            let found = findings.unpack(drawn)?.into_iter();
            choices.extend(found.filter_map(|finding| Some((finding.position, finding.mv?))));
            for (position, mv) in choices.iter_mut().filter(|_| random.bool()) {
                (*position, *mv) = (position.mirrored(), mv.mirrored());
            }
            random.shuffle(&mut choices);
            for batch in choices.chunks(BATCH) {
                for (position, chosen) in batch {
                    model.forward(position, &mut pass);
                    gradient.add_gradient(&pass, *chosen);
                }
                let pairs = model.0.iter_mut().zip(&mut gradient.0);
                let rows = pairs.map(|(row, slopes)| (&mut row.0[..], &mut slopes.0[..]));
                optimiser.step(rows, arguments.rate * (1.0 - done / all).max(0.0));
                done += (pool.len() * batch.len()) as f32 / choices.len() as f32;
            }
        }
        files::replace(&arguments.out, &model.to_bytes())?;
        let (bits, hits) = measure(&model, &choices(&held_out));
        writeln!(
            stdout(),
            "epoch {epoch}: held-out surprise {bits:.3} bits, {:.1}% guessed",
            100.0 * hits
        )?;
    }
    Ok(())
}

fn read(path: &Path) -> Result<Model> {
    let read =
        || Model::from_bytes(&std::fs::read(path)?).context("it is not a policy of this build");
    read().with_context(|| format!("cannot read {}", path.display()))
}

/// The quiet moves that a search chose in undecided games, or a master after the opening.
fn choices(records: &[PlayedGame]) -> Vec<(Position, Move)> {
    let plies = records.iter().flat_map(PlayedGame::replay).filter(|(position, ply)| {
        let is_masters = position.move_number() > LAST_RANDOM_MOVE;
        ply.score.map_or(is_masters, |score| score.abs() < DECIDED)
            && position.piece_at(ply.mv.to).is_none()
    });
    plies.map(|(position, ply)| (position, ply.mv)).collect()
}

/// The mean surprise, and the share of choices that were the model's favourite.
fn measure(model: &Model, choices: &[(Position, Move)]) -> (f64, f64) {
    let (mut bits, mut hits, mut pass) = (0.0, 0.0, Pass::new());
    for (position, chosen) in choices {
        model.forward(position, &mut pass);
        bits += f64::from(pass.surprise(*chosen));
        hits += f64::from(pass.favourite() == Some(*chosen));
    }
    (bits / choices.len() as f64, hits / choices.len() as f64)
}
