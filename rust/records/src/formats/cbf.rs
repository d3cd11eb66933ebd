//! CBF, the XML of 象棋桥: a head of fields, then one element a move in tree order.

use quick_xml::Reader;
use quick_xml::events::{BytesRef, BytesStart, Event};

use super::tree_order::{Links, TreeOrder};
use super::{binary, board};
use crate::draft::{Draft, ROOT};
use crate::scanner::{count_lines, find_mark, trim};
use crate::{WarningKind, limits};

const OPENING: &str = "<ChineseChessRecord";

/// Each element of the head with its tag.
const FIELDS: [(&str, &str); 19] = [
    ("Name", "Title"),
    ("Contest", "Event"),
    ("Round", "Round"),
    ("Table", "Table"),
    ("Date", "Date"),
    ("Site", "Site"),
    ("TimeRule", "TimeControl"),
    ("Red", "Red"),
    ("RedTeam", "RedTeam"),
    ("RedTime", "RedTime"),
    ("RedRating", "RedElo"),
    ("Black", "Black"),
    ("BlackTeam", "BlackTeam"),
    ("BlackTime", "BlackTime"),
    ("BlackRating", "BlackElo"),
    ("Commentator", "Annotator"),
    ("Creator", "Author"),
    ("ECCO", "ECCO"),
    ("ResultType", "Termination"),
];

/// Where the first record begins.
pub(super) fn find(text: &str) -> Option<usize> {
    find_mark(text, OPENING)
}

/// The first record of `text`, which begins on `line`, and the bytes up to its end.
pub(super) fn read(text: &str, line: usize) -> Option<(Draft<'_>, usize)> {
    let begin = find(text)?;
    // A damaged record ends where the next begins.
    let body = begin + OPENING.len();
    let end = find(&text[body..]).map_or(text.len(), |next| body + next);
    let mut record =
        RecordReader { draft: Draft::new(), order: None, node: None, content: String::new() };
    record.draft.line = Some(line + count_lines(&text[..begin]));
    let length = record.read(&text[begin..end]);
    if length.is_none() {
        let has_content = record.draft.has_moves() || record.draft.tags.iter().len() > 0;
        if has_content {
            record.draft.warn(WarningKind::Damaged, "")
        } else {
            record.draft.fail(WarningKind::Damaged)
        }
    }
    Some((record.draft, length.map_or(end, |length| begin + length)))
}

struct RecordReader {
    draft: Draft<'static>,
    order: Option<TreeOrder>,
    /// The move whose element is open.
    node: Option<usize>,
    /// The text since the latest opening tag.
    content: String,
}

impl RecordReader {
    /// The length of the record, unless it is damaged.
    fn read(&mut self, xml: &str) -> Option<usize> {
        let mut reader = Reader::from_str(xml);
        reader.config_mut().expand_empty_elements = true;
        reader.config_mut().check_end_names = false;
        reader.config_mut().allow_dangling_amp = true;
        let (mut depth, mut offset) = (0, 0);
        while self.draft.failure.is_none() {
            match reader.read_event().ok()? {
                Event::Start(_) if depth == limits::NESTING => {
                    self.draft.fail(WarningKind::TooDeep)
                }
                Event::Start(element) => {
                    depth += 1;
                    self.open(&element);
                }
                Event::End(element) => {
                    depth = depth.checked_sub(1)?;
                    self.close(element.name().as_ref());
                    if depth == 0 {
                        return Some(reader.buffer_position() as usize);
                    }
                }
                Event::Text(text) => self.push_content(&text),
                Event::CData(text) => self.push_content(&text),
                Event::GeneralRef(reference) => self.push_content(&resolve(&reference)),
                Event::Eof => return None,
                _ => {}
            }
            let passed = xml.get(offset..reader.buffer_position() as usize)?;
            self.draft.line = self.draft.line.map(|line| line + count_lines(passed));
            offset += passed.len();
        }
        None
    }

    fn push_content(&mut self, text: &str) {
        if self.content.len() + text.len() > limits::TEXT_BYTES {
            return self.draft.fail(WarningKind::TooMuchText);
        }
        self.content.push_str(text);
    }

    fn open(&mut self, element: &BytesStart<'_>) {
        self.content.clear();
        if !element.name().as_ref().eq_ignore_ascii_case("Move") {
            return;
        }
        let attribute = |name: &str| {
            let mut attributes = element.attributes();
            let mut readable = attributes.with_checks(false).map_while(Result::ok);
            let found =
                readable.find(|attribute| attribute.key.as_ref().eq_ignore_ascii_case(name));
            found.map(|attribute| attribute.value).unwrap_or_default()
        };
        let is_set = |name| attribute(name).trim_ascii() == "1";
        let links = Links { has_reply: !is_set("end"), has_alternative: is_set("branch") };
        let value = attribute("value");
        let points = match *value.trim_ascii().as_bytes() {
            [b'0', b'0', b'-', b'0', b'0'] if self.order.is_none() => {
                (self.order, self.node) = (Some(TreeOrder::new(links)), Some(ROOT));
                return;
            }
            [a, b, b'-', c, d] => [board::digit_point(a, b), board::digit_point(c, d)],
            _ => [None; 2],
        };
        let order =
            self.order.get_or_insert_with(|| TreeOrder::new(Links { has_reply: true, ..links }));
        self.node =
            order.expects_move(&self.draft).then(|| order.add(&mut self.draft, points, links));
        if self.node.is_none() {
            self.draft.warn(WarningKind::Unattached, &value);
        }
    }

    fn close(&mut self, name: &str) {
        let (content, is) = (trim(&self.content), |known: &str| name.eq_ignore_ascii_case(known));
        if let Some(node) = self.node.take() {
            self.draft.comment(node, &self.content);
        } else if is("FEN") && !content.is_empty() {
            self.draft.set_fen(content);
        } else if is("RecordResult") {
            self.draft.field("Result", content.parse().map_or("", binary::result));
        } else if let Some((_, tag)) = FIELDS.iter().find(|(element, _)| is(element)) {
            self.draft.field(tag, content);
        }
        self.content.clear();
    }
}

/// What `&…;` stands for. Entities that a file defines for itself are never expanded.
fn resolve(reference: &BytesRef<'_>) -> String {
    htmlize::unescape_attribute(format!("&{};", &**reference)).into_owned()
}
