//! Reads the references, such as `&#125;`, that stand for characters which PGN cannot hold.

use std::borrow::Cow;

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
pub(super) fn reference(text: &str) -> Option<(char, usize)> {
    let body = text.strip_prefix("&#")?;
    let digits = body.bytes().take(7).take_while(u8::is_ascii_digit).count();
    body[digits..].strip_prefix(';')?;
    Some((char::from_u32(body[..digits].parse().ok()?)?, digits + 3))
}
