//! Matches the games of a file with those that an earlier release found in it.

use std::ops::Range;

use crate::edition::Edition;
use crate::formats::{Content, Cursor};

/// Where a reader found a game.
struct Place {
    /// With the titles, comments and footers around it.
    extent: Range<Cursor>,
    content_lines: Option<(usize, usize)>,
    is_newly_read: bool,
}

impl Place {
    /// Text between two games may have changed hands, so only their content counts.
    fn shares_content_with(&self, other: &Self) -> bool {
        match (self.content_lines, other.content_lines) {
            (Some((first, last)), Some((other_first, other_last))) => {
                first <= other_last && other_first <= last
            }
            (None, None) => true,
            _ => false,
        }
    }
}

pub(crate) fn former_numbers(content: &Content, edition: Edition) -> Vec<Option<usize>> {
    let was_found = |place: &Place| !(edition == Edition::First && place.is_newly_read);
    let former: Vec<Place> = places(content, edition).filter(was_found).collect();
    let number = |place: Place| {
        if !was_found(&place) {
            return None;
        }
        let first = former.partition_point(|old| old.extent.end <= place.extent.start);
        let mut overlapping =
            former[first..].iter().take_while(|old| old.extent.start < place.extent.end);
        Some(first + overlapping.position(|old| old.shares_content_with(&place))? + 1)
    };
    places(content, Edition::Current).map(number).collect()
}

fn places(content: &Content, edition: Edition) -> impl Iterator<Item = Place> {
    let mut cursor = Cursor::default();
    std::iter::from_fn(move || {
        let start = cursor;
        let draft = content.read(&mut cursor, edition)?;
        Some(Place {
            extent: start..cursor,
            content_lines: draft.content_lines,
            is_newly_read: draft.is_newly_read,
        })
    })
}
