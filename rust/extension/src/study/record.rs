//! A record open for study, for scripts.

use godot::prelude::*;
use xiangqi_app::{Opened, OutlineRow, Study, StudyHome};
use xiangqi_play::{Diagram, Job, Tool};
pub(super) use xiangqi_records::glyph_text;
use xiangqi_records::{Collection, NodeId, Record, Remarks, Warning};
use xiangqi_rules::{Game, Position, Side};

use crate::board::GameMain;
use crate::convert::{self, index, optional, parse, result_classes, string, strings};
use crate::files::Place;
use crate::task::XiangqiTask;
use crate::wording;

result_classes! {
    /// A move of a study.
    XiangqiMove {
        /// In the notation that was asked for, with any mark such as `!?`.
        name: GString,
        /// Like `"h2e2"`.
        iccs: GString,
        /// The FEN letter of the piece that moves.
        piece: GString,
        /// Its number in the game.
        number: i64,
        /// Whether it is Red's.
        is_red: bool,
        /// Whether the cursor is just after it.
        is_current: bool,
        /// Whether there are words to it.
        has_comment: bool,
        /// How many other moves are recorded in its place.
        alternatives: i64,
        /// For `XiangqiStudy.go_to_node`.
        node: i64,
    }
}

/// A game with its variations, comments and tags, and a cursor on one line of it.
///
/// Show the cursor's position with `GameMain.show_study`. Notations are named as in
/// `GameMain.get_moves`.
#[derive(GodotClass)]
#[class(no_init, base = RefCounted)]
pub(crate) struct XiangqiStudy {
    pub(crate) study: Study,
    warnings: Vec<Warning>,
    /// Where in the library its edits go.
    pub(crate) home: Option<StudyHome>,
    pub(super) outline: Vec<OutlineRow>,
}

#[godot_api]
impl XiangqiStudy {
    /// A study without moves, from a position or, if `fen` is empty, the usual start. Null if `fen`
    /// cannot be read.
    #[func]
    fn from_fen(fen: GString) -> Option<Gd<Self>> {
        let record =
            if fen.is_empty() { Record::default() } else { Record::new(parse(&fen).ok()?) };
        Some(Self::of(record, Vec::new()))
    }

    /// The first game in the content of a file of any known format, or null if it has none.
    #[func]
    fn from_bytes(bytes: PackedByteArray) -> Option<Gd<Self>> {
        let entry = Collection::open(bytes.to_vec()).ok()?.games().find_map(Result::ok)?;
        Some(Self::of(entry.record, entry.warnings))
    }

    /// A study of pasted `text` that is a position and nothing more; otherwise null.
    #[func]
    fn from_bare_position(text: GString) -> Option<Gd<Self>> {
        xiangqi_app::bare_position(&text.to_string()).map(|record| Self::of(record, Vec::new()))
    }

    /// The board's game.
    #[func]
    fn from_board(board: Gd<GameMain>) -> Gd<Self> {
        Self::of(board.bind().board().table().to_record(), Vec::new())
    }

    /// What was wrong in the file, each with its place.
    #[func]
    fn get_warnings(&self) -> PackedStringArray {
        strings(self.warnings.iter().map(wording::record_warning))
    }

    /// Whether one of those is about the file's encoding.
    #[func]
    fn may_be_misread(&self) -> bool {
        self.warnings.iter().any(|warning| warning.kind.is_about_encoding())
    }

    /// Whether the main line stops at an illegal move. A `XiangqiSheet` has the rest.
    #[func]
    fn is_cut_short(&self) -> bool {
        self.study.record().is_cut_short()
    }

    /// Whether it is a game of Jieqi.
    #[func]
    fn is_jieqi(&self) -> bool {
        self.study.record().is_jieqi()
    }

    /// The number of moves in the whole tree.
    #[func]
    fn get_move_count(&self) -> i64 {
        self.study.record().move_count() as i64
    }

    /// The number of moves in the present line.
    #[func]
    fn get_line_length(&self) -> i64 {
        self.study.line_length() as i64
    }

    /// The number of moves before the cursor.
    #[func]
    fn get_ply(&self) -> i64 {
        self.study.ply() as i64
    }

    /// Moves the cursor along the present line, stopping at its ends.
    #[func]
    fn go_to(&mut self, ply: i64) {
        self.study.go_to(convert::count(ply));
    }

    /// Whether the cursor is on the main line.
    #[func]
    fn is_on_main_line(&self) -> bool {
        self.study.is_on_main_line()
    }

    /// Whether the present line leaves the main line, before the cursor or after it.
    #[func]
    fn is_in_variation(&self) -> bool {
        self.study.is_in_variation()
    }

    /// Takes up the main line, where the present line left it or else at the cursor.
    #[func]
    fn leave_variation(&mut self) {
        self.study.leave_variation();
    }

    /// The move that ends `ply` of the present line, from 1; null for none.
    #[func]
    fn get_move(&self, ply: i64, notation: GString) -> Option<Gd<XiangqiMove>> {
        let before = self.study.position(index(ply).checked_sub(1)?)?;
        self.describe(before, self.study.node(index(ply))?, &notation)
    }

