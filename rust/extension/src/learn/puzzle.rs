//! Puzzles, for scripts.

use godot::prelude::*;
use xiangqi_coach::Caption;
use xiangqi_learn::{Exercise, Puzzle};

use super::exercise::XiangqiExercise;
use super::progress::today;
use crate::board::GameMain;
use crate::convert::{self, index, optional, result_classes, side_name, string};
use crate::study::XiangqiStudy;
use crate::wording;

result_classes! {
    /// What a puzzle asks.
    XiangqiPuzzleInfo {
        /// Its name in saved progress.
        id: GString,
        /// Its position.
        fen: GString,
        /// The solver's side.
        side: GString,
        /// Its difficulty from 1 to 5, or 0 if that is unknown.
        grade: i64,
        /// The solver's moves in the known solution.
        moves: i64,
        /// One of the `GOAL_` constants of `Xiangqi`.
        goal: GString,
    }

    /// The play that solves a puzzle.
    XiangqiSolution {
        /// The position that it starts from.
        fen: GString,
        /// Its moves, in ICCS.
        line: PackedStringArray,
        /// What each of them does.
        captions: PackedStringArray,
    }
}

/// Someone's go at a puzzle, with the engine judging and defending.
///
/// `begin` it on a board, and call `advance` each frame while it `is_judging`.
#[derive(GodotClass)]
#[class(no_init, base = RefCounted)]
pub(crate) struct XiangqiPuzzle {
    /// The exercise that runs it.
    #[var(no_set)]
    exercise: Gd<XiangqiExercise>,
    puzzle: Puzzle,
}

#[godot_api]
impl XiangqiPuzzle {
    /// The `get_info` of every built-in puzzle, easiest first.
    #[func]
    fn list_built_in() -> Array<Gd<XiangqiPuzzleInfo>> {
        (0..).map_while(Puzzle::built_in).map(|puzzle| describe(&puzzle)).collect()
    }

    /// A built-in puzzle by its place in that list, or null.
    #[func]
    fn built_in(number: i64) -> Option<Gd<Self>> {
        Puzzle::built_in(index(number)).map(Self::of)
    }

    /// The study's start as a composition, with its main line as the known solution. Null if the
    /// position cannot be played.
    #[func]
    fn from_study(study: Gd<XiangqiStudy>) -> Option<Gd<Self>> {
        let puzzle = Puzzle::from_record(study.bind().study.record()).ok()?;
        puzzle.game.outcome().is_none().then(|| Self::of(puzzle))
    }

    /// What the puzzle asks.
    #[func]
    fn get_info(&self) -> Gd<XiangqiPuzzleInfo> {
        describe(&self.puzzle)
    }

    /// For a mistake to retry, the name of the move that was played; otherwise empty.
    #[func]
    fn get_played(&self, notation: GString) -> GString {
        let position = self.puzzle.game.position();
        optional(self.puzzle.played.map(|mv| convert::notation(&notation).name(position, mv)))
    }

    /// The names of a built-in puzzle's themes and patterns.
    #[func]
    fn get_themes(&self) -> PackedStringArray {
        let own: Vec<_> = self.puzzle.themes.split_whitespace().collect();
        let themes = wording::themes().into_iter().filter(|(id, _)| own.contains(id));
        convert::strings(themes.map(|(_, name)| name))
    }

    /// Starts afresh on `board`, where people can then move only for the solver.
    #[func]
    fn begin(&self, board: Gd<GameMain>) {
        XiangqiExercise::begin(self.exercise.clone(), board);
    }

    /// Whether the solver has made a move that `advance` has yet to answer or take back.
    #[func]
    fn is_judging(&self, board: Gd<GameMain>) -> bool {
        self.exercise.bind().is_busy(board)
    }

    /// Has the solver's move judged, and in time replies to it or takes it back. Then it returns
    /// `"right"`, `"solved"`, `"lost"`, `"wrong"`, `"slow"` or, if the work failed, `"unjudged"`. Until
    /// then it is empty.
    #[func]
    fn advance(&self, board: Gd<GameMain>) -> GString {
        XiangqiExercise::advance(self.exercise.clone(), board)
    }

    /// Rings the piece to move or, asked again, draws the move.
    #[func]
    fn show_hint(&self, board: Gd<GameMain>) {
        XiangqiExercise::show_hint(self.exercise.clone(), board);
    }

    /// The rest of the known solution, which then counts as a miss. Null if none is known, or it is
    /// not the solver's turn.
    #[func]
    fn reveal(&self, board: Gd<GameMain>) -> Option<Gd<XiangqiSolution>> {
        let (start, line) =
            XiangqiExercise::run(self.exercise.clone(), board, |exercise, _, progress, _| {
                exercise.reveal(progress)
            })?;
        let (voice, captions) =
            (wording::voice(&"iccs".into(), None), Caption::along(&start, &line));
        let mut captions = Vec::from_iter(captions.iter().map(|caption| voice.caption(caption)));
        let point = self.puzzle.themes.split(' ').find_map(wording::point_of);
        if let Some((first, point)) = captions.first_mut().zip(point) {
            *first = format!("{first} {point}").replace("。 ", "。");
        }
        Some(Gd::from_object(XiangqiSolution {
            fen: string(start),
            line: convert::strings(line),
            captions: convert::strings(captions),
        }))
    }

    pub(crate) fn of(puzzle: Puzzle) -> Gd<Self> {
        let exercise = XiangqiExercise::of(Exercise::puzzle(puzzle.clone(), today()));
        Gd::from_object(Self { exercise, puzzle })
    }
}

fn describe(puzzle: &Puzzle) -> Gd<XiangqiPuzzleInfo> {
    Gd::from_object(XiangqiPuzzleInfo {
        id: string(&puzzle.id),
        fen: string(puzzle.game.position()),
        side: side_name(puzzle.game.position().turn()).into(),
        grade: puzzle.grade.into(),
        moves: puzzle.moves() as i64,
        goal: string(puzzle.goal),
    })
}
