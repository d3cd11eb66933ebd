//! The game as both sides agree on it, and the rules for changing it.

use xiangqi_rules::{Ending, Game, Move, Outcome, Position, Side};

use super::protocol::{Act, Offer, Role, Sheet, Terms, Verdict, is_id, plain_name};
use crate::game::handicap::Handicap;

/// So that a ledger always fits into a packet. A game of this length is drawn.
const MOST_PLIES: usize = 2000;
const LONGEST_CLOCK: u64 = 1 << 40;

/// A sheet whose moves have been checked.
#[derive(Clone, Debug)]
pub(super) struct Ledger {
    pub(super) sheet: Sheet,
    pub(super) game: Game,
}

impl Role {
    pub(super) fn other(self) -> Self {
        if self == Self::Host { Self::Guest } else { Self::Host }
    }
}

impl Terms {
    fn full_clocks(&self) -> [u64; 2] {
        [self.clock.map_or(0, |(base, _)| u64::from(base) * 1000); 2]
    }
}

impl Ledger {
    pub(super) fn begin(terms: Terms) -> Option<Self> {
        Self::read(Sheet {
            times: terms.full_clocks(),
            terms,
            revision: 1,
            round: 1,
            turn: 0,
            heard: 0,
            moves: String::new(),
            verdict: None,
            offer: None,
            was_accepted: false,
            left: None,
        })
    }

    pub(super) fn read(sheet: Sheet) -> Option<Self> {
        let terms = &sheet.terms;
        let start = terms.start.parse().ok().filter(Handicap::is_a_start)?;
        let mut game = Game::new(start, terms.rules.parse().ok()?);
        sheet.moves.split_whitespace().try_for_each(|mv| game.play(mv.parse().ok()?).ok())?;
        let is_sound = is_id(&terms.id)
            && terms.names.iter().all(|name| plain_name(name) == *name)
            && sheet.times.iter().all(|&time| time < LONGEST_CLOCK)
            && game.moves().len() <= MOST_PLIES
            && (sheet.verdict.is_none() || game.outcome().is_none());
        is_sound.then_some(Self { sheet, game })
    }

    /// Colours change with each game, unless there is a handicap.
    pub(super) fn side(&self, role: Role) -> Side {
        let is_swapped =
            self.sheet.round.is_multiple_of(2) && *self.game.start() == Position::default();
        let is_red = self.sheet.terms.host_is_red ^ is_swapped ^ (role == Role::Guest);
        if is_red { Side::Red } else { Side::Black }
    }

    pub(super) fn mover(&self) -> Role {
        if self.side(Role::Host) == self.game.position().turn() { Role::Host } else { Role::Guest }
    }

    /// A result that the moves do not show.
    pub(super) fn declared(&self) -> Option<Outcome> {
        match self.sheet.verdict {
            Some(Verdict::Resigned(loser)) => {
                Some(Outcome::win(!self.side(loser), Ending::Resignation))
            }
            Some(Verdict::Timeout(loser)) => Some(Outcome::win(!self.side(loser), Ending::Timeout)),
            Some(Verdict::Agreed) => Some(Outcome::draw(Ending::Agreement)),
            None => {
                (self.game.moves().len() == MOST_PLIES).then_some(Outcome::draw(Ending::MoveLimit))
            }
        }
    }

    pub(super) fn outcome(&self) -> Option<Outcome> {
        self.game.outcome().or(self.declared())
    }

    /// The mover's milliseconds at the start of the turn, if a clock runs.
    pub(super) fn time_to_move(&self) -> Option<u64> {
        let is_open = self.outcome().is_none() && self.sheet.left.is_none();
        let runs = is_open && self.sheet.terms.clock.is_some() && !self.game.moves().is_empty();
        runs.then(|| self.sheet.times[self.game.position().turn().index()])
    }

    /// Carries out an act in a turn that has taken `spent` milliseconds, unless it is not allowed.
    pub(super) fn apply(&mut self, role: Role, act: &Act, spent: u64) -> Option<()> {
        let is_over = self.outcome().is_some();
        if self.sheet.left.is_some() {
            return None;
        }
        match *act {
            Act::Leave => {
                self.charge(spent);
                (self.sheet.left, self.sheet.offer) = (Some(role), None);
            }
            Act::Resign if !is_over => self.end(Verdict::Resigned(role), spent),
            Act::Move(ref mv, _) if !is_over && self.mover() == role => {
                self.play(mv.parse().ok()?, spent)?
            }
            Act::Offer(offer) if self.may_offer(role, offer) => match self.sheet.offer {
                Some(other) if other == (offer, role.other()) && offer != Offer::Undo => {
                    self.accept(other, spent)
                }
                None => (self.sheet.offer, self.sheet.was_accepted) = (Some((offer, role)), false),
                Some(_) => return None,
            },
            Act::Withdraw(offer) => _ = self.sheet.offer.take_if(|open| *open == (offer, role))?,
            Act::Answer(offer, is_accepted) => {
                let asked = self.sheet.offer.take_if(|open| *open == (offer, role.other()))?;
                if is_accepted {
                    self.accept(asked, spent);
                }
            }
            _ => return None,
        }
        self.sheet.revision = self.sheet.revision.saturating_add(1);
        Some(())
    }

