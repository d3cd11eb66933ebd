//! A position as books print it: Red's pieces white and at the bottom, and Black's black.

use xiangqi_records::Notation;
use xiangqi_rules::{Piece, Setup, Side};

use crate::document::{Document, Pen};
use crate::fonts::Family;
use crate::{Language, Style};

/// A diagram's height with its file labels, in steps from one line of the grid to the next.
pub(crate) const HEIGHT_IN_STEPS: f32 = 11.2;
const THIN: f32 = 0.5;
/// The points where the cannons and the soldiers start, on one half of the board.
const STARTS: [(f32, f32); 7] =
    [(1.0, 2.0), (7.0, 2.0), (0.0, 3.0), (2.0, 3.0), (4.0, 3.0), (6.0, 3.0), (8.0, 3.0)];

#[derive(Clone, Copy)]
struct Grid {
    left: f32,
    top: f32,
    step: f32,
}

impl Grid {
    /// Rows count from the top.
    fn point(self, file: f32, row: f32) -> (f32, f32) {
        (self.left + file * self.step, self.top + row * self.step)
    }

    fn line(self, document: &mut Document<'_>, points: &[(f32, f32)], thickness: f32) {
        let points: Vec<_> = points.iter().map(|&(file, row)| self.point(file, row)).collect();
        document.stroke(&points, thickness);
    }

    /// Text with its middle on a point.
    fn label(self, document: &mut Document<'_>, text: &str, pen: Pen, file: f32, row: f32) {
        let (x, y) = self.point(file, row);
        document.write_centred(text, pen, x, y + pen.size * 0.36);
    }
}

pub(crate) fn draw(document: &mut Document<'_>, setup: &Setup, centre: f32, top: f32, step: f32) {
    let grid = Grid { left: centre - 4.0 * step, top: top + 1.1 * step, step };
    draw_lines(document, grid);
    draw_labels(document, grid);
    for (square, piece) in setup.pieces() {
        let (file, row) = (f32::from(square.file()), f32::from(9 - square.rank()));
        let face = if setup.is_covered(square) { "?".into() } else { face(piece, document.style) };
        let is_black = piece.side == Side::Black;
        document.disc(grid.point(file, row), step * 0.46, is_black);
        let pen = if face.is_ascii() {
            Pen::bold(step * 0.56)
        } else {
            Pen { family: Family::Kai, ..Pen::plain(step * 0.68) }
        };
        grid.label(document, &face, Pen { is_white: is_black, ..pen }, file, row);
    }
}

fn draw_lines(document: &mut Document<'_>, grid: Grid) {
    for (gap, thickness) in [(0.0, THIN), (0.14, 1.2)] {
        let (near, right, bottom) = (-gap, 8.0 + gap, 9.0 + gap);
        let corners = [(near, near), (right, near), (right, bottom), (near, bottom), (near, near)];
        grid.line(document, &corners, thickness);
    }
    for row in (1..9u8).map(f32::from) {
        grid.line(document, &[(0.0, row), (8.0, row)], THIN);
    }
    for (edge, inward) in [(0.0, 1.0), (9.0, -1.0)] {
        for file in (1..8u8).map(f32::from) {
            grid.line(document, &[(file, edge), (file, edge + 4.0 * inward)], THIN);
        }
        for (from, to) in [(3.0, 5.0), (5.0, 3.0)] {
            grid.line(document, &[(from, edge), (to, edge + 2.0 * inward)], THIN);
        }
        for (file, rows) in STARTS {
            draw_start_mark(document, grid, file, edge + rows * inward);
        }
    }
}

fn draw_start_mark(document: &mut Document<'_>, grid: Grid, file: f32, row: f32) {
    for (across, down) in [(-1.0, -1.0), (-1.0, 1.0), (1.0, -1.0), (1.0, 1.0)] {
        if (0.0..=8.0).contains(&(file + across)) {
            let at = |files: f32, rows: f32| (file + files * across, row + rows * down);
            grid.line(document, &[at(0.22, 0.08), at(0.08, 0.08), at(0.08, 0.22)], THIN * 0.8);
        }
    }
}

/// Each side's files, as the notation counts them.
fn draw_labels(document: &mut Document<'_>, grid: Grid) {
    let (notation, pen) = (document.style.notation, Pen::plain(grid.step * 0.4));
    let (blacks, reds) = match notation {
        Notation::Iccs => ("abcdefghi", "abcdefghi"),
        Notation::SimplifiedChinese | Notation::TraditionalChinese => {
            ("123456789", "九八七六五四三二一")
        }
        _ => ("123456789", "987654321"),
    };
    for (labels, row) in [(blacks, -0.8), (reds, 9.8)] {
        for (label, file) in labels.chars().zip(0u8..) {
            grid.label(document, &label.to_string(), pen, file.into(), row);
        }
    }
    if notation == Notation::Iccs {
        for rank in 0..10u8 {
            grid.label(document, &rank.to_string(), pen, -0.8, f32::from(9 - rank));
        }
    }
}

fn face(piece: Piece, style: &Style) -> String {
    let kind = piece.kind.index();
    if style.has_letters {
        let letters = match style.notation {
            Notation::Vietnamese => ["Tg", "S", "T", "M", "X", "P", "B"],
            _ => ["K", "A", "E", "H", "R", "C", "P"],
        };
        return letters[kind].into();
    }
    let faces = match style.language {
        Language::SimplifiedChinese => ["帅仕相马车炮兵", "将士象马车炮卒"],
        _ => ["帥仕相馬車炮兵", "將士象馬車炮卒"],
    };
    faces[piece.side.index()].chars().skip(kind).take(1).collect()
}
