use std::borrow::Cow;

use super::branches::{Branches, Field, digits};
use super::html;
use super::markup::{FIELDS, NAME, is_markup};
use super::script::Script;
use crate::draft::Draft;
use crate::formats::board;
use crate::scanner::{count_lines, trim};
use crate::{WarningKind, limits};

/// The first game of `text`, which begins on `line`, and the bytes up to its end.
pub(crate) fn read(text: &str, line: usize, is_page: bool) -> Option<(Draft<'_>, usize)> {
    let mut game = Game {
        draft: Draft::new(),
        branches: Branches::default(),
        seen: Vec::new(),
        has_content: false,
        claims_moves: false,
    };
    let (mut offset, mut counted, mut line) = (0, 0, line);
    let mut is_known_script = false;
    while let Some((begin, script)) = next_item(text, offset) {
        line += count_lines(&text[counted..begin]);
        // After a mark that opens no field, `offset` is just inside its bracket.
        let between = if offset == counted + 1 { counted } else { offset };
        game.draft.has_skipped_text |= has_words(&text[between..begin]);
        (offset, counted, game.draft.line) = (begin, begin, Some(line));
        if let Some(script) = script {
            if game.branches.main_line.is_some() {
                break;
            }
            game.take_script(&script);
            (offset, is_known_script) = (begin + script.length, script.is_one_field);
            continue;
        }
        let Some((name, value_start)) = field_name(text, begin) else {
            // A wrapper such as `[/DhtmlXQ]` parts games; a field's closing mark means nothing.
            let is_wrapper =
                !text[begin..].trim_start_matches(['[', '/'])[NAME.len()..].starts_with('_');
            let awaits_script = || {
                game.branches.main_line.is_none()
                    && next_item(text, begin + 1).is_some_and(|(_, script)| script.is_some())
            };
            if is_wrapper && game.has_content && !awaits_script() {
                break;
            }
            offset += 1;
            continue;
        };
        if game.has_seen(name) {
            break;
        }
        let end = next_markup(text, value_start);
        offset = end.unwrap_or(text.len());
        let value = &text[value_start..offset];
        if value.len() > limits::TEXT_BYTES {
            game.draft.fail(WarningKind::TooMuchText);
        } else if !trim(value).is_empty() {
            // Among digits a tag can only be HTML, even where the page around it was not copied.
            let is_html = is_page || (name.starts_with("move") && value.contains(['<', '\\']));
            game.take(name.into(), html::plain_text(value, is_html));
        }
        if end.is_none() {
            game.draft.warn(WarningKind::Damaged, name);
        }
    }
    let Game { mut draft, branches, has_content, claims_moves, .. } = game;
    let is_game = has_content || branches.main_line.is_some() || !branches.variations.is_empty();
    draft.is_newly_read = !has_content && !is_known_script && draft.failure.is_none();
    branches.build(&mut draft);
    if claims_moves && !draft.has_moves() {
        draft.warn(WarningKind::MissingMoves, "");
    }
    (is_game || draft.failure.is_some()).then_some((draft, offset))
}

/// Whether `text` has letters or digits outside DhtmlXQ's marks.
pub(crate) fn has_words(text: &str) -> bool {
    text.split('[').any(|piece| {
        let outside = piece.split_once(']').filter(|_| is_markup(piece));
        outside.map_or(piece, |(_, after)| after).contains(char::is_alphanumeric)
    })
}

/// Where the next mark or script begins, and the script if it is one.
fn next_item(text: &str, mut from: usize) -> Option<(usize, Option<Script>)> {
    loop {
        from += memchr::memchr2(b'[', b'D', &text.as_bytes()[from..])?;
        if text[from..].strip_prefix('[').is_some_and(is_markup) {
            return Some((from, None));
        }
        match Script::at(&text[from..]) {
            Some(script) if script.has_moves() => return Some((from, Some(script))),
            other => from += other.map_or(1, |script| script.length),
        }
    }
}

/// Where the first field or script begins.
pub(crate) fn find_content(text: &str) -> Option<usize> {
    let mut from = 0;
    loop {
        let (begin, script) = next_item(text, from)?;
        if script.is_some() || field_name(text, begin).is_some() {
            return Some(begin);
        }
        from = begin + 1;
    }
}

fn next_markup(text: &str, from: usize) -> Option<usize> {
    let brackets = memchr::memchr_iter(b'[', &text.as_bytes()[from..]);
    brackets.map(|offset| from + offset).find(|&bracket| is_markup(&text[bracket + 1..]))
}

