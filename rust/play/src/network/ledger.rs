//! The game as both sides agree on it, and the rules for changing it.

use xiangqi_rules::{Ending, Game, Move, Outcome, RuleSet, Setup, Side};

use super::deck::Deck;
use super::protocol::{Act, Offer, Sheet, Terms, Verdict, Wish, is_id, plain_name};
use super::role::Role;
use crate::game::handicap::Handicap;

/// So that a ledger always fits into a packet. A game of this length is drawn.
const MOST_PLIES: usize = 2000;
/// The same in Jieqi, whose deck takes much of the room.
const MOST_JIEQI_PLIES: usize = 600;
const LONGEST_CLOCK: u64 = 1 << 40;

/// A sheet whose moves have been checked.
#[derive(Clone, Debug)]
pub(super) struct Ledger {
    pub(super) sheet: Sheet,
    pub(super) game: Game,
}

impl Terms {
    fn full_clocks(&self) -> [u64; 2] {
        [self.clock.map_or(0, |(base, _)| u64::from(base) * 1000); 2]
    }
}

impl Sheet {
    fn most_plies(&self) -> usize {
        if self.deck.is_some() { MOST_JIEQI_PLIES } else { MOST_PLIES }
    }

    /// Whether a move may be made, as far as a deck goes.
    pub(super) fn is_ready(&self) -> bool {
        self.deck.as_ref().is_none_or(Deck::is_ready)
    }
}

impl Ledger {
    pub(super) fn begin(terms: Terms) -> Option<Self> {
        Self::read(Sheet {
            times: terms.full_clocks(),
            deck: (terms.rules == RuleSet::JIEQI.name()).then(Deck::default),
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
        let rules: RuleSet = terms.rules.parse().ok()?;
        let start = rules.variant().position(&terms.start.parse::<Setup>().ok()?).ok()?;
        let mut game = Game::new(start, rules);
        sheet.moves.split_whitespace().try_for_each(|mv| game.play(mv.parse().ok()?).ok())?;
        let is_sound = is_id(&terms.id)
            && (start == rules.variant().start() || Handicap::is_a_start(&start))
            && sheet.deck.is_some() == (rules == RuleSet::JIEQI)
            && terms.names.iter().all(|name| plain_name(name) == *name)
            && sheet.times.iter().all(|&time| time < LONGEST_CLOCK)
            && game.moves().len() <= sheet.most_plies()
            && (sheet.verdict.is_none() || game.outcome().is_none());
        is_sound.then_some(Self { sheet, game })
    }

    /// Colours change with each game, unless there is a handicap.
    pub(super) fn side(&self, role: Role) -> Side {
        let is_even = *self.game.start() == self.game.rules().variant().start();
        let is_swapped = self.sheet.round.is_multiple_of(2) && is_even;
        let is_red = self.sheet.terms.host_is_red ^ is_swapped ^ (role == Role::Guest);
        if is_red { Side::Red } else { Side::Black }
    }

    pub(super) fn mover(&self) -> Role {
        self.role_of(self.game.position().turn())
    }

    fn role_of(&self, side: Side) -> Role {
        if self.side(Role::Host) == side { Role::Host } else { Role::Guest }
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
                let is_full = self.game.moves().len() == self.sheet.most_plies();
                is_full.then_some(Outcome::draw(Ending::MoveLimit))
            }
        }
    }

    pub(super) fn outcome(&self) -> Option<Outcome> {
        self.game.outcome().or(self.declared())
    }

    /// The mover's milliseconds at the start of the turn, if a clock runs.
    pub(super) fn time_to_move(&self) -> Option<u64> {
        let is_open =
            self.outcome().is_none() && self.sheet.left.is_none() && self.sheet.is_ready();
        let runs = is_open && self.sheet.terms.clock.is_some() && !self.game.moves().is_empty();
        runs.then(|| self.sheet.times[self.game.position().turn().index()])
    }

