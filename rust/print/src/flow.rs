//! Paragraphs and diagrams that run down two columns, and on to new pages.

use xiangqi_rules::Setup;

use crate::document::{Document, MARGIN, Pen, TOP, is_blank};
use crate::{PrintError, diagram};

const GUTTER: f32 = 22.0;
const LEADING: f32 = 1.5;
const DIAGRAM_STEP: f32 = 16.5;
const CAPTION: Pen = Pen::plain(8.5);
/// No line begins with one of these.
const CLOSERS: &str = "，。、；：？！）》」』”’…,.;:?!)";

/// Text in the pieces between which a line may end. A piece has the space that follows it.
#[derive(Default)]
pub(crate) struct Paragraph(Vec<String>);

impl Paragraph {
    pub(crate) fn of(prose: &str) -> Self {
        let mut paragraph = Self::default();
        paragraph.add_prose(prose);
        paragraph
    }

    pub(crate) fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// Adds what must stay on one line.
    pub(crate) fn add_whole(&mut self, text: &str) {
        self.0.push(format!("{text} "));
    }

    /// Adds text that may be broken at its spaces, and between Chinese characters.
    pub(crate) fn add_prose(&mut self, prose: &str) {
        let is_wide = |c: char| c >= '\u{2e80}';
        for word in prose.split(is_blank).filter(|word| !word.is_empty()) {
            let mut piece = String::new();
            for c in word.chars() {
                let parts = piece.ends_with(|last| is_wide(last) || is_wide(c));
                if parts && !CLOSERS.contains(c) {
                    self.0.push(std::mem::take(&mut piece));
                }
                piece.push(c);
            }
            self.add_whole(&piece);
        }
    }

    /// Puts a closing bracket right after the last piece.
    pub(crate) fn close_bracket(&mut self) {
        if let Some(last) = self.0.last_mut() {
            last.insert(last.len() - 1, ')');
        }
    }
}

pub(crate) struct Flow<'a, 'b> {
    document: &'b mut Document<'a>,
    heading: String,
    column: u8,
    /// How far down the column is full.
    top: f32,
}

impl<'a, 'b> Flow<'a, 'b> {
    /// Begins on a new page. Each of its pages has the `heading`.
    pub(crate) fn new(document: &'b mut Document<'a>, heading: String) -> Result<Self, PrintError> {
        document.add_page(&heading, "")?;
        Ok(Self { document, heading, column: 0, top: TOP })
    }

    /// Goes on to the next column, unless this one has so much room left.
    pub(crate) fn make_room(&mut self, height: f32) -> Result<(), PrintError> {
        if self.top + height > self.document.bottom() {
            (self.column, self.top) = (1 - self.column, TOP);
            if self.column == 0 {
                self.document.add_page(&self.heading, "")?;
            }
        }
        Ok(())
    }

    pub(crate) fn skip(&mut self, height: f32) {
        self.top += height;
    }

    pub(crate) fn write(
        &mut self,
        text: Paragraph,
        pen: Pen,
        indent: f32,
    ) -> Result<(), PrintError> {
        let room = self.width() - indent;
        let (mut line, mut used) = (String::new(), 0.0);
        for piece in &text.0 {
            let is_too_long = self.document.measure(piece, pen) > room;
            for part in piece.split_inclusive(|_| is_too_long) {
                if used + self.document.measure(part.trim_end(), pen) > room {
                    self.write_line(&std::mem::take(&mut line), pen, indent)?;
                    used = 0.0;
                }
                line.push_str(part);
                used += self.document.measure(part, pen);
            }
        }
        self.write_line(&line, pen, indent)
    }

    pub(crate) fn draw(&mut self, setup: &Setup, caption: &str) -> Result<(), PrintError> {
        let height = diagram::HEIGHT_IN_STEPS * DIAGRAM_STEP + 6.0;
        self.make_room(height + 16.0)?;
        let centre = self.left() + self.width() / 2.0;
        diagram::draw(self.document, setup, centre, self.top + 6.0, DIAGRAM_STEP);
        self.document.write_centred(caption, CAPTION, centre, self.top + height + 10.0);
        self.top += height + 18.0;
        Ok(())
    }

    fn write_line(&mut self, line: &str, pen: Pen, indent: f32) -> Result<(), PrintError> {
        if !line.trim().is_empty() {
            self.make_room(pen.size * LEADING)?;
            self.document.write(line.trim(), pen, self.left() + indent, self.top + pen.size * 1.1);
            self.top += pen.size * LEADING;
        }
        Ok(())
    }

    fn width(&self) -> f32 {
        (self.document.width - 2.0 * MARGIN - GUTTER) / 2.0
    }

    fn left(&self) -> f32 {
        MARGIN + f32::from(self.column) * (self.width() + GUTTER)
    }
}
