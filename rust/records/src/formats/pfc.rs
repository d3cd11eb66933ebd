//! PFC, the XML of 鹏飞象棋: an `<n>` for the start, which holds an `<n>` for each reply, and so on.

use std::borrow::Cow;

use quick_xml::Reader;
use quick_xml::events::{BytesStart, Event};

use super::dhtmlxq::FIELDS;
use crate::WarningKind;
use crate::draft::{Draft, ROOT};
use crate::notation::Written;
use crate::scanner::count_lines;

/// Where the first record begins: at an `<n>` whose first attribute only a record has.
pub(super) fn find(text: &str) -> Option<usize> {
    memchr::memmem::find_iter(text.as_bytes(), "<n ").find(|&at| {
        let rest = text[at + 3..].trim_ascii_start();
        let after_rank = rest.bytes().skip(3).take(10).find(|byte| !byte.is_ascii_alphanumeric());
        rest.starts_with("version=")
            || rest.starts_with("win=")
            || (rest.starts_with("m=") && after_rank == Some(b'/'))
    })
}

/// The first record of `text`, which begins on `line`, and the bytes up to its end.
pub(super) fn read(text: &str, line: usize) -> Option<(Draft<'_>, usize)> {
    let begin = find(text)?;
    let mut draft = Draft::new();
    draft.line = Some(line + count_lines(&text[..begin]));
    // A damaged record ends where the next begins.
    let end = find(&text[begin + 1..]).map_or(text.len(), |next| begin + 1 + next);
    let length = read_tree(&mut draft, &text[begin..end]);
    match length {
        None if draft.has_moves() => draft.warn(WarningKind::Damaged, ""),
        None => draft.fail(WarningKind::Damaged),
        Some(_) => {}
    }
    Some((draft, length.map_or(end, |length| begin + length)))
}

/// The length of the record, unless it is damaged.
fn read_tree(draft: &mut Draft<'_>, xml: &str) -> Option<usize> {
    let mut reader = Reader::from_str(xml);
    reader.config_mut().expand_empty_elements = true;
    reader.config_mut().allow_dangling_amp = true;
    let (mut open, mut offset) = (Vec::new(), 0);
    while draft.failure.is_none() {
        match reader.read_event().ok()? {
            Event::Start(element) => {
                let node = match open.last() {
                    None => read_start(draft, &element)?,
                    Some(&parent) => read_move(draft, &element, parent)?,
                };
                open.push(node);
            }
            Event::End(_) if open.len() == 1 => return Some(reader.buffer_position() as usize),
            Event::End(_) => _ = open.pop(),
            Event::Eof => return None,
            _ => {}
        }
        let passed = xml.get(offset..reader.buffer_position() as usize)?;
        draft.line = draft.line.map(|line| line + count_lines(passed));
        offset += passed.len();
    }
    None
}

/// Calls `visit` with each attribute's name and value, unless one is damaged.
fn attributes(element: &BytesStart<'_>, mut visit: impl FnMut(&str, Cow<'_, str>)) -> Option<()> {
    element.attributes().with_checks(false).try_for_each(|attribute| {
        let attribute = attribute.ok()?;
        visit(attribute.key.as_ref(), htmlize::unescape_attribute(attribute.value));
        Some(())
    })
}

fn read_start(draft: &mut Draft<'_>, element: &BytesStart<'_>) -> Option<usize> {
    attributes(element, |name, value| match name {
        "m" => draft.set_fen(&value),
        "c" => draft.comment(ROOT, &value),
        "win" => draft.field("Result", &value),
        _ => {
            if let Some((_, tag)) = FIELDS.iter().find(|(field, _)| *field == name) {
                draft.field(tag, &value);
            }
        }
    })?;
    Some(ROOT)
}

fn read_move(draft: &mut Draft<'_>, element: &BytesStart<'_>, parent: usize) -> Option<usize> {
    let (mut written, mut comment, mut is_main) = (Written::Unreadable, String::new(), false);
    attributes(element, |name, value| match name {
        "m" => written = value.trim().parse().map_or(Written::Unreadable, Written::Exact),
        "c" => comment = value.into_owned(),
        "default" => is_main = !matches!(&*value, "" | "false" | "0"),
        _ => {}
    })?;
    let node =
        if is_main { draft.add_first(parent, written, "") } else { draft.add(parent, written, "") };
    draft.comment(node, &comment);
    Some(node)
}
