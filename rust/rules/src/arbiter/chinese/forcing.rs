//! A search of captures and checks that counts only material, as an arbiter does.

use arrayvec::ArrayVec;

use super::Budget;
use crate::{Bitboard, Kind, Move, MoveList, Position, Square};

const MATE: i32 = 1_000;
/// No exchange is followed further.
const LONGEST: usize = 12;
/// The checks with which a piece may be protected from afar.
const PROTECTING_CHECKS: u8 = 2;
pub(super) const CHARIOT: i32 = 8;
pub(super) const SOLDIER: i32 = 1;

pub(super) type Line = ArrayVec<Move, LONGEST>;

/// A chariot is worth two horses or cannons. A soldier is worth nothing before the river.
fn worth(position: &Position, square: Square) -> i32 {
    position.piece_at(square).map_or(0, |piece| match piece.kind {
        Kind::Chariot => CHARIOT,
        Kind::Horse | Kind::Cannon => 4,
        Kind::Advisor | Kind::Elephant => 2,
        Kind::Soldier if !square.is_home_of(piece.side) => SOLDIER,
        Kind::Soldier | Kind::General => 0,
    })
}

/// The worth of what `mv` takes.
pub(super) fn prize(position: &Position, mv: Move) -> i32 {
    worth(position, mv.to)
}

/// The worth of the piece that makes it.
pub(super) fn stake(position: &Position, mv: Move) -> i32 {
    worth(position, mv.from)
}

pub(super) struct Search {
    budget: Budget,
    /// The attacker's captures of a like piece that could as well take first: offers of exchange.
    offers: MoveList,
    /// The defender's captures that are not played.
    set_aside: MoveList,
    /// The attacker's pieces that a run of checks wins anyway. The defender's checks leave them alone.
    doomed: Bitboard,
}

/// How far a line has come. The attacker moves at the even plies.
#[derive(Clone, Copy, Default)]
struct Stage {
    ply: usize,
    /// The checks without a capture that the attacker and the defender may still give.
    checks: [u8; 2],
    /// Where the last move has just taken something.
    taken_on: Option<Square>,
    /// Where the attacker's piece stands that last took something.
    taker: Option<Square>,
    /// Whether the defender has begun a run of checks.
    is_hunted: bool,
}

impl Stage {
    fn is_attackers(self) -> bool {
        self.ply.is_multiple_of(2)
    }

    fn after(mut self, position: &Position, mv: Move) -> Self {
        let is_capture = position.piece_at(mv.to).is_some();
        if !is_capture && !position.is_check() {
            self.checks[self.ply % 2] = self.checks[self.ply % 2].saturating_sub(1);
            self.is_hunted |= !self.is_attackers();
        }
        if self.is_attackers() && (is_capture || self.taker == Some(mv.from)) {
            self.taker = Some(mv.to);
        } else if self.taker == Some(mv.to) {
            (self.taker, self.is_hunted) = (None, false);
        }
        Self { ply: self.ply + 1, taken_on: is_capture.then_some(mv.to), ..self }
    }
}

impl Search {
    /// For the side to move. It may be told to `ignore_danger` that its pieces are in already.
    pub(super) fn new(position: &Position, ignore_danger: bool, budget: Budget) -> Self {
        let plain =
            |doomed| Self { budget, offers: MoveList::new(), set_aside: MoveList::new(), doomed };
        let (mut theirs, mut search) = (*position, plain(Bitboard::EMPTY));
        theirs.pass();
        let kind = |square| position.piece_at(square).map(|piece| piece.kind);
        let checks = budget.winning_checks.min(PROTECTING_CHECKS);
        // A capture wins if the piece that makes it cannot be won back.
        let mut exchange = plain(Bitboard::FULL);
        for mv in theirs.legal_moves().into_iter().filter(|mv| kind(mv.to).is_some()) {
            let stage = Stage { checks: [0, checks], is_hunted: true, ..Stage::default() };
            let value = exchange.play(&theirs, mv, stage, (-1, 1), &mut Line::new());
            if value >= 0 && kind(mv.from) == kind(mv.to) {
                search.offers.push(Move::new(mv.to, mv.from));
            }
            if value > 0 && ignore_danger {
                search.set_aside.push(mv);
            }
        }
        if ignore_danger && checks > 0 {
            let runs = plain(Bitboard::FULL).sound_attacks(&theirs, checks);
            let runs = runs.iter().filter(|line| theirs.after(line[0]).is_check());
            let ends = runs.flat_map(|line| line.iter().step_by(2).skip(1).map(|mv| mv.to));
            search.doomed = ends.collect::<Bitboard>() & position.by_side(position.turn());
        }
        search
    }

