//! Keeps a board the same as a ledger, and tells what its person has done there.

use std::time::{Duration, Instant};

use xiangqi_rules::{Ending, Outcome, Piece, Square};

use super::cards::Lock;
use super::deck::Deck;
use super::ledger::Ledger;
use super::protocol::{Act, Offer};
use super::role::Role;
use crate::game::board::Board;
use crate::game::clock::TimeControl;
use crate::game::opponents::Proposal;
use crate::game::table::{Player, Seats, Table};

#[derive(Default)]
pub(super) struct Mirror {
    /// The round and the turn that the board was last given.
    shown: Option<(u32, u32)>,
}

pub(super) fn table_of(ledger: &Ledger, role: Role) -> Table {
    let (own, mut seats) = (ledger.side(role), Seats::default());
    seats.players[(!own).index()] = Player::Remote;
    let control = ledger.sheet.terms.clock.map(|(base, increment)| TimeControl { base, increment });
    let mut table = Table::new(ledger.game.clone(), seats, control);
    table.set_starting_times(ledger.sheet.times.map(Duration::from_millis));
    Table { declared: ledger.declared(), ..table }
}

/// The covered pieces that the player with `lock` has taken.
pub(super) fn taken_by(ledger: &Ledger, role: Role, lock: &Lock) -> Vec<(Square, Piece)> {
    let booty =
        ledger.sheet.deck.iter().flat_map(|deck| deck.booty(&ledger.game, ledger.side(role)));
    booty.filter_map(|(square, card)| Some((square, Deck::read(card, lock)?))).collect()
}

impl Mirror {
    /// Whether the board has yet to be given this state of the ledger's game.
    pub(super) fn is_behind(&self, board: &Board, ledger: &Ledger) -> bool {
        self.shown != Some((ledger.sheet.round, ledger.sheet.turn))
            || board.table().game().moves() != ledger.game.moves()
    }

    pub(super) fn read(
        &self,
        board: &mut Board,
        ledger: &Ledger,
        role: Role,
        spent: u64,
    ) -> Vec<Act> {
        let (own, mut acts) = (ledger.side(role), Vec::new());
        if board.table().remote_side() != Some(!own)
            || self.shown.is_none_or(|(round, _)| round != ledger.sheet.round)
        {
            return acts;
        }
        // A move made in a position that has changed since is not meant for this one.
        if let Some((mv, earlier)) = board.table().game().moves().split_last()
            && earlier == ledger.game.moves()
            && self.shown == Some((ledger.sheet.round, ledger.sheet.turn))
        {
            acts.push(Act::Move(mv.to_string(), spent.try_into().unwrap_or(u32::MAX)));
        }
        if board.table().declared == Some(Outcome::win(!own, Ending::Resignation)) {
            acts.push(Act::Resign);
        }
        acts.extend(board.take_proposal().map(|proposal| match proposal {
            Proposal::Draw => Act::Offer(Offer::Draw),
            Proposal::Undo => Act::Offer(Offer::Undo),
        }));
        acts
    }

    pub(super) fn write(
        &mut self,
        board: &mut Board,
        ledger: &Ledger,
        role: Role,
        (spent, runs): (u64, bool),
        now: Instant,
    ) {
        let (sheet, moves) = (&ledger.sheet, ledger.game.moves());
        if board.has_proposal() && sheet.offer.is_none_or(|(_, by)| by != role) {
            board.settle_proposal(sheet.was_accepted);
        }
        let is_same_game = self
            .shown
            .replace((sheet.round, sheet.turn))
            .is_some_and(|(round, _)| round == sheet.round)
            && board.table().remote_side() == Some(!ledger.side(role))
            && board.table().own_side() == Some(ledger.side(role))
            && board.diagram().is_none();
        if let Some((&mv, earlier)) = moves.split_last()
            && is_same_game
            && earlier == board.table().game().moves()
        {
            board.deliver(mv, now);
        }
        if !is_same_game || moves != board.table().game().moves() {
            board.catch_up(table_of(ledger, role), now);
        }
        board.impose_result(ledger.declared(), now);
        let (mut times, turn) = (sheet.times, ledger.game.position().turn());
        let left = ledger.time_to_move();
        if let Some(left) = left {
            times[turn.index()] = left.saturating_sub(spent);
        }
        board.impose_clocks(
            times.map(Duration::from_millis),
            left.filter(|_| runs).map(|_| turn),
            now,
        );
    }
}
