//! Reads `rules.txt`, whose head explains it, and finds the rule that names a game.

use std::collections::HashMap;
use std::sync::LazyLock;

use xiangqi_rules::{Kind, Move, Position, Side};

/// A move in WXF notation, always with the file that it starts on.
type Name = [u8; 4];
/// The moves that may stand in one place.
type Choice = Vec<Name>;

const ANY: Name = *b"****";

static RULES: LazyLock<Vec<Rule>> =
    LazyLock::new(|| read(include_str!("rules.txt")).unwrap_or_default());

struct Rule {
    indent: usize,
    code: Option<&'static str>,
    lines: Vec<Line>,
}

/// One side's consecutive moves.
struct Line {
    side: Side,
    skipped: usize,
    groups: Vec<Group>,
}

#[derive(Default)]
struct Group {
    needed: Vec<Choice>,
    allowed: Choice,
}

pub(super) fn code_of(moves: &[Move]) -> Option<&'static str> {
    let is_mirrored = moves.first()?.from.file() < 4;
    let (mut position, mut played) = (Position::default(), [Vec::new(), Vec::new()]);
    for mv in moves.iter().map(|&mv| if is_mirrored { mv.mirrored() } else { mv }) {
        played[position.turn().index()].push(name(&position, mv)?);
        position.play(mv);
    }
    let (mut code, mut failed_indent) = (None, usize::MAX);
    for rule in &*RULES {
        if rule.indent <= failed_indent {
            let holds = rule.lines.iter().all(|line| line.holds(&played[line.side.index()]));
            failed_indent = if holds { usize::MAX } else { rule.indent };
            code = rule.code.filter(|_| holds).or(code);
        }
    }
    code
}

fn name(position: &Position, mv: Move) -> Option<Name> {
    let piece = position.piece_at(mv.from)?;
    let file = |file: u8| if piece.side == Side::Red { b'9' - file } else { b'1' + file };
    let [from, to] = [mv.from, mv.to].map(|square| square.relative_to(piece.side).rank());
    let letter = match piece.kind {
        Kind::Horse => b'H',
        Kind::Elephant => b'E',
        kind => kind.letter().to_ascii_uppercase() as u8,
    };
    let sign = [b'-', b'.', b'+'][(to.cmp(&from) as i8 + 1) as usize];
    let is_straight = mv.from.file() == mv.to.file();
    let end = if is_straight { b'0' + from.abs_diff(to) } else { file(mv.to.file()) };
    Some([letter, file(mv.from.file()), sign, end])
}

impl Line {
    fn holds(&self, played: &[Name]) -> bool {
        let mut played = played.iter().skip(self.skipped);
        let fits = |choice: &Choice, name| choice.contains(name) || choice.contains(&ANY);
        self.groups.iter().all(|group| {
            let mut open = (1u32 << group.needed.len()) - 1;
            while open != 0 {
                let Some(name) = played.next() else { return false };
                let is_met = |&at: &usize| open >> at & 1 == 1 && fits(&group.needed[at], name);
                match (0..group.needed.len()).find(is_met) {
                    Some(at) => open ^= 1 << at,
                    None if fits(&group.allowed, name) => {}
                    None => return false,
                }
            }
            true
        })
    }
}

fn read(text: &'static str) -> Option<Vec<Rule>> {
    let (mut sets, mut rules) = (HashMap::from([("*", vec![ANY])]), Vec::new());
    for row in text.lines() {
        let Some((head, rest)) = row.trim().split_once(' ') else { continue };
        if head.starts_with('@') {
            sets.insert(head, choice(&rest.strip_prefix("= ")?.replace(' ', "/"), &sets)?);
        } else if head != "#" {
            let indent = row.len() - row.trim_start().len();
            let code = Some(head).filter(|&head| head != "-");
            rules.push(Rule { indent, code, lines: lines(rest, &sets)? });
        }
    }
    Some(rules)
}

fn lines(text: &str, sets: &HashMap<&str, Choice>) -> Option<Vec<Line>> {
    let (mut lines, mut is_in_group, mut is_optional) = (Vec::<Line>::new(), false, false);
    for word in text.split(' ') {
        if word.ends_with('.') {
            let side = if word.ends_with("...") { Side::Black } else { Side::Red };
            let number: usize = word.trim_end_matches('.').parse().ok()?;
            lines.push(Line { side, skipped: number.checked_sub(1)?, groups: Vec::new() });
        } else if word == "~" {
            is_optional = true;
        } else {
            let groups = &mut lines.last_mut()?.groups;
            if !is_in_group {
                groups.push(Group::default());
                is_optional = false;
            }
            is_in_group = (is_in_group || word.starts_with('(')) && !word.ends_with(')');
            let (group, moves) = (groups.last_mut()?, choice(word.trim_matches(['(', ')']), sets)?);
            if is_optional { group.allowed.extend(moves) } else { group.needed.push(moves) }
        }
    }
    Some(lines)
}

fn choice(text: &str, sets: &HashMap<&str, Choice>) -> Option<Choice> {
    let moves = |word: &str| {
        sets.get(word).cloned().or_else(|| Some(vec![word.as_bytes().try_into().ok()?]))
    };
    Some(text.split('/').map(moves).collect::<Option<Vec<_>>>()?.concat())
}

#[cfg(test)]
mod tests {
    #[test]
    fn every_code_in_use_has_a_rule_and_every_rule_a_name() {
        let mut codes: Vec<_> = super::RULES.iter().filter_map(|rule| rule.code).collect();
        codes.extend(["B56", "C25", "C46"]);
        codes.sort_unstable();
        codes.dedup();
        assert_eq!(
            codes,
            Vec::from_iter(crate::Opening::all().iter().map(|opening| opening.code()))
        );
    }
}
