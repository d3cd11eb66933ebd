//! The little of HTML that can get into a field on a web page.

use quick_xml::escape::{resolve_xml_entity, unescape_with};

use crate::scanner::find_mark;

/// Whether the text before the first field is HTML.
pub(crate) fn is_page(before: &str) -> bool {
    ["<html", "<body", "<div", "<p>", "<td", "<br", "<iframe"]
        .iter()
        .any(|tag| find_mark(before, tag).is_some())
}

/// `value` as a browser shows it.
pub(super) fn plain_text(value: &str) -> String {
    let text = without_tags(value);
    let entity = |name: &str| if name == "nbsp" { Some(" ") } else { resolve_xml_entity(name) };
    // One by one, since pages also hold bare ampersands.
    let mut pieces = text.split('&');
    let mut plain = pieces.next().unwrap_or_default().to_owned();
    for piece in pieces {
        let (name, rest) = piece.split_once(';').unwrap_or_default();
        match unescape_with(&format!("&{name};"), entity) {
            Ok(resolved) => plain.extend([&resolved, rest]),
            Err(_) => plain.extend(["&", piece]),
        }
    }
    plain
}

fn without_tags(value: &str) -> String {
    let mut pieces = value.split('<');
    let mut text = pieces.next().unwrap_or_default().to_owned();
    for piece in pieces {
        let name = piece.trim_start_matches('/').split([' ', '/', '>']).next().unwrap_or_default();
        match piece.split_once('>') {
            Some((_, rest)) if name.eq_ignore_ascii_case("br") => text.extend(["\n", rest]),
            Some((_, rest)) if name.starts_with(|c: char| c.is_ascii_alphabetic()) => text += rest,
            _ => text.extend(["<", piece]),
        }
    }
    text
}
