//! What a move is for, as far as the board shows it.

use xiangqi_rules::{Bitboard, Kind, Move, Piece, Position, Side, Square};

use super::board::{self, CENTRE_FILE, RIVER_BANK, SOLDIERS_RANK, danger, fighters, freedom, rank};
use crate::exchange::{LEAST_GAIN, exchange, lead, worth};

/// What a move sets out to do, the most forceful first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
#[non_exhaustive]
pub enum Purpose {
    /// Threaten mate in one.
    MateThreat,
    /// Face the general with a cannon, with nothing between (空头炮).
    HollowCannon,
    /// Take the piece, and come out ahead.
    Capture,
    /// Move the piece out of an attack.
    Rescue,
    /// Defend the piece where it stands, or block the attack on it.
    Protect,
    /// Make an even trade with more material than the opponent.
    TradeWhenAhead,
    /// Attack the piece, so that it must be seen to.
    Tempo,
    /// Pin the piece to its general or a chariot.
    Pin,
    /// Give check.
    Check,
    /// Take a horse out of the palace's heart.
    ClearPalace,
    /// Defend the centre soldier against a cannon.
    GuardCentre,
    /// Bring a chariot out of its corner.
    DevelopChariot,
    /// Push a soldier across the river.
    CrossRiver,
    /// Make an even trade of the piece.
    Trade,
    /// Put a chariot on a file that is clear as far as the enemy's half.
    OpenFile,
    /// Put a chariot or a cannon on its own bank of the river, with room along it.
    RiverBank,
    /// Take away what blocks one's own horse.
    FreeHorse,
    /// Stand in the way of an enemy horse.
    BlockHorse,
    /// Bring a horse off the back rank.
    DevelopHorse,
    /// Bring the piece across the river, or nearer to the enemy general there.
    JoinAttack,
    /// Put a cannon on the centre file, against the general.
    CentreCannon,
    /// Move a soldier that has crossed nearer to the enemy general.
    AdvanceSoldier,
    /// Bring the piece back towards a general that has enemies near.
    Defend,
    /// Have the advisors or the elephants defend each other.
    LinkGuards,
    /// Bring the general back down, or to the centre.
    ShelterGeneral,
    /// Put the general on a file that it then commands.
    ActiveGeneral,
    /// Leap forward with a horse.
    AdvanceHorse,
    /// Give the piece many more safe moves.
    Activate,
    /// Take most of the enemy piece's safe moves away.
    Restrict,
}

/// A purpose, and the piece that it is about.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Aim {
    /// What the move does.
    pub purpose: Purpose,
    /// The piece that moves, or the one that is attacked, defended, blocked or freed.
    pub piece: Piece,
    /// Where that piece stands before the move.
    pub square: Square,
}

impl Aim {
    /// All that a legal move does, the most forceful first.
    pub fn all(before: &Position, mv: Move) -> Vec<Self> {
        let Some(mover) = before.piece_at(mv.from) else { return Vec::new() };
        let step = Step { before, after: before.after(mv), mv, kind: mover.kind, side: mover.side };
        let mut found = Vec::new();
        step.captures(&mut found);
        // A piece that is about to be taken does nothing where it stands.
        if danger(&step.after, mv.to) == 0 {
            step.threats(&mut found);
            step.defences(&mut found);
            step.placement(&mut found);
            step.mobility(&mut found);
        }
        let aim =
            |(purpose, square)| Some(Self { purpose, piece: before.piece_at(square)?, square });
        let mut aims = Vec::from_iter(found.into_iter().filter_map(aim));
        aims.sort_by_key(|aim| (aim.purpose, -worth(aim.piece.kind)));
        aims
    }
}

type Found = Vec<(Purpose, Square)>;

/// A move with the positions on either side of it.
struct Step<'a> {
    before: &'a Position,
    after: Position,
    mv: Move,
    kind: Kind,
    side: Side,
}

