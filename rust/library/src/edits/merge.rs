//! Joins two edits of one game, so that neither is lost.

use xiangqi_records::{NodeId, Record, Tags};
use xiangqi_rules::Move;

/// `theirs` with all that `ours` has changed since `base`. Without a base, it has all that either
/// has. Where one deletes what the other has added to, it stays. There is none if the two start from
/// different positions.
pub(super) fn merge(base: Option<&Record>, ours: &Record, theirs: &Record) -> Option<Record> {
    if base == Some(theirs) {
        return Some(ours.clone());
    }
    // One of the two may have swapped left and right.
    let have_we_swapped = base.is_some_and(|base| base.start() != ours.start());
    let model = if have_we_swapped { ours } else { theirs };
    let (ours, mut merged) = (aligned(ours, model)?, aligned(theirs, model)?);
    let base = base.and_then(|base| aligned(base, model));
    let base = base.unwrap_or_else(|| Record::new(*model.start()));

    merge_tags(base.tags(), ours.tags(), merged.tags_mut());
    let mut open = vec![(Some(NodeId::ROOT), NodeId::ROOT, NodeId::ROOT)];
    while let Some((in_base, in_ours, in_merged)) = open.pop() {
        let (before, after) = (in_base.map(|node| Node(&base, node)), Node(&ours, in_ours));
        merge_notes(before, after, &mut merged, in_merged);
        for (mv, old) in before.iter().flat_map(|before| before.replies()) {
            let kept = Node(&merged, in_merged).reply(mv);
            if let Some(kept) = kept.filter(|kept| after.reply(mv).is_none() && kept.is_within(old))
            {
                merged.delete(kept.1);
            }
        }
        for (mv, new) in after.replies() {
            let old = before.and_then(|before| before.reply(mv));
            let was_deleted = old.is_some() && Node(&merged, in_merged).reply(mv).is_none();
            if was_deleted && old.is_some_and(|old| new.is_within(old)) {
                continue;
            }
            let old = old.filter(|_| !was_deleted).map(|old| old.1);
            open.push((old, new.1, merged.add_move(in_merged, mv).ok()?));
        }
        if before.is_some_and(|before| is_promoted(before, after)) {
            let first =
                after.replies().next().and_then(|(mv, _)| Node(&merged, in_merged).reply(mv));
            if let Some(Node(_, first)) = first {
                merged.promote(first);
            }
        }
    }
    Some(merged)
}

fn aligned(record: &Record, model: &Record) -> Option<Record> {
    let record = if record.start() == model.start() { record.clone() } else { record.mirrored() };
    (record.start() == model.start()).then_some(record)
}

/// A move, or the start, in one of the three records.
#[derive(Clone, Copy)]
struct Node<'a>(&'a Record, NodeId);

impl Node<'_> {
    fn replies(self) -> impl Iterator<Item = (Move, Self)> {
        self.0.children(self.1).filter_map(move |id| Some((self.0.move_at(id)?, Self(self.0, id))))
    }

    fn reply(self, wanted: Move) -> Option<Self> {
        self.replies().find(|&(mv, _)| mv == wanted).map(|(_, node)| node)
    }

    /// Whether it has no move or note, here or further on, that `other` lacks.
    fn is_within(self, other: Node<'_>) -> bool {
        let mut open = vec![(self, other)];
        while let Some((own, other)) = open.pop() {
            let (comment, glyphs) = (own.0.comment(own.1), own.0.glyphs(own.1));
            if !other.0.comment(other.1).contains(comment)
                || !glyphs.is_empty() && glyphs != other.0.glyphs(other.1)
            {
                return false;
            }
            for (mv, reply) in own.replies() {
                let Some(same) = other.reply(mv) else { return false };
                open.push((reply, same));
            }
        }
        true
    }
}

/// Whether another reply has become the main one.
fn is_promoted(before: Node<'_>, after: Node<'_>) -> bool {
    let first = |node: Node<'_>| node.replies().next().map(|(mv, _)| mv);
    first(before).is_some() && first(before) != first(after)
}

fn merge_notes(before: Option<Node<'_>>, after: Node<'_>, merged: &mut Record, node: NodeId) {
    let old_comment = before.map_or("", |old| old.0.comment(old.1));
    let comment = after.0.comment(after.1);
    if comment != old_comment {
        merged.set_comment(node, merge_text(old_comment, comment, merged.comment(node), "\n"));
    }
    let old_glyphs = before.map_or(&[][..], |old| old.0.glyphs(old.1));
    let mut glyphs = after.0.glyphs(after.1).to_vec();
    if glyphs != old_glyphs {
        let is_theirs = |glyph: &&u8| !old_glyphs.contains(glyph) && !glyphs.contains(glyph);
        let theirs: Vec<_> = merged.glyphs(node).iter().filter(is_theirs).copied().collect();
        glyphs.extend(theirs);
        merged.set_glyphs(node, &glyphs);
    }
}

