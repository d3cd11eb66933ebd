use std::borrow::Cow;

use super::branches::{Branches, Field, digits};
use super::html;
use super::markup::{FIELDS, NAME, is_markup};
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
    };
    let (mut offset, mut line) = (0, line);
    while let Some(begin) = next_markup(text, offset) {
        line += count_lines(&text[offset..begin]);
        game.draft.line = Some(line);
        let Some((name, value_start)) = field_name(text, begin) else {
            // A wrapper such as `[/DhtmlXQ]` parts games; a field's closing mark means nothing.
            let is_wrapper =
                !text[begin..].trim_start_matches(['[', '/'])[NAME.len()..].starts_with('_');
            offset = begin;
            let awaits_script = || {
                game.branches.main_line.is_none()
                    && next_markup(text, begin + 1).is_some_and(|next| is_scripted(text, next))
            };
            if is_wrapper && game.has_content && !awaits_script() {
                break;
            }
            offset += 1;
            continue;
        };
        let end = next_markup(text, value_start);
        let value = &text[value_start..end.unwrap_or(text.len())];
        offset = begin;
        let is_scripted = is_scripted(text, begin);
        if game.has_seen(name) || (is_scripted && game.branches.main_line.is_some()) {
            break;
        }
        offset += 1;
        if value.len() > limits::TEXT_BYTES {
            game.draft.fail(WarningKind::TooMuchText);
        } else if !trim(value).is_empty() {
            // Among digits a tag can only be HTML, even where the page around it was not copied.
            let is_html = is_page || (name.starts_with("move") && value.contains('<'));
            let value = if is_html { html::plain_text(value).into() } else { value.into() };
            if is_scripted {
                let line = game.draft.line;
                game.branches.main_line = Some(Field { name, value, line, place: (0, 1) });
            } else {
                game.take(name, value);
            }
        }
        if end.is_none() {
            game.draft.warn(WarningKind::Damaged, name);
            offset = text.len();
        }
    }
    let Game { mut draft, branches, has_content, .. } = game;
    let is_game = has_content || branches.main_line.is_some();
    branches.build(&mut draft);
    (is_game || draft.failure.is_some()).then_some((draft, offset))
}

/// 东萍's own pages keep the main line in a script, before or after the game's other fields.
fn is_scripted(text: &str, begin: usize) -> bool {
    text[..begin].ends_with("DhtmlXQ_movelist = '")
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
}

impl<'a> Game<'a> {
    /// Without wrappers, only a field that comes again shows where the next game begins.
    fn has_seen(&self, name: &str) -> bool {
        self.branches.main_line.is_some()
            && self.seen.iter().any(|it| it.eq_ignore_ascii_case(name))
    }

    fn take(&mut self, name: &'a str, value: Cow<'a, str>) {
        let (lower_case, line) = (name.to_ascii_lowercase(), self.draft.line);
        if let Some(once) = ["title", "binit", "movelist"].into_iter().find(|&it| it == lower_case)
            && !self.seen.contains(&once)
        {
            self.seen.push(once);
        }
        let (kind, numbers) = split_numbers(&lower_case);
        let field = |value, place| Field { name, value, line, place };
        let branches = &mut self.branches;
        match (kind, numbers.as_slice()) {
            _ if branches.variations.len() > limits::MOVES
                || branches.comments.len() > limits::MOVES =>
            {
                self.draft.fail(WarningKind::TooManyMoves);
            }
            ("movelist", []) => branches.main_line = Some(field(value, (0, 1))),
            ("move_", &[parent, ply, number]) => {
                branches.variations.push((number, field(value, (parent, ply))))
            }
            ("comment", &[ply]) => branches.comments.push(field(value, (0, ply))),
            ("comment", &[branch, ply]) => branches.comments.push(field(value, (branch, ply))),
            ("move_", _) => self.draft.warn(WarningKind::Unattached, name),
            ("binit", []) => self.set_start(&value),
            ("fen", []) if !self.seen.contains(&"binit") => self.draft.set_fen(&value),
            ("result", []) => self.draft.field("Result", result(trim(&value))),
            _ => match FIELDS.iter().find(|(field, _)| *field == lower_case) {
                Some((_, tag)) => self.draft.field(tag, &value),
                None => return,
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
    let numbers = numbers.split_terminator('_').take(4).map(|it| it.parse().unwrap_or(u32::MAX));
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
