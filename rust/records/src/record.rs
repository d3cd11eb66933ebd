//! One game: its tags, its start and a tree of moves.

use std::iter::successors;

use xiangqi_rules::{Fault, Game, Move, Position, Refusal, RuleSet, Setup, Variant};

use crate::{Remarks, Tags, limits};

/// Names the root of a [`Record`] or one of its moves. It stays valid until that move is deleted
/// and is never reused. Every method treats an id that the record lacks as an absent node.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct NodeId(u32);

impl NodeId {
    /// The node of the start position, which has no move. Its number is 0.
    pub const ROOT: Self = Self(0);

    pub(crate) fn index(self) -> usize {
        self.0 as usize
    }
}

impl From<u32> for NodeId {
    fn from(number: u32) -> Self {
        Self(number)
    }
}

impl From<NodeId> for u32 {
    fn from(id: NodeId) -> Self {
        id.0
    }
}

/// Why a move cannot be added to a [`Record`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[expect(missing_docs, reason = "each message documents its variant")]
pub enum EditError {
    #[error("the record has no such move")]
    NoSuchNode,
    #[error("no move can be played from the start position: {0}")]
    UnplayableStart(Fault),
    #[error(transparent)]
    Illegal(Refusal),
    #[error("the record has reached the limit of {} moves", limits::MOVES)]
    Full,
}

/// A game with its variations, comments and tags. All its moves are legal, but a line may go on
/// past a repetition or the move limit. Records are equal when their content is, whatever the ids.
#[derive(Clone, Debug)]
pub struct Record {
    tags: Tags,
    start: Setup,
    rules: RuleSet,
    /// Indexed by id. A deleted node leaves a hole.
    nodes: Vec<Option<Node>>,
    move_count: usize,
}

#[derive(Clone, Debug, Default)]
struct Node {
    mv: Option<Move>,
    ply: u32,
    parent: Option<NodeId>,
    first_child: Option<NodeId>,
    last_child: Option<NodeId>,
    next_sibling: Option<NodeId>,
    notes: Option<Box<Notes>>,
}

/// Boxed in a node, because most moves have none.
#[derive(Clone, Debug, Default)]
pub(crate) struct Notes {
    pub(crate) comment: String,
    pub(crate) glyphs: Vec<u8>,
}

impl Record {
    /// A record without moves or tags, of Jieqi if the start is. The start need not be playable.
    pub fn new(start: Setup) -> Self {
        Self::under(start, if start.covers.is_some() { RuleSet::JIEQI } else { RuleSet::STANDARD })
    }

    pub(crate) fn under(start: Setup, rules: RuleSet) -> Self {
        let start = Setup { move_number: start.move_number.max(1), ..start };
        let nodes = vec![Some(Node::default())];
        Self { tags: Tags::default(), start, rules, nodes, move_count: 0 }
    }

    /// The tags. The start position is not among them.
    pub fn tags(&self) -> &Tags {
        &self.tags
    }

    /// The tags, for editing.
    pub fn tags_mut(&mut self) -> &mut Tags {
        &mut self.tags
    }

    /// The arrangement at the root.
    pub fn start(&self) -> &Setup {
        &self.start
    }

    /// The position at the root, or why nothing can be played from it.
    pub fn start_position(&self) -> Result<Position, Fault> {
        playable(&self.start, self.rules)
    }

    /// The rules that the moves obey.
    pub fn rules(&self) -> RuleSet {
        self.rules
    }

    /// Whether it is a game of Jieqi, to which no opening, statistic or other format applies.
    pub fn is_jieqi(&self) -> bool {
        self.rules.variant() == Variant::Jieqi
    }

    /// The number of moves in the whole tree.
    pub fn move_count(&self) -> usize {
        self.move_count
    }

    /// Whether `id` is the root or a move of this record.
    pub fn contains(&self, id: NodeId) -> bool {
        self.node(id).is_some()
    }

    /// The move that leads to `id`.
    pub fn move_at(&self, id: NodeId) -> Option<Move> {
        self.node(id)?.mv
    }

    /// The number of moves from the root to `id`.
    pub fn ply(&self, id: NodeId) -> Option<u32> {
        Some(self.node(id)?.ply)
    }

    /// The node that `id` replies to.
    pub fn parent(&self, id: NodeId) -> Option<NodeId> {
        self.node(id)?.parent
    }

    /// The replies to `id`: the main one, then the variations.
    pub fn children(&self, id: NodeId) -> impl Iterator<Item = NodeId> {
        successors(self.first_child(id), |&child| self.next_sibling(child))
    }

    /// The moves of the main line, without the root.
    pub fn main_line(&self) -> impl Iterator<Item = NodeId> {
        self.line_after(NodeId::ROOT)
    }

    /// The main continuation of `id`, without `id` itself.
    pub fn line_after(&self, id: NodeId) -> impl Iterator<Item = NodeId> {
        successors(self.first_child(id), |&node| self.first_child(node))
    }

