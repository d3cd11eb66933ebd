//! Drilling a repertoire. Each position in which the pupil has a recorded move is a card to learn.

use std::collections::HashMap;

use xiangqi_coach::{JournalEntry, Solve};
use xiangqi_records::{NodeId, Record};
use xiangqi_rules::{Game, Move, Side};

use crate::task::{Round, Task, Work};
use crate::verdict::{Ruling, Verdict};
use crate::{Exercise, Progress};

/// In the order in which cards are asked for.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum CardState {
    Missed,
    Due,
    New,
    Known,
}

struct Card {
    node: NodeId,
    position_key: u64,
}

struct Drill {
    record: Record,
    /// Its id in the library, if it has one.
    source: Option<String>,
    side: Side,
    cards: Vec<Card>,
    /// By the position's key. The journal fills it in at the first round.
    states: HashMap<u64, CardState>,
    /// Where the round has come to.
    node: NodeId,
    /// The way to the card that this round is for.
    path: Vec<NodeId>,
    /// Whether the present card has been missed or hinted at in this round.
    has_slipped: bool,
}

impl Exercise {
    /// The pupil plays `side`'s recorded moves, and the app the other's. None if there are none.
    /// With the record's id in the library as `source`, the journal can say when it is due.
    pub fn drill(record: Record, side: Side, source: Option<String>) -> Option<Self> {
        let mut cards = Vec::new();
        let start = record.start_position().ok().filter(|_| !record.is_jieqi())?;
        let mut unvisited = vec![(NodeId::ROOT, start)];
        while let Some((node, position)) = unvisited.pop() {
            let children: Vec<_> = record.children(node).collect();
            if position.turn() == side && !children.is_empty() {
                cards.push(Card { node, position_key: position.key() });
            }
            for &child in children.iter().rev() {
                unvisited.push((child, position.after(record.move_at(child)?)));
            }
        }
        if cards.is_empty() {
            return None;
        }
        let (states, node, path) = (HashMap::new(), NodeId::ROOT, Vec::new());
        Some(Self::of(
            Drill { record, source, side, cards, states, node, path, has_slipped: false },
            side,
        ))
    }
}

fn card_id(position_key: u64) -> String {
    format!("drill {position_key:016x}")
}

impl Drill {
    fn child_by_move(&self, node: NodeId, mv: Move) -> Option<NodeId> {
        self.record.children(node).find(|&child| self.record.move_at(child) == Some(mv))
    }

    fn child_on_path(&self, node: NodeId) -> Option<NodeId> {
        self.record.children(node).find(|child| self.path.contains(child))
    }

    /// The other side heads for the round's card, and past it plays any recorded move.
    fn choose_reply(&self, node: NodeId) -> Option<NodeId> {
        self.child_on_path(node)
            .or_else(|| fastrand::choice(Vec::from_iter(self.record.children(node))))
    }

    /// Goes to the start of the line with the most urgent card, or with any card if all are known.
    fn choose_line(&mut self) -> Option<Game> {
        let mut card = self.cards.iter().min_by_key(|card| self.states[&card.position_key])?;
        if self.states[&card.position_key] == CardState::Known {
            card = fastrand::choice(&self.cards)?;
        }
        self.path = self.record.path_to(card.node);
        (self.node, self.has_slipped) = (NodeId::ROOT, false);
        let mut game = Game::new(self.record.start_position().ok()?, self.record.rules());
        if game.position().turn() != self.side {
            self.node = self.choose_reply(self.node)?;
            game.play_on(self.record.move_at(self.node)?).ok()?;
        }
        Some(game)
    }

    /// Only the first answer to a card counts, so the right move after a slip changes nothing.
    fn note(&mut self, game: &Game, is_known: bool, progress: &mut Progress) {
        let key = game.position().key();
        let state = if is_known { CardState::Known } else { CardState::Missed };
        if !self.has_slipped && self.states.get(&key) != Some(&state) {
            self.states.insert(key, state);
            progress.note(&JournalEntry::Recall { id: card_id(key), is_known });
        }
        self.has_slipped = !is_known;
        self.link_card(key, progress);
    }

    /// Tells the journal that a card is this repertoire's, and which of its cards have been cut.
    fn link_card(&self, key: u64, progress: &mut Progress) {
        let Some(game) = self.source.clone() else { return };
        let (id, side) = (card_id(key), self.side.to_string().to_lowercase());
        let kept = self.cards.iter().map(|card| card_id(card.position_key)).collect();
        progress.trim_repertoire(&game, &side, &kept);
        if !progress.journal().repertoire(&game, &side).contains(&id) {
            progress.note(&JournalEntry::Repertoire { id, game, side });
        }
    }
}

impl Task for Drill {
    fn set_out(&mut self, progress: &Progress) -> Work<Round> {
        for card in &self.cards {
            self.states.entry(card.position_key).or_insert_with(|| {
                match progress.journal().is_due(&card_id(card.position_key), Progress::now()) {
                    Some(true) => CardState::Due,
                    Some(false) => CardState::Known,
                    None => CardState::New,
                }
            });
        }
        Work::Done(self.choose_line().map(Round::of))
    }

    fn judge(&self, _: &Game, mv: Move) -> Work<Ruling> {
        let Some(own) = self.child_by_move(self.node, mv) else {
            return Work::Done(Some(Ruling::take_back(Verdict::Wrong)));
        };
        let reply = self.choose_reply(own);
        let mut moves = vec![mv];
        moves.extend(reply.and_then(|reply| self.record.move_at(reply)));
        let ends_line = self.record.children(reply.unwrap_or(own)).next().is_none();
        Work::Done(Some(Ruling::play(Verdict::Right, moves, ends_line)))
    }

    fn record(&mut self, game: &Game, ruling: &Ruling, _: Solve, progress: &mut Progress) {
        self.note(game, ruling.verdict.is_good(), progress);
        for &mv in &ruling.moves {
            self.node = self.child_by_move(self.node, mv).unwrap_or(self.node);
        }
    }

    fn hint(&mut self, game: &Game, progress: &mut Progress) -> Option<Move> {
        self.note(game, false, progress);
        let child = self.child_on_path(self.node).or(self.record.children(self.node).next())?;
        self.record.move_at(child)
    }

    fn score(&self) -> (usize, usize) {
        let known = self.states.values().filter(|&&state| state == CardState::Known);
        (known.count(), self.states.len())
    }
}
