//! The coach, for scripts.

use std::sync::atomic::AtomicBool;

use godot::prelude::*;
use xiangqi_coach::{Coach, Explanation, Finding, Voice};
use xiangqi_play::Job;

use crate::convert::{self, dictionary, optional, strings};
use crate::game_main::GameMain;
use crate::task::XiangqiTask;
use crate::wording::{self, tr};

/// Says why a move is good or bad, and what to look for. Each answer takes a moment, as a `XiangqiTask`.
#[derive(GodotClass)]
#[class(no_init, base = RefCounted)]
pub(crate) struct XiangqiCoach;

#[godot_api]
impl XiangqiCoach {
    /// Explains the move that led to the position on show, to the player of `listener` or, if that is
    /// empty, to an onlooker.
    ///
    /// The result has the `move` and the `fen` before it, the `kinds` of finding, the Chinese names of
    /// mating `patterns`, a `text`, the `lapse` and the `best` move if there are any, and a `line`.
    /// That is played `instead` of the move, or else after it.
    #[func]
    fn explain(board: Gd<GameMain>, listener: GString, notation: GString) -> Gd<XiangqiTask> {
        let (node, voice) = (board.bind(), wording::voice(&notation, &listener));
        let mut game = node.board().table().game().clone();
        while game.moves().len() > node.board().viewed_plies() {
            game.undo();
        }
        let Some(mv) = game.undo().filter(|_| node.board().diagram().is_none()) else {
            return XiangqiTask::failed(tr!("There is no move to look at."));
        };
        let job = Job::start(move |_| Coach::new().explain(&game, mv, &AtomicBool::new(false)));
        XiangqiTask::of(job, move |it| it.map(|it| describe(&it, &voice)).unwrap_or_default())
    }

    /// Finds a good `move` for the side to move, and a `text` with its idea. The game is then unrated.
    #[func]
    fn advise(mut board: Gd<GameMain>) -> Gd<XiangqiTask> {
        let game = board
            .bind_mut()
            .act(|board, _| board.allow_help().then(|| board.table().game().clone()));
        let Some(game) = game else {
            return XiangqiTask::failed(tr!("There is no move to look at."));
        };
        let voice =
            wording::voice(&"iccs".into(), &convert::side_name(game.position().turn()).into());
        let job = Job::start(move |_| {
            Coach::new().with_nodes(3 * Coach::NODES).advise(&game, &AtomicBool::new(false))
        });
        XiangqiTask::of(job, move |advice| match advice {
            Some(it) => dictionary! { "move": it.mv.to_string(), "text": voice.idea(&it.idea) },
            None => dictionary! { "error": tr!("There is no move to look at.") },
        })
    }
}

pub(crate) fn describe(it: &Explanation, voice: &Voice) -> VarDictionary {
    let tactics = it.findings.iter().filter_map(|it| Some(it.gain()?.tactic?.name()));
    dictionary! {
        "move": it.mv.to_string(), "fen": it.position.to_string(),
        "kinds": strings(it.findings.iter().map(Finding::kind).chain(tactics)),
        "patterns": strings(it.patterns.iter().map(|it| it.chinese())),
        "text": voice.explanation(it), "lapse": optional(it.lapse.map(|it| it.name())),
        "best": optional(it.better.first()), "instead": it.shows_better(),
        "line": strings(if it.shows_better() { &it.better } else { &it.sequel }),
    }
}
