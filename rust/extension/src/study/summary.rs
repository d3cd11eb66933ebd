//! The summary of a reviewed game, for scripts.

use godot::prelude::*;
use xiangqi_app::Review;
use xiangqi_coach::{Topic, Voice};
use xiangqi_learn::Lesson;
use xiangqi_rules::Side;

use crate::convert::{optional, result_classes, string, strings};

result_classes! {
    /// What one player should take from a game, in the player's language.
    XiangqiSummary {
        /// What went well.
        praise: PackedStringArray,
        /// The plies of up to three moves that decided the game.
        plies: PackedInt32Array,
        /// Their move numbers.
        numbers: PackedInt32Array,
        /// What happened at each.
        moments: PackedStringArray,
        /// What to work on, the most pressing first.
        topics: Array<Gd<XiangqiTopic>>,
    }

    /// Something to work on, and where to.
    XiangqiTopic {
        /// In the player's language.
        name: GString,
        /// The place of its lesson in `XiangqiLesson.list_built_in`; -1 if it has none.
        lesson: i64,
        /// Its puzzles, as `XiangqiProgress.next_puzzle` takes them; empty if it has none. A topic with
        /// neither is practised in the endgame course.
        theme: GString,
    }
}

impl XiangqiSummary {
    pub(super) fn of(review: &Review, side: Side, voice: &Voice) -> Gd<Self> {
        let summary = review.summary(side);
        let moments = || summary.moments.iter().map(|&ply| &review.moves()[ply - 1].explanation);
        Gd::from_object(Self {
            praise: strings(summary.praise.iter().map(|&praise| voice.praise(praise))),
            plies: summary.moments.iter().map(|&ply| ply as i32).collect(),
            numbers: moments().map(|why| why.position.move_number() as i32).collect(),
            moments: strings(moments().map(|why| voice.moment(why))),
            topics: summary.topics.iter().map(|&topic| XiangqiTopic::of(topic, voice)).collect(),
        })
    }
}

impl XiangqiTopic {
    fn of(topic: Topic, voice: &Voice) -> Gd<Self> {
        let is_its = |lesson: &Lesson| Some(lesson.id.as_str()) == topic.lesson();
        Gd::from_object(Self {
            name: string(voice.topic(topic)),
            lesson: Lesson::built_in().iter().position(is_its).map_or(-1, |place| place as i64),
            theme: optional(topic.theme()),
        })
    }
}
