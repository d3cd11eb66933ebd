//! The versions of the rules by which text is parted into games.

/// The release whose rules a reader follows. A library may hold deletions by the game numbers of an
/// earlier one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Edition {
    /// The first release.
    First,
    /// The second release, which also read drawings, links and Vietnamese in words.
    Second,
    /// This release.
    Current,
}
