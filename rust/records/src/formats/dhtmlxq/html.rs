//! The little of HTML and JavaScript that can get into a field on a web page.

use std::borrow::Cow;

use crate::scanner::find_mark;

/// Whether the text before the first field is HTML.
pub(crate) fn is_page(before: &str) -> bool {
    ["<html", "<body", "<div", "<p>", "<td", "<br", "<iframe"]
        .iter()
        .any(|tag| find_mark(before, tag).is_some())
}

/// `value` without the escapes of scripts and pages, and with `is_html` also without tags.
pub(super) fn plain_text(value: &str, is_html: bool) -> Cow<'_, str> {
    if !is_html && !value.contains(['&', '\\']) {
        return value.into();
    }
    let text = without_script_escapes(value);
    let text = if is_html { without_tags(&text) } else { text };
    // As in an attribute, so that the `&copy=` of a link stays.
    htmlize::unescape_attribute(text.replace("&nbsp;", " "))
}

/// Text that [`plain_text`] turns back into `value`.
pub(super) fn escaped(value: &str) -> Cow<'_, str> {
    if plain_text(value, false) == value {
        return value.into();
    }
    value.replace('&', "&amp;").replace('\\', "&#92;").into()
}

/// Resolves `\u003F`, and pairs of such escapes for the rarer characters.
fn without_script_escapes(value: &str) -> String {
    let mut pieces = value.split("\\u");
    let mut units: Vec<u16> = pieces.next().unwrap_or_default().encode_utf16().collect();
    for piece in pieces {
        let digits =
            piece.get(..4).filter(|digits| digits.bytes().all(|byte| byte.is_ascii_hexdigit()));
        match digits.and_then(|digits| u16::from_str_radix(digits, 16).ok()) {
            Some(unit) => units.extend([unit].into_iter().chain(piece[4..].encode_utf16())),
            None => units.extend("\\u".encode_utf16().chain(piece.encode_utf16())),
        }
    }
    String::from_utf16_lossy(&units)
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
