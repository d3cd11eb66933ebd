//! Reads the commands that have arguments.

use std::time::Duration;

use anyhow::{Context, Result, bail, ensure};
use xiangqi_engine::{Clock, Limits};
use xiangqi_rules::{Game, Move, Position, RuleSet, Setup, Side};

/// The words before `keyword`, and those after it.
fn split<'a>(words: &'a [&'a str], keyword: &str) -> (&'a [&'a str], &'a [&'a str]) {
    words
        .iter()
        .position(|&word| word == keyword)
        .map_or((words, &[]), |at| (&words[..at], &words[at + 1..]))
}

pub(super) fn position(words: &[&str]) -> Result<Game> {
    let (start, moves) = split(words, "moves");
    let start = match start {
        ["startpos"] => Position::default(),
        ["fen", fen @ ..] => fen.join(" ").parse::<Setup>()?.diagram_position()?,
        _ => bail!("write `startpos` or `fen` and a FEN, and then `moves` if there are any"),
    };
    let mut game = Game::new(start, RuleSet::Standard);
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

/// Reads `go` in either protocol. UCCI's own times may be `in_seconds`.
pub(super) fn go(words: &[&str], position: &Position, in_seconds: bool) -> Result<Go> {
    let mut go = Go { limits: Limits::default(), ponders: false, awaits_stop: false };
    let (mut remaining, mut increments) = ([None; 2], [Duration::ZERO; 2]);
    let (own, other) = (position.turn().index(), (!position.turn()).index());
    let (red, black) = (Side::Red.index(), Side::Black.index());
    let ucci_time = if in_seconds { Duration::from_secs } else { Duration::from_millis };
    let mut words = words.iter().copied().peekable();
    while let Some(word) = words.next() {
        let is_infinite =
            word == "infinite" || word == "depth" && words.next_if_eq(&"infinite").is_some();
        let mut number = || {
            let text = words.next().with_context(|| format!("`{word}` needs a number"))?;
            // A clock that has run out may be negative.
            let number = text.parse::<i64>().map(|it| it.max(0).unsigned_abs());
            number.ok().with_context(|| format!("`{word}` needs a number, not {text:?}"))
        };
        let small = |number: u64| Some(u32::try_from(number).unwrap_or(u32::MAX));
        match word {
            _ if is_infinite => go.awaits_stop = true,
            "ponder" => go.ponders = true,
            // An offer of a draw, which is declined by playing on.
            "draw" => {}
            "depth" => go.limits.depth = small(number()?),
            // Reductions make a mate in n moves show later than at 2n plies.
            "mate" => go.limits.depth = small(number()?.saturating_mul(3).saturating_add(4)),
            "nodes" => go.limits.nodes = Some(number()?),
            "movetime" => go.limits.move_time = Some(Duration::from_millis(number()?)),
            "movestogo" => go.limits.moves_to_go = small(number()?).filter(|&it| it > 0),
            "oppmovestogo" => _ = number()?,
            "wtime" => remaining[red] = Some(Duration::from_millis(number()?)),
            "btime" => remaining[black] = Some(Duration::from_millis(number()?)),
            "winc" => increments[red] = Duration::from_millis(number()?),
            "binc" => increments[black] = Duration::from_millis(number()?),
            "time" => remaining[own] = Some(ucci_time(number()?)),
            "opptime" => remaining[other] = Some(ucci_time(number()?)),
            "increment" => increments[own] = ucci_time(number()?),
            "oppincrement" => increments[other] = ucci_time(number()?),
            "searchmoves" => {
                while let Some(mv) = words.peek().and_then(|text| text.parse::<Move>().ok()) {
                    position.check_move(mv).with_context(|| format!("searchmoves {mv}"))?;
                    go.limits.root_moves.push(mv);
                    words.next();
                }
            }
            _ => bail!("{word:?} is not a limit or a move"),
        }
    }
    if let Some(time) = remaining[own].or(remaining[other]) {
        let clock = |side: usize| Clock {
            remaining: remaining[side].unwrap_or(time),
            increment: increments[side],
        };
        go.limits.clocks = Some((clock(own), clock(other)));
    }
    Ok(go)
}
