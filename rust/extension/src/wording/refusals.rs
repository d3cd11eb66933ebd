//! Why a move or a position is refused: a sentence, a code, and the points to blame.

use xiangqi_records::MoveError;
use xiangqi_rules::{Fault, FenError, Kind, Move, Refusal, Side, Square};

use super::game::{piece, side};
use super::tr;

pub(crate) fn refusal(refusal: Refusal) -> String {
    match refusal {
        Refusal::GameOver => tr!("The game is over."),
        Refusal::NoPiece { square } => tr!("There is no piece on {square}.", square = square),
        Refusal::WrongTurn { turn } => tr!("It is {side}'s turn.", side = side(turn)),
        Refusal::OwnPiece { .. } => tr!("One of your own pieces stands there."),
        Refusal::WrongPattern { kind } => pattern(kind),
        Refusal::PathBlocked { kind: Kind::Cannon, .. } => tr!("A cannon jumps only to capture."),
        Refusal::PathBlocked { .. } => tr!("A piece blocks the chariot's way."),
        Refusal::LegBlocked { .. } => tr!("The horse's leg is blocked by the piece next to it."),
        Refusal::EyeBlocked { .. } => tr!("The elephant's eye is blocked by the piece halfway."),
        Refusal::NoScreen => tr!("To capture, a cannon needs one piece between as a screen."),
        Refusal::TooManyScreens { .. } => {
            tr!("A cannon captures over exactly one screen, not more.")
        }
        Refusal::LeavesPalace { .. } => tr!("The general and the advisors never leave the palace."),
        Refusal::CrossesRiver => tr!("An elephant never crosses the river."),
        Refusal::SoldierRetreats => tr!("A soldier never moves back."),
        Refusal::SoldierNotAcross => tr!("A soldier moves sideways only after crossing the river."),
        Refusal::IgnoresCheck { .. } => tr!("Your general would still be in check."),
        Refusal::ExposesGeneral { .. } => tr!("That would put your own general in check."),
        Refusal::GeneralsFace { .. } => {
            tr!("The generals may not face each other on an open file.")
        }
        Refusal::NotTurned { .. } => tr!("The move does not say what the covered piece is."),
        Refusal::NotCovered { square } => {
            tr!("There is no covered piece on {square}.", square = square)
        }
        Refusal::NoneLeft { .. } => tr!("No such piece is left under a cover."),
        other => other.to_string(),
    }
}

fn pattern(kind: Kind) -> String {
    match kind {
        Kind::General => tr!("The general moves one step along a line."),
        Kind::Advisor => tr!("An advisor moves one step diagonally."),
        Kind::Elephant => tr!("An elephant moves exactly two steps diagonally."),
        Kind::Horse => tr!("A horse moves one step straight, then one diagonally outward."),
        Kind::Chariot => tr!("A chariot moves along a straight line."),
        Kind::Cannon => tr!("A cannon moves along a straight line."),
        Kind::Soldier => tr!("A soldier moves one step at a time, along a line."),
    }
}

pub(crate) fn refusal_code(refusal: Refusal) -> &'static str {
    match refusal {
        Refusal::GameOver => "game-over",
        Refusal::NoPiece { .. } => "no-piece",
        Refusal::WrongTurn { .. } => "wrong-turn",
        Refusal::OwnPiece { .. } => "own-piece",
        Refusal::WrongPattern { .. } => "wrong-pattern",
        Refusal::PathBlocked { .. } => "path-blocked",
        Refusal::LegBlocked { .. } => "leg-blocked",
        Refusal::EyeBlocked { .. } => "eye-blocked",
        Refusal::NoScreen => "no-screen",
        Refusal::TooManyScreens { .. } => "too-many-screens",
        Refusal::LeavesPalace { .. } => "leaves-palace",
        Refusal::CrossesRiver => "crosses-river",
        Refusal::SoldierRetreats => "soldier-retreats",
        Refusal::SoldierNotAcross => "soldier-not-across",
        Refusal::IgnoresCheck { .. } => "ignores-check",
        Refusal::ExposesGeneral { .. } => "exposes-general",
        Refusal::GeneralsFace { .. } => "generals-face",
        _ => "illegal",
    }
}

pub(crate) fn refusal_squares(mv: Move, refusal: Refusal) -> Vec<Square> {
    match refusal {
        Refusal::OwnPiece { square }
        | Refusal::PathBlocked { square, .. }
        | Refusal::LegBlocked { square }
        | Refusal::EyeBlocked { square } => vec![square],
        Refusal::TooManyScreens { screens: set }
        | Refusal::IgnoresCheck { by: set }
        | Refusal::ExposesGeneral { by: set } => set.collect(),
        Refusal::NoScreen if mv.from != mv.to => vec![mv.from, mv.to],
        Refusal::GeneralsFace { red, black } => vec![red, black],
        _ => Vec::new(),
    }
}

pub(crate) fn unplayable(text: &str, error: MoveError) -> String {
    match error {
        MoveError::Unreadable => {
            tr!("“{text}” is not a move. Write two points, like h2e2.", text = text)
        }
        _ => move_error(error),
    }
}

pub(crate) fn move_error(error: MoveError) -> String {
    match error {
        MoveError::Illegal(why) => refusal(why),
        MoveError::NoSuchPiece(_) => tr!("No piece can make this move."),
        MoveError::Ambiguous(..) => tr!("More than one piece fits this move."),
        _ => tr!("This is not a move."),
    }
}

pub(crate) fn fault(fault: Fault) -> String {
    match fault {
        Fault::Misplaced { piece: which, square } => {
            tr!("{piece} cannot stand on {square}.", piece = piece(which), square = square)
        }
        Fault::TooMany { piece: which, square } => {
            tr!("{piece} on {square} is one too many.", piece = piece(which), square = square)
        }
        Fault::Jieqi => tr!("This is a position of Jieqi, not of Xiangqi."),
        Fault::NoGeneral { side: Side::Red } => tr!("Red has no general."),
        Fault::NoGeneral { side: Side::Black } => tr!("Black has no general."),
        Fault::GeneralsFace { red, black } => {
            tr!("The generals on {red} and {black} face each other.", red = red, black = black)
        }
        Fault::WaitingSideInCheck { piece: which, square } => {
            tr!(
                "{piece} on {square} gives check, so it cannot be {side}'s turn.",
                piece = piece(which),
                square = square,
                side = side(which.side)
            )
        }
        other => other.to_string(),
    }
}

pub(crate) fn fault_squares(fault: Fault) -> Vec<Square> {
    match fault {
        Fault::Misplaced { square, .. }
        | Fault::TooMany { square, .. }
        | Fault::WaitingSideInCheck { square, .. } => vec![square],
        Fault::GeneralsFace { red, black } => vec![red, black],
        _ => Vec::new(),
    }
}

pub(crate) fn fen_error(error: &FenError) -> String {
    match error {
        FenError::Impossible(why) => fault(*why),
        FenError::RankCount { found } => {
            tr!("A FEN has 10 ranks, but this has {count}.", count = found)
        }
        FenError::RankLength { rank, found } => tr!(
            "Rank {rank} of the FEN has {count} points instead of 9.",
            rank = rank,
            count = found
        ),
        FenError::UnknownPiece { rank, letter } => {
            tr!("“{text}” on rank {rank} of the FEN is not a piece.", text = letter, rank = rank)
        }
        FenError::Turn { found } => {
            tr!("The side to move in a FEN is w, r or b, not “{text}”.", text = found)
        }
        FenError::Counter { found } => {
            tr!("“{text}” at the end of the FEN is not a move counter.", text = found)
        }
        other => other.to_string(),
    }
}
