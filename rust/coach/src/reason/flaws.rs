//! Flaws that the played line has and the better one does not.

use xiangqi_rules::{Bitboard, Kind, Move, Square};

use super::{Contrast, Reason};
use crate::exchange::{lead, worth};
use crate::finding::Finding;
use crate::motif::Flaw;
use crate::motif::board::{self, CENTRE_FILE, fighters, freedom, rank};
use crate::variation::Variation;

/// Up to this move, time spent on one piece is time taken from the others.
const OPENING_MOVES: u32 = 15;
/// How many plies of a line show a weakness, and that it lasts.
const SHOWN: usize = 6;

/// A flaw with its weight, and the point from which the piece that it is about starts.
type Found = Vec<(Flaw, i32, Square)>;

impl Contrast<'_> {
    pub(super) fn flaws(&self) -> Vec<Reason> {
        let (Some(mv), Some(best)) = (self.played.get(0), self.better.get(0)) else {
            return Vec::new();
        };
        let mut found = Found::new();
        self.weak_general(mv, best, &mut found);
        if self.played.taken(0).is_some() {
            self.bad_trade(mv, &mut found);
        } else if !self.played.at(0).is_check() {
            self.lost_time(mv, best, &mut found);
        }
        self.misplaced(mv, &mut found);
        let reason = |(flaw, weight, square): (Flaw, i32, Square)| {
            let finding = Finding::Flaw(flaw, self.played.at(0).piece_at(square)?);
            Some(Reason { finding, weight, pieces: Bitboard::of(square), plies: SHOWN })
        };
        found.into_iter().filter_map(reason).chain(self.bare_flank()).collect()
    }

    fn weak_general(&self, mv: Move, best: Move, found: &mut Found) {
        let (side, before, after) = (self.side, self.played.at(0), self.played.at(1));
        let general = before.general(side);
        let [checks, anyway] = [&self.played, &self.better].map(|line| line.checks_by(!side, 8));
        if checks >= anyway + 2 && self.played.checks_by(!side, 4) > 0 {
            found.push((Flaw::ExposedGeneral, 70 + 35 * (checks - anyway) as i32, general));
        }
        let strays = rank(mv.to, side) > rank(mv.from, side)
            || mv.from.file() == CENTRE_FILE && mv.to.file() != CENTRE_FILE;
        if mv.from == general && best.from != general && strays && fighters(after, !side).len() > 1
        {
            found.push((Flaw::WanderingGeneral, 110 + 30 * checks as i32, general));
        }
        // Loose guards are a reason only if the line goes on to attack them or their general.
        let is_tested = |kind| {
            let guards = |ply| self.played.at(ply).pieces(side, kind).len();
            checks > anyway || guards(8) < guards(0)
        };
        for kind in [Kind::Advisor, Kind::Elephant] {
            let is_linked = |line: &Variation, ply| board::are_linked(line.at(ply), side, kind);
            if before.pieces(side, kind).contains(mv.from)
                && self.played.taken(0).is_none()
                && is_tested(kind)
                && is_linked(&self.played, 0)
                && !is_linked(&self.played, 1)
                && is_linked(&self.better, 1)
            {
                found.push((Flaw::LooseGuards, 95, mv.from));
            }
        }
    }

    fn bare_flank(&self) -> Option<Reason> {
        let raiders = |line: &Variation, ply| board::raiders_on_bare_flank(line.at(ply), self.side);
        if (0..=SHOWN).any(|ply| raiders(&self.better, ply).is_some()) {
            return None;
        }
        let ply = [2, 4].into_iter().find(|&ply| {
            raiders(&self.played, ply + 2).is_some() && raiders(&self.played, ply).is_some()
        })?;
        let general = self.played.at(0).piece_at(self.played.at(0).general(self.side))?;
        Some(Reason {
            finding: Finding::Flaw(Flaw::BareFlank, general),
            weight: 150,
            pieces: raiders(&self.played, ply)?.map(|at| self.played.origin(at, ply)).collect(),
            plies: SHOWN,
        })
    }

    fn bad_trade(&self, mv: Move, found: &mut Found) {
        let before = self.played.at(0);
        let is_trade = |line: &Variation| {
            let class = |ply| line.taken(ply).map_or(0, |piece| worth(piece.kind) / 100);
            class(0) == class(1) && class(0) >= worth(Kind::Horse) / 100
        };
        let is_retaken = self.played.get(1).is_some_and(|reply| reply.to == mv.to);
        if !is_trade(&self.played) || !is_retaken || is_trade(&self.better) {
            return;
        }
        if lead(before, self.side) <= -worth(Kind::Advisor) {
            found.push((Flaw::TradeWhenBehind, 125, mv.from));
        } else if freedom(before, mv.from) >= 2 * freedom(before, mv.to).max(1) {
            found.push((Flaw::TradedActivePiece, 115, mv.from));
        }
    }

    fn lost_time(&self, mv: Move, best: Move, found: &mut Found) {
        let (side, before) = (self.side, self.played.at(0));
        if self.played.at(1).is_check() && self.played.checks_by(side, 5) == 1 {
            found.push((Flaw::IdleCheck, 80, mv.from));
        }
        if !fighters(before, side).contains(mv.from) || board::danger(before, mv.from) > 0 {
            return;
        }
        let is_chased = board::danger(self.played.at(2), mv.to) > 0
            && self.played.get(2).is_some_and(|next| next.from == mv.to)
            && self.played.taken(2).is_none();
        if is_chased {
            found.push((Flaw::LostTime, 100, mv.from));
        }
        let wakes = |(ply, mv): (usize, Move)| board::is_undeveloped(self.better.at(ply), mv.from);
        let wakes_another = best.from != mv.from && self.better.moves_of(side, 5).any(wakes);
        if before.move_number() <= OPENING_MOVES && wakes_another && self.times_moved(mv.from) >= 2
        {
            found.push((Flaw::SamePiece, 115, mv.from));
        }
        let stays = self.better.follow(mv.from, 4).is_some_and(|at| !at.is_home_of(side));
        if !mv.from.is_home_of(side) && mv.to.is_home_of(side) && stays {
            found.push((Flaw::Retreat, 80, mv.from));
        }
    }

    /// How many of its side's last four moves the piece on `square` has made.
    fn times_moved(&self, mut square: Square) -> usize {
        let mut times = 0;
        for mv in self.game.moves().iter().rev().skip(1).step_by(2).take(4) {
            if mv.to == square {
                (square, times) = (mv.from, times + 1);
            }
        }
        times
    }

    fn misplaced(&self, mv: Move, found: &mut Found) {
        let (side, before, after) = (self.side, self.played.at(0), self.played.at(1));
        let stays = |square| self.played.at(3).piece_at(square) == after.piece_at(square);
        if board::is_palace_heart(mv.to, side)
            && after.by_kind(Kind::Horse).contains(mv.to)
            && self.better.get(0).is_some_and(|best| best.to != mv.to)
        {
            found.push((Flaw::HeartHorse, if stays(mv.to) { 160 } else { 100 }, mv.from));
        }
        let is_on_edge = |square: Square| [0, Square::FILES - 1].contains(&square.file());
        if after.by_kind(Kind::Horse).contains(mv.to)
            && is_on_edge(mv.to)
            && self.played.taken(0).is_none()
            && self.better.follow(mv.from, SHOWN).is_some_and(|square| !is_on_edge(square))
        {
            found.push((Flaw::EdgeHorse, 70, mv.from));
        }
        if before.is_check() || after.is_check() || self.better.at(1).is_check() {
            return;
        }
        for square in fighters(before, side) {
            let room = |line: &Variation| Some(freedom(line.at(1), line.follow(square, 1)?));
            let (Some(has), Some(would_have)) = (room(&self.played), room(&self.better)) else {
                continue;
            };
            let had = freedom(before, square);
            let is_horse = before.by_kind(Kind::Horse).contains(square);
            let is_blocked = is_horse
                && square != mv.from
                && board::forward_leaps(after, square, side)
                    < board::forward_leaps(before, square, side);
            let (most, least_drop) = if is_horse { (1, 2) } else { (3, 4) };
            if is_blocked && stays(mv.to) && has < had.min(would_have) && has <= 2 {
                found.push((Flaw::BlockedHorse, 95, square));
            } else if has <= most
                && (square == mv.from || !is_horse)
                && self.played.taken(0).is_none()
                && had.min(would_have) >= has + least_drop
                && self.played.follow(square, 2).is_some()
            {
                found.push((Flaw::ShutOut, 90, square));
            }
        }
    }
}
