//! Joins numbered branches and comments, which come in any order, into a tree.

use std::borrow::Cow;
use std::collections::{BTreeMap, HashMap};

use super::markup::BREAK;
use crate::WarningKind;
use crate::draft::{Draft, ROOT};
use crate::formats::board::digit_point;
use crate::notation::Written;
use crate::scanner::fold;

/// A field that waits for the branch it refers to.
pub(super) struct Field<'a> {
    pub(super) name: Cow<'a, str>,
    pub(super) value: Cow<'a, str>,
    pub(super) line: Option<usize>,
    /// The branch and the ply of the move that it replaces or comments on.
    pub(super) place: (u32, u32),
}

#[derive(Default)]
pub(super) struct Branches<'a> {
    pub(super) main_line: Option<Field<'a>>,
    /// Each with its own number.
    pub(super) variations: Vec<(u32, Field<'a>)>,
    pub(super) comments: Vec<Field<'a>>,
}

/// A branch in the draft, where its moves are consecutive nodes.
#[derive(Clone, Copy)]
struct Placed {
    /// The node that its first move replies to, and that node's branch and ply.
    base: usize,
    base_place: (u32, u32),
    first_node: usize,
    length: usize,
}

impl<'a> Branches<'a> {
    pub(super) fn build(self, draft: &mut Draft<'a>) {
        let mut placed = HashMap::from([(0, place(draft, self.main_line.as_ref(), ROOT, (0, 0)))]);
        let mut waiting: BTreeMap<u32, Vec<_>> = BTreeMap::new();
        for (index, (number, field)) in self.variations.iter().enumerate() {
            waiting.entry(field.place.0).or_default().push(((*number, index), field));
        }
        // Lowest number first, which is the order of alternatives.
        let mut ready = BTreeMap::from_iter(waiting.remove(&0).unwrap_or_default());
        while let Some(((number, _), field)) = ready.pop_first() {
            let (parent, ply) = field.place;
            match ply.checked_sub(1).and_then(|before| node_at(&placed, (parent, before))) {
                Some(base) => {
                    let branch = place(draft, Some(field), base, (parent, ply - 1));
                    placed.entry(number).or_insert(branch);
                    ready.extend(waiting.remove(&number).unwrap_or_default());
                }
                None => warn_unattached(draft, field),
            }
        }
        for (_, field) in waiting.values().flatten() {
            warn_unattached(draft, field);
        }
        for field in &self.comments {
            match node_at(&placed, field.place) {
                Some(node) => draft.comment(node, &field.value.replace(BREAK, "\n")),
                None => warn_unattached(draft, field),
            }
        }
    }
}

fn place(
    draft: &mut Draft<'_>,
    field: Option<&Field<'_>>,
    base: usize,
    base_place: (u32, u32),
) -> Placed {
    let first_node = draft.nodes.len();
    draft.line = field.map_or(draft.line, |field| field.line);
    let mut digits = digits(field.map_or("", |field| &field.value));
    let mut parent = base;
    while draft.failure.is_none()
        && let Some(first) = digits.next()
    {
        parent = match [digits.next(), digits.next(), digits.next()] {
            [Some(b), Some(c), Some(d)] => {
                draft.add_points(parent, [digit_point(first, b), digit_point(c, d)])
            }
            _ => draft.add(parent, Written::Unreadable, ""),
        };
    }
    Placed { base, base_place, first_node, length: draft.nodes.len() - first_node }
}

/// The characters of a list of points, without the line breaks that forums put in long words.
pub(super) fn digits(value: &str) -> impl Iterator<Item = u8> {
    value.chars().map(fold).filter(|c| !c.is_whitespace()).map(|c| u8::try_from(c).unwrap_or(0))
}

/// The node at a ply of a branch, which before the branch begins is a node of an earlier one.
fn node_at(placed: &HashMap<u32, Placed>, (mut number, ply): (u32, u32)) -> Option<usize> {
    // Bounded, so that a chain of branches cannot make this slow.
    for _ in 0..64 {
        let branch = placed.get(&number)?;
        match ply.checked_sub(branch.base_place.1).map(|steps| steps as usize) {
            Some(0) => return Some(branch.base),
            Some(steps) => return (steps <= branch.length).then(|| branch.first_node + steps - 1),
            None => number = branch.base_place.0,
        }
    }
    None
}

fn warn_unattached(draft: &mut Draft<'_>, field: &Field<'_>) {
    draft.warnings.add(WarningKind::Unattached, None, field.line, &field.name);
}