    /// Ends the game if the mover's time is out.
    pub(super) fn check_flag(&mut self, spent: u64) {
        if self.time_to_move().is_some_and(|left| spent >= left) {
            self.end(Verdict::Timeout(self.mover()), spent);
            self.sheet.revision = self.sheet.revision.saturating_add(1);
        }
    }

    fn may_offer(&self, role: Role, offer: Offer) -> bool {
        match offer {
            Offer::Rematch => self.outcome().is_some(),
            Offer::Draw => self.outcome().is_none(),
            Offer::Undo => {
                self.outcome().is_none() && self.game.moves().len() >= self.plies_to_undo(role)
            }
        }
    }

    fn plies_to_undo(&self, asker: Role) -> usize {
        1 + usize::from(self.mover() == asker)
    }

    fn play(&mut self, mv: Move, spent: u64) -> Option<()> {
        let side = self.game.position().turn();
        let is_own = self.game.position().by_side(side).contains(mv.from);
        if !is_own || !self.game.destinations(mv.from).contains(mv.to) {
            return None;
        }
        self.charge(spent);
        self.game.play(mv).ok()?;
        let increment = self.sheet.terms.clock.map_or(0, |(_, seconds)| u64::from(seconds) * 1000);
        let time = &mut self.sheet.times[side.index()];
        *time = (*time + increment).min(LONGEST_CLOCK - 1);
        self.position_changed();
        Some(())
    }

    fn accept(&mut self, (offer, asker): (Offer, Role), spent: u64) {
        match offer {
            Offer::Draw => self.end(Verdict::Agreed, spent),
            Offer::Undo => {
                self.charge(spent);
                for _ in 0..self.plies_to_undo(asker) {
                    self.game.undo();
                }
            }
            Offer::Rematch => {
                self.game = Game::new(*self.game.start(), self.game.rules());
                self.sheet.round = self.sheet.round.saturating_add(1);
                (self.sheet.times, self.sheet.verdict) = (self.sheet.terms.full_clocks(), None);
            }
        }
        self.position_changed();
        self.sheet.was_accepted = true;
    }

    fn end(&mut self, verdict: Verdict, spent: u64) {
        self.charge(spent);
        (self.sheet.verdict, self.sheet.offer) = (Some(verdict), None);
    }

    fn charge(&mut self, spent: u64) {
        if let Some(left) = self.time_to_move() {
            self.sheet.times[self.game.position().turn().index()] = left.saturating_sub(spent);
        }
    }

    fn position_changed(&mut self) {
        self.sheet.moves = Vec::from_iter(self.game.moves().iter().map(Move::to_string)).join(" ");
        (self.sheet.turn, self.sheet.offer) = (self.sheet.turn.saturating_add(1), None);
    }

    /// Whether the host can have come to `next` from here, when the guest has asked for no more than
    /// `wish`. Ledgers in between may have been lost.
    pub(super) fn can_become(&self, next: &Self, wish: Option<&Act>) -> bool {
        let agrees = |offer| {
            self.sheet.offer == Some((offer, Role::Guest))
                || [Act::Offer(offer), Act::Answer(offer, true)].iter().any(|act| wish == Some(act))
        };
        let is_new_round = next.sheet.round != self.sheet.round;
        let (before, after) =
            (if is_new_round { &[] } else { self.game.moves() }, next.game.moves());
        let kept = before.iter().zip(after).take_while(|(a, b)| a == b).count();
        let is_wished =
            |ply: usize| matches!(wish, Some(Act::Move(mv, _)) if *mv == after[ply].to_string());
        let is_guests = |&ply: &usize| next.game.positions()[ply].turn() == next.side(Role::Guest);
        let is_fair = match next.sheet.verdict {
            _ if self.outcome().is_some() && !is_new_round => {
                (before, self.sheet.verdict) == (after, next.sheet.verdict)
            }
            Some(Verdict::Resigned(Role::Guest)) => wish == Some(&Act::Resign),
            Some(Verdict::Agreed) => agrees(Offer::Draw),
            Some(Verdict::Timeout(loser)) => {
                next.sheet.terms.clock.is_some() && loser == next.mover()
            }
            Some(Verdict::Resigned(Role::Host)) | None => true,
        };
        is_fair
            && next.sheet.terms == self.sheet.terms
            && (!is_new_round
                || Some(next.sheet.round) == self.sheet.round.checked_add(1)
                    && agrees(Offer::Rematch))
            && (kept == before.len() || before.len() - kept <= 2 && agrees(Offer::Undo))
            && (kept..after.len()).filter(is_guests).all(is_wished)
            && (next.sheet.offer.is_none_or(|(offer, by)| by == Role::Host || agrees(offer)))
    }
}
