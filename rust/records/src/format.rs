//! The names of the formats.

/// A format that can be read.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, strum::Display)]
#[non_exhaustive]
pub enum Format {
    /// PGN, in any notation.
    #[strum(to_string = "PGN")]
    Pgn,
    /// Moves as plain text, perhaps under lines such as `红方：…`.
    #[strum(to_string = "move list")]
    MoveList,
    /// The World Xiangqi Federation's text file.
    #[strum(to_string = "WXF")]
    Wxf,
    /// Positions without moves.
    #[strum(to_string = "FEN list")]
    FenList,
    /// 象棋演播室.
    #[strum(to_string = "XQF")]
    Xqf,
    /// 东萍 UBB, alone or inside a web page.
    #[strum(to_string = "DhtmlXQ")]
    DhtmlXq,
    /// One game of 象棋桥.
    #[strum(to_string = "CBR")]
    Cbr,
    /// A library of 象棋桥.
    #[strum(to_string = "CBL")]
    Cbl,
    /// The older, compressed library of 象棋桥.
    #[strum(to_string = "old CBL")]
    OldCbl,
    /// The XML of 象棋桥.
    #[strum(to_string = "CBF")]
    Cbf,
    /// The XML of 鹏飞象棋.
    #[strum(to_string = "PFC")]
    Pfc,
}
