//! A study's main line as a score sheet, for scripts.

use godot::prelude::*;
use xiangqi_records::{Change, Correction, NodeId, Notation, Sheet, SheetError, limits};
use xiangqi_rules::Side;

use super::XiangqiStudy;
use crate::convert::{self, count, index, optional, parse, result_classes, string};
use crate::wording::{self, tr};

result_classes! {
    /// A move on a score sheet, or the blank after the last.
    XiangqiSheetMove {
        /// In the sheet's notation if it is played, and otherwise as it was written.
        name: GString,
        /// Like `"h2e2"`; empty if it is not played.
        iccs: GString,
        /// The FEN letter of the piece that moves; empty if it is not played.
        piece: GString,
        /// Its number in the game.
        number: i64,
    }
    /// A completion of what is being typed, or a correction.
    XiangqiSheetOffer {
        /// What it would write or do.
        text: GString,
        /// Its move like `"h2e2"`, if that is one of the position at the cursor.
        iccs: GString,
        /// For a correction, how many moves would still not be played.
        unplayed: i64,
    }
}

/// A study's main line as written moves, of which any can be replaced, inserted or deleted while the
/// rest stays. Each change is made to the study too, whose cursor follows the sheet's.
///
/// A method that changes the moves returns a sentence if it could not, and otherwise nothing.
#[derive(GodotClass)]
#[class(no_init, base = RefCounted)]
pub(crate) struct XiangqiSheet {
    sheet: Sheet,
    study: Gd<XiangqiStudy>,
    notation: Notation,
    cursor: usize,
    corrections: Vec<Correction>,
}

#[godot_api]
impl XiangqiSheet {
    /// Opens with the cursor on the first illegal move or, without one, after the study's. Null if no
    /// move can be played from the study's start, or it has more than 1,000 moves.
    #[func]
    fn open(study: Gd<XiangqiStudy>, notation: GString) -> Option<Gd<Self>> {
        let notation = convert::notation(&notation);
        let sheet = Sheet::of(study.bind().study.record().clone(), notation).ok()?;
        let cursor = if sheet.flaw().is_some() { sheet.played() } else { study.bind().study.ply() };
        let mut opened = Self { corrections: sheet.corrections(), sheet, study, notation, cursor };
        // A move that was added on the board may have made the rest legal.
        if opened.sheet.played() > opened.study.bind().study.record().main_line().count() {
            opened.finish_change(Ok(cursor));
        }
        opened.go_to(cursor as i64);
        Some(Gd::from_object(opened))
    }

    /// Whether `text` is one move or a result, so that a space after it can only end it.
    #[func]
    fn is_whole_move(text: GString) -> bool {
        Sheet::is_whole_move(&text.to_string())
    }

    /// Whether `text` is a bare list of moves, and not a record with tags or notes.
    #[func]
    fn is_move_list(text: GString) -> bool {
        Sheet::is_move_list(&text.to_string())
    }

    /// The number of written moves.
    #[func]
    fn get_count(&self) -> i64 {
        self.sheet.len() as i64
    }

    /// How many of them can be played, which is also the index of the first that cannot.
    #[func]
    fn get_played(&self) -> i64 {
        self.sheet.played() as i64
    }

    /// Why that one cannot be played; empty if all can.
    #[func]
    fn get_flaw(&self) -> GString {
        optional(self.sheet.flaw().map(wording::move_error))
    }

    /// The index, from 0, of the move that is written next.
    #[func]
    fn get_cursor(&self) -> i64 {
        self.cursor as i64
    }

    /// Moves the cursor, as far as the blank after the last move.
    #[func]
    fn go_to(&mut self, ply: i64) {
        self.cursor = count(ply).min(self.sheet.len());
        let study = &mut self.study.bind_mut().study;
        study.select(NodeId::ROOT);
        study.go_to(self.cursor);
    }

    /// The move with an index.
    #[func]
    fn get_move(&self, ply: i64) -> Gd<XiangqiSheetMove> {
        let (mv, position) = (self.sheet.move_at(index(ply)), self.sheet.position(index(ply)));
        let piece = mv.zip(position).and_then(|(mv, position)| position.piece_at(mv.from));
        Gd::from_object(XiangqiSheetMove {
            name: optional(self.sheet.name(index(ply))),
            iccs: optional(mv),
            piece: optional(piece.map(|piece| piece.letter())),
            number: self.sheet.turn(index(ply)).0.into(),
        })
    }

