use xiangqi_rules::{Side, Square};

use super::header::{
    FIELDS, HEADER_BYTES, PIECES, PLAIN_VERSION, POINT_BIAS, RESULT, TURN, VERSION,
};
use super::keys::Keys;
use crate::draft::{Draft, ROOT};
use crate::formats::tree_order::{Links, TreeOrder};
use crate::formats::{binary, board};
use crate::{Encoding, WarningKind, limits};

const NEWEST_VERSION: u8 = 18;
/// From this version on the pieces are rotated through their slots.
const ROTATED_VERSION: u8 = 12;

pub(crate) fn read(file: &[u8], encoding: Encoding) -> Option<Draft<'static>> {
    let header = file.first_chunk::<HEADER_BYTES>()?;
    let (version, keys) = (header[VERSION], Keys::new(header));
    let mut reader =
        Reader { file, offset: HEADER_BYTES, version, keys, encoding, draft: Draft::new() };
    if version > NEWEST_VERSION {
        reader.draft.warn(WarningKind::UnknownVersion(version.into()), "");
    }
    reader.read_start(header);
    reader.read_tags(header);
    if reader.read_tree().is_none() {
        reader.draft.warn(WarningKind::Damaged, "");
    }
    Some(reader.draft)
}

struct Reader<'a> {
    file: &'a [u8],
    offset: usize,
    version: u8,
    keys: Keys,
    encoding: Encoding,
    draft: Draft<'static>,
}

impl Reader<'_> {
    fn read_start(&mut self, header: &[u8; HEADER_BYTES]) {
        let mut slots: board::Slots =
            std::array::from_fn(|slot| point(header[PIECES + slot].wrapping_sub(self.keys.piece)));
        if self.version >= ROTATED_VERSION {
            slots.rotate_right((usize::from(self.keys.piece) + 1) % 32);
        }
        board::place_slots(&mut self.draft, slots);
        self.draft.start.turn = if header[TURN] == 1 { Side::Black } else { Side::Red };
    }

    fn read_tags(&mut self, header: &[u8; HEADER_BYTES]) {
        for (name, offset, size) in FIELDS {
            let field = &header[offset + 1..][..usize::from(header[offset]).min(size - 1)];
            let mut text = field.split(|&byte| byte == 0).next().unwrap_or_default();
            // A full field may end in the first half of a character.
            if let Some((_, shorter)) = text.split_last()
                && self.encoding.decode(text).1
                && !self.encoding.decode(shorter).1
            {
                text = shorter;
            }
            let value = binary::decode(&mut self.draft, text, self.encoding);
            self.draft.field(name, &value);
        }
        // Some programs write 4 for a draw.
        let result = if header[RESULT] == 4 { 3 } else { header[RESULT] };
        self.draft.field("Result", binary::result(result.into()));
    }

    fn read_tree(&mut self) -> Option<()> {
        if self.is_at_end() {
            return Some(());
        }
        let [_, _, flags, _] = self.word()?;
        if !self.is_at_end() {
            self.read_comment(ROOT, flags)?;
        }
        // Some roots claim a reply at the end of the file.
        if self.is_at_end() {
            return Some(());
        }
        let mut order = TreeOrder::new(self.links(flags));
        while order.expects_move(&self.draft) {
            let word = self.word()?;
            let points = [0, 1].map(|end| {
                point(word[end].wrapping_sub(POINT_BIAS[end]).wrapping_sub(self.keys.points[end]))
            });
            let links = self.links(word[2]);
            let node = order.add(&mut self.draft, points, links);
            self.read_comment(node, word[2])?;
        }
        Some(())
    }

    fn links(&self, flags: u8) -> Links {
        let (reply, alternative) =
            if self.version <= PLAIN_VERSION { (0xf0, 0x0f) } else { (0x80, 0x40) };
        Links { has_reply: flags & reply != 0, has_alternative: flags & alternative != 0 }
    }

    fn read_comment(&mut self, node: usize, flags: u8) -> Option<()> {
        if self.version > PLAIN_VERSION && flags & 0x20 == 0 {
            return Some(());
        }
        let length =
            u32::from_le_bytes(self.word()?).checked_sub(self.keys.comment_length)? as usize;
        let plain = self.keys.unscramble(self.file, self.offset, length)?;
        let bytes: Vec<u8> = plain.take(limits::TEXT_BYTES + 1).collect();
        self.offset += length;
        let text = binary::decode(&mut self.draft, &bytes, self.encoding);
        self.draft.comment(node, &text);
        Some(())
    }

    fn word(&mut self) -> Option<[u8; 4]> {
        let mut plain = self.keys.unscramble(self.file, self.offset, 4)?;
        self.offset += 4;
        Some(std::array::from_fn(|_| plain.next().unwrap_or_default()))
    }

    fn is_at_end(&self) -> bool {
        self.offset == self.file.len()
    }
}

fn point(byte: u8) -> Option<Square> {
    Square::new(byte / 10, byte % 10)
}
