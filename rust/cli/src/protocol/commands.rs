//! Reads the commands that have arguments.

use std::time::Duration;

use anyhow::{Context, Error, Result, anyhow, bail, ensure};
use xiangqi_engine::{Clock, Limits};
use xiangqi_rules::{Game, Move, Position, RuleSet, Setup, Side, Variant};

/// The words before `keyword`, and those after it.
fn split<'a>(words: &'a [&'a str], keyword: &str) -> (&'a [&'a str], &'a [&'a str]) {
    words
        .iter()
        .position(|&word| word == keyword)
        .map_or((words, &[]), |at| (&words[..at], &words[at + 1..]))
}

/// The game is under `rules`, unless a covered piece or a reveal shows that it is Jieqi.
pub(super) fn position(words: &[&str], mut rules: RuleSet) -> Result<Game> {
    let (start, moves) = split(words, "moves");
    let setup: Option<Setup> = match start {
        ["startpos"] => None,
        ["fen", fen @ ..] => Some(fen.join(" ").parse()?),
        _ => bail!("write `startpos` or `fen` and a FEN, and then `moves` if there are any"),
    };
    let reveals = |text: &&str| text.parse().is_ok_and(|mv: Move| mv != mv.points());
    if setup.map_or(moves.iter().any(reveals), |setup| setup.covers.is_some()) {
        rules = RuleSet::JIEQI;
    }
    let start = match (setup, rules.variant()) {
        (None, variant) => variant.start(),
        (Some(setup), Variant::Jieqi) => Variant::Jieqi.position(&setup)?,
        (Some(setup), _) => setup.diagram_position()?,
    };
    let mut game = Game::new(start, rules);
    for (index, text) in moves.iter().enumerate() {
        let place = || format!("move {} ({text})", index + 1);
        game.play_on(text.parse().with_context(place)?).with_context(place)?;
    }
    Ok(game)
}

/// An option's name and value, in the form of either protocol.
pub(super) fn option(words: &[&str]) -> Result<(String, String)> {
    let (name, value) = match words {
        ["name", rest @ ..] => split(rest, "value"),
        _ => words.split_at(words.len().min(1)),
    };
    ensure!(!name.is_empty(), "the option's name is missing");
    Ok((name.join(" "), value.join(" ")))
}

pub(super) struct Go {
    pub(super) limits: Limits,
    pub(super) ponders: bool,
    /// Whether the answer must wait for `stop`, even if the search ends first.
    pub(super) awaits_stop: bool,
}

/// Reads `go` in either protocol. UCCI's own times may be `in_seconds`. A move is owed whatever
/// the words, so those that make no sense are skipped, and returned as errors.
pub(super) fn go(words: &[&str], position: &Position, in_seconds: bool) -> (Go, Vec<Error>) {
    const FALLBACK_TIME: Duration = Duration::from_secs(1);
    let mut go = Go { limits: Limits::default(), ponders: false, awaits_stop: false };
    let (mut remaining, mut increments) = ([None; 2], [Duration::ZERO; 2]);
    let (own, other) = (position.turn().index(), (!position.turn()).index());
    let (red, black) = (Side::Red.index(), Side::Black.index());
    // The casts saturate, which also serves for a clock that has run out and is negative.
    let millis = |number: f64| Duration::from_millis(number as u64);
    let ucci_time = |number: f64| millis(if in_seconds { number * 1000.0 } else { number });
    let (mut words, mut errors) = (words.iter().copied().peekable(), Vec::new());
    while let Some(word) = words.next() {
        let is_infinite =
            word == "infinite" || word == "depth" && words.next_if_eq(&"infinite").is_some();
        let mut number = || {
            let number = words.peek().and_then(|text| text.parse::<f64>().ok());
            let Some(number) = number.filter(|number| number.abs() <= i64::MAX as f64) else {
                bail!("`{word}` needs a number")
            };
            words.next();
            Ok(number)
        };
        let limits = &mut go.limits;
        let outcome = match word {
            _ if is_infinite => {
                go.awaits_stop = true;
                continue;
            }
            "ponder" => {
                go.ponders = true;
                continue;
            }
            // An offer of a draw, which is declined by playing on.
            "draw" => continue,
            "depth" => number().map(|plies| limits.depth = Some(plies as u32)),
            // Reductions make a mate in n moves show later than at 2n plies.
            "mate" => number().map(|moves| limits.depth = Some((moves * 3.0 + 4.0) as u32)),
            "nodes" => number().map(|nodes| limits.nodes = Some(nodes as u64)),
            "movetime" => number().map(|time| limits.move_time = Some(millis(time))),
            "movestogo" => {
                number().map(|moves| limits.moves_to_go = (moves >= 1.0).then_some(moves as u32))
            }
            "oppmovestogo" => number().map(drop),
            "wtime" => number().map(|time| remaining[red] = Some(millis(time))),
            "btime" => number().map(|time| remaining[black] = Some(millis(time))),
            "winc" => number().map(|time| increments[red] = millis(time)),
            "binc" => number().map(|time| increments[black] = millis(time)),
            "time" => number().map(|time| remaining[own] = Some(ucci_time(time))),
            "opptime" => number().map(|time| remaining[other] = Some(ucci_time(time))),
            "increment" => number().map(|time| increments[own] = ucci_time(time)),
            "oppincrement" => number().map(|time| increments[other] = ucci_time(time)),
            "searchmoves" => {
                while let Some(mv) = words.peek().and_then(|text| text.parse::<Move>().ok()) {
                    match position.check_move(mv).with_context(|| format!("searchmoves {mv}")) {
                        Ok(()) => limits.root_moves.push(mv),
                        Err(error) => errors.push(error),
                    }
                    words.next();
                }
                continue;
            }
            _ => Err(anyhow!("{word:?} is not a limit or a move")),
        };
        errors.extend(outcome.err());
    }
    if let Some(time) = remaining[own].or(remaining[other]) {
        let clock = |side: usize| Clock {
            remaining: remaining[side].unwrap_or(time),
            increment: increments[side],
        };
        go.limits.clocks = Some((clock(own), clock(other)));
    }
    // The word that was skipped may have been the only limit.
    if !errors.is_empty() && !go.awaits_stop && go.limits.is_infinite() {
        go.limits.move_time = Some(FALLBACK_TIME);
    }
    (go, errors)
}
