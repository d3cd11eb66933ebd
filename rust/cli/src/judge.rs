//! `xiangqi judge`.

use std::io::Write;

use anyhow::{Context, Result};
use xiangqi_rules::{Arbiter, Forfeit, Game, Label, Offence, Position, Setup, Side, Variant};

use crate::output::report;
use crate::rules::RuleOptions;

#[derive(clap::Args)]
pub(crate) struct Arguments {
    /// The position before the first move [default: the variant's start]
    #[arg(long)]
    fen: Option<String>,
    #[command(flatten)]
    rules: RuleOptions,
    /// Also list the checks or chases behind a forfeit, made or looming. Under the national rules,
    /// label each move of the cycle
    #[arg(long)]
    explain: bool,
    /// Moves in ICCS, like h2e2
    #[arg(value_name = "MOVE")]
    moves: Vec<String>,
}

pub(crate) fn run(arguments: &Arguments) -> Result<()> {
    let rules = arguments.rules.rule_set();
    let start = match &arguments.fen {
        Some(fen) => read_start(fen, rules.variant()).context("--fen")?,
        None => rules.variant().start(),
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
    if !arguments.explain {
        return Ok(());
    }
    let forfeit = game.forfeit().or_else(|| Some(game.looming_forfeit()?.0));
    match (game.last_cycle(), forfeit) {
        (Some(cycle), forfeit) if rules.arbiter() == Some(Arbiter::Chinese) => {
            explain_national(cycle, forfeit.as_ref(), &mut out)?;
        }
        (_, Some(forfeit)) => explain(&forfeit, &mut out)?,
        (_, None) => {}
    }
    Ok(())
}

fn read_start(fen: &str, variant: Variant) -> Result<Position> {
    let setup: Setup = fen.parse()?;
    match variant.position(&setup) {
        Err(fault) if variant != Variant::Jieqi => {
            let position = setup.diagram_position()?;
            report(format_args!("warning: --fen: {fault}"));
            Ok(position)
        }
        checked => Ok(checked?),
    }
}

fn explain_national(
    cycle: &[Position],
    forfeit: Option<&Forfeit>,
    out: &mut impl Write,
) -> std::io::Result<()> {
    let moves = Arbiter::Chinese.conduct(cycle);
    for made in &moves {
        write!(out, "{} {}: {} {}", made.side, made.mv, made.label, made.label.character())?;
        match made.threat {
            Some(threat) => writeln!(out, ", {} on {}", threat.from, threat.to)?,
            None => writeln!(out)?,
        }
    }
    let offends = |side| moves.iter().all(|made| made.side != side || made.label != Label::Idle);
    let Some(&Forfeit { offender, offence, .. }) = forfeit else {
        let both = Side::ALL.into_iter().all(offends);
        let why = if both { "both offend alike" } else { "each has an idle move" };
        return writeln!(out, "Neither side must vary: {why}.");
    };
    let why = match offence {
        Offence::PerpetualCheck => "every move checks",
        Offence::EarlyRepetition => "the game is in its first 25 rounds",
        _ if offends(!offender) => {
            "both sides attack on every move, and its attacks are the graver"
        }
        Offence::PerpetualChase => "every move chases",
        _ => "every move checks, threatens mate or chases",
    };
    writeln!(out, "{offender} must vary: {why}.")
}

fn explain(forfeit: &Forfeit, out: &mut impl Write) -> std::io::Result<()> {
    let verb = if forfeit.offence == Offence::PerpetualCheck { "checks" } else { "chases" };
    for attack in &forfeit.attacks {
        let (side, mv) = (forfeit.offender, attack.mv);
        writeln!(out, "{side} {mv}: {} {verb} {}", attack.attacker, attack.target)?;
    }
    Ok(())
}
