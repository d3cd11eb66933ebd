//! The lessons and endings that ship with the game. Their words are English, to be translated.

use std::sync::LazyLock;

use serde::Deserialize;
use xiangqi_rules::{Game, Move, Position, RuleSet};

/// A few steps on the board that teach one thing.
#[derive(Debug, Deserialize)]
pub struct Lesson {
    /// A name under which progress is saved.
    pub id: String,
    /// A few words.
    pub title: String,
    /// One short line.
    pub summary: String,
    /// `rules`, `basics`, `tactics`, `mates` or `jieqi`.
    pub course: String,
    /// The FEN letter of the piece that stands for it.
    pub piece: char,
    pub(crate) steps: Vec<Step>,
}

#[derive(Debug, Deserialize)]
pub(crate) struct Step {
    /// Empty for the usual start.
    pub(crate) fen: String,
    pub(crate) goal: StepGoal,
    /// The moves that pass, in ICCS between spaces. Where the goal decides, one of them.
    answer: String,
    text: String,
    #[serde(rename = "done")]
    praise: Option<String>,
}

impl Step {
    pub(crate) fn answers(&self) -> impl Iterator<Item = Move> {
        self.answer.split(' ').filter_map(|iccs| iccs.parse().ok())
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum StepGoal {
    /// Only read the text.
    Read,
    /// Make the answer, which is ringed.
    Move,
    /// Find an answer unaided.
    Find,
    /// Try the answer, and be told why it is refused.
    Refusal,
    /// Make any legal move.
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

    /// The game in which a step is played.
    pub(crate) fn game_for(&self, step: &Step) -> Option<Game> {
        let rules = if self.course == "jieqi" { RuleSet::JIEQI } else { RuleSet::STANDARD };
        let start = match step.fen.as_str() {
            "" => rules.variant().start(),
            fen => rules.variant().position(&fen.parse().ok()?).ok()?,
        };
        Some(Game::new(start, rules))
    }

    /// The position that it opens with.
    pub fn start(&self) -> Option<Position> {
        self.game_for(self.steps.first()?).map(|game| *game.position())
    }

    /// The number of its steps.
    pub fn step_count(&self) -> usize {
        self.steps.len()
    }

    /// What a step asks for, and its own words of praise if it has any.
    pub fn words(&self, step: usize) -> Option<(&str, Option<&str>)> {
        self.steps.get(step).map(|step| (step.text.as_str(), step.praise.as_deref()))
    }

    /// Whether it is the last lesson of its course.
    pub fn ends_course(&self) -> bool {
        let last = Self::built_in().iter().rfind(|other| other.course == self.course);
        last.is_some_and(|last| last.id == self.id)
    }
}

/// A practical ending to win or to hold.
#[derive(Debug, Deserialize)]
pub struct EndgameLesson {
    /// A name under which progress is saved.
    pub id: String,
    /// Whether the pupil has the defence, and must hold a draw.
    pub is_defence: bool,
    /// The FEN letters beside the generals: upper case for the pupil, who plays Red.
    pub pieces: String,
    /// A few words.
    pub title: String,
    /// How to go about it.
    pub text: String,
}

impl EndgameLesson {
    /// All of them, in their order.
    pub fn built_in() -> &'static [Self] {
        static ALL: LazyLock<Vec<EndgameLesson>> = LazyLock::new(|| {
            serde_json::from_str(include_str!("../data/endings.json")).unwrap_or_default()
        });
        &ALL
    }
}

#[cfg(test)]
mod tests {
    use xiangqi_rules::Position;

    #[test]
    fn a_named_mate_cannot_be_passed_by_another() {
        let lessons = super::Lesson::built_in().iter().filter(|lesson| lesson.course == "mates");
        for step in lessons.flat_map(|lesson| &lesson.steps) {
            let start: Position = step.fen.parse().unwrap();
            let mates = |after: &Position| after.is_check() && !after.has_legal_move();
            let moves = start.legal_moves();
            let found =
                moves.iter().filter(|&&mv| mates(&start.after(mv))).map(|mv| mv.to_string());
            assert_eq!(Vec::from_iter(found), [step.answer.as_str()], "{}", step.fen);
        }
    }

    #[test]
    fn every_position_can_arise_in_a_game() {
        for lesson in super::Lesson::built_in() {
            for step in &lesson.steps {
                assert!(lesson.game_for(step).is_some(), "{}", step.fen);
            }
        }
    }
}
