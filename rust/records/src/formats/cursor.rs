//! A place in a file.

/// All that a reader needs to go on from the end of a game.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Cursor {
    pub(crate) offset: usize,
    /// The lines, games or index slots passed, as the format has them.
    pub(crate) count: usize,
}
