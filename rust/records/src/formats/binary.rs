//! Reading fields from bytes that may end anywhere.

use crate::draft::Draft;
use crate::{Encoding, WarningKind};

/// The bytes not yet read. Integers are little-endian.
pub(super) struct Bytes<'a>(pub(super) &'a [u8]);

impl<'a> Bytes<'a> {
    pub(super) fn at(bytes: &'a [u8], offset: usize) -> Self {
        Self(bytes.get(offset..).unwrap_or_default())
    }

    pub(super) fn take(&mut self, count: usize) -> Option<&'a [u8]> {
        self.0.split_off(..count)
    }

    pub(super) fn array<const N: usize>(&mut self) -> Option<[u8; N]> {
        self.take(N)?.try_into().ok()
    }

    pub(super) fn u32(&mut self) -> Option<u32> {
        self.array().map(u32::from_le_bytes)
    }

    /// A 32-bit count or size.
    pub(super) fn size(&mut self) -> Option<usize> {
        self.u32()?.try_into().ok()
    }

    /// Bytes that are preceded by their number.
    pub(super) fn counted(&mut self) -> Option<&'a [u8]> {
        let count = self.size()?;
        self.take(count)
    }
}

/// Decodes text for `draft`, with a warning if it is not in `encoding`.
pub(super) fn decode(draft: &mut Draft<'_>, bytes: &[u8], encoding: Encoding) -> String {
    if bytes.len() > crate::limits::TEXT_BYTES {
        draft.fail(WarningKind::TooMuchText);
        return String::new();
    }
    let (text, has_errors) = encoding.decode(bytes);
    if has_errors {
        draft.warn(WarningKind::UndecodableText, &text);
    }
    text.into_owned()
}

/// The `Result` tag for the code that XQF and the formats of 象棋桥 share.
pub(super) fn result(code: u32) -> &'static str {
    match code {
        1 => "1-0",
        2 => "0-1",
        3 => "1/2-1/2",
        _ => "",
    }
}
