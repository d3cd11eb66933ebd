//! CBR, one game of 象棋桥: fixed fields in UTF-16, a board, then the moves in tree order.

use xiangqi_rules::{Kind, Piece, Setup, Side, Square};

use super::binary::{self, Bytes};
use super::board;
use super::tree_order::{Links, TreeOrder};
use crate::draft::{Draft, ROOT};
use crate::{Encoding, WarningKind};

pub(super) const MAGIC: &[u8] = b"CCBridge Record\0";
const VERSION: usize = 19;

struct Layout {
    /// Each text field's tag, offset and size.
    fields: &'static [(&'static str, usize, usize)],
    result: Option<usize>,
    start: usize,
    point: fn(u8) -> Option<Square>,
}

const VERSION_1: Layout =
    Layout { fields: &[("Title", 52, 128)], result: None, start: 1856, point: board::nibble_point };

const VERSION_2: Layout = Layout {
    fields: &[
        ("Title", 180, 128),
        ("Event", 692, 64),
        ("Round", 756, 64),
        ("Date", 884, 64),
        ("Site", 948, 64),
        ("Red", 1076, 64),
        ("RedTeam", 1140, 64),
        ("Black", 1300, 64),
        ("BlackTeam", 1364, 64),
        ("Annotator", 1652, 64),
    ],
    result: Some(2076),
    start: 2112,
    point: indexed_point,
};

pub(super) fn read(bytes: &[u8]) -> Draft<'static> {
    let mut draft = Draft::new();
    let layout = match bytes.get(VERSION).filter(|_| bytes.starts_with(MAGIC)) {
        Some(1) => &VERSION_1,
        Some(2) => &VERSION_2,
        Some(&version) => return Draft::failed(WarningKind::UnknownVersion(version.into())),
        None => return Draft::failed(WarningKind::Damaged),
    };
    let mut rest = Bytes::at(bytes, layout.start);
    let Some(start) = read_start(&mut rest) else { return Draft::failed(WarningKind::BadBoard) };
    draft.start = start;
    for &(name, offset, size) in layout.fields {
        // Whatever was in memory follows the terminator.
        let field = &bytes[offset..][..size];
        let units = field.chunks(2).take_while(|unit| unit != &[0, 0]).count();
        let value = binary::decode(&mut draft, &field[..2 * units], Encoding::UTF_16LE);
        draft.field(name, &value);
    }
    draft.field("Result", layout.result.map_or("", |offset| binary::result(bytes[offset].into())));
    if read_tree(&mut draft, rest, layout).is_none() {
        draft.warn(WarningKind::Damaged, "");
    }
    draft
}

fn read_start(bytes: &mut Bytes<'_>) -> Option<Setup> {
    use Kind::{Advisor, Cannon, Chariot, Elephant, General, Horse, Soldier};
    let [turn, _, _, _, number_low, number_high, _, _] = bytes.array()?;
    let mut start = Setup {
        turn: if turn == 2 { Side::Black } else { Side::Red },
        move_number: u16::from_le_bytes([number_low, number_high]).into(),
        ..Setup::EMPTY
    };
    for (index, &code) in (0..).zip(bytes.take(Square::COUNT)?).filter(|&(_, &code)| code != 0) {
        let side = Side::ALL.get(usize::from(code >> 4).checked_sub(1)?)?;
        let kinds = [Chariot, Horse, Elephant, Advisor, General, Cannon, Soldier];
        let kind = kinds.get(usize::from(code & 15).checked_sub(1)?)?;
        start.set(indexed_point(index)?, Some(Piece::new(*side, *kind)));
    }
    bytes.take(4)?;
    Some(start)
}

fn read_tree(draft: &mut Draft<'_>, mut bytes: Bytes<'_>, layout: &Layout) -> Option<()> {
    let links = |flags: u8| Links { has_reply: flags & 1 == 0, has_alternative: flags & 2 != 0 };
    if bytes.0.is_empty() {
        return Some(());
    }
    let [flags, ..] = bytes.array::<4>()?;
    read_comment(draft, &mut bytes, ROOT, flags)?;
    // A root may claim a reply where the data ends, or where only padding follows.
    if bytes.0.iter().take(4).all(|&byte| byte == 0) {
        return Some(());
    }
    let mut order = TreeOrder::new(links(flags));
    while order.expects_move(draft) {
        let [flags, _, from, to] = bytes.array()?;
        let node = order.add(draft, [from, to].map(layout.point), links(flags));
        read_comment(draft, &mut bytes, node, flags)?;
    }
    Some(())
}

fn read_comment(
    draft: &mut Draft<'_>,
    bytes: &mut Bytes<'_>,
    node: usize,
    flags: u8,
) -> Option<()> {
    if flags & 4 != 0 {
        let text = binary::decode(draft, bytes.counted()?, Encoding::UTF_16LE);
        draft.comment(node, &text);
    }
    Some(())
}

fn indexed_point(index: u8) -> Option<Square> {
    board::point(index % 9, index / 9)
}
