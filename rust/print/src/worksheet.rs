//! Positions to solve, six on a page, and their answers.

use xiangqi_records::Record;

use crate::document::{Document, MARGIN, Pen, TOP};
use crate::error::check_count;
use crate::flow::{Flow, Paragraph};
use crate::words::{joined, players, tag};
use crate::{Fonts, PrintError, Printout, Style, diagram, moves};

const COLUMNS: usize = 2;
const ROWS: usize = 3;
/// Above a diagram for its title, and under it for the side to move.
const TITLE_HEIGHT: f32 = 15.0;
const TURN_HEIGHT: f32 = 18.0;

/// A numbered diagram of each record's start. The records' moves and notes are the answers, which
/// begin on a new page if any record has one.
pub fn worksheet(
    records: &[Record],
    style: &Style,
    fonts: Fonts<'_>,
) -> Result<Printout, PrintError> {
    check_count(records.len())?;
    let mut document = Document::new(style, fonts)?;
    let pupil = format!("{} {}", style.language.pupil(), "_".repeat(26));
    for (index, record) in records.iter().enumerate() {
        if index % (COLUMNS * ROWS) == 0 {
            document.add_page(&style.title, &pupil)?;
        }
        draw_problem(&mut document, record, index);
    }
    if records.iter().any(|record| record.move_count() > 0) {
        write_answers(&mut document, records)?;
    }
    document.finish()
}

fn draw_problem(document: &mut Document<'_>, record: &Record, index: usize) {
    let width = (document.width - 2.0 * MARGIN) / COLUMNS as f32;
    let height = (document.bottom() - TOP) / ROWS as f32;
    let centre = MARGIN + width * ((index % COLUMNS) as f32 + 0.5);
    let top = TOP + height * (index / COLUMNS % ROWS) as f32;
    let title = document.fit(&heading(record, index), Pen::bold(10.0), width - 16.0);
    document.write_centred(&title, Pen::bold(10.0), centre, top + 10.0);
    let step = (height - TITLE_HEIGHT - TURN_HEIGHT) / diagram::HEIGHT_IN_STEPS;
    diagram::draw(document, record.start(), centre, top + TITLE_HEIGHT, step);
    let turn = document.style.language.to_move(record.start().turn);
    document.write_centred(turn, Pen::plain(9.0), centre, top + height - TURN_HEIGHT + 9.0);
}

fn write_answers(document: &mut Document<'_>, records: &[Record]) -> Result<(), PrintError> {
    let style = document.style;
    let mut flow = Flow::new(document, joined(&[style.language.answers(), &style.title], " · "))?;
    for (index, record) in records.iter().enumerate() {
        flow.make_room(44.0)?;
        flow.write(Paragraph::of(&heading(record, index)), Pen::bold(11.0), 0.0)?;
        moves::write(&mut flow, record, style, false)?;
        if record.move_count() == 0 {
            flow.write(Paragraph::of(style.language.no_answer()), Pen::plain(9.0), 0.0)?;
        }
        flow.skip(9.0);
    }
    Ok(())
}

/// In brackets, so that a problem's number is not taken for a move's.
fn heading(record: &Record, index: usize) -> String {
    let names = [tag(record, "Title"), &players(record), tag(record, "Event")];
    let name = names.into_iter().find(|name| !name.is_empty()).unwrap_or_default();
    format!("({}) {name}", index + 1).trim_end().to_owned()
}
