//! A study's notes and shapes, and the edits that add many moves at once.

use godot::prelude::*;
use xiangqi_app::{MergeError, StudyHome};
use xiangqi_records::{Opening, Shape, Target};
use xiangqi_rules::{Move, Setup};

use super::XiangqiStudy;
use crate::convert::{self, parse, result_classes, string, strings};
use crate::wording::{self, tr};

result_classes! {
    /// What came of pasting moves into a study.
    XiangqiMerge {
        /// The number of moves that are new to it.
        added: i64,
        /// Why the study was left as it was; otherwise empty.
        error: GString,
    }
}

#[godot_api(secondary)]
impl XiangqiStudy {
    /// The comment at the cursor, without its arrows and its evaluation.
    #[func]
    fn get_words(&self) -> GString {
        string(self.study.remarks().words)
    }

    /// Replaces those words.
    #[func]
    fn set_words(&mut self, words: GString) {
        self.study.set_words(&words.to_string());
    }

    /// The arrows and circles at the cursor, like `"Gh2e2"` and `"Re6"`. The colours are G, R, B and Y.
    #[func]
    fn get_shapes(&self) -> PackedStringArray {
        strings(self.study.remarks().shapes)
    }

    /// Draws such a shape, or takes it away if it is there.
    #[func]
    fn toggle_shape(&mut self, shape: GString) {
        match Shape::read(&shape.to_string()) {
            Some(shape) => self.study.toggle_shape(shape),
            None => godot_error!("A shape is like \"Gh2e2\" or \"Re6\", not \"{shape}\"."),
        }
    }

    /// Takes away the shapes at the cursor.
    #[func]
    fn clear_shapes(&mut self) {
        self.study.clear_shapes();
    }

    /// Marks the move at the cursor `!`, `?`, `!!`, `??`, `!?` or `?!`, as 1 to 6. Any other unmarks it.
    #[func]
    fn set_glyph(&mut self, glyph: i64) {
        self.study.assess(glyph.try_into().unwrap_or(0));
    }

    /// Adds moves in ICCS at the cursor, as far as they are legal. Says whether any is new.
    #[func]
    fn add_line(&mut self, moves: PackedStringArray) -> bool {
        let moves: Vec<Move> = moves.as_slice().iter().map_while(|text| parse(text).ok()).collect();
        self.study.add_line(&moves)
    }

    /// Adds pasted moves to the tree, where they begin.
    #[func]
    fn merge(&mut self, text: GString) -> Gd<XiangqiMerge> {
        let error = match self.study.merge(&text.to_string()) {
            Ok(added) => {
                return Gd::from_object(XiangqiMerge {
                    added: added as i64,
                    error: GString::new(),
                });
            }
            Err(MergeError::NotRecords(error)) => {
                wording::problem(&xiangqi_library::Problem::NotRecords(error))
            }
            Err(MergeError::BadGame(error)) => wording::game_error(&error),
            Err(MergeError::Flawed(warning)) => wording::record_warning(&warning),
            Err(MergeError::Refused(refusal)) => refusal.to_string(),
            Err(_) => tr!("These moves start from a position that is not in this line."),
        };
        Gd::from_object(XiangqiMerge { added: 0, error: string(error) })
    }

    /// Exchanges left and right in the whole record.
    #[func]
    fn mirror(&mut self) {
        self.study.mirror();
    }

    /// Puts the cursor where the present line reaches a position or its mirror image, if it does.
    /// In place of a FEN it takes material, like `"KRP-KR"`.
    #[func]
    fn seek(&mut self, fen: GString) -> bool {
        if let Ok(material) = parse::<xiangqi_library::Material>(&fen) {
            return self.study.seek_where(|position| material.is_on(position));
        }
        let position = parse::<Setup>(&fen).ok().and_then(|setup| setup.diagram_position().ok());
        position.is_some_and(|position| self.study.seek(&position))
    }

    /// The `code` and `name` of the opening up to the cursor; empty if there is none.
    #[func]
    fn get_opening(&self) -> VarDictionary {
        let moves = self.study.moves().take(self.study.ply());
        wording::describe_opening(
            self.study.position(0).and_then(|start| Opening::after(start, moves)),
        )
    }

    /// The whole record as PGN.
    #[func]
    fn get_pgn(&self, notation: GString) -> GString {
        let output = self.study.record().write(Target::Pgn(convert::notation(&notation)));
        string(String::from_utf8_lossy(&output.bytes))
    }

    /// Another study with the same record and cursor.
    #[func]
    fn copy(&self) -> Gd<Self> {
        let mut copy = Self::of(Default::default(), Vec::new());
        copy.bind_mut().study = self.study.clone();
        copy
    }

    /// A `copy` without evaluations, arrows and the other marks that only programs read.
    #[func]
    fn copy_without_marks(&self) -> Gd<Self> {
        let mut record = self.study.record().clone();
        record.remove_marks();
        Self::of(record, Vec::new())
    }

    /// Its id in the library; empty until it has a place there.
    #[func]
    fn get_id(&self) -> GString {
        convert::optional(self.home.as_ref().map(StudyHome::game))
    }

    /// Whether it was imported or played, and differs from the game as it came.
    #[func]
    fn can_revert(&self) -> bool {
        let original = self.home.as_ref().and_then(StudyHome::original);
        original.is_some_and(|original| original != self.study.record())
    }

    /// Brings back the game as it came. Like any edit, that is then to be saved.
    #[func]
    fn revert(&mut self) {
        if let Some(original) = self.home.as_ref().and_then(StudyHome::original) {
            self.study.replace(original.clone());
        }
    }

    /// Takes the record and the cursor of a `copy` that was made earlier.
    #[func(gd_self)]
    fn restore(mut this: Gd<Self>, copy: Gd<Self>) {
        let earlier = copy.bind().study.clone();
        this.bind_mut().study = earlier;
    }
}
