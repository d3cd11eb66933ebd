//! Turns, moves, warnings and results in words.

use xiangqi_coach::Mate;
use xiangqi_rules::{
    Arbiter, Ending, Forfeit, Kind, Label, Move, Offence, Outcome, Piece, Position, Setup, Side,
    Square,
};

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

/// What stands on `square`, as far as it can be seen.
fn stone(setup: &Setup, square: Square) -> Option<String> {
    let standing = setup.piece_at(square)?;
    Some(match standing.side {
        _ if !setup.is_covered(square) => piece(standing),
        Side::Red => tr!("Red's covered piece"),
        Side::Black => tr!("Black's covered piece"),
    })
}

pub(crate) fn square(square: Square, setup: &Setup) -> String {
    stone(setup, square).map_or_else(
        || tr!("{square}, empty", square = square),
        |standing| format!("{square}, {standing}"),
    )
}

pub(crate) fn spoken_move(before: &Position, mv: Move) -> Option<String> {
    let (setup, from, to) = (before.setup(), mv.from, mv.to);
    let mover = stone(&setup, from)?;
    let sentence = match stone(&setup, to) {
        Some(victim) => tr!(
            "{piece} on {from} takes {victim} on {to}.",
            piece = mover,
            from = from,
            victim = victim,
            to = to
        ),
        None => tr!("{piece} moves from {from} to {to}.", piece = mover, from = from, to = to),
    };
    Some(match mv.revealed(before.turn()) {
        Some(turned) => format!("{sentence} {}", tr!("It is {piece}.", piece = piece(turned))),
        None => sentence,
    })
}

pub(crate) fn turn(mover: Side, is_check: bool) -> String {
    match is_check {
        true => tr!("Check! {side}'s general is attacked.", side = side(mover)),
        false => tr!("{side} to move", side = side(mover)),
    }
}

/// The forfeit follows after `cycles_left` more cycles.
pub(crate) fn warning(forfeit: &Forfeit, cycles_left: usize) -> String {
    let (demand, threat) = match cycles_left {
        0 => return outcome(forfeit.outcome()),
        1 => (demand(forfeit), tr!("One more repetition loses.")),
        _ => (demand(forfeit), tr!("{count} more repetitions lose.", count = cycles_left)),
    };
    // Chinese puts no space between sentences.
    format!("{demand} {threat}").replace("。 ", "。")
}

fn demand(forfeit: &Forfeit) -> String {
    let offender = side(forfeit.offender);
    match forfeit.offence {
        Offence::PerpetualCheck => tr!("{side} keeps checking, and must vary.", side = offender),
        Offence::PerpetualChase => tr!("{side} keeps chasing, and must vary.", side = offender),
        Offence::EarlyRepetition => {
            tr!("By the national rules, Red must vary in the first 25 moves.")
        }
        _ => tr!("{side} attacks with every move, and must vary.", side = offender),
    }
}

/// What a rule book says of a repetition, which is drawn unless there is a `forfeit`.
pub(crate) fn ruling(book: Arbiter, forfeit: Option<Forfeit>) -> String {
    under(book, &forfeit.map_or_else(|| tr!("A draw, if neither varies."), |due| demand(&due)))
}

pub(crate) fn under(book: Arbiter, verdict: &str) -> String {
    match book {
        Arbiter::Wxf => tr!("World (WXF) rules: {verdict}", verdict = verdict),
        Arbiter::Chinese => tr!("Chinese national rules: {verdict}", verdict = verdict),
    }
}

pub(crate) fn label(label: Label) -> String {
    match label {
        Label::Idle => tr!("idle"),
        Label::JointChase => tr!("joint chase"),
        Label::Chase => tr!("chase"),
        Label::MateThreat => tr!("mate threat"),
        Label::Check => tr!("check"),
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
        Ending::PerpetualAttack => {
            tr!("{winner} wins: {loser} may not attack for ever.", winner = won, loser = lost)
        }
        Ending::EarlyRepetition => tr!("Black wins: Red may not repeat in the first 25 moves."),
        Ending::Resignation => tr!("{winner} wins: {loser} resigned.", winner = won, loser = lost),
        Ending::Timeout => {
            tr!("{winner} wins: {loser} ran out of time.", winner = won, loser = lost)
        }
        Ending::Repetition => tr!("Draw: the same position kept coming back."),
        Ending::MoveLimit => tr!("Draw: too many moves without a capture."),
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
