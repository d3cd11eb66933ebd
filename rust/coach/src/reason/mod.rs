//! Why a move is bad when it loses no piece at once, and allows no mate.
//!
//! Every reason is a fact on the board that holds in one of two searched lines and not in the other:
//! the line after the move, and the line of the better move. The weightiest is given.

mod flaws;
mod ledger;
mod plans;

use xiangqi_engine::Score;
use xiangqi_rules::{Bitboard, Game, Move, Side};

use crate::finding::{Explanation, Finding, SHOWN_PLIES};
use crate::motif::{Cause, Flaw};
use crate::variation::Variation;

/// The two lines, from the position before the move.
struct Contrast<'a> {
    game: &'a Game,
    side: Side,
    played: Variation,
    better: Variation,
}

/// One way in which the two lines differ.
struct Reason {
    finding: Finding,
    /// Roughly what the difference is worth, where a soldier is 100.
    weight: i32,
    /// Where the pieces that it is about stand before the move.
    pieces: Bitboard,
    /// How many moves of its line show it.
    plies: usize,
}

impl Reason {
    /// `why` still has both of its lines whole.
    fn find(game: &Game, why: &Explanation) -> Option<Self> {
        let contrast = Contrast {
            game,
            side: why.position.turn(),
            played: why.played_line(),
            better: Variation::new(&why.position, why.better.iter().copied()),
        };
        let all = [contrast.material(), contrast.flaws(), contrast.allowed(), contrast.missed()];
        all.into_iter().flatten().rev().max_by_key(|reason| reason.weight)
    }
}

/// For a lapse that is about neither mate nor a piece. It cuts the lines to what shows the reason.
pub(crate) fn find_reason(why: &mut Explanation, game: &Game, played: Score) {
    let mut shown = SHOWN_PLIES;
    if let Some(piece) = why.position.piece_at(why.mv.from).filter(|_| repeats(game, why, played)) {
        why.findings.push(Finding::Flaw(Flaw::Repetition, piece));
    } else if let Some(reason) = Reason::find(game, why) {
        (why.pieces, shown) = (reason.pieces, reason.plies);
        why.findings.push(reason.finding);
    }
    let (sequel, better) =
        if why.shows_better() { (SHOWN_PLIES, shown) } else { (shown - 1, SHOWN_PLIES) };
    why.sequel.truncate(sequel);
    why.better.truncate(better);
}

/// Whether the move's line is scored as a repetition, and soon comes to one.
fn repeats(game: &Game, why: &Explanation, played: Score) -> bool {
    let mut game = game.clone();
    let comes_round = |&mv: &Move| {
        game.play_on(mv).is_ok()
            && game.positions().iter().rev().skip(1).any(|earlier| earlier.repeats(game.position()))
    };
    played == -Score::FORFEIT
        || matches!(played, Score::Centipawns(-1..=1) | Score::Mate(-1))
            && [why.mv].iter().chain(&why.sequel).take(SHOWN_PLIES).any(comes_round)
}

/// Rings the piece that is won or lost, and says how a loss comes about.
pub(crate) fn point_at_material(why: &mut Explanation) {
    let Some((first, gain)) = why.findings.first().and_then(|first| Some((first, first.gain()?)))
    else {
        return;
    };
    let line = if first.is_missed() {
        Variation::new(&why.position, why.better.iter().copied())
    } else {
        why.played_line()
    };
    why.pieces = Bitboard::of(line.origin(gain.capture.to, gain.ply));
    if matches!(first, Finding::LosesMaterial(_))
        && let Some(cause) = Cause::of(&line, gain)
    {
        why.findings.insert(1, Finding::Cause(cause));
    }
}
