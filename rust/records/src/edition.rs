//! The versions of the rules by which text is read.

/// Whose rules part a text into games. Libraries hold deletions by the first release's numbers.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Edition {
    First,
    Current,
}
