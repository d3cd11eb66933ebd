//! The exercise loop for scripts, and the endings, drills and guessing that need nothing more.

use std::time::Instant;

use godot::prelude::*;
use xiangqi_engine::Endgames;
use xiangqi_learn::{EndgameLesson, Exercise, Progress, Verdict};
use xiangqi_play::Board;

use super::progress::today;
use crate::app::storage::XiangqiStorage;
use crate::board::GameMain;
use crate::convert::{self, index, optional, result_classes, side_name, string};
use crate::study::XiangqiStudy;
use crate::wording::{self, look_up, tr};

result_classes! {
    /// Where an exercise stands.
    XiangqiExerciseState {
        /// The pupil's side.
        side: GString,
        /// The word on the last try: one of the `VERDICT_` constants of `Xiangqi`.
        verdict: GString,
        /// Whether that verdict is praise.
        is_good: bool,
        /// Whether there has been a hint or a wrong move: one of the `SOLVE_` constants of `Xiangqi`.
        solve: GString,
        /// Whether the position is still being worked out.
        is_preparing: bool,
        /// How far that has come, from 0 to 1.
        readiness: f32,
        /// Whether a move waits for its verdict.
        is_judging: bool,
        /// Whether the round has ended.
        is_over: bool,
        /// Whether it has ended, and is not lost.
        is_passed: bool,
        /// A lesson's earlier steps, a puzzle's moves that are made, the moves for which an ending has
        /// been held, a repertoire's known moves, or the good guesses.
        score: i64,
        /// What `score` is out of; 0 if nothing is counted.
        total: i64,
    }

    /// An ending of the endgame course, in the player's language.
    XiangqiEndingInfo {
        /// Its name in saved progress.
        id: GString,
        /// A few words.
        title: GString,
        /// How to go about it.
        text: GString,
        /// Whether the pupil must hold a draw, rather than win.
        is_defence: bool,
    }
}

/// Practice on a board, in which each move is judged, and then answered or taken back.
///
/// `begin` it on a board. Call `advance` at the board's `move_played` and `move_rejected`, and at each
/// frame while it `is_busy`. A `XiangqiPuzzle` and a `XiangqiLesson` each have one as their `exercise`.
#[derive(GodotClass)]
#[class(no_init, base = RefCounted)]
pub(crate) struct XiangqiExercise {
    storage: Option<Gd<XiangqiStorage>>,
    pub(super) exercise: Exercise,
}

#[godot_api]
impl XiangqiExercise {
    /// Asks for the study's moves of `side`, the missed ones again and again. Null if it has none.
    #[func]
    fn drill(study: Gd<XiangqiStudy>, side: GString) -> Option<Gd<Self>> {
        let study = study.bind();
        let source = study.home.as_ref().map(|home| home.game().to_string());
        Exercise::drill(study.study.record().clone(), convert::side(&side)?, source).map(Self::of)
    }

    /// Asks for guesses at the moves of `side` from the study's cursor on. Null if it has none.
    #[func]
    fn guess(study: Gd<XiangqiStudy>, side: GString) -> Option<Gd<Self>> {
        let study = &study.bind().study;
        Exercise::guess(study.game(usize::MAX)?, study.ply(), convert::side(&side)?).map(Self::of)
    }

    /// The endgame course.
    #[func]
    fn list_endings() -> Array<Gd<XiangqiEndingInfo>> {
        let describe = |ending: &EndgameLesson| XiangqiEndingInfo {
            id: string(&ending.id),
            title: string(look_up(&ending.title)),
            text: string(look_up(&ending.text)),
            is_defence: ending.is_defence,
        };
        EndgameLesson::built_in().iter().map(describe).map(Gd::from_object).collect()
    }

    /// An ending by its place in that list, or null. Its tables are kept in `folder`.
    #[func]
    fn ending(number: i64, folder: GString) -> Option<Gd<Self>> {
        let endings = EndgameLesson::built_in();
        let Some(ending) = endings.get(index(number)) else {
            godot_error!("An ending's number is from 0 to {}, not {number}.", endings.len() - 1);
            return None;
        };
        Some(Self::of(Exercise::ending(ending, Endgames::cached_in(convert::path(&folder)))))
    }

    /// Has what the pupil does recorded in the progress that `saves` keeps. Otherwise none of it is.
    #[func]
    fn record_in(&mut self, saves: Gd<XiangqiStorage>) {
        self.exercise.use_endgames(Endgames::cached_in(saves.bind().store.endgames_folder()));
        self.storage = Some(saves);
    }

