//! From bytes to text.

use std::fmt;
use std::str::FromStr;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};

use crate::{OpenError, limits};

/// A text encoding. It parses from any of the web's names for it, such as `gbk` or `big5`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Encoding(&'static encoding_rs::Encoding);

/// Text that names no encoding.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0:?} is not a known encoding: try utf-8, utf-16le, utf-16be, gb18030 or big5")]
pub struct ParseEncodingError(String);

impl Encoding {
    /// UTF-8.
    pub const UTF_8: Self = Self(&encoding_rs::UTF_8_INIT);
    /// UTF-16, low byte first.
    pub const UTF_16LE: Self = Self(&encoding_rs::UTF_16LE_INIT);
    /// UTF-16, high byte first.
    pub const UTF_16BE: Self = Self(&encoding_rs::UTF_16BE_INIT);
    /// GB18030, which includes GBK and GB2312.
    pub const GB18030: Self = Self(&encoding_rs::GB18030_INIT);
    /// Big5.
    pub const BIG5: Self = Self(&encoding_rs::BIG5_INIT);

    fn detect(bytes: &[u8]) -> Self {
        /// The detector is slower than the readers, and passes quickly only over leading ASCII.
        const SAMPLE_BYTES: usize = 1 << 14;
        let end = encoding_rs::Encoding::ascii_valid_up_to(bytes) + SAMPLE_BYTES;
        let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
        detector.feed(&bytes[..end.min(bytes.len())], false);
        // The two names have one decoder.
        let found = detector.guess(None, Utf8Detection::Allow);
        if found == encoding_rs::GBK { Self::GB18030 } else { Self(found) }
    }

    /// The text, with U+FFFD for what does not decode, and whether there was any such.
    pub(crate) fn decode(self, bytes: &[u8]) -> (std::borrow::Cow<'_, str>, bool) {
        self.0.decode_without_bom_handling(bytes)
    }

    fn is_double_byte(self) -> bool {
        [encoding_rs::GB18030, encoding_rs::GBK, encoding_rs::BIG5].contains(&self.0)
    }
}

impl FromStr for Encoding {
    type Err = ParseEncodingError;

    fn from_str(name: &str) -> Result<Self, Self::Err> {
        let label = match name.to_ascii_lowercase().replace('_', "-").as_str() {
            "cp936" => "gbk".to_owned(),
            "cp950" => "big5".to_owned(),
            "latin-1" => "latin1".to_owned(),
            label => label.replace("utf16", "utf-16").replace("16-", "16"),
        };
        let known = |label: &str| encoding_rs::Encoding::for_label_no_replacement(label.as_bytes());
        known(name).or_else(|| known(&label)).map(Self).ok_or(ParseEncodingError(name.to_owned()))
    }
}

impl fmt::Display for Encoding {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.0.name())
    }
}

/// A whole text file, with every line ending in LF alone.
pub(crate) struct Text {
    pub(crate) content: String,
    pub(crate) encoding: Encoding,
    doubt: Doubt,
}

/// Which characters may differ from what their writer meant.
#[derive(Clone, Copy, PartialEq)]
enum Doubt {
    None,
    Replaced,
    /// The encoding found is not one that records are written in.
    AllButAscii,
}

impl Text {
    pub(crate) fn decode(mut bytes: Vec<u8>, forced: Option<Encoding>) -> Result<Self, OpenError> {
        // A byte order mark outranks a forced encoding, since `utf-16` names no byte order.
        let marked = encoding_rs::Encoding::for_bom(&bytes).map(|(encoding, _)| Encoding(encoding));
        let known = marked.or(forced);
        let encoding = known.unwrap_or_else(|| Encoding::detect(&bytes));
        if encoding.is_double_byte() {
            free_swallowed_braces(&mut bytes);
        }
        let (content, mut doubt) = match encoding {
            _ if encoding == Encoding::UTF_8 => match String::from_utf8(bytes) {
                Ok(content) => (content, Doubt::None),
                Err(error) => convert(error.as_bytes(), encoding)?,
            },
            _ => convert(&bytes, encoding)?,
        };
        if known.is_none() && encoding != Encoding::UTF_8 && !encoding.is_double_byte() {
            doubt = Doubt::AllButAscii;
        }
        Ok(Self { content: unify_line_ends(content), encoding, doubt })
    }

    /// The offset in `part` of the first character that may have been decoded wrongly.
    pub(crate) fn first_doubt(&self, part: &str) -> Option<usize> {
        match self.doubt {
            Doubt::None => None,
            Doubt::Replaced => part.find(char::REPLACEMENT_CHARACTER),
            Doubt::AllButAscii => part.find(|c: char| !c.is_ascii()),
        }
    }
}

/// Decodes piece by piece, so that memory follows the real size of the text and not its worst case.
fn convert(mut bytes: &[u8], encoding: Encoding) -> Result<(String, Doubt), OpenError> {
    let mut decoder = encoding.0.new_decoder_without_bom_handling();
    let (mut content, mut doubt) = (String::with_capacity(bytes.len()), Doubt::None);
    let mut piece = String::with_capacity(bytes.len().clamp(16, 1 << 16));
    loop {
        piece.clear();
        let (result, read, replaced) = decoder.decode_to_string(bytes, &mut piece, true);
        if content.len() + piece.len() > limits::UNPACKED_BYTES {
            return Err(OpenError::UnpacksTooLarge);
        }
        content.push_str(&piece);
        bytes = &bytes[read..];
        if replaced {
            doubt = Doubt::Replaced;
        }
        if result == encoding_rs::CoderResult::InputEmpty {
            content.shrink_to_fit();
            return Ok((content, doubt));
        }
    }
}

/// In GB18030 and Big5 a stray byte forms a character with a `}` after it, which would leave its
/// comment open over the moves that follow. Where a comment does stay open, the pair is parted.
fn free_swallowed_braces(bytes: &mut [u8]) {
    const NEVER_VALID: u8 = 0xff;
    let (mut index, mut is_open, mut suspect) = (0, false, None);
    while index <= bytes.len() {
        match bytes[index..] {
            [] | [b'{', ..] => {
                if let Some(stray) = suspect.take() {
                    bytes[stray] = NEVER_VALID;
                }
                is_open = true;
            }
            [b'}', ..] => (is_open, suspect) = (false, None),
            [0x81..=0xfe, second @ 0x40..=0xff, ..] => {
                if is_open && second == b'}' {
                    suspect = Some(index);
                }
                index += 1;
            }
            _ => {}
        }
        index += 1;
    }
}

fn unify_line_ends(content: String) -> String {
    if memchr::memchr(b'\r', content.as_bytes()).is_none() {
        return content;
    }
    let (mut bytes, mut follows_return) = (content.into_bytes(), false);
    bytes.retain_mut(|byte| {
        let is_second_half = follows_return && *byte == b'\n';
        follows_return = *byte == b'\r';
        if follows_return {
            *byte = b'\n';
        }
        !is_second_half
    });
    String::from_utf8(bytes).expect("only ASCII was changed")
}