    /// Whether Black makes the record's first move.
    #[func]
    fn starts_with_black(&self) -> bool {
        self.study.record().start().turn == Side::Black
    }

    /// The recorded moves from the cursor, the main one first.
    #[func]
    fn get_continuations(&self, notation: GString) -> Array<Gd<XiangqiMove>> {
        let describe =
            |node| self.describe(self.study.position(self.study.ply())?, node, &notation);
        self.study.record().children(self.study.cursor()).filter_map(describe).collect()
    }

    /// Plays a move at the cursor, and says whether it is new to the tree. An illegal one does nothing.
    #[func]
    fn play(&mut self, iccs: GString) -> bool {
        parse(&iccs).is_ok_and(|mv| self.study.play(mv) == Ok(true))
    }

    /// Makes the line through the cursor the main line.
    #[func]
    fn promote(&mut self) {
        self.study.promote();
    }

    /// Deletes the move at the cursor and all that follows from it.
    #[func]
    fn delete_move(&mut self) -> bool {
        self.study.delete()
    }

    /// Brings back what was deleted, if that was the last edit.
    #[func]
    fn undo_deletion(&mut self) -> bool {
        self.study.undo_deletion()
    }

    /// The tags by their PGN names, in order.
    #[func]
    fn get_tags(&self) -> VarDictionary {
        let mut tags = VarDictionary::new();
        for (name, value) in self.study.record().tags().iter() {
            tags.set(name, value);
        }
        tags
    }

    /// Sets a tag or, given no text, removes it.
    #[func]
    fn set_tag(&mut self, name: GString, value: GString) {
        self.study.set_tag(&name.to_string(), &value.to_string());
    }

    /// The main line as numbered moves, for the clipboard.
    #[func]
    fn get_move_list(&self, notation: GString) -> GString {
        string(self.study.record().move_list(convert::notation(&notation)))
    }

    /// Writes the record as `"pgn"` or `"pgn-gbk"` in a notation, `"dhtmlxq"` or `"xqf"`. The task's
    /// result has a sentence for each thing that the format could not hold. A failure leaves an
    /// existing file as it was.
    #[func]
    fn save(&self, path: GString, format: GString, notation: GString) -> Gd<XiangqiTask> {
        let target = match convert::target(&format, &notation) {
            Ok(target) => target,
            Err(error) => return XiangqiTask::refused(error),
        };
        let (record, place) = (self.study.record().clone(), Place::of(&path));
        let job = Job::start(move |_| {
            let output = record.write(target);
            place.write(output.bytes).map(|()| output.losses)
        });
        XiangqiTask::of(job, |losses| {
            Ok(strings(losses.map_err(wording::not_written)?.iter().map(wording::loss)))
        })
    }

    pub(crate) fn of(record: Record, warnings: Vec<Warning>) -> Gd<Self> {
        Gd::from_object(Self {
            study: Study::new(record),
            warnings,
            home: None,
            outline: Vec::new(),
        })
    }

    pub(crate) fn opened(game: Opened) -> Gd<Self> {
        let mut study = Self::of(game.record, game.warnings);
        study.bind_mut().home = Some(game.home);
        study
    }

    /// Takes the record of a sheet, which has dealt with what the file's illegal moves gave warning of.
    pub(super) fn rewrite(&mut self, record: Record) {
        self.study.replace(record);
        self.warnings.clear();
    }

    /// None if the record starts from a diagram that cannot be played.
    pub(crate) fn game_to_cursor(&self) -> Option<Game> {
        self.study.game(self.study.ply())
    }

    pub(super) fn describe(
        &self,
        before: &Position,
        node: NodeId,
        notation: &GString,
    ) -> Option<Gd<XiangqiMove>> {
        let record = self.study.record();
        let mv = record.move_at(node)?;
        let glyph = record.glyphs(node).first().map_or("", |&glyph| glyph_text(glyph));
        Some(Gd::from_object(XiangqiMove {
            name: string(convert::notation(notation).name(before, mv) + glyph),
            iccs: string(mv),
            piece: optional(before.piece_at(mv.from).map(|piece| piece.letter())),
            number: before.move_number().into(),
            is_red: before.turn() == Side::Red,
            is_current: node == self.study.cursor(),
            has_comment: !Remarks::read(record.comment(node)).words.is_empty(),
            alternatives: record.children(record.parent(node)?).count() as i64 - 1,
            node: u32::from(node).into(),
        }))
    }
}

#[godot_api(secondary)]
impl GameMain {
    /// Shows the position at a study's cursor, ready for the next move.
    #[func]
    fn show_study(&mut self, study: Option<Gd<XiangqiStudy>>) {
        let Some(study) = study else {
            godot_error!("show_study was given null. The study's file may have held no game.");
            return;
        };
        let (game, setup) = (study.bind().game_to_cursor(), *study.bind().study.record().start());
        match game {
            Some(game) => self.start(game),
            None => self.act(|board, now| board.edit(Diagram { setup, tool: Tool::Look }, now)),
        }
    }
}
