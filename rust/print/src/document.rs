//! Pages to draw on, in points from the top left corner.

use pdf_writer::types::TextRenderingMode;
use pdf_writer::{Content, Filter, Finish, Name, Pdf, Rect, Ref, Str, TextStr};

use crate::fonts::{Family, FontSet, NAMES, deflate};
use crate::{Fonts, MOST_PAGES, PrintError, Style};

pub(crate) const MARGIN: f32 = 42.0;
/// Where a page's own content begins, under its heading.
pub(crate) const TOP: f32 = 66.0;
/// What is cut from a longer text before it is measured to fit one line.
const LONGEST_LINE: usize = 200;

/// A finished PDF file.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Printout {
    /// The content of the file.
    pub bytes: Vec<u8>,
    /// The number of its pages.
    pub pages: usize,
    /// The characters that no font has, and which are printed as `?`.
    pub missing: String,
}

/// How text is set.
#[derive(Clone, Copy)]
pub(crate) struct Pen {
    pub(crate) size: f32,
    pub(crate) family: Family,
    pub(crate) is_bold: bool,
    pub(crate) is_white: bool,
}

impl Pen {
    pub(crate) const fn plain(size: f32) -> Self {
        Self { size, family: Family::Text, is_bold: false, is_white: false }
    }

    pub(crate) const fn bold(size: f32) -> Self {
        Self { is_bold: true, ..Self::plain(size) }
    }
}

pub(crate) struct Document<'a> {
    pub(crate) style: &'a Style,
    pub(crate) width: f32,
    height: f32,
    fonts: FontSet<'a>,
    /// The pages before the present one, compressed.
    finished: Vec<Vec<u8>>,
    page: Option<Content>,
}

impl<'a> Document<'a> {
    pub(crate) fn new(style: &'a Style, fonts: Fonts<'a>) -> Result<Self, PrintError> {
        let ((width, height), fonts) = (style.paper.size(), FontSet::new(fonts)?);
        Ok(Self { style, width, height, fonts, finished: Vec::new(), page: None })
    }

    /// Where a page's own content ends, above its number.
    pub(crate) fn bottom(&self) -> f32 {
        self.height - MARGIN
    }

    /// Begins a page, with a heading at the left and a remark at the right.
    pub(crate) fn add_page(&mut self, heading: &str, remark: &str) -> Result<(), PrintError> {
        self.end_page();
        if self.finished.len() == MOST_PAGES {
            return Err(PrintError::TooLong);
        }
        let (right, remark_width) = (self.width - MARGIN, self.measure(remark, Pen::plain(10.0)));
        let heading = self.fit(heading, Pen::bold(14.0), right - MARGIN - remark_width - 12.0);
        self.write(&heading, Pen::bold(14.0), MARGIN, TOP - 18.0);
        self.write(remark, Pen::plain(10.0), right - remark_width, TOP - 18.0);
        if !heading.is_empty() || !remark.is_empty() {
            self.stroke(&[(MARGIN, TOP - 11.0), (right, TOP - 11.0)], 0.6);
        }
        let number = (self.finished.len() + 1).to_string();
        self.write_centred(&number, Pen::plain(9.0), self.width / 2.0, self.bottom() + 16.0);
        Ok(())
    }

    pub(crate) fn measure(&self, text: &str, pen: Pen) -> f32 {
        self.fonts.width(text, pen.family) * pen.size
    }

    /// `text` as one line, cut to `width` with an ellipsis if need be.
    pub(crate) fn fit(&self, text: &str, pen: Pen, width: f32) -> String {
        let shown = text.chars().take(LONGEST_LINE).map(|c| if is_blank(c) { ' ' } else { c });
        let mut line: String = shown.collect();
        if self.measure(&line, pen) > width {
            let room = width - self.measure("…", pen);
            while self.measure(&line, pen) > room && line.pop().is_some() {}
            line.push('…');
        }
        line
    }

