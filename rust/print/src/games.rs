//! Whole games, with their notes and diagrams.

use xiangqi_records::Record;

use crate::document::{Document, Pen};
use crate::error::check_count;
use crate::flow::{Flow, Paragraph};
use crate::words::{joined, players, tag};
use crate::{Fonts, PrintError, Printout, Style, moves};

/// The games one after another in two columns, with their comments and variations. There is a diagram
/// of an unusual start, of commented moves that are not too close together, and of the end.
pub fn games(records: &[Record], style: &Style, fonts: Fonts<'_>) -> Result<Printout, PrintError> {
    check_count(records.len())?;
    let mut document = Document::new(style, fonts)?;
    let mut flow = Flow::new(&mut document, style.title.clone())?;
    for record in records {
        flow.make_room(80.0)?;
        let names = joined(&[tag(record, "Title"), &players(record)], " · ");
        if names != style.title {
            flow.write(Paragraph::of(&names), Pen::bold(12.0), 0.0)?;
        }
        let occasion = joined(&["Event", "Site", "Date"].map(|name| tag(record, name)), " · ");
        flow.write(Paragraph::of(&occasion), Pen::plain(9.0), 0.0)?;
        flow.skip(4.0);
        if record.start() != Record::default().start() {
            flow.draw(record.start(), style.language.to_move(record.start().turn))?;
        }
        moves::write(&mut flow, record, style, true)?;
        flow.write(Paragraph::of(style.language.result(record)), Pen::bold(10.0), 0.0)?;
        flow.skip(16.0);
    }
    document.finish()
}
