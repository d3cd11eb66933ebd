//! What a script holds between one call to the library and the next.

use godot::prelude::*;
use xiangqi_library::{Source, Undo, Unfinished};

/// One change to the library, which `XiangqiDatabase.undo` takes back.
#[derive(GodotClass)]
#[class(no_init, base = RefCounted)]
pub(crate) struct XiangqiChange {
    pub(super) undo: Undo,
}

/// A file that `XiangqiDatabase.read_as` can read in another encoding.
#[derive(GodotClass)]
#[class(no_init, base = RefCounted)]
pub(crate) struct XiangqiSource {
    pub(super) source: Source,
}

/// A game of the library that `XiangqiGame.take_up` can go on with.
#[derive(GodotClass)]
#[class(no_init, base = RefCounted)]
pub(crate) struct XiangqiUnfinished {
    pub(crate) game: Unfinished,
}
