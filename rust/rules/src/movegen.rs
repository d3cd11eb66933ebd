//! Check detection and move generation.
//!
//! The private functions are compiled twice, with `JIEQI` and without, so that ordinary Xiangqi asks
//! only once in each call which game it is.

use arrayvec::ArrayVec;

use crate::attacks::{self, Occupancy};
use crate::{Bitboard, Kind, Move, MoveList, Piece, Position, Side, Square};

/// What limits the moves of the side to move, so that most need no test of their own.
struct Restrictions {
    /// Pieces whose every move must be tested.
    doubtful: Bitboard,
    /// Points where the other pieces cannot go: they would screen a cannon aimed at their general.
    screens: Bitboard,
}

impl Position {
    /// Whether the side to move is in check.
    #[inline]
    pub fn is_check(&self) -> bool {
        !self.checkers().is_empty()
    }

    /// The pieces that give check to the side to move.
    #[inline]
    pub fn checkers(&self) -> Bitboard {
        self.checkers_of(self.turn())
    }

    /// The pieces that attack `side`'s general, a facing general among them.
    #[inline]
    pub fn checkers_of(&self, side: Side) -> Bitboard {
        let (general, enemies) = (self.general(side), self.by_side(!side));
        let found = self.attacks_on_general::<false>(general, enemies, !side, self.occupancy());
        match self.covers() {
            None => found,
            Some(_) => found | self.free_guard_attackers(general, self.occupancy()) & enemies,
        }
    }

    #[inline(always)]
    fn attacks_on_general<const JIEQI: bool>(
        &self,
        general: Square,
        enemies: Bitboard,
        enemy: Side,
        occupancy: &Occupancy,
    ) -> Bitboard {
        let mut found = attacks::soldier_origins(enemy, general) & self.by_kind(Kind::Soldier);
        let aligned = attacks::lines(general) & enemies;
        let direct = self.by_kind(Kind::Chariot) | self.by_kind(Kind::General);
        if aligned.intersects(direct) {
            found |= attacks::chariot(general, occupancy) & direct;
        }
        if aligned.intersects(self.by_kind(Kind::Cannon)) {
            found |= attacks::cannon(general, occupancy) & self.by_kind(Kind::Cannon);
        }
        let horses = self.by_kind(Kind::Horse) & enemies;
        if attacks::horse_unblocked(general).intersects(horses) {
            found |= attacks::horse_origins(general, occupancy) & horses;
        }
        if JIEQI {
            found |= self.free_guard_attackers(general, occupancy);
        }
        found & enemies
    }

    /// Whether `side`'s general is unattacked after its move `mv`.
    #[inline]
    pub(crate) fn is_safe_for(&self, side: Side, mv: Move) -> bool {
        match self.covers() {
            None => self.leaves_safe::<false>(side, mv),
            Some(_) => self.leaves_safe::<true>(side, mv),
        }
    }

    #[inline]
    fn leaves_safe<const JIEQI: bool>(&self, side: Side, mv: Move) -> bool {
        let mut occupancy = *self.occupancy();
        occupancy.remove(mv.from);
        occupancy.insert(mv.to);
        let general = if mv.from == self.general(side) { mv.to } else { self.general(side) };
        let enemies = self.by_side(!side) & !Bitboard::of(mv.to);
        self.attacks_on_general::<JIEQI>(general, enemies, !side, &occupancy).is_empty()
    }

    /// Where the piece on `from` can go if its general's safety is left aside.
    #[inline]
    pub fn reach(&self, from: Square) -> Bitboard {
        let Some(piece) = self.piece_at(from) else { return Bitboard::EMPTY };
        let points = match piece.kind {
            Kind::Advisor | Kind::Elephant if self.covers().is_some() => {
                self.free_guard_moves(piece.kind, from)
            }
            _ => self.pattern(piece, from),
        };
        points & !self.by_side(piece.side)
    }

