//! The hand-written evaluation that plays the first games. It is a value for each of the
//! network's inputs, so the engine runs it as a network whose hidden layer is silent.

use std::path::PathBuf;

use anyhow::Result;
use xiangqi_engine::training::{BUCKETS, HIDDEN, INPUTS, Network, Relation, Row, placement};
use xiangqi_rules::{Kind, Piece, Side, Square};

#[derive(clap::Args)]
pub(crate) struct Arguments {
    /// The network file to write
    out: PathBuf,
}

pub(crate) fn run(arguments: &Arguments) -> Result<()> {
    crate::files::replace(&arguments.out, &network().to_bytes())
}

fn network() -> Network {
    let mut direct = vec![0; INPUTS];
    for kind in Kind::ALL {
        for square in Square::all() {
            let (piece, value) = (Piece::new(Side::Red, kind), piece_value(kind, square));
            direct[placement(Side::Red, piece, square)] = value;
            direct[placement(Side::Black, piece, square)] = -value;
        }
    }
    let mut set = |relation: Relation, value: i16| {
        direct[relation.input()] = value;
        direct[relation.input() ^ 1] = -value;
    };
    for moves in 0..=17 {
        set(Relation::ChariotMoves(moves), 6 * moves.min(12) as i16 - 40);
    }
    for moves in 0..=8 {
        set(Relation::HorseMoves(moves), 13 * moves.min(6) as i16 - 40);
    }
    for pieces in 0..=6 {
        set(Relation::Loose(pieces), -6 * pieces as i16);
    }
    for exits in 0..=4 {
        for attacked in 0..=9 {
            set(Relation::Palace { exits, attacked }, 4 * exits as i16 - 9 * attacked as i16);
        }
    }
    for victim in [Kind::Horse, Kind::Cannon, Kind::Chariot] {
        for by in 0..=3 {
            set(Relation::Attacked { victim, by, is_defended: false }, -25);
        }
    }
    // A cannon that faces the general with nothing between, and one that pins two pieces.
    for (on_file, open, pinning) in [(true, 110, 35), (false, 35, 20)] {
        set(Relation::Aim { by: 0, on_file, own: 0, enemy: 0 }, open);
        set(Relation::Aim { by: 0, on_file, own: 0, enemy: 2 }, pinning);
        set(Relation::Aim { by: 1, on_file, own: 0, enemy: 1 }, 15);
    }
    let silent = Row([0; HIDDEN]);
    let (hidden, output) = (vec![silent; INPUTS], vec![silent; 2 * BUCKETS]);
    Network { direct, hidden, output, spreads: vec![[0; 2]; INPUTS] }
}

/// The worth of Red's piece on `square`, in centipawns.
fn piece_value(kind: Kind, square: Square) -> i16 {
    let rank = usize::from(square.rank());
    let centrality = 4 - i16::from(square.file().abs_diff(4));
    let on_middle_file = i16::from(centrality == 4);
    match kind {
        Kind::General => 12 * on_middle_file - 25 * rank.min(2) as i16,
        Kind::Advisor => 150 + 10 * on_middle_file - 8 * i16::from(rank == 2),
        Kind::Elephant => 150 + 18 * on_middle_file - 12 * i16::from(centrality == 0),
        Kind::Horse => {
            let blocks_palace = i16::from(rank == 1) * on_middle_file;
            400 + [-12, -6, 4, 10, 20, 28, 40, 42, 36, 4][rank] + 8 * centrality.min(2)
                - 45 * blocks_palace
        }
        Kind::Chariot => 940 + [-8, 0, 0, 4, 14, 16, 20, 12, 16, 10][rank] + 6 * centrality.min(2),
        Kind::Cannon => 440 + 2 * centrality + 16 * on_middle_file * i16::from(rank < 7),
        Kind::Soldier if rank < 5 => 40 + 12 * i16::from(rank == 4) + 25 * on_middle_file,
        Kind::Soldier => {
            [100, 120, 125, 115, 35][rank - 5] + [8, 13, 15, 18, 4][rank - 5] * centrality
        }
    }
}
