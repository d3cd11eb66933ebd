//! What a record holds for programs and not for people: `[%eval 0.3]`, `[%clk 0:59]` and the like.

use std::borrow::Cow;

use crate::{NodeId, Record, Remarks, unplayed};

/// The tags that a review adds.
const TAGS: [&str; 2] = ["RedAccuracy", "BlackAccuracy"];

impl Record {
    /// Takes out evaluations, arrows, clock times and every other command in a comment, and a
    /// review's accuracy. Unplayed moves stay, as plain words.
    ///
    /// ```
    /// # use xiangqi_records::{NodeId, Record};
    /// let mut record = Record::default();
    /// record.set_comment(NodeId::ROOT, "[%clk 0:59] Even. [%eval 0.1]");
    /// record.remove_marks();
    /// assert_eq!(record.comment(NodeId::ROOT), "Even.");
    /// ```
    pub fn remove_marks(&mut self) {
        for name in TAGS {
            self.tags_mut().remove(name);
        }
        for node in self.subtree(NodeId::ROOT).collect::<Vec<_>>() {
            if let Cow::Owned(words) = without_marks(self.comment(node)) {
                self.set_comment(node, words);
            }
        }
    }

    /// Whether the main line stops at an illegal move, and so before the game did. A
    /// [`Sheet`](crate::Sheet) has the rest.
    pub fn is_cut_short(&self) -> bool {
        let line: Vec<_> = [NodeId::ROOT].into_iter().chain(self.main_line()).collect();
        // Moves that were added since then stand in for as many of the unplayed ones.
        line.iter().rev().enumerate().any(|(added, &node)| {
            let comment = self.comment(node);
            comment.contains("[%unplayed")
                && Remarks::read(comment)
                    .unplayed
                    .is_some_and(|rest| unplayed::read(&rest).count() > added)
        })
    }
}

/// The words of a comment. They are borrowed if it has nothing else.
pub fn without_marks(comment: &str) -> Cow<'_, str> {
    if !comment.contains("[%") {
        return Cow::Borrowed(comment);
    }
    let mut parts = comment.split("[%");
    let (mut words, mut has_marks) = (parts.next().unwrap_or_default().to_owned(), false);
    for part in parts {
        let Some((name, argument, after)) = command(part) else {
            words.extend(["[%", part]);
            continue;
        };
        has_marks = true;
        if name == "unplayed" {
            // A comment in there has its own commands, but no unplayed moves worth a second look.
            let told = unplayed::read(argument).map(|mv| {
                let comment = mv.comment.replace("[%unplayed", "[%left");
                format!("{} {}", mv.text, without_marks(&comment)).trim_end().to_owned()
            });
            words += &told.collect::<Vec<_>>().join(" ");
        }
        let follows_gap = words.is_empty() || words.ends_with(char::is_whitespace);
        words += if follows_gap { after.trim_start_matches(' ') } else { after };
    }
    if has_marks { Cow::Owned(words.trim().to_owned()) } else { Cow::Borrowed(comment) }
}

/// The name, the argument and what follows, given the text after `[%`.
fn command(text: &str) -> Option<(&str, &str, &str)> {
    let (inside, after) = text.split_once(']')?;
    let (name, argument) = inside.split_once(char::is_whitespace).unwrap_or((inside, ""));
    let is_name = name.starts_with(|c: char| c.is_ascii_alphabetic())
        && name.chars().all(|c| c.is_ascii_alphanumeric() || c == '_');
    is_name.then_some((name, argument, after))
}