    /// The moves from the root to `id`: `id` is the last, and the root is not among them.
    pub fn path_to(&self, id: NodeId) -> Vec<NodeId> {
        let ancestors = successors(Some(id), |&node| self.parent(node));
        let mut path: Vec<_> = ancestors.filter(|&node| self.parent(node).is_some()).collect();
        path.reverse();
        path
    }

    /// `id` and all that follows from it, each node before its children.
    pub fn subtree(&self, id: NodeId) -> impl Iterator<Item = NodeId> {
        successors(self.contains(id).then_some(id), move |&node| {
            self.first_child(node).or_else(|| {
                successors(Some(node), |&above| self.parent(above))
                    .take_while(|&above| above != id)
                    .find_map(|above| self.next_sibling(above))
            })
        })
    }

    /// The position at `id`, unless the start is unplayable. This replays the moves to it.
    pub fn position(&self, id: NodeId) -> Option<Position> {
        let mut position = self.start_position().ok().filter(|_| self.contains(id))?;
        for node in self.path_to(id) {
            position.play(self.move_at(node)?);
        }
        Some(position)
    }

    /// The comment after the move at `id`, or nothing. The root's introduces the game.
    pub fn comment(&self, id: NodeId) -> &str {
        self.notes(id).map_or("", |notes| &notes.comment)
    }

    /// Replaces the comment at `id`.
    pub fn set_comment(&mut self, id: NodeId, comment: impl Into<String>) {
        if let Some(node) = self.node_mut(id) {
            node.notes.get_or_insert_default().comment = comment.into();
        }
    }

    /// PGN's numeric annotation glyphs at `id`: 1 to 6 are `!`, `?`, `!!`, `??`, `!?` and `?!`.
    pub fn glyphs(&self, id: NodeId) -> &[u8] {
        self.notes(id).map_or(&[], |notes| &notes.glyphs)
    }

    /// Replaces the glyphs at `id`.
    pub fn set_glyphs(&mut self, id: NodeId, glyphs: &[u8]) {
        if let Some(node) = self.node_mut(id) {
            node.notes.get_or_insert_default().glyphs = glyphs.to_vec();
        }
    }

    /// Adds `mv` as the last reply to `parent`, or finds it among the replies.
    pub fn add_move(&mut self, parent: NodeId, mv: Move) -> Result<NodeId, EditError> {
        if let Some(child) = self.children(parent).find(|&child| self.move_at(child) == Some(mv)) {
            return Ok(child);
        }
        self.start_position().map_err(EditError::UnplayableStart)?;
        let position = self.position(parent).ok_or(EditError::NoSuchNode)?;
        self.rules.variant().check_move(&position, mv).map_err(EditError::Illegal)?;
        if self.move_count >= limits::MOVES {
            return Err(EditError::Full);
        }
        Ok(self.push(parent, mv, None))
    }

    /// Makes `id` the first of its parent's replies.
    pub fn promote(&mut self, id: NodeId) {
        let Some(parent) = self.unlink(id) else { return };
        let links = self.linked(parent);
        links.last_child.get_or_insert(id);
        self.linked(id).next_sibling = links.first_child.replace(id);
    }

    /// Promotes `id` and every move that leads to it.
    pub fn promote_to_main_line(&mut self, id: NodeId) {
        for node in self.path_to(id) {
            self.promote(node);
        }
    }

    /// Deletes the move at `id` and all that follows from it. The root cannot be deleted.
    pub fn delete(&mut self, id: NodeId) {
        if self.unlink(id).is_some() {
            for node in self.subtree(id).collect::<Vec<_>>() {
                self.nodes[node.index()] = None;
                self.move_count -= 1;
            }
        }
    }

    /// The same game with left and right exchanged, its arrows too. Its nodes keep their ids.
    #[must_use]
    pub fn mirrored(&self) -> Self {
        let mut record = Self { start: self.start.mirrored(), ..self.clone() };
        for node in record.nodes.iter_mut().flatten() {
            node.mv = node.mv.map(Move::mirrored);
            let Some(notes) = &mut node.notes else { continue };
            let mut remarks = Remarks::read(&notes.comment);
            for shape in &mut remarks.shapes {
                (shape.from, shape.to) = (shape.from.mirrored(), shape.to.mirrored());
            }
            if !remarks.shapes.is_empty() {
                notes.comment = remarks.to_string();
            }
        }
        record
    }

    /// A record that starts from the position at `id`, with the same tags and all that follows it.
    #[must_use]
    pub fn after(&self, id: NodeId) -> Self {
        let Some(position) = self.position(id).filter(|_| id != NodeId::ROOT) else {
            return self.clone();
        };
        let mut rest =
            Self { tags: self.tags.clone(), ..Self::under(position.setup(), self.rules) };
        let mut open = vec![(id, NodeId::ROOT)];
        while let Some((theirs, ours)) = open.pop() {
            for reply in self.children(theirs) {
                let Some(mv) = self.move_at(reply) else { continue };
                open.push((reply, rest.push(ours, mv, self.notes(reply).cloned().map(Box::new))));
            }
        }
        rest
    }

