//! A repertoire. Each position in which the pupil has a recorded move is a card of the journal.

use std::collections::HashMap;

use xiangqi_coach::JournalEntry;
use xiangqi_records::{NodeId, Record};
use xiangqi_rules::{Game, Move, Position, Side};

use super::{Feedback, Partner, Ruling};
use crate::progress::Progress;

/// In the order in which cards are asked for.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum State {
    Missed,
    Due,
    New,
    Known,
}

pub(super) struct Drill {
    record: Record,
    side: Side,
    cards: Vec<(NodeId, u64)>,
    /// By the position's key. The journal fills it in at the first round.
    states: HashMap<u64, State>,
    node: NodeId,
    /// The way to the card that this round is for.
    path: Vec<NodeId>,
    /// Whether the present card has been missed or hinted at in this round.
    has_slipped: bool,
}

fn card_id(key: u64) -> String {
    format!("drill {key:016x}")
}

impl Drill {
    pub(super) fn new(record: Record, side: Side) -> Option<Self> {
        let (mut cards, mut open) =
            (Vec::new(), vec![(NodeId::ROOT, record.start_position().ok()?)]);
        while let Some((node, position)) = open.pop() {
            let replies = record
                .children(node)
                .filter_map(|it| Some((it, position.after(record.move_at(it)?))));
            let replies: Vec<_> = replies.collect();
            if position.turn() == side && !replies.is_empty() {
                cards.push((node, position.key()));
            }
            open.extend(replies.into_iter().rev());
        }
        let (states, node, path) = (HashMap::new(), NodeId::ROOT, Vec::new());
        (!cards.is_empty()).then_some(Self {
            record,
            side,
            cards,
            states,
            node,
            path,
            has_slipped: false,
        })
    }

    /// Toward the round's card, and past it by any recorded move.
    fn next_node(&self) -> Option<NodeId> {
        let replies: Vec<_> = self.record.children(self.node).collect();
        replies
            .iter()
            .copied()
            .find(|it| self.path.contains(it))
            .or_else(|| fastrand::choice(replies))
    }

    fn reply(&mut self) -> Option<Move> {
        self.node = self.next_node()?;
        self.record.move_at(self.node)
    }

    fn note(&mut self, position: &Position, is_known: bool, progress: &mut Progress) {
        if !std::mem::replace(&mut self.has_slipped, !is_known) {
            let state = if is_known { State::Known } else { State::Missed };
            if self.states.insert(position.key(), state) != Some(state) {
                progress.note(&JournalEntry::Recall { id: card_id(position.key()), is_known });
            }
        }
    }
}

impl Partner for Drill {
    fn set_out(&mut self, progress: &Progress) -> Option<Game> {
        let now = Progress::now();
        for &(_, key) in &self.cards {
            self.states.entry(key).or_insert_with(|| {
                match progress.journal().is_due(&card_id(key), now) {
                    Some(true) => State::Due,
                    Some(false) => State::Known,
                    None => State::New,
                }
            });
        }
        let first = self.cards.iter().min_by_key(|it| self.states[&it.1]);
        let card = first
            .filter(|it| self.states[&it.1] != State::Known)
            .or(fastrand::choice(&self.cards))?;
        (self.path, self.node, self.has_slipped) =
            (self.record.path_to(card.0), NodeId::ROOT, false);
        let mut game = Game::new(self.record.start_position().ok()?, self.record.rules());
        if game.position().turn() != self.side {
            game.play_on(self.reply()?).ok()?;
        }
        Some(game)
    }

    fn judge(&mut self, game: &Game, mv: Move, progress: &mut Progress) -> Option<Ruling> {
        let own = self.record.children(self.node).find(|&it| self.record.move_at(it) == Some(mv));
        self.note(game.position(), own.is_some(), progress);
        let Some(node) = own else {
            return Some(Ruling {
                feedback: Feedback::Unrecorded,
                moves: Vec::new(),
                is_last: false,
            });
        };
        self.node = node;
        let moves = [mv].into_iter().chain(self.reply()).collect();
        let is_last = self.record.children(self.node).next().is_none();
        Some(Ruling { feedback: Feedback::Right, moves, is_last })
    }

    fn hint(&mut self, game: &Game, progress: &mut Progress) -> Option<Move> {
        self.note(game.position(), false, progress);
        let mut own = self.record.children(self.node);
        let wanted = self.record.children(self.node).find(|it| self.path.contains(it));
        self.record.move_at(wanted.or(own.next())?)
    }

    fn score(&self) -> (usize, usize) {
        (self.states.values().filter(|&&it| it == State::Known).count(), self.states.len())
    }
}
