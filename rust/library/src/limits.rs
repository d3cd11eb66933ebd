//! What the library refuses, beside the limits of a single record.

/// The most that a zip may unpack to, with the zips inside it.
pub const ZIP_BYTES: u64 = 8 << 30;
/// How many times its own size a zip may unpack to. Records shrink far less than this.
pub const ZIP_RATIO: u64 = 200;
/// How many zips may lie one inside another.
pub const ZIP_DEPTH: usize = 4;