fn merge_tags(base: &Tags, ours: &Tags, merged: &mut Tags) {
    for (name, old) in base.iter() {
        if ours.get(name).is_none() && merged.get(name) == Some(old) {
            merged.remove(name);
        }
    }
    for (name, value) in ours.iter().filter(|&(name, value)| base.get(name) != Some(value)) {
        // Two results joined would be no result.
        let theirs = merged.get(name).filter(|_| name != "Result").unwrap_or_default();
        let value = merge_text(base.get(name).unwrap_or_default(), value, theirs, " / ");
        merged.set(name, value);
    }
}

/// A text is saved as it is typed, so the part that was ours is replaced and not added again.
fn merge_text(base: &str, ours: &str, theirs: &str, joint: &str) -> String {
    if theirs == base || theirs == ours || theirs.is_empty() {
        return ours.to_owned();
    }
    if !base.is_empty() {
        if let Some(above) = theirs.strip_suffix(base).and_then(|rest| rest.strip_suffix(joint)) {
            return joined(above, ours, joint);
        }
        if let Some(below) = theirs.strip_prefix(base).and_then(|rest| rest.strip_prefix(joint)) {
            return joined(ours, below, joint);
        }
        if let Some(added) = ours.strip_prefix(base).filter(|_| theirs.starts_with(base)) {
            return joined(theirs, added.trim_start(), joint);
        }
    }
    if ours.contains(theirs) {
        ours.to_owned()
    } else if theirs.split(joint).any(|part| part == ours) {
        theirs.to_owned()
    } else {
        joined(theirs, ours, joint)
    }
}

fn joined(first: &str, second: &str, joint: &str) -> String {
    let joint = if first.is_empty() || second.is_empty() { "" } else { joint };
    [first, joint, second].concat()
}

#[cfg(test)]
mod tests {
    use xiangqi_records::Collection;

    use super::*;

    fn record(text: &str) -> Record {
        Collection::open(text).unwrap().games().next().unwrap().unwrap().record
    }

    #[test]
    fn both_edits_are_kept() {
        let base = "1. h2e2 {old} h9g7 (1... b9c7) 2. h0g2";
        for (ours, theirs, merged) in [
            (
                "1. h2e2 {old} h9g7 (1... b9c7) 2. h0g2 i9h9",
                "1. h2e2! {old} h9g7 2. h0g2",
                "1. h2e2! {old} h9g7 2. h0g2 i9h9",
            ),
            (
                "1. h2e2 {ours} h9g7",
                "1. h2e2 {theirs} h9g7 (1... b9c7 {keep}) 2. h0g2",
                "1. h2e2 {theirs\nours} h9g7 (1... b9c7 {keep})",
            ),
            (
                "1. h2e2 {old} b9c7 (1... h9g7 2. h0g2 {keep})",
                "1. h2e2 {old} h9g7 (1... b9c7)",
                "1. h2e2 {old} b9c7 (1... h9g7 2. h0g2 {keep})",
            ),
            ("1. h2e2 {old one} h9g7", "1. h2e2 {old two} h9g7", "1. h2e2 {old two\none} h9g7"),
            (
                "[Red \"Hu\"]\n1. h2e2",
                "[Red \"Yang\"]\n[Site \"X\"]\n1. h2e2",
                "[Red \"Yang / Hu\"]\n[Site \"X\"]\n1. h2e2",
            ),
        ] {
            let result = merge(Some(&record(base)), &record(ours), &record(theirs));
            assert_eq!(result, Some(record(merged)), "{ours} with {theirs}");
        }
    }

    #[test]
    fn a_comment_that_is_saved_while_it_is_typed_is_there_once() {
        let (mut saved, mut typed) = ("theirs".to_owned(), "");
        for next in ["t", "the", "the other", "the o", "the one"] {
            saved = merge_text(typed, next, &saved, "\n");
            typed = next;
        }
        assert_eq!(saved, "theirs\nthe one");
    }

    #[test]
    fn an_edit_follows_a_game_that_was_mirrored_meanwhile() {
        let base = record("[FEN \"3k5/9/9/9/9/9/9/9/R8/4K4 w\"]\n1. a1a2");
        let mut noted = base.clone();
        noted.set_comment(base.main_line().last().unwrap(), "note");
        assert_eq!(merge(Some(&base), &noted, &base.mirrored()), Some(noted.mirrored()));
        assert_eq!(merge(Some(&base), &base.mirrored(), &noted), Some(noted.mirrored()));
    }
}
