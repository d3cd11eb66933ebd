//! Lessons, for scripts.

use godot::prelude::*;
use xiangqi_learn::{Lesson, Remark, Tutor};

use crate::board::GameMain;
use crate::convert::{dictionary, index};
use crate::wording::{self, look_up};

/// Someone's way through one of the built-in lessons.
///
/// `begin` it on a board, and call `advance` at the board's `move_played` and `move_rejected`, and each
/// frame while `get_state` says that it is busy.
#[derive(GodotClass)]
#[class(no_init, base = RefCounted)]
pub(crate) struct XiangqiLesson {
    tutor: Tutor,
}

#[godot_api]
impl XiangqiLesson {
    /// Each lesson's `id`, `title`, `summary`, `course`, number of `steps`, and a `piece` to stand for it.
    #[func]
    fn list_built_in() -> Array<VarDictionary> {
        let describe = |lesson: &Lesson| {
            dictionary! {
                "id": lesson.id, "title": look_up(&lesson.title), "summary": look_up(&lesson.summary),
                "steps": lesson.step_count() as i64, "piece": lesson.piece.to_string(),
                "course": lesson.course,
            }
        };
        Lesson::built_in().iter().map(describe).collect()
    }

    /// A lesson by its place in that list, or null.
    #[func]
    fn built_in(number: i64) -> Option<Gd<Self>> {
        Some(Gd::from_object(Self { tutor: Tutor::new(Lesson::built_in().get(index(number))?) }))
    }

    /// Starts the present step afresh.
    #[func(gd_self)]
    fn begin(mut this: Gd<Self>, mut board: Gd<GameMain>) {
        board.bind_mut().drive(|board, now| this.bind_mut().tutor.begin(board, now));
    }

    /// Judges what has happened on the board, and in time takes a wrong move back.
    #[func(gd_self)]
    fn advance(mut this: Gd<Self>, mut board: Gd<GameMain>) {
        board.bind_mut().act(|board, now| this.bind_mut().tutor.advance(board, now));
    }

    /// Goes on to the next step, if this one is passed and there is another.
    #[func(gd_self)]
    fn next_step(mut this: Gd<Self>, mut board: Gd<GameMain>) -> bool {
        board.bind_mut().drive(|board, now| this.bind_mut().tutor.next_step(board, now))
    }

    /// Draws a move that would pass.
    #[func(gd_self)]
    fn show_hint(this: Gd<Self>, mut board: Gd<GameMain>) {
        board.bind_mut().act(|board, _| this.bind().tutor.show_hint(board));
    }

    /// The `step` from 0, whether it is `passed`, the lesson `finished` and `advance` still `busy`, and
    /// the step's `task` and a `text` for the pupil. The `remark` on the last try is `"task"` if there was none, `"missed"`,
    /// `"refused"`, `"right"`, or `"shown"` for a refusal that the step set out to show.
    #[func]
    fn get_state(&self) -> VarDictionary {
        let (task, praise) = self.tutor.words();
        let (remark, text) = match self.tutor.remark() {
            Remark::Missed => ("missed", look_up(task)),
            Remark::Exposed => ("missed", wording::tr!("Your piece could be taken there.")),
            Remark::OnlyCheck => {
                ("missed", wording::tr!("That is check, but Black has an answer to it."))
            }
            Remark::MatedInstead => (
                "missed",
                wording::tr!("That is checkmate, which wins too. Now win without giving check."),
            ),
            Remark::Refused(why) => ("refused", wording::refusal(why)),
            Remark::Right => ("right", praise.map(look_up).unwrap_or_default()),
            Remark::Shown(why) => ("shown", wording::refusal(why)),
            _ => ("task", look_up(task)),
        };
        dictionary! {
            "step": self.tutor.step() as i64, "passed": self.tutor.is_passed(),
            "finished": self.tutor.is_finished(), "busy": self.tutor.is_busy(),
            "remark": remark, "text": text, "task": look_up(task),
        }
    }
}
