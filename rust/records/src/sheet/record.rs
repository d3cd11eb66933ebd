//! From a record to a sheet, and back with all its notes.

use xiangqi_rules::{Move, Position};

use super::line::{Line, LineNotes};
use super::{Sheet, SheetError};
use crate::shapes::glyph_text;
use crate::unplayed::{self, UnplayedMove};
use crate::{NodeId, Notation, Record, Remarks, limits};

impl Sheet {
    /// The record's main line, and the moves that could not be played after it. Played moves are
    /// written in `notation`.
    pub fn of(mut source: Record, notation: Notation) -> Result<Self, SheetError> {
        let start = source.start_position().map_err(SheetError::UnplayableStart)?;
        let nodes: Vec<_> = source.main_line().take(limits::SHEET_PLIES + 1).collect();
        let mut written_after = Vec::new();
        for (ply, node) in [NodeId::ROOT].into_iter().chain(nodes.iter().copied()).enumerate() {
            let mut remarks = Remarks::read(source.comment(node));
            if let Some(rest) = remarks.unplayed.take() {
                written_after.push((ply, rest));
                source.set_comment(node, remarks.to_string());
            }
        }
        let mut sheet = Self {
            source,
            notation,
            typed_dialect: None,
            lines: Vec::new(),
            moves: Vec::new(),
            positions: vec![start],
            earlier_lines: Vec::new(),
        };
        let mut position = start;
        for node in nodes {
            let Some(mv) = sheet.source.move_at(node) else { break };
            sheet.lines.push(Line { notes: sheet.notes_of(node), ..sheet.line_for(&position, mv) });
            position.play(mv);
        }
        for (ply, rest) in written_after {
            for (index, written) in (ply..=limits::SHEET_PLIES).zip(unplayed::read(&rest)) {
                // A move that was added on the board since stands in for the written one.
                if index == sheet.len() {
                    sheet.lines.push(Line::new(written.text, written.dialect));
                }
                add_words(&mut sheet.lines[index].notes.comment, &written.comment);
            }
        }
        if sheet.len() > limits::SHEET_PLIES {
            return Err(SheetError::TooLong);
        }
        sheet.replay();
        Ok(sheet)
    }

    /// The game as far as it is legal, with the other moves in its last comment. A variation that is
    /// no longer legal becomes a comment too.
    pub fn to_record(&self) -> Record {
        let mut record = Record::under(*self.source.start(), self.source.rules());
        *record.tags_mut() = self.source.tags().clone();
        record.set_comment(NodeId::ROOT, self.source.comment(NodeId::ROOT));
        record.set_glyphs(NodeId::ROOT, self.source.glyphs(NodeId::ROOT));
        let mut nodes = vec![NodeId::ROOT];
        for (index, &mv) in self.moves.iter().enumerate() {
            nodes.push(record.push(nodes[index], mv, None));
        }
        for (index, line) in self.lines[..self.played()].iter().enumerate() {
            let (node, mut comment) = (nodes[index + 1], line.notes.comment.clone());
            for &variation in &line.notes.variations {
                if self.is_legal_from(variation, self.positions[index]) {
                    self.graft(variation, &mut record, node);
                } else {
                    add_words(&mut comment, &self.in_words(variation));
                }
            }
            add_words(&mut comment, record.comment(node));
            record.set_comment(node, comment);
            record.set_glyphs(node, &line.notes.glyphs);
        }
        if self.played() < self.len() {
            let rest = self.lines[self.played()..].iter().map(|line| self.unplayed(line));
            let last = nodes[self.played()];
            let comment = format!("{} [%unplayed {}]", record.comment(last), unplayed::write(rest));
            record.set_comment(last, comment.trim_start());
        }
        record
    }

    fn notes_of(&self, node: NodeId) -> LineNotes {
        let siblings = self.source.parent(node).into_iter().flat_map(|up| self.source.children(up));
        LineNotes {
            comment: self.source.comment(node).to_owned(),
            glyphs: self.source.glyphs(node).to_vec(),
            variations: siblings.skip(1).collect(),
        }
    }

    fn unplayed(&self, line: &Line) -> UnplayedMove {
        let mut comment: String = line.notes.glyphs.iter().copied().map(glyph_text).collect();
        add_words(&mut comment, &line.notes.comment);
        for &variation in &line.notes.variations {
            add_words(&mut comment, &self.in_words(variation));
        }
        UnplayedMove { text: line.text.clone(), dialect: line.dialect, comment }
    }

    /// Each move of a variation, with the position before it if the variation began at `start`. The
    /// walk ends when `visit` says no.
    fn walk(
        &self,
        variation: NodeId,
        start: Position,
        mut visit: impl FnMut(NodeId, &Position, Move) -> bool,
    ) -> bool {
        let mut open = vec![(variation, start)];
        while let Some((node, before)) = open.pop() {
            let Some(mv) = self.source.move_at(node) else { continue };
            if !visit(node, &before, mv) {
                return false;
            }
            let first_reply = open.len();
            open.extend(self.source.children(node).map(|reply| (reply, before.after(mv))));
            open[first_reply..].reverse();
        }
        true
    }

    fn is_legal_from(&self, variation: NodeId, start: Position) -> bool {
        let variant = self.source.rules().variant();
        self.walk(variation, start, |_, before, mv| variant.check_move(before, mv).is_ok())
    }

    /// Copies a variation to `record`, beside the main line's move `main`.
    fn graft(&self, variation: NodeId, record: &mut Record, main: NodeId) {
        // Where the main line ends, a variation with the same move must not go on with it.
        let joins_main = record.move_at(main) == self.source.move_at(variation)
            && record.first_child(main).is_some();
        let mut open = vec![(variation, record.parent(main).unwrap_or(NodeId::ROOT))];
        while let Some((theirs, parent)) = open.pop() {
            let Some(mv) = self.source.move_at(theirs) else { continue };
            let is_main = theirs == variation && joins_main;
            let ours = if is_main { main } else { record.push(parent, mv, None) };
            record.set_comment(ours, self.source.comment(theirs));
            record.set_glyphs(ours, self.source.glyphs(theirs));
            let first_reply = open.len();
            open.extend(self.source.children(theirs).map(|reply| (reply, ours)));
            open[first_reply..].reverse();
        }
    }

    /// A variation's moves and comments as they were, in brackets.
    fn in_words(&self, variation: NodeId) -> String {
        let start = self.source.parent(variation).and_then(|parent| self.source.position(parent));
        let mut words = String::new();
        self.walk(variation, start.unwrap_or_default(), |node, before, mv| {
            let dots = [".", "..."][before.turn().index()];
            let name = self.notation.name(before, mv);
            add_words(&mut words, &format!("{}{dots} {name}", before.move_number()));
            add_words(&mut words, &Remarks::read(self.source.comment(node)).words);
            true
        });
        format!("({words})")
    }
}

fn add_words(text: &mut String, more: &str) {
    if !text.is_empty() && !more.is_empty() {
        text.push(' ');
    }
    text.push_str(more);
}
