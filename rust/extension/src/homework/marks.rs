//! A class's results, for scripts.

use godot::prelude::*;
use xiangqi_homework::{Marks, Refusal};

use super::work::{XiangqiHomework, refusal};
use crate::convert::{self, index, optional, strings};
use crate::files;
use crate::study::XiangqiStudy;
use crate::task::XiangqiTask;
use crate::wording::tr;

/// The results of one homework, side by side.
#[derive(GodotClass)]
#[class(init, base = RefCounted)]
pub(crate) struct XiangqiMarks {
    marks: Marks,
}

#[godot_api]
impl XiangqiMarks {
    /// Takes in results. Gives for each the reason why it does not count, or an empty string.
    #[func]
    fn add(&mut self, texts: PackedStringArray) -> PackedStringArray {
        let texts: Vec<_> = texts.as_slice().iter().map(GString::to_string).collect();
        let word = |why| match why {
            Refusal::Unreadable(error) => refusal(error),
            Refusal::Unsigned => tr!("This is the homework itself, and not a result."),
            Refusal::Repeated(name) => tr!("This result of {name} is here already.", name = name),
            Refusal::Foreign(name) => tr!("This belongs to other homework: {name}", name = name),
        };
        self.marks.add(&texts).into_iter().map(|added| optional(added.err().map(word))).collect()
    }

    /// The results, by name.
    #[func]
    fn get_results(&self) -> Array<Gd<XiangqiHomework>> {
        self.marks.results().iter().cloned().map(XiangqiHomework::of).collect()
    }

    /// A line for each wrong move in a problem, with who tried it. The commonest is first.
    #[func]
    fn get_wrong_moves(&self, number: i64, notation: GString) -> PackedStringArray {
        let moves = self.marks.wrong_moves(index(number), convert::notation(&notation));
        strings(moves.into_iter().map(|(name, pupils)| format!("{name}: {}", pupils.join(", "))))
    }

    /// A problem with its solution, and with the wrong moves as variations; or null.
    #[func]
    fn get_study(&self, number: i64) -> Option<Gd<XiangqiStudy>> {
        self.marks.to_record(index(number)).map(|record| XiangqiStudy::of(record, Vec::new()))
    }

    /// Writes the pupils against the problems as a CSV file.
    #[func]
    fn save_csv(&self, path: GString, notation: GString) -> Gd<XiangqiTask> {
        let headings = [tr!("Pupil"), tr!("Problems solved")];
        let csv = self.marks.to_csv([&headings[0], &headings[1]], convert::notation(&notation));
        files::write(&path, || Ok(csv.into_bytes()))
    }
}
