//! Why nothing was printed.

/// The most positions or games in one printout.
pub const MOST_RECORDS: usize = 3_000;
/// The most pages of one printout.
pub const MOST_PAGES: usize = 2_000;

/// Why nothing was printed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[expect(missing_docs, reason = "each message documents its variant")]
pub enum PrintError {
    #[error("there is nothing to print")]
    Empty,
    #[error("a printout holds up to {MOST_RECORDS} records on {MOST_PAGES} pages")]
    TooLong,
    #[error("a font is damaged")]
    BadFont,
}

pub(crate) fn check_count(records: usize) -> Result<(), PrintError> {
    match records {
        0 => Err(PrintError::Empty),
        1..=MOST_RECORDS => Ok(()),
        _ => Err(PrintError::TooLong),
    }
}
