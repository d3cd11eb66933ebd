//! A record open for study, for scripts.

use godot::prelude::*;
use xiangqi_play::{OutlineRow, Study, StudyHome};
use xiangqi_records::{Collection, NodeId, Record, Remarks, Warning};
use xiangqi_rules::{Position, Side};

use crate::convert::{self, dictionary, index, optional, parse, string, strings};
use crate::game_main::GameMain;
use crate::wording;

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
    outline: Vec<OutlineRow>,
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
        xiangqi_play::bare_position(&text.to_string()).map(|record| Self::of(record, Vec::new()))
    }

    /// The board's game, with PGN `tags` such as the players' names.
    #[func]
    fn from_board(board: Gd<GameMain>, tags: VarDictionary) -> Gd<Self> {
        let mut record = board.bind().board().table().to_record();
        add_tags(&mut record, &tags);
        Self::of(record, Vec::new())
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

    /// The move that ends `ply` of the present line, from 1: its `name` and `iccs`, the FEN letter of
    /// its `piece`, its `number` in the game, whether it `has_comment`, and how many `alternatives` it
    /// has. Empty for none.
    #[func]
    fn get_move(&self, ply: i64, notation: GString) -> VarDictionary {
        let (record, ply) = (self.study.record(), index(ply));
        let before = ply.checked_sub(1).and_then(|ply| self.study.position(ply));
        let Some((node, before)) = self.study.node(ply).zip(before) else {
            return VarDictionary::new();
        };
        dictionary! {
            "name": self.name(before, node, &notation),
            "iccs": optional(record.move_at(node)),
            "piece": self.piece(before, node),
            "number": before.move_number(),
            "has_comment": !Remarks::read(record.comment(node)).words.is_empty(),
            "alternatives": record.parent(node).map_or(0, |parent| record.children(parent).count() as i64 - 1),
        }
    }

    /// Whether Black makes the record's first move.
    #[func]
    fn starts_with_black(&self) -> bool {
        self.study.record().start().turn == Side::Black
    }

    /// The recorded moves from the cursor, main one first: each has its `name`, `iccs` and `piece`.
    #[func]
    fn get_continuations(&self, notation: GString) -> Array<VarDictionary> {
        let record = self.study.record();
        let describe = |node| {
            let before = self.study.position(self.study.ply())?;
            Some(dictionary! {
                "name": self.name(before, node, &notation),
                "iccs": optional(record.move_at(node)),
                "piece": self.piece(before, node),
            })
        };
        record.children(self.study.cursor()).filter_map(describe).collect()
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

    /// The comment at the cursor.
    #[func]
    fn get_comment(&self) -> GString {
        string(self.study.record().comment(self.study.cursor()))
    }

    /// Replaces the comment at the cursor.
    #[func]
    fn set_comment(&mut self, comment: GString) {
        self.study.set_comment(&comment.to_string());
    }

    /// The tags by their PGN names, in order.
    #[func]
    fn get_tags(&self) -> VarDictionary {
        let mut tags = VarDictionary::new();
        self.study.record().tags().iter().for_each(|(name, value)| tags.set(name, value));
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

    /// Writes the record as `"pgn"` or `"pgn-gbk"` in a notation, `"dhtmlxq"` or `"xqf"`. The result
    /// has an `error`, empty on success, and the `losses`: what the format could not hold. A failure
    /// leaves an existing file as it was.
    #[func]
    fn save(&self, path: GString, format: GString, notation: GString) -> VarDictionary {
        let target = match convert::target(&format, &notation) {
            Ok(target) => target,
            Err(error) => return dictionary! { "error": error, "losses": PackedStringArray::new() },
        };
        let output = self.study.record().write(target);
        let error = optional(convert::write(&path, &output.bytes).err().map(wording::not_written));
        dictionary! { "error": error, "losses": strings(output.losses.iter().map(wording::loss)) }
    }

    pub(crate) fn of(record: Record, warnings: Vec<Warning>) -> Gd<Self> {
        Gd::from_object(Self {
            study: Study::new(record),
            warnings,
            home: None,
            outline: Vec::new(),
        })
    }

    pub(crate) fn at_home(record: Record, warnings: Vec<Warning>, home: StudyHome) -> Gd<Self> {
        let mut study = Self::of(record, warnings);
        study.bind_mut().home = Some(home);
        study
    }

    fn piece(&self, before: &Position, node: NodeId) -> GString {
        let piece = self.study.record().move_at(node).and_then(|mv| before.piece_at(mv.from));
        optional(piece.map(|piece| piece.letter()))
    }

    fn name(&self, before: &Position, node: NodeId, notation: &GString) -> String {
        let record = self.study.record();
        let name = record.move_at(node).map(|mv| convert::notation(notation).name(before, mv));
        name.unwrap_or_default()
            + record.glyphs(node).first().map_or("", |&glyph| glyph_text(glyph))
    }
}

// After the primary `#[godot_api]` block, which must be expanded first.
mod editing;
mod outline;

pub(crate) fn glyph_text(glyph: u8) -> &'static str {
    ["", "!", "?", "!!", "??", "!?", "?!"].get(usize::from(glyph)).unwrap_or(&"")
}

/// The game's own tags, such as the date on which it was begun, stand.
pub(crate) fn add_tags(record: &mut Record, tags: &VarDictionary) {
    for (name, value) in
        tags.iter_shared().map(|(name, value)| (name.to_string(), value.to_string()))
    {
        if record.tags().get(&name).is_none() {
            record.tags_mut().set(&name, value);
        }
    }
}
