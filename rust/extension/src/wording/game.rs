//! Turns, moves, warnings and results in words.

use xiangqi_coach::Mate;
use xiangqi_rules::{Ending, Forfeit, Kind, Move, Offence, Outcome, Piece, Position, Side, Square};

use super::tr;

pub(super) fn side(side: Side) -> String {
    if side == Side::Red { tr!("Red") } else { tr!("Black") }
}

pub(super) fn piece(piece: Piece) -> String {
    match (piece.side, piece.kind) {
        (Side::Red, Kind::General) => tr!("Red's general"),
        (Side::Red, Kind::Advisor) => tr!("Red's advisor"),
        (Side::Red, Kind::Elephant) => tr!("Red's elephant"),
        (Side::Red, Kind::Horse) => tr!("Red's horse"),
        (Side::Red, Kind::Chariot) => tr!("Red's chariot"),
        (Side::Red, Kind::Cannon) => tr!("Red's cannon"),
        (Side::Red, Kind::Soldier) => tr!("Red's soldier"),
        (Side::Black, Kind::General) => tr!("Black's general"),
        (Side::Black, Kind::Advisor) => tr!("Black's advisor"),
        (Side::Black, Kind::Elephant) => tr!("Black's elephant"),
        (Side::Black, Kind::Horse) => tr!("Black's horse"),
        (Side::Black, Kind::Chariot) => tr!("Black's chariot"),
        (Side::Black, Kind::Cannon) => tr!("Black's cannon"),
        (Side::Black, Kind::Soldier) => tr!("Black's soldier"),
    }
}

pub(crate) fn square(square: Square, holds: Option<Piece>) -> String {
    holds.map_or_else(
        || tr!("{square}, empty", square = square),
        |standing| format!("{square}, {}", piece(standing)),
    )
}

pub(crate) fn spoken_move(before: &Position, Move { from, to }: Move) -> Option<String> {
    let mover = piece(before.piece_at(from)?);
    Some(match before.piece_at(to).map(piece) {
        Some(victim) => tr!(
            "{piece} on {from} takes {victim} on {to}.",
            piece = mover,
            from = from,
            victim = victim,
            to = to
        ),
        None => tr!("{piece} moves from {from} to {to}.", piece = mover, from = from, to = to),
    })
}

pub(crate) fn turn(mover: Side, is_check: bool) -> String {
    match is_check {
        true => tr!("Check! {side}'s general is attacked.", side = side(mover)),
        false => tr!("{side} to move", side = side(mover)),
    }
}

pub(crate) fn warning(forfeit: &Forfeit) -> String {
    let offender = side(forfeit.offender);
    match forfeit.offence {
        Offence::PerpetualCheck => {
            tr!("{side} keeps checking, and loses if this repeats once more.", side = offender)
        }
        _ => tr!(
            "{side} keeps chasing one piece, and loses if this repeats once more.",
            side = offender
        ),
    }
}

pub(crate) fn outcome(Outcome { winner, ending }: Outcome) -> String {
    let (won, lost) = winner.map_or_else(Default::default, |winner| (side(winner), side(!winner)));
    match ending {
        Ending::Checkmate => tr!("{winner} wins by checkmate.", winner = won),
        Ending::Stalemate => {
            tr!("{winner} wins: {loser} has no legal move.", winner = won, loser = lost)
        }
        Ending::GeneralCaptured => tr!("{winner} wins by taking the general.", winner = won),
        Ending::PerpetualCheck => {
            tr!("{winner} wins: {loser} may not check for ever.", winner = won, loser = lost)
        }
        Ending::PerpetualChase => tr!(
            "{winner} wins: {loser} may not chase a piece for ever.",
            winner = won,
            loser = lost
        ),
        Ending::Resignation => tr!("{winner} wins: {loser} resigned.", winner = won, loser = lost),
        Ending::Timeout => {
            tr!("{winner} wins: {loser} ran out of time.", winner = won, loser = lost)
        }
        Ending::Repetition => tr!("Draw: the same position stood three times."),
        Ending::MoveLimit => tr!("Draw: fifty moves each without a capture."),
        Ending::InsufficientMaterial => tr!("Draw: neither side has a piece to attack with."),
        Ending::Agreement => tr!("Draw by agreement."),
        _ => Outcome { winner, ending }.to_string(),
    }
}

pub(crate) fn mate(position: &Position, mate: &Mate) -> String {
    let name = |square| position.piece_at(square).map(piece).unwrap_or_default();
    let mut sentences = vec![match mate.checkers.first() {
        None => tr!(
            "{side} is not in check, but a side that cannot move loses.",
            side = side(position.turn())
        ),
        Some(_) if mate.checkers.len() > 1 => tr!("More than one piece attacks the general."),
        Some(checker) => {
            tr!("{piece} attacks the general, and nothing can stop it.", piece = name(checker))
        }
    }];
    sentences.push(match mate.covered.is_empty() {
        true => tr!("The general is hemmed in by its own pieces."),
        // A point with a stone on it gets no cross.
        false if mate.covered.iter().any(|&(square, _)| position.piece_at(square).is_some()) => {
            tr!("The general would be taken wherever it went.")
        }
        false => tr!("The general would be taken on each crossed point."),
    });
    sentences.extend(mate.pinned.first().map(|&(square, _)| {
        tr!("{piece} cannot help without exposing the general.", piece = name(square))
    }));
    // Chinese puts no space between sentences.
    sentences.join(" ").replace("。 ", "。")
}
