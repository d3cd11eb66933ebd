//! Why a picture cannot be read.

/// The size of the largest file that is read.
pub const MOST_BYTES: usize = 40 << 20;
/// The most pixels that a picture may have.
pub const MOST_PIXELS: u64 = 52_000_000;

/// Why a picture cannot be read.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[expect(missing_docs, reason = "each message documents its variant")]
pub enum ScanError {
    #[error("it is larger than {} MiB", MOST_BYTES >> 20)]
    TooManyBytes,
    #[error("it has more than {} million pixels", MOST_PIXELS / 1_000_000)]
    TooManyPixels,
    #[error("it is not a PNG, JPEG, WebP or GIF picture")]
    NotAPicture,
    #[error("it is damaged: {0}")]
    Damaged(String),
    #[error("the four corners do not enclose a board")]
    BadCorners,
    #[error("the network failed: {0}")]
    Network(String),
}