    /// The legal moves at the cursor that `text` names, or begins to name.
    #[func]
    fn complete(&self, text: GString) -> Array<Gd<XiangqiSheetOffer>> {
        let Some(position) = self.sheet.position(self.cursor) else { return Array::new() };
        let offer = |mv| {
            let text = string(self.notation.name(position, mv));
            Gd::from_object(XiangqiSheetOffer { text, iccs: string(mv), unplayed: 0 })
        };
        self.sheet.completions(self.cursor, &text.to_string()).into_iter().map(offer).collect()
    }

    /// The changes that get past the first illegal move, the likeliest first.
    #[func]
    fn get_corrections(&self) -> Array<Gd<XiangqiSheetOffer>> {
        self.corrections.iter().filter_map(|correction| self.describe(correction)).collect()
    }

    /// Makes one of those.
    #[func]
    fn correct(&mut self, row: i64) -> GString {
        if let Some(correction) = self.corrections.get(index(row)) {
            self.sheet.correct(correction);
        }
        self.finish_change(Ok(self.sheet.played()))
    }

    /// Writes the moves of `text` at the cursor, legal or not, and steps past them.
    #[func]
    fn write(&mut self, text: GString) -> GString {
        let written = self.sheet.write(self.cursor, &text.to_string());
        self.finish_change(written)
    }

    /// The same for a legal move like `"h2e2"`.
    #[func]
    fn play(&mut self, iccs: GString) -> GString {
        let Ok(mv) = parse(&iccs) else { return string(tr!("This is not a move.")) };
        let played = self.sheet.play(self.cursor, mv);
        self.finish_change(played.map(|()| self.cursor + 1))
    }

    /// Makes room at the cursor for a missing move.
    #[func]
    fn insert(&mut self) -> GString {
        let inserted = self.sheet.insert(self.cursor);
        self.finish_change(inserted.map(|()| self.cursor))
    }

    /// Takes out the move at the cursor or, on the blank, the last one.
    #[func]
    fn delete(&mut self) -> GString {
        self.sheet.delete(self.cursor.min(self.sheet.len().saturating_sub(1)));
        self.finish_change(Ok(self.cursor))
    }

    /// Takes back the latest change to the moves.
    #[func]
    fn undo(&mut self) -> GString {
        let cursor = self.sheet.undo().unwrap_or(self.cursor);
        self.finish_change(Ok(cursor))
    }

    /// Like `XiangqiStudy.set_tag`.
    #[func]
    fn set_tag(&mut self, name: GString, value: GString) {
        let (name, value) = (name.to_string(), value.to_string());
        self.study.bind_mut().study.set_tag(&name, &value);
        *self.sheet.tags_mut() = self.study.bind().study.record().tags().clone();
    }

    /// Takes the new cursor, and brings the study up to date.
    fn finish_change(&mut self, cursor: Result<usize, SheetError>) -> GString {
        let Ok(cursor) = cursor else {
            let most = limits::SHEET_PLIES / 2;
            return string(tr!("A score sheet holds up to {count} moves.", count = most));
        };
        self.corrections = self.sheet.corrections();
        self.study.bind_mut().rewrite(self.sheet.to_record());
        self.go_to(cursor as i64);
        GString::new()
    }

    fn describe(&self, correction: &Correction) -> Option<Gd<XiangqiSheetOffer>> {
        let (position, old) =
            (self.sheet.position(correction.index)?, self.sheet.name(correction.index)?);
        let name = |mv| self.notation.name(position, mv);
        let (change, mv) = match correction.change {
            Change::Replace(mv) => (format!("{old} → {}", name(mv)), Some(mv)),
            Change::Insert(mv) => (tr!("Insert {name}", name = name(mv)), Some(mv)),
            Change::Delete => (tr!("Delete {name}", name = old), None),
        };
        let dots = if position.turn() == Side::Red { "." } else { "…" };
        Some(Gd::from_object(XiangqiSheetOffer {
            text: string(format!("{}{dots} {change}", position.move_number())),
            iccs: optional(mv.filter(|_| correction.index == self.cursor)),
            unplayed: correction.unplayed as i64,
        }))
    }
}