    pub(crate) fn write(&mut self, text: &str, pen: Pen, left: f32, baseline: f32) {
        let (runs, y) = (self.fonts.encode(text, pen.family), self.height - baseline);
        let page = self.page().save_state().set_fill_gray(if pen.is_white { 1.0 } else { 0.0 });
        page.begin_text().next_line(left, y);
        // The app's bold font has only the characters of its own sentences.
        if pen.is_bold {
            page.set_stroke_gray(if pen.is_white { 1.0 } else { 0.0 });
            page.set_line_width(pen.size / 32.0);
            page.set_text_rendering_mode(TextRenderingMode::FillStroke);
        }
        for (font, glyphs) in runs {
            page.set_font(Name(NAMES[font].as_bytes()), pen.size).show(Str(&glyphs));
        }
        page.end_text().restore_state();
    }

    pub(crate) fn write_centred(&mut self, text: &str, pen: Pen, centre: f32, baseline: f32) {
        self.write(text, pen, centre - self.measure(text, pen) / 2.0, baseline);
    }

    /// A line through `points`, which is closed if it ends where it began.
    pub(crate) fn stroke(&mut self, points: &[(f32, f32)], thickness: f32) {
        let height = self.height;
        let page = self.page().set_line_width(thickness).move_to(points[0].0, height - points[0].1);
        for &(x, y) in &points[1..] {
            page.line_to(x, height - y);
        }
        if points.first() == points.last() {
            page.close_path();
        }
        page.stroke();
    }

    /// A disc with a black rim.
    pub(crate) fn disc(&mut self, (x, y): (f32, f32), radius: f32, is_black: bool) {
        // Four Bézier curves with handles of this length are a circle, to the eye.
        let (handle, y) = (radius * 0.5523, self.height - y);
        let page = self.page().set_line_width(0.7).set_fill_gray(if is_black { 0.0 } else { 1.0 });
        page.move_to(x + radius, y);
        for (cos, sin) in [(1.0, 0.0), (0.0, 1.0), (-1.0, 0.0), (0.0, -1.0)] {
            let turned =
                |along: f32, up: f32| (x + along * cos - up * sin, y + along * sin + up * cos);
            let (a, b, end) = (turned(radius, handle), turned(handle, radius), turned(0.0, radius));
            page.cubic_to(a.0, a.1, b.0, b.1, end.0, end.1);
        }
        page.close_fill_nonzero_and_stroke();
    }

    pub(crate) fn finish(mut self) -> Result<Printout, PrintError> {
        self.end_page();
        let (mut pdf, mut next) = (Pdf::new(), Ref::new(1));
        let [catalog, tree, info] = [(); 3].map(|()| next.bump());
        let fonts = self.fonts.embed(&mut pdf, &mut next)?;
        let mut pages = Vec::new();
        for content in &self.finished {
            let (id, stream) = (next.bump(), next.bump());
            pdf.stream(stream, content).filter(Filter::FlateDecode);
            let mut page = pdf.page(id);
            page.parent(tree).media_box(Rect::new(0.0, 0.0, self.width, self.height));
            let named = fonts.iter().map(|&(name, font)| (Name(name.as_bytes()), font));
            page.contents(stream).resources().fonts().pairs(named);
            page.finish();
            pages.push(id);
        }
        pdf.pages(tree).count(pages.len() as i32).kids(pages);
        pdf.catalog(catalog).pages(tree);
        pdf.document_info(info).title(TextStr(&self.style.title)).creator(TextStr("Xiangqi"));
        let missing = self.fonts.missing.iter().collect();
        Ok(Printout { bytes: pdf.finish(), pages: self.finished.len(), missing })
    }

    fn page(&mut self) -> &mut Content {
        self.page.get_or_insert_with(Content::new)
    }

    fn end_page(&mut self) {
        if let Some(page) = self.page.take() {
            self.finished.push(deflate(&page.finish()));
        }
    }
}

/// Whether a character only parts words.
pub(crate) fn is_blank(c: char) -> bool {
    c.is_whitespace() || c.is_control() || matches!(c, '\u{200b}'..='\u{200f}' | '\u{feff}')
}