    #[inline(always)]
    fn pattern(&self, piece: Piece, from: Square) -> Bitboard {
        let occupancy = self.occupancy();
        match piece.kind {
            Kind::General => attacks::general(from),
            Kind::Advisor => attacks::advisor(from),
            Kind::Elephant => attacks::elephant(from, occupancy),
            Kind::Horse => attacks::horse(from, occupancy),
            Kind::Chariot => attacks::chariot(from, occupancy),
            Kind::Cannon => attacks::cannon_moves(from, occupancy),
            Kind::Soldier => attacks::soldier(piece.side, from),
        }
    }

    /// Whether `mv` is legal, with a general that may not be left attacked.
    #[inline]
    pub fn is_legal(&self, mv: Move) -> bool {
        self.by_side(self.turn()).contains(mv.from)
            && self.reach(mv.from).contains(mv.to)
            && self.is_safe_for(self.turn(), mv)
    }

    /// Every such move, by its points alone.
    #[inline]
    pub fn legal_moves(&self) -> MoveList {
        let mut moves = MoveList::new();
        self.for_each_legal(Bitboard::FULL, |from, targets| {
            moves.extend(targets.map(|to| Move::new(from, to)));
        });
        moves
    }

    /// Whether the side to move has a legal move.
    pub fn has_legal_move(&self) -> bool {
        self.by_side(self.turn()).any(|from| {
            self.reach(from).any(|to| self.is_safe_for(self.turn(), Move::new(from, to)))
        })
    }

    /// Calls `visit` once for each piece of the side to move, with its legal destinations among
    /// `allowed`. Allowing only the enemy's points gives the captures.
    #[inline(always)]
    pub fn for_each_legal(&self, allowed: Bitboard, mut visit: impl FnMut(Square, Bitboard)) {
        if self.covers().is_none() {
            return self.visit_legal::<false>(allowed, visit);
        }
        for (from, targets) in self.legal_in_jieqi(allowed) {
            visit(from, targets);
        }
    }

    #[cold]
    #[inline(never)]
    fn legal_in_jieqi(&self, allowed: Bitboard) -> ArrayVec<(Square, Bitboard), 16> {
        let mut all = ArrayVec::new();
        self.visit_legal::<true>(allowed, |from, targets| _ = all.try_push((from, targets)));
        all
    }

    #[inline(always)]
    fn visit_legal<const JIEQI: bool>(
        &self,
        allowed: Bitboard,
        mut visit: impl FnMut(Square, Bitboard),
    ) {
        let side = self.turn();
        let allowed = allowed & !self.by_side(side);
        let (general, enemies) = (self.general(side), self.by_side(!side));
        let others = self.by_side(side) & !Bitboard::of(general);
        if others != self.by_side(side) {
            visit(general, self.general_moves::<JIEQI>(allowed));
        }
        if let Some(checker) =
            self.attacks_on_general::<JIEQI>(general, enemies, !side, self.occupancy()).first()
        {
            let (movers, cures) = self.remedies(checker);
            for from in others {
                let allowed = if movers.contains(from) { allowed } else { allowed & cures };
                visit(from, self.tested::<JIEQI>(from, allowed));
            }
            return;
        }
        let Restrictions { doubtful, screens } = self.restrictions::<JIEQI>();
        let (free, open) = (others & !doubtful, allowed & !screens);
        macro_rules! visit_free {
            ($($kind:ident),*) => {$(
                for from in free & self.by_kind(Kind::$kind) {
                    visit(from, self.pattern(Piece::new(side, Kind::$kind), from) & open);
                }
            )*};
        }
        // Spelled out so that each loop is compiled for its own kind.
        visit_free!(Chariot, Cannon, Horse, Soldier, Elephant, Advisor);
        for from in doubtful {
            visit(from, self.tested::<JIEQI>(from, allowed));
        }
    }