    /// Starts a round on `board`, where people can then move only for the pupil. A puzzle or a lesson's
    /// step starts again, a drill goes on to another line, and an ending to another position. It sets the
    /// board's players, rules and clock, so set those again before a game of your own.
    #[func(gd_self)]
    pub(super) fn begin(this: Gd<Self>, board: Gd<GameMain>) {
        Self::run(this, board, |exercise, board, progress, now| {
            exercise.begin(board, progress, now)
        });
    }

    /// Whether `advance` has anything to do.
    #[func]
    pub(super) fn is_busy(&self, board: Gd<GameMain>) -> bool {
        self.exercise.is_busy(board.bind().board())
    }

    /// Has the pupil's move judged, and in time replies to it or takes it back. When a try has just
    /// been judged, it returns one of the `VERDICT_` constants of `Xiangqi`; otherwise it is empty.
    #[func(gd_self)]
    pub(super) fn advance(this: Gd<Self>, board: Gd<GameMain>) -> GString {
        let verdict = Self::run(this, board, |exercise, board, progress, now| {
            let verdict = exercise.advance(board, progress, now);
            if verdict.is_some_and(Verdict::is_good) {
                progress.note_practice(today());
            }
            verdict
        });
        optional(verdict.map(<&str>::from))
    }

    /// Draws a move that would be right. A puzzle first rings the piece, and draws it when asked again.
    #[func(gd_self)]
    pub(super) fn show_hint(this: Gd<Self>, board: Gd<GameMain>) {
        Self::run(this, board, |exercise, board, progress, _| exercise.show_hint(board, progress));
    }

    /// Where the exercise stands now.
    #[func]
    fn get_state(&self) -> Gd<XiangqiExerciseState> {
        let exercise = &self.exercise;
        let (score, total) = exercise.score();
        Gd::from_object(XiangqiExerciseState {
            side: side_name(exercise.side()).into(),
            verdict: <&str>::from(exercise.verdict()).into(),
            is_good: exercise.verdict().is_good(),
            solve: string(exercise.solve()),
            is_preparing: exercise.readiness().is_some(),
            readiness: exercise.readiness().unwrap_or(1.0),
            is_judging: exercise.is_judging(),
            is_over: exercise.is_over(),
            is_passed: exercise.is_passed(),
            score: score as i64,
            total: total as i64,
        })
    }

    /// In an ending, what the move that a hint has drawn on `board` is for; otherwise empty.
    #[func]
    fn get_idea(&self, board: Gd<GameMain>) -> GString {
        let idea = self.exercise.idea(board.bind().board());
        optional(idea.map(|idea| wording::ending_idea(idea, self.exercise.side())))
    }

    /// The name of the move that was played for the pupil's last one; empty if it was taken back.
    #[func]
    fn get_answer(&self, notation: GString) -> GString {
        let answer = self.exercise.answer();
        optional(answer.map(|(position, mv)| convert::notation(&notation).name(&position, mv)))
    }

    /// What is wrong with the last move in a puzzle, without giving the right one away, or what it
    /// loses in an ending. Otherwise it is empty.
    #[func]
    fn get_refutation(&self) -> GString {
        let voice = wording::voice(&"iccs".into(), Some(self.exercise.side()));
        match (self.exercise.refutation(), self.exercise.punishment()) {
            (Some(why), _) if why.findings.is_empty() => string(tr!("There is a stronger move.")),
            (Some(why), _) => string(voice.explanation(why)),
            (None, Some((position, reply))) => optional(wording::punishment(&position, reply)),
            (None, None) => GString::new(),
        }
    }
}

impl XiangqiExercise {
    pub(super) fn of(exercise: Exercise) -> Gd<Self> {
        Gd::from_object(Self { storage: None, exercise })
    }

    /// The board emits its signals after `work`, when listeners can use the exercise and the storage.
    pub(super) fn run<T>(
        mut this: Gd<Self>,
        mut board: Gd<GameMain>,
        work: impl FnOnce(&mut Exercise, &mut Board, &mut Progress, Instant) -> T,
    ) -> T {
        board.bind_mut().drive(|board, now| {
            let Self { storage, exercise } = &mut *this.bind_mut();
            match storage {
                Some(storage) => storage
                    .bind_mut()
                    .store
                    .change_progress(|progress| work(exercise, board, progress, now)),
                None => work(exercise, board, &mut Progress::default(), now),
            }
        })
    }
}
