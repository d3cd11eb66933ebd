//! The lessons that ship with the game. Their words are English, for the front end to translate.

use std::sync::LazyLock;

use serde::Deserialize;

/// A few steps on the board that teach one thing.
#[derive(Debug, Deserialize)]
#[non_exhaustive]
pub struct Lesson {
    /// A name under which progress is saved.
    pub id: String,
    /// A few words.
    pub title: String,
    /// One short line.
    pub summary: String,
    /// `rules`, `basics`, `tactics` or `mates`.
    pub course: String,
    /// The FEN letter of the piece that stands for it.
    pub piece: char,
    pub(super) steps: Vec<Step>,
}

#[derive(Debug, Deserialize)]
pub(super) struct Step {
    /// Empty for the usual start.
    pub(super) fen: String,
    pub(super) goal: Task,
    /// The moves that pass, in ICCS between spaces. Where the goal decides, one of them.
    pub(super) answer: String,
    pub(super) text: String,
    pub(super) done: Option<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(super) enum Task {
    Read,
    /// Make the answer, which is ringed.
    Move,
    /// Find an answer unaided.
    Find,
    /// Try the answer, and be told why it is refused.
    Refusal,
    Legal,
    Check,
    Mate,
    Stalemate,
}

impl Lesson {
    /// All of them, in their order.
    pub fn built_in() -> &'static [Self] {
        static ALL: LazyLock<Vec<Lesson>> = LazyLock::new(|| {
            serde_json::from_str(include_str!("../data/lessons.json")).unwrap_or_default()
        });
        &ALL
    }

    /// The number of its steps.
    pub fn step_count(&self) -> usize {
        self.steps.len()
    }
}

#[cfg(test)]
mod tests {
    use xiangqi_rules::Position;

    #[test]
    fn a_named_mate_cannot_be_passed_by_another() {
        let lessons = super::Lesson::built_in().iter().filter(|it| it.course == "mates");
        for step in lessons.flat_map(|it| &it.steps) {
            let start: Position = step.fen.parse().unwrap();
            let mates = |it: &Position| it.is_check() && !it.has_legal_move();
            let moves = start.legal_moves();
            let found =
                moves.iter().filter(|&&mv| mates(&start.after(mv))).map(|it| it.to_string());
            assert_eq!(Vec::from_iter(found), [step.answer.as_str()], "{}", step.fen);
        }
    }

    #[test]
    fn every_position_can_arise_in_a_game() {
        let steps = super::Lesson::built_in().iter().flat_map(|it| &it.steps);
        for fen in steps.map(|it| &it.fen).filter(|it| !it.is_empty()) {
            assert_eq!(fen.parse::<Position>().err(), None, "{fen}");
        }
    }
}
