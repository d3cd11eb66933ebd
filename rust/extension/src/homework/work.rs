//! One homework and a pupil's tries at it, for scripts.

use godot::prelude::*;
use xiangqi_homework::{Homework, HomeworkError, MOST_PROBLEMS};
use xiangqi_learn::{Goal, Puzzle};
use xiangqi_rules::Move;

use crate::convert::{index, parse, result_classes, string};
use crate::files;
use crate::learn::puzzle::XiangqiPuzzle;
use crate::task::XiangqiTask;
use crate::wording::tr;

result_classes! {
    /// A problem of a homework, and how one pupil has done in it.
    XiangqiProblem {
        /// Its name, which may be empty.
        title: GString,
        /// Whether it is solved.
        is_solved: bool,
        /// Whether a wrong move was made in it.
        has_wrong_moves: bool,
    }
}

/// A teacher's problems, with a pupil's tries at them. `XiangqiDatabase.make_homework` makes one.
#[derive(GodotClass)]
#[class(no_init, base = RefCounted)]
pub(crate) struct XiangqiHomework {
    homework: Homework,
}

#[godot_api]
impl XiangqiHomework {
    /// The homework or the result that is anywhere in `text`, or null.
    #[func]
    fn read(text: GString) -> Option<Gd<Self>> {
        Homework::read(&text.to_string()).ok().map(Self::of)
    }

    /// It and the tries so far, as one word for a message.
    #[func]
    fn get_text(&self) -> GString {
        string(self.homework.to_text())
    }

    /// Writes that word to a file.
    #[func]
    fn save(&self, path: GString) -> Gd<XiangqiTask> {
        let text = self.homework.to_text() + "\n";
        files::write(&path, || Ok(text.into_bytes()))
    }

    /// What the teacher called it.
    #[func]
    fn get_title(&self) -> GString {
        string(self.homework.title())
    }

    /// Whose result it is; empty unless it has been handed in.
    #[func]
    fn get_pupil(&self) -> GString {
        string(self.homework.pupil())
    }

    /// Its problems in order.
    #[func]
    fn get_problems(&self) -> Array<Gd<XiangqiProblem>> {
        let described = self.homework.problems().iter().map(|problem| XiangqiProblem {
            title: string(&problem.title),
            is_solved: problem.is_solved,
            has_wrong_moves: problem.has_wrong_moves(),
        });
        described.map(Gd::from_object).collect()
    }

    /// How many are solved.
    #[func]
    fn get_solved(&self) -> i64 {
        self.homework.solved() as i64
    }

    /// Whether both are the same set of problems.
    #[func]
    fn is_same_set(&self, other: Gd<Self>) -> bool {
        self.homework.is_same_set(&other.bind().homework)
    }

    /// A problem to solve, or null. It ends where the teacher's solution does, if there is one.
    #[func]
    fn get_puzzle(&self, number: i64) -> Option<Gd<XiangqiPuzzle>> {
        let record = self.homework.problems().get(index(number))?.to_record();
        let mut puzzle = Puzzle::from_record(&record).ok()?;
        if let Some(end) = record.main_line().last().and_then(|last| record.position(last)) {
            let is_mate = !end.has_legal_move() && end.turn() != record.start().turn;
            puzzle.goal = if is_mate { Goal::Mate } else { Goal::Gain };
        }
        Some(XiangqiPuzzle::of(puzzle))
    }

    /// Notes that a problem is solved.
    #[func]
    fn note_solved(&mut self, number: i64) {
        self.homework.note_solved(index(number));
    }

    /// Notes moves in ICCS from a problem's start, of which the last was wrong.
    #[func]
    fn note_wrong(&mut self, number: i64, moves: PackedStringArray) {
        let line: Vec<Move> = moves.as_slice().iter().map_while(|text| parse(text).ok()).collect();
        self.homework.note_wrong(index(number), &line);
    }

    /// The result to hand in.
    #[func]
    fn sign(&self, pupil: GString) -> Gd<Self> {
        Self::of(self.homework.signed(&pupil.to_string()))
    }

    pub(crate) fn of(homework: Homework) -> Gd<Self> {
        Gd::from_object(Self { homework })
    }
}

pub(crate) fn refusal(error: HomeworkError) -> String {
    match error {
        HomeworkError::NotHomework => tr!("This is neither homework nor a result."),
        HomeworkError::Damaged => tr!("The data is cut short or damaged."),
        HomeworkError::LaterVersion => tr!("This homework needs a later version of the app."),
        HomeworkError::Count => tr!("Homework has up to {count} problems.", count = MOST_PROBLEMS),
        HomeworkError::Unplayable(number) => {
            tr!("No move can be played in problem {number}.", number = number)
        }
    }
}
