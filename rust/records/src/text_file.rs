//! A whole text file, and the doubts that its encoding casts on the games in it.

use crate::draft::Draft;
use crate::encoding::{Basis, choose};
use crate::notation::Written;
use crate::scanner::count_lines;
use crate::{Encoding, Format, OpenError, WarningKind, limits};

/// Decoded text, with every line ending in LF alone.
pub(crate) struct TextFile {
    pub(crate) content: String,
    pub(crate) encoding: Encoding,
    basis: Basis,
    /// Whether some bytes did not decode.
    is_damaged: bool,
}

impl TextFile {
    pub(crate) fn decode(bytes: Vec<u8>, named: Option<Encoding>) -> Result<Self, OpenError> {
        let (encoding, basis) = choose(&bytes, named);
        // Valid UTF-8 needs no second copy in memory.
        let (content, is_damaged) = if encoding == Encoding::UTF_8 {
            match String::from_utf8(bytes) {
                Ok(content) => (content, false),
                Err(error) => convert(error.as_bytes(), encoding)?,
            }
        } else {
            convert(&bytes, encoding)?
        };
        Ok(Self { content: unify_line_ends(content), encoding, basis, is_damaged })
    }

    pub(crate) fn may_be_misread(&self) -> bool {
        self.is_damaged || self.basis != Basis::Sure
    }

    /// Reports what the encoding may have spoilt in `draft`, whose text `game` begins on `line`.
    pub(crate) fn report_doubts(
        &self,
        draft: &mut Draft<'_>,
        format: Format,
        game: &str,
        line: usize,
    ) {
        if self.encoding == Encoding::UTF_8 && self.basis == Basis::Sure && !self.is_damaged {
            return;
        }
        // No Chinese move survives a wrong encoding, so one is proof of the right one.
        let is_proven =
            draft.nodes.iter().any(|node| matches!(node.written, Written::Chinese { .. }));
        let line_of = |offset: usize| Some(line + count_lines(&game[..offset]));
        let uncertain = WarningKind::UncertainEncoding(self.encoding);
        if !is_proven && let Some(offset) = game.find(|c: char| !c.is_ascii()) {
            if self.has_lost_its_moves(draft, format) {
                draft.failure.get_or_insert((uncertain, line_of(offset)));
                return;
            }
            // A short footer that is passed over spoils nothing.
            let is_doubted = match self.basis {
                Basis::Sure => false,
                Basis::LittleText => draft.has_words_for_moves || keeps_more_than_ascii(draft),
                Basis::UnusualEncoding => true,
            };
            if is_doubted {
                let text = game[offset..].split(['\n', '"', '}']).next().unwrap_or_default();
                draft.warnings.add(uncertain, None, line_of(offset), text);
                return;
            }
        }
        if self.is_damaged
            && let Some(offset) = game.find(char::REPLACEMENT_CHARACTER)
        {
            draft.warnings.add(WarningKind::UndecodableText, None, line_of(offset), "");
        }
    }

    /// Whether there is no readable move, but text that may be moves in another encoding.
    fn has_lost_its_moves(&self, draft: &Draft<'_>, format: Format) -> bool {
        let moves = &draft.nodes[1..];
        if moves.is_empty() {
            // In a list of positions such words are the title of the next.
            return self.may_be_misread() && draft.has_words_for_moves && format != Format::FenList;
        }
        !moves[0].text.is_ascii()
            && moves.iter().all(|node| matches!(node.written, Written::Unreadable))
    }
}

fn keeps_more_than_ascii(draft: &Draft<'_>) -> bool {
    let tags = draft.tags.iter().flat_map(|(name, value)| [name, value]);
    let moves = draft.nodes.iter().map(|node| node.text);
    let comments =
        draft.nodes.iter().filter_map(|node| Some(node.notes.as_ref()?.comment.as_str()));
    tags.chain(moves).chain(comments).any(|text| !text.is_ascii())
}

/// The text, and whether it is damaged. It is decoded piece by piece, so that memory follows its
/// real size and not its worst case.
fn convert(mut bytes: &[u8], encoding: Encoding) -> Result<(String, bool), OpenError> {
    let mut decoder = encoding.decoder();
    let (mut content, mut is_damaged) = (String::with_capacity(bytes.len()), false);
    let mut piece = String::with_capacity(bytes.len().clamp(16, 1 << 16));
    loop {
        piece.clear();
        let (result, read, replaced) = decoder.decode_to_string(bytes, &mut piece, true);
        if content.len() + piece.len() > limits::UNPACKED_BYTES {
            return Err(OpenError::UnpacksTooLarge);
        }
        content.push_str(&piece);
        bytes = &bytes[read..];
        is_damaged |= replaced;
        if result == encoding_rs::CoderResult::InputEmpty {
            content.shrink_to_fit();
            return Ok((content, is_damaged));
        }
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
