//! PGN has no way to put a brace in a comment or a line break in a tag. Such characters are
//! written as `&#125;`, which other programs show as it is and do not stumble over.

use std::fmt::Write;

use super::header::is_tag_line;
use super::reference::reference;

pub(super) fn push_comment(out: &mut String, comment: &str, on_one_line: bool) {
    for (offset, c) in comment.char_indices() {
        let (before, rest) = comment.split_at(offset);
        let is_at_edge = offset == 0 || rest.len() == 1;
        let is_unsafe = match c {
            '{' | '}' => true,
            '\n' if on_one_line => true,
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