/// The name of the field that opens at `begin`, and where its value starts.
fn field_name(text: &str, begin: usize) -> Option<(&str, usize)> {
    let rest = text[begin + 1 + NAME.len()..].strip_prefix('_')?;
    let length = rest.find(|c: char| !c.is_ascii_alphanumeric() && c != '_')?;
    let value = rest[length..].strip_prefix(']')?;
    Some((&rest[..length], text.len() - value.len()))
}

struct Game<'a> {
    draft: Draft<'a>,
    branches: Branches<'a>,
    /// The fields met so far of those that a game has only once.
    seen: Vec<&'static str>,
    has_content: bool,
    /// Whether the `length` field says that there are moves.
    claims_moves: bool,
}

impl<'a> Game<'a> {
    /// Without wrappers, only a field that comes again shows where the next game begins.
    fn has_seen(&self, name: &str) -> bool {
        self.branches.main_line.is_some()
            && self.seen.iter().any(|seen| seen.eq_ignore_ascii_case(name))
    }

    /// A script is no content of its own, since the fields of its game may come after it.
    fn take_script(&mut self, script: &Script) {
        let (has_content, seen) = (self.has_content, self.seen.clone());
        for (name, value) in script.fields() {
            if !name.starts_with("move") && !name.starts_with("comment") && name != "binit" {
                self.draft.warn(WarningKind::Unused, value);
            } else {
                self.take(name.into(), html::plain_text(value, true).into_owned().into());
            }
        }
        (self.has_content, self.seen) = (has_content, seen);
    }

    fn take(&mut self, name: Cow<'a, str>, value: Cow<'a, str>) {
        let (lower_case, line) = (name.to_ascii_lowercase(), self.draft.line);
        if let Some(once) =
            ["title", "binit", "movelist"].into_iter().find(|&known| known == lower_case)
            && !self.seen.contains(&once)
        {
            self.seen.push(once);
        }
        let (kind, numbers) = split_numbers(&lower_case);
        let field = |value, place| Field { name: name.clone(), value, line, place };
        let branches = &mut self.branches;
        match (kind, numbers.as_slice()) {
            _ if branches.variations.len() > limits::MOVES
                || branches.comments.len() > limits::MOVES =>
            {
                self.draft.fail(WarningKind::TooManyMoves);
            }
            ("movelist", []) => {
                let earlier = branches.main_line.replace(field(value.clone(), (0, 1)));
                if let Some(earlier) =
                    earlier.filter(|earlier| !digits(&earlier.value).eq(digits(&value)))
                {
                    self.draft.warnings.add(
                        WarningKind::Unused,
                        None,
                        earlier.line,
                        &earlier.value,
                    );
                }
            }
            ("move_", &[parent, ply, number]) => {
                branches.variations.push((number, field(value, (parent, ply))))
            }
            ("comment", &[ply]) => branches.comments.push(field(value, (0, ply))),
            ("comment", &[branch, ply]) => branches.comments.push(field(value, (branch, ply))),
            ("move_", _) => self.draft.warn(WarningKind::Unattached, &name),
            ("binit", []) => self.set_start(&value),
            ("fen", []) if !self.seen.contains(&"binit") => self.draft.set_fen(&value),
            ("result", []) => self.draft.field("Result", result(trim(&value))),
            _ => match FIELDS.iter().find(|(field, _)| *field == lower_case) {
                Some((_, tag)) => self.draft.field(tag, &value),
                None if lower_case == "length" => {
                    self.claims_moves = digits(&value).any(|digit| matches!(digit, b'1'..=b'9'));
                    return;
                }
                None => {
                    self.draft.has_skipped_text |= !["ver", "init"].contains(&&*lower_case);
                    return;
                }
            },
        }
        self.has_content = true;
    }

    fn set_start(&mut self, value: &str) {
        let digits: Vec<u8> = digits(value).take(65).collect();
        if digits.len() != 64 || !digits.iter().all(u8::is_ascii_digit) {
            return self.draft.fail(WarningKind::BadBoard);
        }
        let slots =
            std::array::from_fn(|slot| board::digit_point(digits[2 * slot], digits[2 * slot + 1]));
        board::place_slots(&mut self.draft, slots);
    }
}

/// `move_0_5_1` is `move_` with 0, 5 and 1.
fn split_numbers(name: &str) -> (&str, Vec<u32>) {
    let (kind, numbers) =
        name.split_at(name.find(|c: char| c.is_ascii_digit()).unwrap_or(name.len()));
    let numbers =
        numbers.split_terminator('_').take(4).map(|number| number.parse().unwrap_or(u32::MAX));
    (kind, numbers.collect())
}

/// English pages give the result as a letter, from Red's side.
fn result(value: &str) -> &str {
    match value {
        "W" => "1-0",
        "L" => "0-1",
        "D" => "1/2-1/2",
        other => other,
    }
}
