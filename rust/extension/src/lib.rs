//! Xiangqi as a Godot 4 extension. Doc comments on the classes become the editor's help pages.

#![expect(unreachable_pub, reason = "gdext generates public accessors for properties")]

mod analyst;
mod animation;
mod board_theme;
mod broken_pipes;
mod coach;
mod convert;
mod database;
mod exercise;
mod game;
mod game_main;
mod games;
mod host_search;
mod lesson;
mod library;
mod progress;
mod puzzle;
mod review;
mod session;
mod sources;
mod stone;
mod storage;
mod study;
mod task;
mod wording;

// After `game_main`, whose primary `#[godot_api]` block must be expanded first.
mod board_sources;

const ADDON: &str = "res://addons/xiangqi";

#[expect(unsafe_code, reason = "Godot calls the entry point through its C interface")]
mod entry {
    use godot::prelude::*;

    struct Xiangqi;

    // SAFETY: the library keeps gdext's defaults. Its own threads never touch Godot, and the state of
    // its classes may pass to the threads on which Godot loads and frees objects, as checked below.
    #[gdextension]
    unsafe impl ExtensionLibrary for Xiangqi {}
}

/// Godot frees an object on whichever thread lets go of it last, which gdext does not check.
const _: () = {
    use xiangqi_play::{
        Analyst, Attempt, Board, Exercise, GameList, Job, Library, Review, Session, Store, Study,
    };
    const fn may_change_threads<T: Send>() {}
    may_change_threads::<(Analyst, Attempt, Board, Job<Option<Review>>, Library, Store, Study)>();
    may_change_threads::<(Exercise, GameList, Session)>();
};
