//! Tells the encoding of a record from its bytes.

use super::Encoding;
use crate::notation::chinese_digit;

const SAMPLE_BYTES: usize = 1 << 16;

/// The likeliest encoding, or nothing if the bytes are not text.
pub(super) fn guess(bytes: &[u8]) -> Option<Encoding> {
    let head = &bytes[..bytes.len().min(SAMPLE_BYTES)];
    let bare = without_comments(head);
    if let Some(encoding) = bare.contains(&0).then(|| unmarked_utf16(head)).flatten() {
        return Some(encoding);
    }
    if is_binary(&bare) {
        return None;
    }
    let Err(error) = std::str::from_utf8(bytes) else { return Some(Encoding::UTF_8) };
    // The evidence is where the bytes stop being ASCII, and where they stop being UTF-8.
    let sample: Vec<u8> = [encoding_rs::Encoding::ascii_valid_up_to(bytes), error.valid_up_to()]
        .into_iter()
        .flat_map(|offset| {
            let line = memchr::memrchr(b'\n', &bytes[..offset]).map_or(0, |end| end + 1);
            bytes[line.max(offset.saturating_sub(1024))..].iter().take(SAMPLE_BYTES).chain(b"\n")
        })
        .copied()
        .collect();
    Some(legacy(&sample))
}

/// A comment may have been pasted from anywhere, so it says little about the rest of the file.
fn without_comments(bytes: &[u8]) -> Vec<u8> {
    let pieces = bytes.split_inclusive(|&byte| byte == b'}');
    let outside = pieces.map(|piece| match memchr::memrchr(b'{', piece) {
        Some(open) if piece.ends_with(b"}") => &piece[..=open],
        _ => piece,
    });
    outside.flatten().copied().collect()
}

fn unmarked_utf16(head: &[u8]) -> Option<Encoding> {
    let familiar = |encoding: &Encoding| {
        let is_familiar = |&c: &char| matches!(c, ' '..='~' | '\r' | '\n') || is_notation(c);
        encoding.decode(head).0.chars().filter(is_familiar).count()
    };
    let best = [Encoding::UTF_16BE, Encoding::UTF_16LE].into_iter().max_by_key(familiar)?;
    (familiar(&best) * 20 > head.len()).then_some(best)
}

fn is_binary(head: &[u8]) -> bool {
    // Some programs pad a text file with zeros.
    let length = head.iter().rposition(|&byte| byte != 0).map_or(0, |last| last + 1);
    let controls = head[..length].iter().filter(|byte| matches!(byte, 0..=8 | 14..=25 | 28..=31));
    length == 0 || controls.count() > 2 + length / 50
}

/// For bytes that are not clean UTF-8. That they decode without error proves little, since most
/// Big5 is also valid GB18030.
fn legacy(sample: &[u8]) -> Encoding {
    // Of equals, `max_by_key` keeps the last.
    let (encoding, evidence) = [Encoding::UTF_8, Encoding::BIG5, Encoding::GB18030]
        .map(|encoding| (encoding, Evidence::weigh(sample, encoding)))
        .into_iter()
        .max_by_key(|&(_, evidence)| evidence)
        .expect("there are three candidates");
    // Western accents stand alone between ASCII letters.
    let high_bytes = sample.iter().filter(|byte| !byte.is_ascii()).count();
    let paired =
        sample.windows(2).filter(|pair| !pair[0].is_ascii() && !pair[1].is_ascii()).count();
    let is_plausible = evidence.notation > 0
        || evidence.common > 0
        || (evidence.is_clean && paired * 4 >= high_bytes);
    if is_plausible { encoding } else { Encoding::WESTERN }
}

/// Compared field by field.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Evidence {
    /// Chinese moves outside comments.
    moves: usize,
    notation: usize,
    /// Everyday characters, less errors.
    common: isize,
    is_clean: bool,
}

impl Evidence {
    fn weigh(sample: &[u8], encoding: Encoding) -> Self {
        let text = encoding.decode(sample).0;
        let errors = text.matches(char::REPLACEMENT_CHARACTER).count();
        let common = match encoding {
            _ if encoding == Encoding::GB18030 => {
                count_pairs(sample, |pair| matches!(pair, [0xa1 | 0xa3 | 0xb0..=0xd7, 0xa1..=0xfe]))
            }
            _ if encoding == Encoding::BIG5 => count_pairs(sample, |pair| {
                matches!(pair, [0xa1 | 0xa4..=0xc6, 0x40..=0x7e | 0xa1..=0xfe])
            }),
            // Longer sequences are seldom valid by chance, so they outweigh the pairs they contain.
            _ => {
                text.chars()
                    .filter(|&c| !c.is_ascii() && c != '\u{fffd}')
                    .map(char::len_utf8)
                    .sum::<usize>()
                    * 2
                    / 3
            }
        };
        let bare: Vec<char> = encoding.decode(&without_comments(sample)).0.chars().collect();
        Self {
            moves: bare.windows(2).filter(|pair| ends_move(pair[0], pair[1])).count(),
            notation: text.chars().filter(|&c| is_notation(c)).count(),
            common: common as isize - errors as isize,
            is_clean: errors == 0,
        }
    }
}

fn count_pairs(mut bytes: &[u8], is_common: impl Fn([u8; 2]) -> bool) -> usize {
    let mut count = 0;
    while let [first, second, ..] = *bytes {
        count += usize::from(is_common([first, second]));
        bytes = &bytes[if first.is_ascii() { 1 } else { 2 }..];
    }
    count
}

fn ends_move(direction: char, number: char) -> bool {
    matches!(direction, '进' | '進' | '退' | '平')
        && (number.is_numeric() || chinese_digit(number).is_some())
}

fn is_notation(c: char) -> bool {
    matches!(
        c,
        '进' | '進' | '退' | '平' | '车' | '車' | '马' | '馬' | '炮' | '兵' | '卒' | '１'..='９'
    )
}
