//! The words, shapes and glyph at a study's cursor.

use xiangqi_records::{Remarks, Shape};

use super::cursor::Study;

/// `!`, `?`, `!!`, `??`, `!?` and `?!`, of which a move has one at most.
const ASSESSMENTS: std::ops::RangeInclusive<u8> = 1..=6;

impl Study {
    /// The comment at the cursor, taken apart.
    pub fn remarks(&self) -> Remarks {
        Remarks::read(self.record().comment(self.cursor()))
    }

    /// Replaces the comment's words, and keeps its shapes and score.
    pub fn set_words(&mut self, words: &str) {
        self.change_remarks(|remarks| remarks.words = words.to_owned());
    }

    /// Draws a shape in place of one in another colour, or takes the same one away.
    pub fn toggle_shape(&mut self, shape: Shape) {
        self.change_remarks(|remarks| {
            let was_there = remarks.shapes.contains(&shape);
            remarks.shapes.retain(|other| (other.from, other.to) != (shape.from, shape.to));
            remarks.shapes.extend((!was_there).then_some(shape));
        });
    }

    /// Takes away every arrow and circle at the cursor.
    pub fn clear_shapes(&mut self) {
        self.change_remarks(|remarks| remarks.shapes.clear());
    }

    /// Marks the move at the cursor with PGN's glyph from 1 to 6, or with 0 unmarks it.
    pub fn assess(&mut self, glyph: u8) {
        let cursor = self.cursor();
        let others =
            self.record().glyphs(cursor).iter().filter(|glyph| !ASSESSMENTS.contains(glyph));
        let own = Some(glyph).filter(|glyph| ASSESSMENTS.contains(glyph) && self.ply() > 0);
        let glyphs: Vec<_> = own.into_iter().chain(others.copied()).collect();
        self.edit().set_glyphs(cursor, &glyphs);
    }

    fn change_remarks(&mut self, change: impl FnOnce(&mut Remarks)) {
        let mut remarks = self.remarks();
        change(&mut remarks);
        self.set_comment(&remarks.to_string());
    }
}
