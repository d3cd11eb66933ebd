//! What the engine says.

use std::fmt::Display;
use std::io::Write;

use xiangqi_engine::{EngineOption, OptionKind, Protocol, Report, Score};

use super::MOST_LINES;

/// If nobody listens any more, the input is about to end as well.
pub(super) fn say(text: impl Display) {
    _ = writeln!(std::io::stdout(), "{text}");
}

pub(super) fn complain(error: impl Display) {
    say(format_args!("info string error: {error}"));
}

pub(super) fn greeting(protocol: Protocol, name: &str, options: &[EngineOption]) -> String {
    let is_uci = protocol == Protocol::Uci;
    let option = |name: &str, rest: &str| match name {
        _ if is_uci => format!("option name {name} type {rest}\n"),
        "Hash" => format!("option hashsize type {rest}\n"),
        "OwnBook" => format!("option usebook type {rest}\n"),
        _ => format!("option {} type {rest}\n", name.to_ascii_lowercase().replace(' ', "_")),
    };
    let mut text = format!("id name {name}\nid author the Xiangqi developers\n");
    text.extend(options.iter().map(|offered| option(&offered.name, &values(offered))));
    text += &option("MultiPV", &format!("spin default 1 min 1 max {MOST_LINES}"));
    text += &option("UCI_Variant", "combo default xiangqi var xiangqi var jieqi");
    text += &option("Rules", "combo default wxf var wxf var chinese");
    text += &option("Ponder", "check default false");
    if is_uci {
        return text + "uciok";
    }
    text + &option("usemillisec", "check default false") + &option("newgame", "button") + "ucciok"
}

fn values(option: &EngineOption) -> String {
    let default = if option.default.is_empty() { "<empty>" } else { &option.default };
    match &option.kind {
        OptionKind::Check => format!("check default {default}"),
        OptionKind::Spin { min, max } => format!("spin default {default} min {min} max {max}"),
        OptionKind::Combo(choices) => {
            format!("combo default {default} var {}", choices.join(" var "))
        }
        OptionKind::Button => "button".to_owned(),
        _ => format!("string default {default}"),
    }
}

pub(super) fn info(protocol: Protocol, report: &Report) {
    let Report { depth, nodes, time, .. } = report;
    let (speed, time) = ((*nodes as f64 / time.as_secs_f64().max(1e-6)) as u64, time.as_millis());
    for (line, number) in report.lines.iter().zip(1..) {
        let moves: Vec<String> = line.moves.iter().map(ToString::to_string).collect();
        let (score, moves) = (score(protocol, line.score), moves.join(" "));
        say(format_args!(
            "info depth {depth} multipv {number} score {score} nodes {nodes} nps {speed} time {time} pv {moves}"
        ));
    }
}

fn score(protocol: Protocol, score: Score) -> String {
    match (protocol, score) {
        // By custom a mate in UCCI is 10000 less its plies, and a forfeit lies just below the mates.
        (Protocol::Ucci, Score::Forfeit { mover_wins: true }) => "9900".to_owned(),
        (Protocol::Ucci, Score::Forfeit { mover_wins: false }) => "-9900".to_owned(),
        (Protocol::Ucci, Score::Centipawns(lead)) => lead.clamp(-9_000, 9_000).to_string(),
        (Protocol::Ucci, Score::Mate(moves @ 1..)) => (10_001 - 2 * moves).to_string(),
        (Protocol::Ucci, Score::Mate(moves)) => (-10_000 - 2 * moves).to_string(),
        (_, Score::Centipawns(lead)) => format!("cp {lead}"),
        (_, Score::Forfeit { mover_wins: true }) => "cp 10000".to_owned(),
        (_, Score::Forfeit { mover_wins: false }) => "cp -10000".to_owned(),
        (_, Score::Mate(moves)) => format!("mate {moves}"),
    }
}

pub(super) fn answer(protocol: Protocol, report: Option<&Report>) -> String {
    let Some(report) = report else {
        return if protocol == Protocol::Ucci { "nobestmove" } else { "bestmove (none)" }
            .to_owned();
    };
    match report.lines.first().and_then(|line| line.moves.get(1)) {
        Some(reply) => format!("bestmove {} ponder {reply}", report.best),
        None => format!("bestmove {}", report.best),
    }
}
