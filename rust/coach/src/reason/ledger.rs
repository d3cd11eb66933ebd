//! Material that one line keeps or wins and the other does not, where it is small or comes late.

use xiangqi_rules::{Bitboard, Kind, Move, Piece, Side, Square};

use super::{Contrast, Reason};
use crate::exchange::{lead, settled, worth};
use crate::finding::Finding;
use crate::motif::Flaw;
use crate::motif::board::{CENTRE_FILE, SOLDIERS_RANK, rank};
use crate::variation::Variation;

/// A piece that goes later than this is no longer the move's doing.
const LOSS_PLIES: usize = 6;
/// The same for a soldier, since most lines give or take one sooner or later.
const SOLDIER_PLIES: usize = 4;

/// A capture along a line.
#[derive(Clone, Copy)]
struct Entry {
    ply: usize,
    piece: Piece,
    /// Where the piece stood at the line's start.
    origin: Square,
    worth: i32,
}

impl Contrast<'_> {
    pub(super) fn material(&self) -> Vec<Reason> {
        self.balance().into_iter().chain(self.left_to_be_taken()).collect()
    }

    /// What the reply takes with nothing given back at once, and the better line keeps. Something
    /// may come back later, but by the search's score not enough.
    fn left_to_be_taken(&self) -> Option<Reason> {
        let entry =
            *captures_by(&self.played, !self.side).first().filter(|entry| entry.ply == 1)?;
        let paid = |ply| self.played.taken(ply).map_or(0, |piece| worth(piece.kind));
        let is_free = paid(0) + paid(2) == 0 && self.played.len() > 2;
        (is_free && self.better.follow(entry.origin, LOSS_PLIES).is_some()).then(|| Reason {
            finding: Finding::Flaw(self.loss(&entry), entry.piece),
            weight: entry.worth.min(200) - 5,
            pieces: Bitboard::of(entry.origin),
            plies: 2,
        })
    }

    /// How the two lines end, if that is a soldier or more apart.
    fn balance(&self) -> Vec<Reason> {
        let start = lead(self.played.at(0), self.side);
        let [played, better] = [&self.played, &self.better]
            .map(|line| settled(line.at(line.len()), self.side, 0) - start);
        let gap = better - played;
        if gap < worth(Kind::Soldier) {
            return Vec::new();
        }
        let lost = unpaid(&self.played, self.side, &self.better).filter(|_| played < 0);
        let missed = unpaid(&self.better, !self.side, &self.played).filter(|_| better > 0);
        let lost = lost.map(|entry| (Finding::Flaw(self.loss(&entry), entry.piece), entry));
        let missed = missed.map(|entry| (Finding::MissesCapture(entry.piece), entry));
        let reason = |(finding, entry): (Finding, Entry)| Reason {
            finding,
            weight: entry.worth.min(gap + 50) + 20 - 6 * entry.ply as i32,
            pieces: Bitboard::of(entry.origin),
            plies: entry.ply + 1,
        };
        lost.into_iter().chain(missed).map(reason).collect()
    }

    fn loss(&self, entry: &Entry) -> Flaw {
        let at = self.played.at(entry.ply);
        let by_cannon = self.played.get(entry.ply).is_some_and(|capture| {
            (capture.to.file(), rank(capture.to, self.side)) == (CENTRE_FILE, SOLDIERS_RANK)
                && at.by_kind(Kind::Cannon).contains(capture.from)
        });
        match entry.piece.kind {
            Kind::Soldier if by_cannon => Flaw::CentreSoldier,
            Kind::Soldier => Flaw::LostSoldier,
            Kind::Advisor | Kind::Elephant => Flaw::LostGuard,
            _ => Flaw::LostPiece,
        }
    }
}

/// The best piece that `loser` gives in `line` without getting its like, and does not give in `other`.
fn unpaid(line: &Variation, loser: Side, other: &Variation) -> Option<Entry> {
    let mut losses = net_losses(line, loser);
    for anyway in net_losses(other, loser) {
        cancel(&mut losses, &anyway);
    }
    let is_soon = |entry: &Entry| match entry.piece.kind {
        Kind::Soldier => entry.ply < SOLDIER_PLIES,
        _ => entry.ply < LOSS_PLIES,
    };
    // A piece that takes something later on, and is taken back, was given by choice.
    let is_chosen = |entry: &Entry| {
        let point = |ply| line.get(ply).map(|mv| mv.to);
        entry.ply >= 2
            && line.taken(entry.ply - 1).is_some()
            && point(entry.ply - 1) == point(entry.ply)
    };
    losses.retain(|entry| is_soon(entry) && !is_chosen(entry));
    losses.retain(|entry| other.follow(entry.origin, entry.ply + LOSS_PLIES).is_some());
    losses.into_iter().rev().max_by_key(|entry| entry.worth)
}

fn net_losses(line: &Variation, loser: Side) -> Vec<Entry> {
    let mut losses = captures_by(line, !loser);
    for paid in captures_by(line, loser) {
        cancel(&mut losses, &paid);
    }
    // The line may end before a capture is answered.
    let end = line.at(line.len());
    let is_answered = settled(end, loser, 0) - lead(end, loser);
    losses.retain(|entry| entry.ply + 1 < line.len() || is_answered < entry.worth / 2);
    losses
}

/// Strikes out the capture of a piece like `like`'s: the same one, or else the nearest in time.
fn cancel(entries: &mut Vec<Entry>, like: &Entry) {
    let class = |entry: &Entry| worth(entry.piece.kind) / 100;
    let alike = entries.iter().enumerate().filter(|(_, entry)| class(entry) == class(like));
    let nearest =
        alike.min_by_key(|(_, entry)| (entry.origin != like.origin, entry.ply.abs_diff(like.ply)));
    if let Some((index, _)) = nearest {
        entries.remove(index);
    }
}

fn captures_by(line: &Variation, side: Side) -> Vec<Entry> {
    let entry = |(ply, mv): (usize, Move)| {
        let piece = line.taken(ply)?;
        let is_valued_soldier = piece.kind == Kind::Soldier
            && (!mv.to.is_home_of(piece.side) || mv.to.file() == CENTRE_FILE);
        let worth = worth(piece.kind) + if is_valued_soldier { 50 } else { 0 };
        Some(Entry { ply, piece, origin: line.origin(mv.to, ply), worth })
    };
    line.moves_of(side, line.len()).filter_map(entry).collect()
}