    #[inline(always)]
    fn general_moves<const JIEQI: bool>(&self, allowed: Bitboard) -> Bitboard {
        let (side, from) = (self.turn(), self.general(self.turn()));
        let (mut occupancy, mut safe) = (*self.occupancy(), Bitboard::EMPTY);
        occupancy.remove(from);
        // What stands on a point has no bearing on the attacks that reach it.
        for to in attacks::general(from) & allowed {
            if self
                .attacks_on_general::<JIEQI>(to, self.by_side(!side), !side, &occupancy)
                .is_empty()
            {
                safe |= Bitboard::of(to);
            }
        }
        safe
    }

    /// The legal destinations among `allowed`, found by trying each.
    #[inline]
    fn tested<const JIEQI: bool>(&self, from: Square, allowed: Bitboard) -> Bitboard {
        let candidates = self.reach(from) & allowed;
        candidates
            .filter(|&to| self.leaves_safe::<JIEQI>(self.turn(), Move::new(from, to)))
            .collect()
    }

    /// The pieces that may end a check by moving anywhere, and the points where any piece may.
    fn remedies(&self, checker: Square) -> (Bitboard, Bitboard) {
        let general = self.general(self.turn());
        let path = if self.by_kind(Kind::Horse).contains(checker) {
            Bitboard::of(attacks::horse_leg(checker, general))
        } else if self.by_kind(Kind::Elephant).contains(checker) {
            self.free_elephant_eyes()
        } else {
            attacks::between(general, checker)
        };
        (path, path | Bitboard::of(checker))
    }

    /// For a side that is not in check.
    #[inline(always)]
    fn restrictions<const JIEQI: bool>(&self) -> Restrictions {
        let (side, occupancy) = (self.turn(), self.occupancy());
        let general = self.general(side);
        let (mut doubtful, mut screens) = (Bitboard::EMPTY, Bitboard::EMPTY);
        let aligned = attacks::lines(general) & self.by_side(!side);
        let direct = aligned & (self.by_kind(Kind::Chariot) | self.by_kind(Kind::General));
        if !direct.is_empty() {
            for pinner in attacks::cannon(general, occupancy) & direct {
                doubtful |= attacks::between(general, pinner);
            }
        }
        let cannons = aligned & self.by_kind(Kind::Cannon);
        if !cannons.is_empty() {
            for pinner in attacks::behind_two(general, occupancy) & cannons {
                doubtful |= attacks::between(general, pinner);
            }
            for unscreened in attacks::chariot(general, occupancy) & cannons {
                screens |= attacks::between(general, unscreened);
            }
        }
        for horse in attacks::horse_unblocked(general) & self.pieces(!side, Kind::Horse) {
            doubtful |= Bitboard::of(attacks::horse_leg(horse, general));
        }
        if JIEQI {
            let guards = self.by_kind(Kind::Advisor) | self.by_kind(Kind::Elephant);
            doubtful |= guards | self.free_elephant_eyes();
        }
        Restrictions { doubtful: doubtful & self.by_side(side), screens }
    }

    /// The number of legal move sequences of length `depth`.
    ///
    /// ```
    /// assert_eq!(xiangqi_rules::Position::default().perft(2), 1920);
    /// ```
    pub fn perft(&self, depth: u8) -> u64 {
        match depth {
            0 => 1,
            1 => self.legal_move_count(),
            _ => {
                let mut total = 0;
                for mv in &self.legal_moves() {
                    let mut next = *self;
                    next.play(*mv);
                    total += next.perft(depth - 1);
                }
                total
            }
        }
    }

    #[inline(never)]
    fn legal_move_count(&self) -> u64 {
        // Counted together at the end, where the compiler can count several sets at once.
        let (mut sets, mut pieces) = ([Bitboard::EMPTY; 16], 0);
        self.for_each_legal(Bitboard::FULL, |_, targets| {
            sets[pieces % 16] = targets;
            pieces += 1;
        });
        let halves = sets.map(|set| [set.0 as u64, (set.0 >> 64) as u64]);
        halves.as_flattened().iter().map(|half| u64::from(half.count_ones())).sum()
    }
}
