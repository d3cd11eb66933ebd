//! `xiangqi judge`.

use std::io::Write;

use anyhow::{Context, Result};
use xiangqi_rules::{Forfeit, Game, Offence, START_FEN, Setup};

use crate::output::report;
use crate::rules::RuleOptions;

#[derive(clap::Args)]
pub(crate) struct Arguments {
    /// The position before the first move
    #[arg(long, default_value = START_FEN, hide_default_value = true)]
    fen: String,
    #[command(flatten)]
    rules: RuleOptions,
    /// Also list the checks or chases behind a forfeit, made or looming
    #[arg(long)]
    explain: bool,
    /// Moves in ICCS, like h2e2
    #[arg(value_name = "MOVE")]
    moves: Vec<String>,
}

pub(crate) fn run(arguments: &Arguments) -> Result<()> {
    let setup: Setup = arguments.fen.parse().context("--fen")?;
    let rules = arguments.rules.rule_set();
    let start = match rules.variant().position(&setup) {
        Ok(position) => position,
        Err(fault) => {
            let position = setup.diagram_position().context("--fen")?;
            report(format_args!("warning: --fen: {fault}"));
            position
        }
    };
    let mut game = Game::new(start, rules);
    // Players without an arbiter play on; the verdict is the first one that the rules gave.
    let mut ended = None;
    for (index, text) in
        arguments.moves.iter().flat_map(|moves| moves.split_whitespace()).enumerate()
    {
        if ended.is_none() && game.outcome().is_some() {
            ended = Some(game.clone());
        }
        let place = || format!("move {} ({text})", index + 1);
        game.play_on(text.parse().with_context(place)?).with_context(place)?;
    }
    if let Some(ended) = ended {
        report(format_args!("warning: the game was over after move {}", ended.moves().len()));
        game = ended;
    }

    let mut out = std::io::stdout().lock();
    match game.outcome() {
        Some(outcome) => writeln!(out, "{outcome}")?,
        None => writeln!(out, "ongoing")?,
    }
    if arguments.explain
        && let Some(forfeit) = game.forfeit().or_else(|| game.looming_forfeit())
    {
        explain(&forfeit, &mut out)?;
    }
    Ok(())
}

fn explain(forfeit: &Forfeit, out: &mut impl Write) -> std::io::Result<()> {
    let verb = if forfeit.offence == Offence::PerpetualCheck { "checks" } else { "chases" };
    for attack in &forfeit.attacks {
        let (side, mv) = (forfeit.offender, attack.mv);
        writeln!(out, "{side} {mv}: {} {verb} {}", attack.attacker, attack.target)?;
    }
    Ok(())
}
