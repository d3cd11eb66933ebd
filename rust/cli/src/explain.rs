//! `xiangqi explain`.

use std::io::Write;
use std::sync::atomic::AtomicBool;

use anyhow::{Context, Result};
use serde::Serialize;
use xiangqi_coach::{Coach, Explanation, Voice};
use xiangqi_records::Notation;
use xiangqi_rules::{Game, Move, RuleSet, START_FEN, Setup};

use crate::endgame::Cache;

#[derive(clap::Args)]
pub(crate) struct Arguments {
    /// The position before the first move
    #[arg(long, default_value = START_FEN, hide_default_value = true)]
    fen: String,
    /// The positions to search before and after each move
    #[arg(long, default_value_t = Coach::NODES, value_parser = clap::value_parser!(u64).range(1..))]
    nodes: u64,
    #[command(flatten)]
    cache: Cache,
    /// Moves in any notation, like h2e2, C2.5 or 炮二平五
    #[arg(value_name = "MOVE", required = true)]
    moves: Vec<String>,
}

#[derive(Serialize)]
struct Answer {
    #[serde(rename = "move")]
    mv: String,
    kinds: Vec<&'static str>,
    patterns: Vec<&'static str>,
    line: Vec<String>,
    captions: Vec<String>,
    points: Vec<String>,
    /// Whether the line is played in the move's place, and not after it.
    instead: bool,
    lapse: Option<&'static str>,
    text: String,
}

pub(crate) fn run(arguments: &Arguments) -> Result<()> {
    let setup: Setup = arguments.fen.parse().context("--fen")?;
    let mut game = Game::new(setup.diagram_position().context("--fen")?, RuleSet::STANDARD);
    let mut whole = game.clone();
    for (index, text) in
        arguments.moves.iter().flat_map(|moves| moves.split_whitespace()).enumerate()
    {
        let place = || format!("move {} ({text})", index + 1);
        let mv =
            text.parse().or_else(|_| Notation::Wxf.read(whole.rules(), whole.position(), text));
        whole.play_on(mv.with_context(place)?).with_context(place)?;
    }
    let endgames = arguments.cache.open();
    let mut coach = Coach::new().with_nodes(arguments.nodes).with_endgames(endgames.clone());
    for &mv in whole.moves() {
        crate::endgame::value(&endgames, game.position());
        let explanation = coach.explain(&game, mv, &AtomicBool::new(false))?;
        writeln!(std::io::stdout(), "{}", serde_json::to_string(&answer(&explanation))?)?;
        game.play_on(mv)?;
    }
    Ok(())
}

fn answer(why: &Explanation) -> Answer {
    let voice = Voice::ENGLISH.to(Some(why.position.turn()));
    Answer {
        mv: why.mv.to_string(),
        kinds: why.kinds().collect(),
        patterns: why.patterns.iter().map(|pattern| pattern.chinese()).collect(),
        line: why.line().iter().map(Move::to_string).collect(),
        captions: why.captions().iter().map(|caption| voice.caption(caption)).collect(),
        points: why.pieces.map(|square| square.to_string()).collect(),
        instead: why.shows_better(),
        lapse: why.lapse.map(|lapse| lapse.name()),
        text: voice.explanation(why),
    }
}
