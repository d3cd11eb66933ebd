//! The commands that programs keep in a comment, such as `[%cal Gh2e2]` and `[%eval 0.25]`.

use std::fmt;

use xiangqi_rules::Square;

/// An arrow or, if it ends where it starts, a circle.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Shape {
    /// `G`, `R`, `B` or `Y`, for green, red, blue and yellow.
    pub colour: char,
    /// Where it starts.
    pub from: Square,
    /// Where it ends.
    pub to: Square,
}

impl Shape {
    /// Reads `Gh2e2` as an arrow, and `Ge2` as a circle.
    pub fn read(text: &str) -> Option<Self> {
        let colour = text.chars().next().filter(|&letter| "GRBY".contains(letter))?;
        let from = text.get(1..3)?.parse().ok()?;
        let to = if text.len() == 3 { from } else { text.get(3..)?.parse().ok()? };
        Some(Self { colour, from, to })
    }
}

impl fmt::Display for Shape {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", self.colour, self.from)?;
        if self.to == self.from { Ok(()) } else { self.to.fmt(f) }
    }
}

/// A comment taken apart. It displays as the comment again.
///
/// ```
/// let mut remarks = xiangqi_records::Remarks::read("[%csl Re6] Weak. [%eval 0.3]");
/// assert_eq!((remarks.words.as_str(), remarks.eval.as_deref()), ("Weak.", Some("0.3")));
/// remarks.shapes.extend(xiangqi_records::Shape::read("Gh2e2"));
/// assert_eq!(remarks.to_string(), "Weak. [%eval 0.3] [%csl Re6] [%cal Gh2e2]");
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Remarks {
    /// What is for people to read, with any command that was not understood.
    pub words: String,
    /// The arrows and circles.
    pub shapes: Vec<Shape>,
    /// An engine's score, from Red's view.
    pub eval: Option<String>,
    /// The written moves that could not be played from here, for a [`Sheet`](crate::Sheet).
    pub unplayed: Option<String>,
}

impl Remarks {
    /// Takes a comment apart.
    pub fn read(comment: &str) -> Self {
        let mut parts = comment.split("[%");
        let mut remarks =
            Self { words: parts.next().unwrap_or_default().into(), ..Self::default() };
        for part in parts {
            match part.split_once(']').filter(|(command, _)| remarks.take(command).is_some()) {
                Some((_, rest)) if remarks.words.ends_with(' ') => {
                    remarks.words.push_str(rest.trim_start_matches(' '));
                }
                Some((_, rest)) => remarks.words.push_str(rest),
                None => remarks.words.extend(["[%", part]),
            }
        }
        Self { words: remarks.words.trim().into(), ..remarks }
    }

    fn take(&mut self, command: &str) -> Option<()> {
        match command.split_once(char::is_whitespace)? {
            ("cal" | "csl", list) => {
                let shapes = list.split(',').map(|text| Shape::read(text.trim()));
                self.shapes.extend(shapes.collect::<Option<Vec<_>>>()?);
            }
            ("eval", score) => self.eval = Some(score.trim().into()),
            ("unplayed", moves) => self.unplayed = Some(moves.trim().into()),
            _ => return None,
        }
        Some(())
    }
}

impl fmt::Display for Remarks {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut parts = vec![self.words.clone()];
        parts.extend(self.eval.iter().map(|score| format!("[%eval {score}]")));
        for (command, are_circles) in [("csl", true), ("cal", false)] {
            let own = self.shapes.iter().filter(|shape| (shape.from == shape.to) == are_circles);
            let list = own.map(Shape::to_string).collect::<Vec<_>>().join(",");
            parts.extend((!list.is_empty()).then(|| format!("[%{command} {list}]")));
        }
        parts.extend(self.unplayed.iter().map(|moves| format!("[%unplayed {moves}]")));
        parts.retain(|part| !part.is_empty());
        f.write_str(&parts.join(" "))
    }
}

/// How a book prints one of PGN's glyphs, such as `!?` for 5. Those above 6 have no sign here.
pub fn glyph_text(glyph: u8) -> &'static str {
    ["", "!", "?", "!!", "??", "!?", "?!"].get(usize::from(glyph)).unwrap_or(&"")
}
