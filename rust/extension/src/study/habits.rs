//! What recurs across reviewed games, for scripts.

use godot::prelude::*;
use xiangqi_app::{Habits, RecurringMistake, RecurringOpening, Slip};
use xiangqi_rules::Side;

use super::record::XiangqiStudy;
use super::review::XiangqiReview;
use crate::convert::{self, result_classes, side_name, string};
use crate::learn::puzzle::XiangqiPuzzle;
use crate::wording;

result_classes! {
    /// A kind of mistake, or an opening, that is in more than one game.
    XiangqiHabit {
        /// In the player's language.
        name: GString,
        /// In how many games it is.
        games: i64,
        /// The player's side in an opening; empty for a mistake.
        side: GString,
        /// An opening's losses, draws and wins.
        results: PackedInt32Array,
        /// The lapses that belong to it, the worst first, to be played again.
        puzzles: Array<Gd<XiangqiPuzzle>>,
    }
}

/// Gathers reviews, and says what the games have in common.
#[derive(GodotClass)]
#[class(init, base = RefCounted)]
pub(crate) struct XiangqiHabits {
    habits: Habits,
}

#[godot_api]
impl XiangqiHabits {
    /// Takes in the moves of `side` in a reviewed study or, if that is empty, of both sides.
    #[func]
    fn add(&mut self, study: Gd<XiangqiStudy>, review: Gd<XiangqiReview>, side: GString) {
        let sides = convert::any_side(&side).map_or(Side::ALL.to_vec(), |side| vec![side]);
        let number = self.habits.games() + 1;
        self.habits.add(number, study.bind().study.record(), &review.bind().review, &sides);
    }

    /// How many games have been added.
    #[func]
    fn count_games(&self) -> i64 {
        self.habits.games() as i64
    }

    /// The mistakes that recur, the commonest first.
    #[func]
    fn list_mistakes(&self) -> Array<Gd<XiangqiHabit>> {
        let voice = wording::voice(&"iccs".into(), None);
        let describe = |mistake: RecurringMistake| XiangqiHabit {
            name: string(voice.topic(mistake.topic)),
            games: mistake.games as i64,
            side: GString::new(),
            results: PackedInt32Array::new(),
            puzzles: puzzles(mistake.slips),
        };
        self.habits.mistakes().into_iter().map(describe).map(Gd::from_object).collect()
    }

    /// The openings that recur, the commonest first.
    #[func]
    fn list_openings(&self) -> Array<Gd<XiangqiHabit>> {
        let describe = |played: RecurringOpening| XiangqiHabit {
            name: wording::opening(played.opening).into(),
            games: played.games as i64,
            side: side_name(played.side).into(),
            results: played.results.map(|count| count as i32).into(),
            puzzles: puzzles(played.slips),
        };
        self.habits.openings().into_iter().map(describe).map(Gd::from_object).collect()
    }
}

fn puzzles(slips: Vec<Slip>) -> Array<Gd<XiangqiPuzzle>> {
    slips.into_iter().map(|slip| XiangqiPuzzle::of(slip.puzzle)).collect()
}
