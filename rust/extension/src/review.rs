//! Game review, for scripts.

use godot::prelude::*;
use xiangqi_engine::Endgames;
use xiangqi_play::{Job, Lapse, Review};
use xiangqi_rules::Move;

use crate::convert::{self, dictionary, index, optional};
use crate::puzzle::XiangqiPuzzle;
use crate::study::{XiangqiStudy, glyph_text};
use crate::{coach, wording};

/// The engine's opinion of every move of a game, worked out in the background.
///
/// Call `poll` each frame until it is true. Letting go of the review cancels it.
#[derive(GodotClass)]
#[class(no_init, base = RefCounted)]
pub(crate) struct XiangqiReview {
    job: Option<Job<Option<Review>>>,
    review: Option<Review>,
}

#[godot_api]
impl XiangqiReview {
    /// Starts on the study's present line, searching `nodes` positions a move, or with 0 the usual
    /// number. Null if the line has no moves.
    #[func]
    fn start(study: Gd<XiangqiStudy>, #[opt(default = 0)] nodes: i64) -> Option<Gd<Self>> {
        let nodes = u64::try_from(nodes).ok().filter(|&nodes| nodes > 0).unwrap_or(Review::NODES);
        let game = study.bind().study.game(usize::MAX).filter(|game| !game.moves().is_empty())?;
        let job = Job::start(move |watch| Review::run(&game, nodes, watch));
        Some(Gd::from_object(Self { job: Some(job), review: None }))
    }

    /// Like `start`, with the endgame tables that an analyst has built in `folder`. A review that is
    /// saved in the study is taken up, which is quick.
    #[func]
    fn start_with_endgames(study: Gd<XiangqiStudy>, folder: GString) -> Option<Gd<Self>> {
        let (study, endgames) =
            (study.bind().study.clone(), Endgames::cached_in(convert::path(&folder)));
        study.game(1).filter(|game| !game.moves().is_empty())?;
        let job = Job::start(move |watch| Review::resume(&study, endgames, watch));
        Some(Gd::from_object(Self { job: Some(job), review: None }))
    }

    /// Whether a review has been written into the study.
    #[func]
    fn is_saved_in(study: Gd<XiangqiStudy>) -> bool {
        Review::is_saved_in(study.bind().study.record())
    }

    /// Writes the review of a main line into the study, in the player's language. Says whether that
    /// is a change.
    #[func]
    fn annotate(&self, mut study: Gd<XiangqiStudy>, notation: GString) -> bool {
        let voice = wording::voice(&notation, &GString::new());
        self.review.as_ref().is_some_and(|it| study.bind_mut().study.annotate(it, &voice))
    }

    /// The plies of the mistakes that are worth a look, for a side or, if that is empty, for both.
    #[func]
    fn get_key_moments(&self, side: GString) -> PackedInt32Array {
        let plies = self.review.iter().flat_map(|it| it.key_moments(convert::any_side(&side)));
        plies.map(|it| it as i32).collect()
    }

    /// The move that ends `ply`, as `XiangqiCoach.explain` gives it. Empty for none.
    #[func]
    fn explain(&self, ply: i64, listener: GString, notation: GString) -> VarDictionary {
        let reviewed =
            self.review.as_ref().and_then(|it| it.moves().get(index(ply).checked_sub(1)?));
        let voice = wording::voice(&notation, &listener);
        reviewed.map(|it| coach::describe(&it.explanation, &voice)).unwrap_or_default()
    }

    /// Whether the review is finished.
    #[func]
    fn poll(&mut self) -> bool {
        if let Some(job) = self.job.take_if(|job| job.is_finished()) {
            self.review = job.finish().flatten();
        }
        self.job.is_none()
    }

    /// From 0 to 1.
    #[func]
    fn get_progress(&self) -> f32 {
        self.job.as_ref().map_or(1.0, Job::progress)
    }

    /// Red's winning chances, from 0 to 1, at the start and after each move.
    #[func]
    fn get_chances(&self) -> PackedFloat32Array {
        self.review.iter().flat_map(Review::red_chances).collect()
    }

    /// A side's `accuracy` from 0 to 100, or -1 if it never moved, and its counts of `inaccuracy`,
    /// `mistake` and `blunder`.
    #[func]
    fn get_summary(&self, side: GString) -> VarDictionary {
        let Some((review, side)) = self.review.as_ref().zip(convert::side(&side)) else {
            return VarDictionary::new();
        };
        let mut summary = dictionary! { "accuracy": review.accuracy(side).unwrap_or(-1.0) };
        for lapse in Lapse::ALL {
            let count = review
                .moves()
                .iter()
                .filter(|it| it.side == side && it.lapse == Some(lapse))
                .count();
            summary.set(lapse.name(), count as i64);
        }
        summary
    }

    /// If the move that ends `ply` was bad: the `kind` of lapse, its `glyph`, and the name of the
    /// `best` move. Otherwise empty.
    #[func]
    fn get_lapse(&self, ply: i64, notation: GString) -> VarDictionary {
        let describe = |review: &Review| {
            let before = index(ply).checked_sub(1)?;
            let reviewed = review.moves().get(before)?;
            let name = |&mv: &Move| {
                convert::notation(&notation).name(&review.game().positions()[before], mv)
            };
            let (lapse, best) = (reviewed.lapse?, optional(reviewed.best.first().map(name)));
            Some(
                dictionary! { "kind": lapse.name(), "glyph": glyph_text(lapse.glyph()), "best": best },
            )
        };
        self.review.as_ref().and_then(describe).unwrap_or_default()
    }

    /// How many moves the study's present line shares with the reviewed game.
    #[func]
    fn get_shared_plies(&self, study: Gd<XiangqiStudy>) -> i64 {
        study
            .bind()
            .study
            .moves()
            .zip(self.moves())
            .take_while(|(studied, played)| studied == *played)
            .count() as i64
    }

    /// Puts the study's cursor on the reviewed game, after `ply` moves.
    #[func]
    fn go_to(&self, mut study: Gd<XiangqiStudy>, ply: i64) {
        study.bind_mut().study.follow(self.moves(), convert::count(ply));
    }

    /// The positions in which `side` made a mistake or a blunder, to be played again.
    #[func]
    fn get_retries(&self, side: GString) -> Array<Gd<XiangqiPuzzle>> {
        let retries = self
            .review
            .as_ref()
            .zip(convert::side(&side))
            .map(|(review, side)| review.retries(side));
        retries.into_iter().flatten().map(XiangqiPuzzle::of).collect()
    }

    fn moves(&self) -> &[Move] {
        self.review.as_ref().map_or(&[], |review| review.game().moves())
    }
}
