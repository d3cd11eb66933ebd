//! Repertoire drills, guessing a master's moves, and the endgame course, for scripts.

use godot::prelude::*;
use xiangqi_engine::Endgames;
use xiangqi_learn::{Ending, Exercise};

use crate::app::storage::XiangqiStorage;
use crate::board::GameMain;
use crate::convert::{self, dictionary, index, side_name};
use crate::study::XiangqiStudy;
use crate::wording::look_up;

/// Practice against a partner that judges each move. Call `advance` each frame while it `is_busy`.
#[derive(GodotClass)]
#[class(no_init, base = RefCounted)]
pub(crate) struct XiangqiExercise {
    exercise: Exercise,
}

#[godot_api]
impl XiangqiExercise {
    /// Asks for the study's moves of `side`, the missed ones again and again. Null if it has none.
    #[func]
    fn drill(study: Gd<XiangqiStudy>, side: GString) -> Option<Gd<Self>> {
        Exercise::drill(study.bind().study.record().clone(), convert::side(&side)?).map(Self::of)
    }

    /// Asks for guesses at the moves of `side` from the study's cursor on. Null if it has none.
    #[func]
    fn guess(study: Gd<XiangqiStudy>, side: GString) -> Option<Gd<Self>> {
        let study = &study.bind().study;
        Exercise::guess(study.game(usize::MAX)?, study.ply(), convert::side(&side)?).map(Self::of)
    }

    /// The endgame course: each ending's `id`, `title`, `text` and `pieces`, and whether it `is_defence`.
    #[func]
    fn list_endings() -> Array<VarDictionary> {
        let describe = |it: &Ending| {
            dictionary! {
                "id": it.id, "title": look_up(&it.title), "text": look_up(&it.text),
                "pieces": it.pieces, "is_defence": it.is_defence,
            }
        };
        Ending::built_in().iter().map(describe).collect()
    }

    /// An ending by its place in that list, or null. Its tables are kept in `folder`.
    #[func]
    fn ending(number: i64, folder: GString) -> Option<Gd<Self>> {
        let endgames = Endgames::cached_in(convert::path(&folder));
        Some(Self::of(Exercise::ending(Ending::built_in().get(index(number))?, endgames)))
    }

    /// Whether `advance` has anything to do.
    #[func]
    fn is_busy(&self, board: Gd<GameMain>) -> bool {
        self.exercise.is_busy(board.bind().board())
    }

    /// Sets the board out, judges and replies. True when `get_state` has news.
    #[func(gd_self)]
    fn advance(mut this: Gd<Self>, mut board: Gd<GameMain>, mut saves: Gd<XiangqiStorage>) -> bool {
        board.bind_mut().drive(|board, now| {
            saves
                .bind_mut()
                .store
                .change_progress(|progress| this.bind_mut().exercise.advance(board, progress, now))
        })
    }

    /// Draws a move that would be right.
    #[func(gd_self)]
    fn show_hint(mut this: Gd<Self>, mut board: Gd<GameMain>, mut saves: Gd<XiangqiStorage>) {
        board.bind_mut().act(|board, _| {
            saves
                .bind_mut()
                .store
                .change_progress(|progress| this.bind_mut().exercise.show_hint(board, progress))
        });
    }

    /// Goes on to another line, or another position.
    #[func]
    fn next_round(&mut self) {
        self.exercise.next_round();
    }

    /// The pupil's `side`, whether the round is `finished`, a `score` out of a `total`, and the
    /// `feedback`: `"preparing"` with its `readiness`, `"task"`, `"right"`, `"unrecorded"`, `"as-good"`,
    /// `"worse"` or `"spoils"`.
    #[func]
    fn get_state(&self) -> VarDictionary {
        let (it, (score, total)) = (&self.exercise, self.exercise.score());
        dictionary! {
            "side": side_name(it.side()), "finished": it.is_finished(), "readiness": it.readiness(),
            "score": score as i64, "total": total as i64, "feedback": <&str>::from(it.feedback()),
        }
    }

    /// The name of the move that was played for the pupil's last one; empty if it was taken back.
    #[func]
    fn get_answer(&self, notation: GString) -> GString {
        let answer = self.exercise.answer();
        convert::optional(answer.map(|(at, mv)| convert::notation(&notation).name(&at, mv)))
    }

    fn of(exercise: Exercise) -> Gd<Self> {
        Gd::from_object(Self { exercise })
    }
}