    pub(super) fn is_spent(&self) -> bool {
        self.budget.is_spent()
    }

    /// The best play after each capture or check that loses nothing, with so many `checks` a side.
    pub(super) fn sound_attacks(&mut self, position: &Position, checks: u8) -> Vec<Line> {
        let stage = Stage { checks: [checks; 2], ..Stage::default() };
        let moves = self.forcing_moves(position, stage);
        let if_sound = |mv| {
            let mut line = Line::new();
            (self.play(position, mv, stage, (-1, MATE), &mut line) >= 0).then_some(line)
        };
        moves.into_iter().filter_map(if_sound).collect()
    }

    /// The worth of `mv` to its player between `alpha` and `beta`, and the `line` that begins with it.
    fn play(
        &mut self,
        position: &Position,
        mv: Move,
        stage: Stage,
        (alpha, beta): (i32, i32),
        line: &mut Line,
    ) -> i32 {
        let (prize, next) = (prize(position, mv), stage.after(position, mv));
        let reply = self.best(&position.after(mv), next, (prize - beta, prize - alpha), line);
        line.insert(0, mv);
        prize - reply
    }

    fn best(
        &mut self,
        position: &Position,
        stage: Stage,
        (alpha, beta): (i32, i32),
        line: &mut Line,
    ) -> i32 {
        if stage.ply == LONGEST || !self.budget.spend() {
            // An attack that is not seen to its end wins nothing more.
            return if stage.is_attackers() { 0 } else { beta };
        }
        // Out of check, a side may always make a quiet move that ends the matter.
        let mut best = if position.is_check() { -MATE } else { 0 };
        if best >= beta {
            return best;
        }
        for mv in self.forcing_moves(position, stage) {
            let mut tried = Line::new();
            let value = self.play(position, mv, stage, (alpha.max(best), beta), &mut tried);
            if value > best {
                (best, *line) = (value, tried);
            }
            if best >= beta {
                break;
            }
        }
        best
    }

    /// Every way out of check, or else the captures and checks, the greatest prize first.
    fn forcing_moves(&self, position: &Position, stage: Stage) -> MoveList {
        let mut moves = position.legal_moves();
        if !position.is_check() {
            moves.retain(|&mut mv| self.is_forcing(position, mv, stage));
        }
        moves.sort_by_key(|&mv| (-prize(position, mv), stake(position, mv)));
        moves
    }

    fn is_forcing(&self, position: &Position, mv: Move, stage: Stage) -> bool {
        let gives_check = || position.after(mv).is_check();
        if position.piece_at(mv.to).is_none() {
            return stage.checks[stage.ply % 2] > 0 && gives_check();
        }
        if !stage.is_attackers() {
            let is_spared =
                stage.is_hunted && self.doomed.contains(mv.to) && stage.taker != Some(mv.to);
            return !self.set_aside.contains(&mv) && (!is_spared || gives_check());
        }
        // A general or a soldier may chase by itself, so it counts only when it takes back.
        let may_chase = position.by_kind(Kind::General) | position.by_kind(Kind::Soldier);
        stage.taken_on == Some(mv.to) || !may_chase.contains(mv.from) && !self.offers.contains(&mv)
    }
}