    /// Carries out an act in a turn that has taken `spent` milliseconds, unless it is not allowed.
    pub(super) fn apply(&mut self, role: Role, act: &Act, spent: u64) -> Option<()> {
        let is_over = self.outcome().is_some();
        let may_move = !is_over && self.mover() == role && self.sheet.is_ready();
        if self.sheet.left.is_some() {
            return None;
        }
        match *act {
            Act::Leave => {
                self.charge(spent);
                (self.sheet.left, self.sheet.offer) = (Some(role), None);
            }
            Act::Resign if !is_over => self.end(Verdict::Resigned(role), spent),
            Act::Move(ref mv, _) if may_move => self.play(mv.parse().ok()?, spent)?,
            Act::Shuffle(ref shuffle) => self.sheet.deck.as_mut()?.take_shuffle(role, shuffle)?,
            Act::Lift(ref lift, _) if may_move => {
                self.sheet.deck.as_ref()?.allows(self.game.position(), role, lift).then_some(())?;
                self.end_turn(spent);
                self.sheet.deck.as_mut()?.lifted = Some(lift.clone());
                self.position_changed();
            }
            Act::Show(show) if !is_over && self.mover() != role => {
                self.sheet.deck.as_mut()?.take_show(&mut self.game, role.other(), show)?;
                self.position_changed();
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
            _ if self.outcome().is_some() || !self.sheet.is_ready() => false,
            Offer::Draw => true,
            Offer::Undo => {
                self.game.moves().len() >= self.game.revealing_plies() + self.plies_to_undo(role)
            }
        }
    }

    fn plies_to_undo(&self, asker: Role) -> usize {
        1 + usize::from(self.mover() == asker)
    }

    /// Makes a move that reveals nothing.
    fn play(&mut self, mv: Move, spent: u64) -> Option<()> {
        let position = self.game.position();
        self.game.rules().variant().check_move(position, mv).ok()?;
        if position.is_revealing(mv) {
            return None;
        }
        self.end_turn(spent);
        self.game.play(mv).ok()?;
        self.position_changed();
        Some(())
    }

    fn end_turn(&mut self, spent: u64) {
        self.charge(spent);
        let increment = self.sheet.terms.clock.map_or(0, |(_, seconds)| u64::from(seconds) * 1000);
        let time = &mut self.sheet.times[self.game.position().turn().index()];
        *time = (*time + increment).min(LONGEST_CLOCK - 1);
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
                self.sheet.deck = self.sheet.deck.as_ref().map(|_| Deck::default());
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
        let is_wished = |ply: usize| match wish {
            Some(Act::Move(mv, _)) => *mv == after[ply].to_string(),
            Some(Act::Lift(lift, _)) => lift.0 == after[ply].points().to_string(),
            _ => false,
        };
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
            && self.deck_can_become(next, wish)
            && next.sheet.terms == self.sheet.terms
            && (!is_new_round
                || Some(next.sheet.round) == self.sheet.round.checked_add(1)
                    && agrees(Offer::Rematch))
            && (kept == before.len() || before.len() - kept <= 2 && agrees(Offer::Undo))
            && (kept..after.len()).filter(is_guests).all(is_wished)
            && (next.sheet.offer.is_none_or(|(offer, by)| by == Role::Host || agrees(offer)))
    }

    fn deck_can_become(&self, next: &Self, wish: Option<&Act>) -> bool {
        let (Some(deck), Some(later)) = (&self.sheet.deck, &next.sheet.deck) else { return true };
        let is_new_round = next.sheet.round != self.sheet.round;
        let shuffle = if let Some(Act::Shuffle(shuffle)) = wish { Some(shuffle) } else { None };
        // The host answers the guest's lift before it says anything, so none of those is ever seen.
        let is_hosts_lift = later.lifted.is_none() || next.mover() == Role::Host;
        let earlier = if is_new_round { &Deck::default() } else { deck };
        is_hosts_lift && earlier.can_become((later, &next.game), shuffle, |side| next.role_of(side))
    }

    /// Whether the host has heard the guest lift a piece in this position, from which it can learn
    /// the piece, and has not made the move.
    pub(super) fn has_ignored_lift(&self, next: &Self, wish: &Wish) -> bool {
        matches!(wish.act, Act::Lift(..))
            && (wish.round, wish.turn) == (next.sheet.round, self.sheet.turn)
            && self.sheet.offer != Some((Offer::Undo, Role::Guest))
            && next.game.moves().len() <= self.game.moves().len()
            && next.outcome().is_none()
            && next.sheet.left.is_none()
    }
}
