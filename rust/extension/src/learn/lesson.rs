//! Lessons, for scripts.

use godot::prelude::*;
use xiangqi_learn::{Exercise, Lesson, Miss, Verdict};

use super::exercise::XiangqiExercise;
use crate::board::GameMain;
use crate::convert::{index, optional, result_classes, string};
use crate::wording::{self, look_up, tr};

result_classes! {
    /// A built-in lesson, in the player's language.
    XiangqiLessonInfo {
        /// Its name in saved progress.
        id: GString,
        /// A few words.
        title: GString,
        /// One short line.
        summary: GString,
        /// `"rules"`, `"basics"`, `"tactics"` or `"mates"`.
        course: GString,
        /// Whether it is the last of its course.
        ends_course: bool,
        /// The FEN letter of the piece that stands for it.
        piece: GString,
        /// The position that it opens with.
        fen: GString,
        /// The number of its steps.
        steps: i64,
    }

    /// Where a lesson stands, with the words to show.
    XiangqiLessonState {
        /// The present step, from 0.
        step: i64,
        /// Whether the pupil may go on.
        passed: bool,
        /// Whether the last step is passed.
        finished: bool,
        /// From 1 to 3: what the lesson earns if it ends now.
        stars: i64,
        /// Whether a wrong move waits for `advance` to take it back.
        busy: bool,
        /// The word on the last try: one of the `VERDICT_` constants of `Xiangqi`.
        remark: GString,
        /// What to tell the pupil now.
        text: GString,
        /// What the step asks for.
        task: GString,
    }
}

/// Someone's way through one of the built-in lessons.
///
/// `begin` it on a board, and call `advance` at the board's `move_played` and `move_rejected`, and each
/// frame while `get_state` says that it is busy.
#[derive(GodotClass)]
#[class(no_init, base = RefCounted)]
pub(crate) struct XiangqiLesson {
    /// The exercise that runs it.
    #[var(no_set)]
    exercise: Gd<XiangqiExercise>,
    lesson: &'static Lesson,
}

#[godot_api]
impl XiangqiLesson {
    /// Every lesson, in order.
    #[func]
    fn list_built_in() -> Array<Gd<XiangqiLessonInfo>> {
        Lesson::built_in().iter().map(describe).collect()
    }

    /// One entry of that list, or null.
    #[func]
    fn describe_built_in(number: i64) -> Option<Gd<XiangqiLessonInfo>> {
        Lesson::built_in().get(index(number)).map(describe)
    }

    /// A lesson by its place in that list, or null.
    #[func]
    fn built_in(number: i64) -> Option<Gd<Self>> {
        let lesson = Lesson::built_in().get(index(number))?;
        Some(Gd::from_object(Self {
            exercise: XiangqiExercise::of(Exercise::lesson(lesson)),
            lesson,
        }))
    }

    /// Starts the present step afresh.
    #[func]
    fn begin(&self, board: Gd<GameMain>) {
        XiangqiExercise::begin(self.exercise.clone(), board);
    }

    /// Judges what has happened on the board, and in time takes a wrong move back.
    #[func]
    fn advance(&self, board: Gd<GameMain>) {
        XiangqiExercise::advance(self.exercise.clone(), board);
    }

    /// Goes on to the next step, if this one is passed and there is another.
    #[func]
    fn next_step(&self, board: Gd<GameMain>) -> bool {
        XiangqiExercise::run(self.exercise.clone(), board, |exercise, board, progress, now| {
            exercise.next_step(board, progress, now)
        })
    }

    /// Draws a move that would pass.
    #[func]
    fn show_hint(&self, board: Gd<GameMain>) {
        XiangqiExercise::show_hint(self.exercise.clone(), board);
    }

    /// Where the lesson stands now.
    #[func]
    fn get_state(&self) -> Gd<XiangqiLessonState> {
        let exercise = &self.exercise.bind().exercise;
        let (step, steps) = exercise.score();
        let (task, praise) = self.lesson.words(step).unwrap_or_default();
        let text = match exercise.verdict() {
            Verdict::Missed(Miss::Exposed) => tr!("Your piece could be taken there."),
            Verdict::Missed(Miss::OnlyCheck) => {
                tr!("That is check, but Black has an answer to it.")
            }
            Verdict::Missed(Miss::MatedInstead) => {
                tr!("That is checkmate, which wins too. Now win without giving check.")
            }
            Verdict::Missed(Miss::StalematedInstead) => {
                tr!("Black has no move, which wins too. Now win with a check.")
            }
            Verdict::Refused(why) | Verdict::Shown(why) => wording::refusal(why),
            Verdict::Right => praise.map(look_up).unwrap_or_default(),
            _ => look_up(task),
        };
        Gd::from_object(XiangqiLessonState {
            step: step as i64,
            passed: exercise.is_passed(),
            finished: exercise.is_passed() && step + 1 == steps,
            stars: exercise.stars().into(),
            busy: exercise.is_taking_back(),
            remark: <&str>::from(exercise.verdict()).into(),
            text: string(text),
            task: string(look_up(task)),
        })
    }
}

fn describe(lesson: &Lesson) -> Gd<XiangqiLessonInfo> {
    Gd::from_object(XiangqiLessonInfo {
        id: string(&lesson.id),
        title: string(look_up(&lesson.title)),
        summary: string(look_up(&lesson.summary)),
        course: string(&lesson.course),
        ends_course: lesson.ends_course(),
        piece: string(lesson.piece),
        fen: optional(lesson.start()),
        steps: lesson.step_count() as i64,
    })
}