impl Step<'_> {
    /// Where the piece that stood on `square` is after the move.
    fn moved(&self, square: Square) -> Square {
        if square == self.mv.from { self.mv.to } else { square }
    }

    fn captures(&self, found: &mut Found) {
        let Self { before, mv, side, .. } = *self;
        if before.piece_at(mv.to).is_none() {
            return;
        }
        let gain = exchange(before, mv);
        let is_even = gain.abs() < worth(Kind::Soldier);
        if gain >= worth(Kind::Soldier) {
            found.push((Purpose::Capture, mv.to));
        } else if is_even && fighters(before, !side).contains(mv.to) {
            let is_ahead = lead(before, side) >= worth(Kind::Horse);
            found.push((if is_ahead { Purpose::TradeWhenAhead } else { Purpose::Trade }, mv.to));
        }
    }

    fn threats(&self, found: &mut Found) {
        let Self { before, ref after, mv, side, .. } = *self;
        if after.is_check() {
            found.push((Purpose::Check, mv.from));
        } else if board::threatens_mate(after, side) && !board::threatens_mate(before, side) {
            found.push((Purpose::MateThreat, mv.from));
        }
        if board::hollow_cannon(after, side).is_some()
            && board::hollow_cannon(before, side).is_none()
        {
            found.push((Purpose::HollowCannon, before.general(!side)));
        }
        for square in after.by_side(!side) {
            if danger(after, square) >= LEAST_GAIN && danger(before, square) < LEAST_GAIN {
                found.push((Purpose::Tempo, square));
            }
        }
        let newly_pinned = board::pinned(after, !side) & !board::pinned(before, !side);
        found.extend(newly_pinned.map(|square| (Purpose::Pin, square)));
    }

    fn defences(&self, found: &mut Found) {
        let Self { before, ref after, mv, side, kind } = *self;
        for square in before.by_side(side) {
            let is_centre_soldier = before.by_kind(Kind::Soldier).contains(square)
                && (square.file(), rank(square, side)) == (CENTRE_FILE, SOLDIERS_RANK)
                && board::bearing_on(before, square, !side)
                    .intersects(before.by_kind(Kind::Cannon));
            let least = if is_centre_soldier { 1 } else { LEAST_GAIN };
            if danger(before, square) < least || danger(after, self.moved(square)) > 0 {
                continue;
            }
            let purpose = match square == mv.from {
                _ if is_centre_soldier => Purpose::GuardCentre,
                true => Purpose::Rescue,
                false => Purpose::Protect,
            };
            found.push((purpose, square));
        }
        let invaders = board::invaders(after, !side).len();
        let from_home = |square| board::distance_to_general(before, square, side);
        let is_fighter = fighters(before, side).contains(mv.from);
        let comes_home = mv.to.is_home_of(side)
            && rank(mv.to, side) < rank(mv.from, side)
            && from_home(mv.to) + 2 <= from_home(mv.from);
        if is_fighter && comes_home && invaders >= 2 {
            found.push((Purpose::Defend, mv.from));
        }
        if matches!(kind, Kind::Advisor | Kind::Elephant)
            && mv.to.file() == CENTRE_FILE
            && board::are_linked(after, side, kind)
            && !board::are_linked(before, side, kind)
        {
            found.push((Purpose::LinkGuards, mv.from));
        }
    }

    /// What the moving piece gains by its new point.
    fn placement(&self, found: &mut Found) {
        let Self { before, ref after, mv, side, kind } = *self;
        let (from_rank, to_rank) = (rank(mv.from, side), rank(mv.to, side));
        let has_crossed = !mv.to.is_home_of(side);
        let to_enemy = |square| board::distance_to_general(before, square, !side);
        let is_nearer = to_enemy(mv.to) < to_enemy(mv.from);
        let is_at_home = board::is_undeveloped(before, mv.from);
        let reach = after.reach(mv.to);
        let is_sideways = mv.from.file() != mv.to.file();
        let has_open_file = is_sideways
            && !has_crossed
            && reach.into_iter().any(|to| rank(to, side) > RIVER_BANK + 1);
        let patrols_bank = to_rank == RIVER_BANK
            && from_rank < RIVER_BANK
            && reach.filter(|to| to.rank() == mv.to.rank()).count() >= 4;
        let joins_attack = has_crossed && is_nearer && to_enemy(mv.to) <= 6;
        let enemy_general = before.general(!side);
        let facts: &[(Purpose, bool)] = match kind {
            Kind::Chariot => &[
                (Purpose::DevelopChariot, is_at_home),
                (Purpose::OpenFile, has_open_file),
                (Purpose::RiverBank, patrols_bank),
                (Purpose::JoinAttack, joins_attack),
            ],
            Kind::Cannon => &[
                (Purpose::RiverBank, patrols_bank),
                (Purpose::JoinAttack, has_crossed && mv.from.is_home_of(side)),
                (
                    Purpose::CentreCannon,
                    is_sideways && [mv.to.file(), enemy_general.file()] == [CENTRE_FILE; 2],
                ),
            ],
            Kind::Horse => &[
                (Purpose::ClearPalace, board::is_palace_heart(mv.from, side)),
                (Purpose::DevelopHorse, is_at_home && to_rank == 2),
                (Purpose::JoinAttack, has_crossed && is_nearer),
                (Purpose::AdvanceHorse, !has_crossed && to_rank > from_rank.max(2)),
            ],
            Kind::Soldier => &[
                (Purpose::CrossRiver, has_crossed && mv.from.is_home_of(side)),
                (Purpose::AdvanceSoldier, !mv.from.is_home_of(side) && is_nearer && to_rank < 9),
            ],
            Kind::General => &[
                (
                    Purpose::ShelterGeneral,
                    !before.is_check()
                        && (to_rank < from_rank || mv.to.file() == CENTRE_FILE)
                        && to_rank <= from_rank,
                ),
                (Purpose::ActiveGeneral, is_sideways && !before.is_check() && self.backs_attack()),
            ],
            Kind::Advisor | Kind::Elephant => &[],
        };
        found.extend(facts.iter().filter(|fact| fact.1).map(|fact| (fact.0, mv.from)));
    }

    /// Whether the general's new file holds nothing on its own half, while its side attacks.
    fn backs_attack(&self) -> bool {
        let Self { ref after, mv, side, .. } = *self;
        let on_file: Bitboard = after.occupied().filter(|at| at.file() == mv.to.file()).collect();
        let shields = on_file & after.by_side(side) & !after.by_kind(Kind::Chariot);
        shields.len() == 1 && !board::invaders(after, side).is_empty()
    }

    /// The horse at home whose usual way out, up the third file from its edge, this soldier opens.
    fn horse_to_follow(&self) -> Option<Square> {
        let Self { before, mv, side, kind, .. } = *self;
        let is_first_step = kind == Kind::Soldier && rank(mv.from, side) == SOLDIERS_RANK;
        let is_behind = |&horse: &Square| {
            [(1, 2), (7, 6)].contains(&(horse.file(), mv.from.file()))
                && board::is_undeveloped(before, horse)
        };
        before.pieces(side, Kind::Horse).find(is_behind).filter(|_| is_first_step)
    }

    /// The pieces of either side that have more room or less.
    fn mobility(&self, found: &mut Found) {
        let Self { before, ref after, mv, side, .. } = *self;
        for horse in after.by_kind(Kind::Horse) & !Bitboard::of(mv.to) {
            let owner = if after.by_side(side).contains(horse) { side } else { !side };
            let [had, has] = [before, after].map(|at| board::forward_leaps(at, horse, owner));
            let is_freer = freedom(after, horse) > freedom(before, horse);
            if owner == side && has > had && is_freer {
                found.push((Purpose::FreeHorse, horse));
            } else if owner != side && has < had && !is_freer {
                found.push((Purpose::BlockHorse, horse));
            }
        }
        found.extend(self.horse_to_follow().map(|horse| (Purpose::FreeHorse, horse)));
        if before.is_check() || after.is_check() {
            return;
        }
        for square in fighters(before, side) {
            let (had, has) = (freedom(before, square), freedom(after, self.moved(square)));
            let least = if before.by_kind(Kind::Horse).contains(square) { 2 } else { 4 };
            if has >= had + least && 2 * has >= 3 * had {
                found.push((Purpose::Activate, square));
            }
        }
        for square in fighters(after, !side) {
            let (had, has) = (freedom(before, square), freedom(after, square));
            if had >= has + 2 && has <= 3 && 2 * has <= had {
                found.push((Purpose::Restrict, square));
            }
        }
    }
}
