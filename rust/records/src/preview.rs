//! Samples of a file in several encodings, for a player to pick the one that reads well.

use crate::edition::Edition;
use crate::formats::{Content, Cursor};
use crate::{Encoding, decode_text};

const OFFERED: [Encoding; 7] = [
    Encoding::UTF_8,
    Encoding::GB18030,
    Encoding::BIG5,
    Encoding::UTF_16LE,
    Encoding::UTF_16BE,
    Encoding::WINDOWS_1258,
    Encoding::WINDOWS_1252,
];
const SAMPLE_CHARACTERS: usize = 60;

/// For each encoding that records come in, one short line of the file's names, notes or moves as
/// they read in it. Encodings in which the file is plainly broken are left out, and there are none
/// if the choice would make no difference.
pub fn previews(bytes: &[u8]) -> Vec<(Encoding, String)> {
    let is_binary = Content::is_binary_format(bytes);
    let mut previews = Vec::new();
    for encoding in OFFERED {
        let text =
            if is_binary { binary_text(bytes, encoding) } else { plain_text(bytes, encoding) };
        if let Some(text) = text.filter(|text| !is_broken(text)) {
            previews.push((encoding, sample(&text)));
        }
    }
    previews
}

fn is_utf_16(encoding: Encoding) -> bool {
    encoding == Encoding::UTF_16LE || encoding == Encoding::UTF_16BE
}

/// A stretch of a text file, from a little before its first byte that is not plain ASCII.
fn plain_text(bytes: &[u8], encoding: Encoding) -> Option<String> {
    const BYTES_BEFORE: usize = 32;
    const BYTES: usize = 4096;
    if Encoding::marked_in(bytes).is_some() {
        return None;
    }
    let first = bytes.iter().position(|&byte| byte == 0 || !byte.is_ascii())?;
    // UTF-16 must be cut at an even offset.
    let rest = &bytes[first.saturating_sub(BYTES_BEFORE) / 2 * 2..];
    let text = decode_text(&rest[..rest.len().min(BYTES)], Some(encoding)).text;
    // The cut may split a character, and some programs pad a file with zeros.
    let text = text.trim_end_matches([char::REPLACEMENT_CHARACTER, '\0']);
    // Any bytes read as UTF-16 look like Chinese, but without spaces or line ends.
    let is_telling =
        if is_utf_16(encoding) { text.contains([' ', '\r', '\n']) } else { !text.is_ascii() };
    is_telling.then(|| text.to_owned())
}

/// The tags and comments of the first games, if the format leaves their encoding open.
fn binary_text(bytes: &[u8], encoding: Encoding) -> Option<String> {
    const BYTES: usize = 1 << 18;
    const GAMES: usize = 20;
    if is_utf_16(encoding) {
        return None;
    }
    let content = Content::detect(bytes[..bytes.len().min(BYTES)].to_vec(), Some(encoding)).ok()?;
    if content.encoding() != encoding {
        return None;
    }
    let (mut cursor, mut text) = (Cursor::default(), String::new());
    for _ in 0..GAMES {
        let Some(draft) = content.read(&mut cursor, Edition::Current) else { break };
        let tags = draft.tags.iter().map(|(_, value)| value);
        let notes = draft.nodes.iter().filter_map(|node| node.notes.as_ref());
        for piece in tags.chain(notes.map(|notes| notes.comment.as_str())) {
            if !piece.is_ascii() && text.len() < BYTES {
                text.extend([piece, "\n"]);
            }
        }
    }
    (!text.is_empty()).then_some(text)
}

/// A damaged character here and there does not rule an encoding out.
fn is_broken(text: &str) -> bool {
    let is_flaw =
        |c: char| c == char::REPLACEMENT_CHARACTER || (c.is_control() && !c.is_ascii_whitespace());
    let flaws = text.chars().filter(|&c| is_flaw(c)).count();
    let sound = text.chars().filter(|&c| !c.is_ascii() && !is_flaw(c)).count();
    4 * flaws > sound
}

/// The words that are not ASCII, or any words if all are.
fn sample(text: &str) -> String {
    let is_all_ascii = text.is_ascii();
    let words = text.split(|c: char| c.is_whitespace() || c.is_control() || "\"<>".contains(c));
    let telling = words.filter(|word| !word.is_empty() && (is_all_ascii || !word.is_ascii()));
    let line: String =
        telling.flat_map(|word| word.chars().chain([' '])).take(SAMPLE_CHARACTERS).collect();
    line.trim_end().to_owned()
}
