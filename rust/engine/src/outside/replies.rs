//! Reads an engine's `option` and `info` lines. What makes no sense in them is passed over.

use xiangqi_rules::Position;

use super::dialect::Dialect;
use crate::{EngineOption, Line, OptionKind, Report, Score};

/// What follows `option`, in either protocol.
pub(super) fn option(words: &[&str]) -> Option<EngineOption> {
    let words = words.strip_prefix(&["name"]).unwrap_or(words);
    let (name, rest) = words.split_at(words.iter().position(|&word| word == "type")?);
    let is_keyword = |word: &str| matches!(word, "type" | "default" | "min" | "max" | "var");
    let fields: Vec<_> = rest.chunk_by(|_, next| !is_keyword(next)).collect();
    let values = |key: &'static str| {
        fields.iter().filter(move |field| field[0] == key).map(|field| field[1..].join(" "))
    };
    let number = |key| values(key).next()?.parse().ok();
    let kind = match values("type").next()?.as_str() {
        "check" => OptionKind::Check,
        "spin" => OptionKind::Spin {
            min: number("min").unwrap_or(0),
            max: number("max").unwrap_or(i32::MAX.into()),
        },
        "combo" => OptionKind::Combo(values("var").collect()),
        "string" => OptionKind::Text,
        "button" => OptionKind::Button,
        _ => return None,
    };
    let default = values("default").next().filter(|value| value != "<empty>").unwrap_or_default();
    (!name.is_empty()).then(|| EngineOption::new(&name.join(" "), kind, default))
}

/// Adds what follows `info` to `report`. Returns the number of the line that it gave, from 1.
pub(super) fn info(
    words: &[&str],
    dialect: Dialect,
    position: &Position,
    report: &mut Report,
) -> Option<usize> {
    let words = words.split(|&word| word == "string").next()?;
    let after = |key| words.iter().position(|&word| word == key).map(|at| &words[at + 1..]);
    let number = |key| after(key)?.first()?.parse::<u64>().ok();
    report.nodes = number("nodes").unwrap_or(report.nodes);
    // At depth 0 ElephantEye lists its book's moves, with their weights as scores.
    if number("depth") == Some(0) {
        return None;
    }
    let score = score(after("score")?)?;
    // In Jieqi a line ends where a piece is turned over.
    let (mut position, mut has_turned) = (*position, false);
    let legal = |text: &&str| {
        let mv = dialect.parse_move(text).filter(|&mv| !has_turned && position.is_legal(mv))?;
        has_turned = position.is_covered(mv.from);
        position.play(mv);
        Some(mv)
    };
    let line = Line::new(score, after("pv")?.iter().map_while(legal).collect());
    let (&first, index) =
        (line.moves.first()?, number("multipv").unwrap_or(1).saturating_sub(1) as usize);
    if index == 0 {
        report.best = first;
        report.depth =
            number("depth").and_then(|depth| depth.try_into().ok()).unwrap_or(report.depth);
    }
    match index.cmp(&report.lines.len()) {
        std::cmp::Ordering::Less => report.lines[index] = line,
        std::cmp::Ordering::Equal => report.lines.push(line),
        std::cmp::Ordering::Greater => return None,
    }
    Some(index + 1)
}

fn score(words: &[&str]) -> Option<Score> {
    /// UCCI has no word for mate. By custom it is this, less the plies to go.
    const UCCI_MATE: i32 = 10_000;
    Some(match *words {
        // UCI has no word for a forfeit, and this is how our own engine writes one.
        ["cp", "10000", ..] => Score::FORFEIT,
        ["cp", "-10000", ..] => -Score::FORFEIT,
        ["cp", lead, ..] => Score::Centipawns(lead.parse().ok()?),
        ["mate", moves, ..] => Score::Mate(moves.parse().ok()?),
        [lead, ..] => match lead.parse::<i32>().ok()? {
            mate if (UCCI_MATE - 99..UCCI_MATE).contains(&mate.saturating_abs()) => {
                Score::Mate(mate.signum() * ((UCCI_MATE - mate.abs() + 1) / 2))
            }
            // ElephantEye's values for perpetual check lie just below those.
            ban if (UCCI_MATE - 199..UCCI_MATE).contains(&ban.saturating_abs()) => {
                Score::Forfeit { mover_wins: ban > 0 }
            }
            lead => Score::Centipawns(lead),
        },
        [] => return None,
    })
}

#[cfg(test)]
mod tests {
    use super::{Score, score};

    #[test]
    fn a_forfeit_is_read_in_both_protocols_and_a_huge_lead_is_not_one() {
        for (sign, forfeit) in [("", Score::FORFEIT), ("-", -Score::FORFEIT)] {
            assert_eq!(score(&["cp", &format!("{sign}10000")]), Some(forfeit));
            assert_eq!(score(&[&format!("{sign}9900")]), Some(forfeit));
        }
        assert_eq!(score(&["cp", "12000"]), Some(Score::Centipawns(12_000)));
    }
}
