//! From bytes to text, for records and for everything else that the program reads.

use std::borrow::Cow;
use std::fmt;
use std::str::FromStr;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};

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
    /// Windows' encoding for Vietnamese.
    pub const WINDOWS_1258: Self = Self(&encoding_rs::WINDOWS_1258_INIT);
    /// Windows' encoding for Western European languages.
    pub const WINDOWS_1252: Self = Self(&encoding_rs::WINDOWS_1252_INIT);

    /// The bytes of `text`, with a reference such as `&#233;` for a character that is lacking.
    /// UTF-16 gives UTF-8, as on the web.
    pub fn encode(self, text: &str) -> Vec<u8> {
        self.0.encode(text).0.into_owned()
    }

    /// The text, with U+FFFD for what does not decode, and whether there was any such.
    pub(crate) fn decode(self, bytes: &[u8]) -> (Cow<'_, str>, bool) {
        self.0.decode_without_bom_handling(bytes)
    }

    pub(crate) fn decoder(self) -> encoding_rs::Decoder {
        self.0.new_decoder_without_bom_handling()
    }

    /// The encoding that a byte order mark names.
    pub(crate) fn marked_in(bytes: &[u8]) -> Option<Self> {
        encoding_rs::Encoding::for_bom(bytes).map(|(encoding, _)| Self(encoding))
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

/// What [`decode_text`] made of some bytes.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct DecodedText {
    /// The text, without a byte order mark, and with U+FFFD for what did not decode.
    pub text: String,
    /// The encoding that it was read in.
    pub encoding: Encoding,
    /// False if something did not decode, if there was too little text to tell the encoding, or if
    /// the guess is none of UTF-8, GB18030 and Big5.
    pub is_certain: bool,
}

/// Reads `bytes` in the encoding of their byte order mark, or else in `encoding`, or else in the
/// one that they look like.
///
/// ```
/// let decoded = xiangqi_records::decode_text(b"\xac\xb6\xa4G\xa5\xad\xa4\xad", None);
/// assert_eq!((decoded.text.as_str(), decoded.is_certain), ("炮二平五", false));
/// ```
pub fn decode_text(bytes: &[u8], encoding: Option<Encoding>) -> DecodedText {
    let (encoding, basis) = choose(bytes, encoding);
    let (text, has_errors) = encoding.0.decode_with_bom_removal(bytes);
    let is_certain = basis == Basis::Sure && !has_errors;
    DecodedText { text: text.into_owned(), encoding, is_certain }
}

/// How far the choice of an encoding can be trusted.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Basis {
    Sure,
    /// Most bytes are valid in both GB18030 and Big5, and some in UTF-8 too, so a name or two does
    /// not tell them apart.
    LittleText,
    /// Chinese text that is damaged or very short is taken for some other language.
    UnusualEncoding,
}

/// The one place where an encoding is chosen.
pub(crate) fn choose(bytes: &[u8], named: Option<Encoding>) -> (Encoding, Basis) {
    /// The detector is slower than the readers, and passes quickly only over leading ASCII.
    const SAMPLE_BYTES: usize = 1 << 14;
    /// From this many on, the detector told GBK from Big5 in every sample of real tags.
    const ENOUGH_CHARACTERS: usize = 20;
    // A byte order mark outranks a name, since `utf-16` names no byte order.
    if let Some(encoding) = Encoding::marked_in(bytes).or(named) {
        return (encoding, Basis::Sure);
    }
    let start = encoding_rs::Encoding::ascii_valid_up_to(bytes);
    let end = bytes.len().min(start + SAMPLE_BYTES);
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(&bytes[..end], false);
    let guess = detector.guess(None, Utf8Detection::Allow);
    // The two names have one decoder.
    let encoding = if guess == encoding_rs::GBK { Encoding::GB18030 } else { Encoding(guess) };
    if ![Encoding::UTF_8, Encoding::GB18030, Encoding::BIG5].contains(&encoding) {
        return (encoding, Basis::UnusualEncoding);
    }
    let (sample, _) = encoding.decode(&bytes[start.saturating_sub(1)..end]);
    let is_short = sample.chars().filter(|c| !c.is_ascii()).count() < ENOUGH_CHARACTERS;
    let is_doubtful = is_short && (encoding != Encoding::UTF_8 || may_be_a_chinese_name(&sample));
    (encoding, if is_doubtful { Basis::LittleText } else { Basis::Sure })
}

/// Some names in GBK or Big5 are valid UTF-8 too, in which 谢业 reads as лҵ: a word of nothing but
/// two-byte characters.
fn may_be_a_chinese_name(text: &str) -> bool {
    let is_two_bytes = |c: char| c.len_utf8() == 2;
    let mut words = text.split(|c: char| c.is_ascii() && !c.is_ascii_alphabetic());
    text.chars().all(|c| c.len_utf8() <= 2)
        && words.any(|word| word.chars().count() >= 2 && word.chars().all(is_two_bytes))
}
