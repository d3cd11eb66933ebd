//! Learns Jieqi's evaluation: rounds of self-play, each followed by a fit to the latest games.

use std::collections::VecDeque;
use std::io::{Write, stdout};
use std::path::PathBuf;

use anyhow::{Context, Result};
use xiangqi_engine::training::{JIEQI_TERMS, JieqiWeights, LOGIT, Style, material_term, worth};
use xiangqi_engine::{BuiltIn, Engine, Score};
use xiangqi_rules::{Covers, Deal, Game, Position, RuleSet, Side, Variant};

use crate::files;
use crate::optimiser::Optimiser;
use crate::target::sigmoid;

const BATCH: usize = 4_096;
const EPOCHS: usize = 3;
/// How much each ply weighs beside the one before it, in what a position learns. It is low because
/// luck makes results noisy.
const LAMBDA: f32 = 0.8;
const RESIGNING_LEAD: i32 = 1_800;

#[derive(clap::Args)]
pub(crate) struct Arguments {
    /// The weights, which are written after every round. Without that file they start from the plain
    /// worth of the pieces
    weights: PathBuf,
    /// Rounds of play and fitting
    #[arg(long, default_value_t = 10)]
    rounds: u32,
    /// Games in each round
    #[arg(long, default_value_t = 1000)]
    games: usize,
    /// The rounds whose games each fit learns from
    #[arg(long, default_value_t = 5)]
    memory: usize,
    /// The nodes after which a move's search goes no deeper
    #[arg(long, default_value_t = 1000)]
    nodes: u64,
    /// Decides the deals
    #[arg(long, default_value_t = 1)]
    seed: u64,
}

/// A position, and the result that its mover may expect.
type Sample = (Position, f32);

pub(crate) fn run(arguments: &Arguments) -> Result<()> {
    let path = &arguments.weights;
    let mut weights = if path.exists() {
        let bytes =
            std::fs::read(path).with_context(|| format!("cannot read {}", path.display()))?;
        JieqiWeights::from_bytes(&bytes)
            .with_context(|| format!("{} is not this build's Jieqi weights", path.display()))?
    } else {
        plain_weights()
    };
    let (mut random, mut rounds) = (fastrand::Rng::with_seed(arguments.seed), VecDeque::new());
    for round in 1..=arguments.rounds {
        let mut engine = BuiltIn::new().with_table_megabytes(1).with_jieqi_weights(weights.clone());
        let mut samples = Vec::new();
        for _ in 0..arguments.games {
            samples.extend(play(&mut engine, arguments.nodes, &mut random)?);
        }
        let loss = samples.iter().map(|sample| error(&weights, sample).0.powi(2)).sum::<f32>();
        let (count, loss) = (samples.len(), loss / samples.len().max(1) as f32);
        writeln!(stdout(), "round {round}: {count} positions, loss {loss:.5} before the fit")?;
        rounds.push_front(samples);
        rounds.truncate(arguments.memory.max(1));
        fit(&mut weights, rounds.iter().flatten().collect(), &mut random);
        files::replace(path, &weights.to_bytes())?;
    }
    Ok(())
}

fn plain_weights() -> JieqiWeights {
    let mut weights = JieqiWeights(Box::new([[0.0; 2]; JIEQI_TERMS]));
    for kind in Covers::KINDS {
        weights.0[material_term(kind)] = [worth(kind) as f32 * 0.6; 2];
    }
    weights
}

/// The quiet positions of one game, each as its mover saw it.
fn play(engine: &mut BuiltIn, nodes: u64, random: &mut fastrand::Rng) -> Result<Vec<Sample>> {
    let (mut game, deal) =
        (Game::new(Variant::Jieqi.start(), RuleSet::JIEQI), Deal(random.u64(..)));
    let (mut scored, may_resign) = (Vec::new(), random.u8(..4) > 0);
    engine.new_game()?;
    let winner = loop {
        if let Some(outcome) = game.outcome() {
            break outcome.winner;
        }
        let seen = game.seen_by(Some(game.position().turn()));
        let misjudgement = if game.moves().len() < 8 { 80 } else { 10 };
        let style =
            Style { nodes: Some(nodes), misjudgement, seed: random.u64(..), ..Style::default() };
        let report = engine.search_for_training(&seen, style, None)?;
        let (position, score) = (*seen.position(), report.score().context("there is no score")?);
        if may_resign && score <= Score::Centipawns(-RESIGNING_LEAD) {
            break Some(!position.turn());
        }
        let is_quiet = !position.is_check() && position.piece_at(report.best.to).is_none();
        scored.push((position, score.winning_chances(), is_quiet));
        game.play(deal.reveal(game.position(), report.best))?;
    };
    let mut for_red = winner.map_or(0.5, |side| f32::from(side == Side::Red));
    let mut samples = Vec::new();
    for (position, chances, is_quiet) in scored.into_iter().rev() {
        let as_mover =
            |result: f32| if position.turn() == Side::Red { result } else { 1.0 - result };
        let target = LAMBDA * as_mover(for_red) + (1.0 - LAMBDA) * chances;
        for_red = as_mover(target);
        samples.extend(is_quiet.then_some((position, target)));
    }
    Ok(samples)
}

/// By how much the weights overrate the mover's chances, and the terms that they do it by.
fn error(weights: &JieqiWeights, (position, target): &Sample) -> (f32, Vec<(usize, [f32; 2])>) {
    let (mut sum, mut terms) = (0.0, Vec::with_capacity(256));
    JieqiWeights::terms_of(position, |term, amounts| {
        sum += weights.0[term][0] * amounts[0] + weights.0[term][1] * amounts[1];
        terms.push((term, amounts));
    });
    (sigmoid(sum / LOGIT as f32) - target, terms)
}

fn fit(weights: &mut JieqiWeights, mut samples: Vec<&Sample>, random: &mut fastrand::Rng) {
    /// In centipawns a step, at the start. It falls to nothing.
    const RATE: f32 = 0.6;
    /// Draws the weights of rare terms toward nothing.
    const SHRINKING: f32 = 0.002;
    let (mut optimiser, mut slopes) = (Optimiser::new(0.0, 4_000.0), vec![[0.0; 2]; JIEQI_TERMS]);
    let (mut done, total) = (0, EPOCHS * samples.len());
    for _ in 0..EPOCHS {
        random.shuffle(&mut samples);
        for batch in samples.chunks(BATCH) {
            for sample in batch {
                let (error, terms) = error(weights, sample);
                for (term, amounts) in terms {
                    slopes[term] = [0, 1].map(|phase| slopes[term][phase] + error * amounts[phase]);
                }
            }
            let (weights, slopes) = (weights.0.as_flattened_mut(), slopes.as_flattened_mut());
            let first_positional = 2 * (material_term(xiangqi_rules::Kind::Soldier) + 1);
            for (slope, weight) in slopes.iter_mut().zip(&*weights).skip(first_positional) {
                *slope += SHRINKING * weight;
            }
            optimiser.step([(weights, slopes)], RATE * (1.0 - done as f32 / total as f32));
            done += batch.len();
        }
    }
}