    /// Adds the moves and notes of `other` at `at`, which must hold the position that it starts from.
    /// Gives the end of its main line. After an error some of its moves may have been added.
    pub fn merge(&mut self, at: NodeId, other: &Self) -> Result<NodeId, EditError> {
        let position = self.position(at).ok_or(EditError::NoSuchNode)?;
        let mut end = at;
        let mut open = vec![(NodeId::ROOT, at, position, true)];
        while let Some((theirs, ours, position, is_main)) = open.pop() {
            self.add_notes(ours, other.comment(theirs), other.glyphs(theirs));
            end = if is_main { ours } else { end };
            for (index, reply) in other.children(theirs).enumerate() {
                let Some(mv) = other.move_at(reply) else { continue };
                self.rules.variant().check_move(&position, mv).map_err(EditError::Illegal)?;
                let known = self.children(ours).find(|&child| self.move_at(child) == Some(mv));
                let node = match known {
                    Some(node) => node,
                    None if self.move_count >= limits::MOVES => return Err(EditError::Full),
                    None => self.push(ours, mv, None),
                };
                open.push((reply, node, position.after(mv), is_main && index == 0));
            }
        }
        Ok(end)
    }

    fn add_notes(&mut self, id: NodeId, comment: &str, glyphs: &[u8]) {
        if !self.comment(id).contains(comment) {
            self.set_comment(id, format!("{}\n{comment}", self.comment(id)).trim_start());
        }
        if self.glyphs(id).is_empty() && !glyphs.is_empty() {
            self.set_glyphs(id, glyphs);
        }
    }

    /// Appends a move that is known to be legal at `parent`, a node of this record.
    pub(crate) fn push(&mut self, parent: NodeId, mv: Move, notes: Option<Box<Notes>>) -> NodeId {
        let id = NodeId(self.nodes.len() as u32);
        let links = self.linked(parent);
        let ply = links.ply + 1;
        links.first_child.get_or_insert(id);
        if let Some(elder) = links.last_child.replace(id) {
            self.linked(elder).next_sibling = Some(id);
        }
        let node = Node { mv: Some(mv), ply, parent: Some(parent), notes, ..Node::default() };
        self.nodes.push(Some(node));
        self.move_count += 1;
        id
    }

    pub(crate) fn first_child(&self, id: NodeId) -> Option<NodeId> {
        self.node(id)?.first_child
    }

    pub(crate) fn next_sibling(&self, id: NodeId) -> Option<NodeId> {
        self.node(id)?.next_sibling
    }

    /// Takes `id` out of its parent's replies and returns the parent.
    fn unlink(&mut self, id: NodeId) -> Option<NodeId> {
        let parent = self.parent(id)?;
        let elder = self.children(parent).take_while(|&child| child != id).last();
        let younger = self.linked(id).next_sibling.take();
        match elder {
            Some(elder) => self.linked(elder).next_sibling = younger,
            None => self.linked(parent).first_child = younger,
        }
        if younger.is_none() {
            self.linked(parent).last_child = elder;
        }
        Some(parent)
    }

    fn node(&self, id: NodeId) -> Option<&Node> {
        self.nodes.get(id.index())?.as_ref()
    }

    fn node_mut(&mut self, id: NodeId) -> Option<&mut Node> {
        self.nodes.get_mut(id.index())?.as_mut()
    }

    fn linked(&mut self, id: NodeId) -> &mut Node {
        self.node_mut(id).expect("links lead only to live nodes")
    }

    fn notes(&self, id: NodeId) -> Option<&Notes> {
        self.node(id)?.notes.as_deref()
    }

    /// The tree's shape and content, free of ids.
    fn content(&self) -> impl Iterator<Item = impl PartialEq> {
        self.subtree(NodeId::ROOT)
            .map(|id| (self.ply(id), self.move_at(id), self.comment(id), self.glyphs(id)))
    }
}

impl Default for Record {
    /// An empty record from the standard start.
    fn default() -> Self {
        Self::new(Position::default().setup())
    }
}

impl From<&Game> for Record {
    /// The game's moves as the main line, with a `Result` tag if the rules have ended it.
    fn from(game: &Game) -> Self {
        let mut record = Self::under(game.start().setup(), game.rules());
        let mut node = NodeId::ROOT;
        for &mv in game.moves() {
            node = record.push(node, mv, None);
        }
        if let Some(outcome) = game.outcome() {
            let result = outcome.winner.map_or("1/2-1/2", |side| ["1-0", "0-1"][side.index()]);
            record.tags.set("Result", result);
        }
        record
    }
}

impl PartialEq for Record {
    fn eq(&self, other: &Self) -> bool {
        (&self.tags, self.start, self.rules) == (&other.tags, other.start, other.rules)
            && self.content().eq(other.content())
    }
}

impl Eq for Record {}

pub(crate) fn playable(start: &Setup, rules: RuleSet) -> Result<Position, Fault> {
    if rules.variant() == Variant::Jieqi {
        return Variant::Jieqi.position(start);
    }
    start.diagram_position().or_else(|fault| rules.variant().position(start).map_err(|_| fault))
}
