//! The coach, for scripts.

use godot::prelude::*;
use xiangqi_coach::{Coach, Explanation, Voice};
use xiangqi_engine::Endgames;
use xiangqi_play::Job;

use crate::board::GameMain;
use crate::convert::{self, optional, result_classes, string, strings};
use crate::task::XiangqiTask;
use crate::wording::{self, tr};

result_classes! {
    /// Why a move is good or bad.
    XiangqiExplanation {
        /// The move, in ICCS.
        played: GString,
        /// The position before it.
        fen: GString,
        /// The reason, in the player's language.
        text: GString,
        /// What was found, by the names of `xiangqi explain`.
        kinds: PackedStringArray,
        /// The Chinese names of any mating patterns.
        patterns: PackedStringArray,
        /// `"inaccuracy"`, `"mistake"`, `"blunder"` or empty.
        lapse: GString,
        /// A better move, or empty.
        best: GString,
        /// The moves that bear it out.
        line: PackedStringArray,
        /// What each of those moves does.
        captions: PackedStringArray,
        /// Where the pieces that `text` is about stand before the move.
        points: PackedStringArray,
        /// Where they stand after it.
        points_after: PackedStringArray,
        /// Whether `line` is played instead of the move, and not after it.
        instead: bool,
    }
    /// A good move and its idea.
    XiangqiAdvice {
        /// The move, in ICCS.
        best: GString,
        /// Its idea, which does not give the move away.
        text: GString,
    }
}

impl XiangqiExplanation {
    pub(crate) fn of(explanation: &Explanation, voice: &Voice) -> Gd<Self> {
        let Explanation { patterns, better, .. } = explanation;
        Gd::from_object(Self {
            played: string(explanation.mv),
            fen: string(explanation.position),
            text: string(voice.explanation(explanation)),
            kinds: strings(explanation.kinds()),
            patterns: strings(patterns.iter().map(|pattern| pattern.chinese())),
            lapse: optional(explanation.lapse.map(|lapse| lapse.name())),
            best: optional(better.first()),
            line: strings(explanation.line()),
            captions: strings(explanation.captions().iter().map(|caption| voice.caption(caption))),
            points: strings(explanation.pieces),
            points_after: strings(explanation.pieces_after()),
            instead: explanation.shows_better(),
        })
    }
}

/// Says why a move is good or bad, and what to look for. Each answer takes a moment, as a `XiangqiTask`.
#[derive(GodotClass)]
#[class(no_init, base = RefCounted)]
pub(crate) struct XiangqiCoach;

#[godot_api]
impl XiangqiCoach {
    /// Finds a `XiangqiExplanation` of the move that led to the position on show, worded for the
    /// player of `listener` or, if that is empty, for an onlooker. It uses any endgame tables that have
    /// been built in `endgames_folder`.
    #[func]
    fn explain(
        board: Gd<GameMain>,
        listener: GString,
        notation: GString,
        #[opt(default = "")] endgames_folder: GString,
    ) -> Gd<XiangqiTask> {
        let (node, voice) = (board.bind(), wording::voice(&notation, convert::any_side(&listener)));
        let mut game = node.board().table().game().clone();
        while game.moves().len() > node.board().viewed_plies() {
            game.undo();
        }
        let Some(mv) = game.undo().filter(|_| node.board().diagram().is_none()) else {
            return XiangqiTask::refused(no_move());
        };
        let endgames = endgames_in(&endgames_folder);
        let job = Job::start(move |watch| {
            Coach::new().with_endgames(endgames).explain(&game, mv, watch.stop_flag())
        });
        XiangqiTask::of(job, move |explanation| {
            Ok(XiangqiExplanation::of(&explanation.map_err(|_| no_move())?, &voice))
        })
    }

    /// Finds a `XiangqiAdvice` for the side to move. The game is then unrated.
    #[func]
    fn advise(
        mut board: Gd<GameMain>,
        #[opt(default = "")] endgames_folder: GString,
    ) -> Gd<XiangqiTask> {
        if !board.bind_mut().act(|board, _| board.allow_help()) {
            return XiangqiTask::refused(no_move());
        }
        let game = board.bind().board().table().game().clone();
        let voice = wording::voice(&string("iccs"), Some(game.position().turn()));
        XiangqiTask::of(xiangqi_app::advise(game, endgames_in(&endgames_folder)), move |advice| {
            let advice = advice.ok_or_else(no_move)?;
            let text = string(voice.idea(&advice.idea));
            Ok(Gd::from_object(XiangqiAdvice { best: string(advice.mv), text }))
        })
    }
}

/// With no folder, tables are kept in memory alone.
pub(super) fn endgames_in(folder: &GString) -> Endgames {
    if folder.is_empty() { Endgames::default() } else { Endgames::cached_in(convert::path(folder)) }
}

fn no_move() -> String {
    tr!("There is no move to look at.")
}
