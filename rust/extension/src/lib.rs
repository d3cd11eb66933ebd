//! Xiangqi as a Godot 4 extension. Doc comments on the classes become the editor's help pages.
//!
//! Start with [`board`], which has `GameMain` and `Stone` and is all that a board needs. Each other
//! folder binds one feature of the crates below, and makes no decisions of its own.

#![expect(unreachable_pub, reason = "gdext generates public accessors for properties")]

// First, because gdext must expand a class's primary `#[godot_api]` block before any other.
mod board;

mod app;
mod homework;
mod learn;
mod library;
mod links;
mod network;
mod scan;
mod study;

mod broken_pipes;
mod convert;
mod files;
mod task;
mod wording;

const ADDON: &str = "res://addons/xiangqi";

#[expect(unsafe_code, reason = "Godot calls the entry point through its C interface")]
mod entry {
    use godot::prelude::*;

    struct Xiangqi;

    // SAFETY: the library keeps gdext's defaults. Its own threads touch nothing of Godot's but the
    // worker pool, and the state of its classes may pass to the threads on which Godot loads and frees
    // objects, as checked below.
    #[gdextension]
    unsafe impl ExtensionLibrary for Xiangqi {
        fn on_stage_deinit(stage: InitStage) {
            if stage == InitStage::Scene {
                xiangqi_play::end_all_jobs();
            }
        }
    }
}

/// Godot frees an object on whichever thread lets go of it last, which gdext does not check.
const _: () = {
    use xiangqi_app::{Analyst, GameList, LiveCoach, Review, SessionFile, Store, Study};
    use xiangqi_learn::{Exercise, Puzzle};
    use xiangqi_play::{Board, Session};
    const fn may_change_threads<T: Send>() {}
    may_change_threads::<(Analyst, GameList, LiveCoach, Review, SessionFile, Store, Study)>();
    may_change_threads::<(Board, Exercise, Puzzle, Session)>();
};
