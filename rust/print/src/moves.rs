//! A record's moves as a book sets them: the main line in bold, and its notes under each move.

use std::mem::take;

use xiangqi_records::{NodeId, Notation, Record, glyph_text, without_marks};
use xiangqi_rules::{Position, Side};

use crate::document::Pen;
use crate::flow::{Flow, Paragraph};
use crate::{PrintError, Style};

const MAIN: Pen = Pen::bold(9.5);
const NOTES: Pen = Pen::plain(9.0);
const INDENT: f32 = 10.0;
/// A commented move gets a diagram only this many plies after the last one.
const BETWEEN_DIAGRAMS: u32 = 8;

/// What is still to be written of a variation.
#[expect(clippy::large_enum_variant, reason = "nearly every step is a move")]
enum Step {
    /// A move and the position before it. Its alternatives follow it, unless it is one itself.
    Move {
        node: NodeId,
        before: Position,
        is_alternative: bool,
    },
    Close,
}

/// With `has_diagrams`, there is one at commented moves and one at the end.
pub(crate) fn write(
    flow: &mut Flow<'_, '_>,
    record: &Record,
    style: &Style,
    has_diagrams: bool,
) -> Result<(), PrintError> {
    write_comment(flow, &without_marks(record.comment(NodeId::ROOT)))?;
    let Ok(mut position) = record.start_position() else { return Ok(()) };
    let (mut moves, mut since_diagram) = (Paragraph::default(), 0);
    for node in record.main_line() {
        let before = position;
        position = after(record, node, &before);
        since_diagram += 1;
        let gap = if before.turn() == Side::Black { "  " } else { " " };
        moves.add_whole(&(name(record, node, &before, style.notation, moves.is_empty()) + gap));
        let comment = without_marks(record.comment(node));
        let is_last = record.children(node).next().is_none();
        if comment.is_empty() && alternatives(record, node).next().is_none() && !is_last {
            continue;
        }
        flow.write(take(&mut moves), MAIN, 0.0)?;
        if has_diagrams && (is_last || !comment.is_empty() && since_diagram >= BETWEEN_DIAGRAMS) {
            let caption = style.language.after(&name(record, node, &before, style.notation, true));
            flow.draw(&position.setup(), &caption)?;
            since_diagram = 0;
        }
        write_comment(flow, &comment)?;
        for first in alternatives(record, node) {
            flow.write(variation(record, first, before, style.notation), NOTES, INDENT)?;
        }
    }
    Ok(())
}

fn write_comment(flow: &mut Flow<'_, '_>, comment: &str) -> Result<(), PrintError> {
    comment.lines().try_for_each(|line| flow.write(Paragraph::of(line), NOTES, 0.0))
}

/// A variation in brackets, with its comments and its own variations.
fn variation(record: &Record, first: NodeId, before: Position, notation: Notation) -> Paragraph {
    let (mut text, mut needs_number) = (Paragraph::default(), true);
    let mut steps = vec![Step::Close, Step::Move { node: first, before, is_alternative: true }];
    while let Some(step) = steps.pop() {
        let Step::Move { node, before, is_alternative } = step else {
            text.close_bracket();
            needs_number = true;
            continue;
        };
        let name = name(record, node, &before, notation, needs_number || is_alternative);
        text.add_whole(&if is_alternative { format!("({name}") } else { name });
        let comment = without_marks(record.comment(node));
        text.add_prose(&comment);
        needs_number = !comment.is_empty();
        if let Some(reply) = record.children(node).next() {
            let before = after(record, node, &before);
            steps.push(Step::Move { node: reply, before, is_alternative: false });
        }
        if !is_alternative {
            for node in alternatives(record, node).collect::<Vec<_>>().into_iter().rev() {
                steps.extend([Step::Close, Step::Move { node, before, is_alternative: true }]);
            }
        }
    }
    text
}

fn alternatives(record: &Record, node: NodeId) -> impl Iterator<Item = NodeId> {
    record.parent(node).into_iter().flat_map(|parent| record.children(parent)).skip(1)
}

fn after(record: &Record, node: NodeId, before: &Position) -> Position {
    record.move_at(node).map_or(*before, |mv| before.after(mv))
}

/// Red's moves always have their number, and Black's only if it `needs_number`.
fn name(
    record: &Record,
    node: NodeId,
    before: &Position,
    notation: Notation,
    needs_number: bool,
) -> String {
    let mut name = match before.turn() {
        Side::Red => format!("{}. ", before.move_number()),
        Side::Black if needs_number => format!("{}… ", before.move_number()),
        Side::Black => String::new(),
    };
    name.extend(record.move_at(node).map(|mv| notation.name(before, mv)));
    name.extend(record.glyphs(node).first().map(|&glyph| glyph_text(glyph)));
    name
}
