//! The sizes past which input is refused, so that no file can exhaust time or memory.

/// A browser gives a page little memory, and ends one that asks for more.
const IS_WEB: bool = cfg!(target_family = "wasm");

/// Bytes in a file.
pub const FILE_BYTES: usize = if IS_WEB { 16 << 20 } else { 512 << 20 };
/// Bytes in a file once it is decompressed or converted to UTF-8.
pub const UNPACKED_BYTES: usize = if IS_WEB { 24 << 20 } else { 384 << 20 };
/// Moves in one game, variations included.
pub const MOVES: usize = 1_000_000;
/// Variations inside one another in PGN.
pub const NESTING: usize = 10_000;
/// Tags of one game.
pub const TAGS: usize = 1_000;
/// Bytes of comments and tags in one game.
pub const TEXT_BYTES: usize = 64 << 20;
/// Warnings listed for one game. The rest are only counted.
pub const WARNINGS: usize = 100;
/// Moves on a [`Sheet`](crate::Sheet), counting each side's.
pub const SHEET_PLIES: usize = 2_000;
