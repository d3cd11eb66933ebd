//! PGN has no way to put a brace in a comment or a line break in a tag. Such characters are
//! written as `&#125;`, which other programs show as it is and do not stumble over.

use std::borrow::Cow;
use std::fmt::Write;

use super::is_tag_line;

pub(super) fn push_comment(out: &mut String, comment: &str) {
    for (offset, c) in comment.char_indices() {
        let (before, rest) = comment.split_at(offset);
        let is_at_edge = offset == 0 || rest.len() == 1;
        let is_unsafe = match c {
            '{' | '}' => true,
            ' ' | '\n' | '\t' => is_at_edge,
            // Programs that split a file by lines would take these for a new game or an escape.
            '[' => before.ends_with('\n') && is_tag_line(rest),
            '%' => before.ends_with('\n'),
            _ => c.is_control(),
        };
        push(out, c, rest, is_unsafe);
    }
}

pub(super) fn push_tag_value(out: &mut String, value: &str) {
    for (offset, c) in value.char_indices() {
        if matches!(c, '"' | '\\') {
            out.push('\\');
        }
        push(out, c, &value[offset..], c.is_control());
    }
}

fn push(out: &mut String, c: char, rest: &str, is_unsafe: bool) {
    if is_unsafe || reference(rest).is_some() {
        let _ = write!(out, "&#{};", u32::from(c));
    } else {
        out.push(c);
    }
}

pub(super) fn unescape(text: &str) -> Cow<'_, str> {
    if !text.contains("&#") {
        return text.into();
    }
    let (mut plain, mut rest) = (String::with_capacity(text.len()), text);
    while let Some(first) = rest.chars().next() {
        let (c, length) = reference(rest).unwrap_or((first, first.len_utf8()));
        plain.push(c);
        rest = &rest[length..];
    }
    plain.into()
}

/// The character that a reference at the front of `text` stands for, and the reference's length.
fn reference(text: &str) -> Option<(char, usize)> {
    let body = text.strip_prefix("&#")?;
    let digits = body.bytes().take(7).take_while(u8::is_ascii_digit).count();
    body[digits..].strip_prefix(';')?;
    Some((char::from_u32(body[..digits].parse().ok()?)?, digits + 3))
}
