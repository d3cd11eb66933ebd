//! Xiangqi as a Godot 4 extension. Doc comments on the classes become the editor's help pages.

#![expect(unreachable_pub, reason = "gdext generates public accessors for properties")]

mod analyst;
mod board_theme;
mod broken_pipes;
mod convert;
mod game_main;
mod library;
mod puzzle;
mod review;
mod stone;
mod storage;
mod study;
mod wording;

#[expect(unsafe_code, reason = "Godot calls the entry point through its C interface")]
mod entry {
    use godot::prelude::*;

    struct Xiangqi;

    // SAFETY: the library keeps gdext's defaults, and touches Godot on the main thread alone.
    #[gdextension]
    unsafe impl ExtensionLibrary for Xiangqi {}
}
