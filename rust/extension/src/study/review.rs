//! Game review, for scripts.

use godot::prelude::*;
use xiangqi_app::Review;
use xiangqi_coach::Lapse;
use xiangqi_play::Job;

use super::coach::{XiangqiExplanation, endgames_in};
use super::record::{XiangqiStudy, glyph_text};
use super::summary::XiangqiSummary;
use crate::app::storage::XiangqiStorage;
use crate::convert::{self, index, optional, side_name};
use crate::learn::puzzle::XiangqiPuzzle;
use crate::task::XiangqiTask;
use crate::wording::{self, tr};

/// The engine's opinion of every move of a game.
#[derive(GodotClass)]
#[class(no_init, base = RefCounted)]
pub(crate) struct XiangqiReview {
    pub(super) review: Review,
}

#[godot_api]
impl XiangqiReview {
    /// Works out the `XiangqiReview` of a study's present line, with any endgame tables that an
    /// analyst has built in `endgames_folder`. A review that is saved in the study is taken up, which
    /// is quick.
    #[func]
    fn start(
        study: Gd<XiangqiStudy>,
        #[opt(default = "")] endgames_folder: GString,
    ) -> Gd<XiangqiTask> {
        let study = study.bind().study.clone();
        let endgames = endgames_in(&endgames_folder);
        XiangqiTask::of(
            Job::start(move |watch| Review::resume(&study, endgames, watch)),
            |review| {
                let review = review.filter(|review| !review.moves().is_empty());
                let review = review.ok_or_else(|| tr!("There is no move to look at."))?;
                Ok(Gd::from_object(Self { review }))
            },
        )
    }

    /// The side that a person played in a study's game against the computer, or that bears `name`.
    /// Empty if there is none.
    #[func]
    fn find_own_side(study: Gd<XiangqiStudy>, name: GString) -> GString {
        optional(
            xiangqi_app::own_side(study.bind().study.record(), &name.to_string()).map(side_name),
        )
    }

    /// The one side of a study's game that bears `name`, or else empty.
    #[func]
    fn find_named_side(study: Gd<XiangqiStudy>, name: GString) -> GString {
        let side = xiangqi_app::named_side(study.bind().study.record(), &name.to_string());
        optional(side.map(side_name))
    }

    /// What the player of `side` should take from the game; null if that is no side.
    #[func]
    fn summarise(&self, side: GString, notation: GString) -> Option<Gd<XiangqiSummary>> {
        let side = convert::side(&side)?;
        Some(XiangqiSummary::of(&self.review, side, &wording::voice(&notation, Some(side))))
    }

    /// Writes the review of a main line into the study, in the player's language. Says whether that
    /// is a change.
    #[func]
    fn annotate(&self, mut study: Gd<XiangqiStudy>, notation: GString) -> bool {
        study.bind_mut().study.annotate(&self.review, &wording::voice(&notation, None))
    }

    /// Has the mistakes of the player of `side` come back as puzzles on later days.
    #[func]
    fn remember_mistakes(&self, side: GString, mut saves: Gd<XiangqiStorage>) {
        if let Some(side) = convert::side(&side) {
            let store = &mut saves.bind_mut().store;
            store.change_progress(|progress| self.review.remember_mistakes(side, progress));
        }
    }

    /// The plies of the mistakes that are worth a look, for a side or, if that is empty, for both.
    #[func]
    fn get_key_moments(&self, side: GString) -> PackedInt32Array {
        self.review
            .key_moments(convert::any_side(&side))
            .into_iter()
            .map(|ply| ply as i32)
            .collect()
    }

    /// Why the move that ends `ply` was good or bad; null for none.
    #[func]
    fn explain(
        &self,
        ply: i64,
        listener: GString,
        notation: GString,
    ) -> Option<Gd<XiangqiExplanation>> {
        let reviewed = self.review.moves().get(index(ply).checked_sub(1)?)?;
        let voice = wording::voice(&notation, convert::any_side(&listener));
        Some(XiangqiExplanation::of(&reviewed.explanation, &voice))
    }

    /// Red's winning chances, from 0 to 1, at the start and after each move.
    #[func]
    fn get_chances(&self) -> PackedFloat32Array {
        self.review.red_chances().collect()
    }

    /// A side's accuracy from 0 to 100, or -1 if it never moved.
    #[func]
    fn get_accuracy(&self, side: GString) -> f32 {
        convert::side(&side).and_then(|side| self.review.accuracy(side)).unwrap_or(-1.0)
    }

    /// How many of a side's moves were an `"inaccuracy"`, a `"mistake"` or a `"blunder"`.
    #[func]
    fn count_lapses(&self, side: GString, kind: GString) -> i64 {
        let lapse = Lapse::ALL.into_iter().find(|lapse| kind == lapse.name());
        convert::side(&side)
            .zip(lapse)
            .map_or(0, |(side, lapse)| self.review.count(side, lapse) as i64)
    }

    /// Which of those the move that ends `ply` was; empty if it was none.
    #[func]
    fn get_lapse(&self, ply: i64) -> GString {
        optional(self.lapse(ply).map(Lapse::name))
    }

    /// The same as a mark: `"?!"`, `"?"` or `"??"`.
    #[func]
    fn get_glyph(&self, ply: i64) -> GString {
        optional(self.lapse(ply).map(|lapse| glyph_text(lapse.glyph())))
    }

    /// How many moves the study's present line shares with the reviewed game.
    #[func]
    fn get_shared_plies(&self, study: Gd<XiangqiStudy>) -> i64 {
        let study = study.bind();
        let pairs = study.study.moves().zip(self.review.game().moves());
        pairs.take_while(|(studied, played)| studied == *played).count() as i64
    }

    /// Puts the study's cursor on the reviewed game, after `ply` moves.
    #[func]
    fn go_to(&self, mut study: Gd<XiangqiStudy>, ply: i64) {
        study.bind_mut().study.follow(self.review.game().moves(), convert::count(ply));
    }

    /// The positions in which `side` made a mistake or a blunder, to be played again.
    #[func]
    fn get_retries(&self, side: GString) -> Array<Gd<XiangqiPuzzle>> {
        let retries = convert::side(&side).map(|side| self.review.retries(side));
        retries.into_iter().flatten().map(XiangqiPuzzle::of).collect()
    }

    fn lapse(&self, ply: i64) -> Option<Lapse> {
        self.review.moves().get(index(ply).checked_sub(1)?)?.lapse
    }
}
