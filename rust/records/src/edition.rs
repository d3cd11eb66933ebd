//! The versions of the rules by which text is parted into games.

/// An earlier release, by whose game numbers a library may hold deletions.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Edition {
    /// The first release.
    First,
    /// The second release, which also read drawings, links and Vietnamese in words.
    Second,
}

/// Whose rules a reader follows.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
pub(crate) enum Revision {
    First,
    Second,
    Current,
}

impl From<Edition> for Revision {
    fn from(edition: Edition) -> Self {
        match edition {
            Edition::First => Self::First,
            Edition::Second => Self::Second,
        }
    }
}
