//! `xiangqi review --summary`: each game in a few lines, and what recurs across them.

use std::fmt::{self, Write};

use xiangqi_app::{Habits, RecurringMistake, RecurringOpening, Review, Slip};
use xiangqi_coach::Voice;
use xiangqi_records::{Notation, Record};
use xiangqi_rules::Side;

/// For each recurring mistake and opening.
const POSITIONS_SHOWN: usize = 3;

/// Puts reviews into words.
pub(crate) struct Report {
    notation: Notation,
    habits: Habits,
}

impl Report {
    pub(crate) fn new(notation: Notation) -> Self {
        Self { notation, habits: Habits::default() }
    }

    /// Takes in game `number`, and gives its summary for each of `sides` that moved.
    pub(crate) fn add(
        &mut self,
        number: usize,
        record: &Record,
        review: &Review,
        sides: &[Side],
    ) -> Result<String, fmt::Error> {
        self.habits.add(number, record, review, sides);
        let mut text = String::new();
        for &side in sides {
            let Some(accuracy) = review.accuracy(side) else { continue };
            let name = record.tags().get(&side.to_string()).filter(|name| !name.is_empty());
            let name = name.map_or(String::new(), |name| format!(" ({})", name.escape_debug()));
            writeln!(text, "Game {number}, {side}{name}: accuracy {accuracy:.0}%")?;
            self.write_summary(&mut text, review, side)?;
        }
        Ok(text)
    }

    fn write_summary(&self, text: &mut String, review: &Review, side: Side) -> fmt::Result {
        let voice = Voice::new(str::to_owned, self.notation).to(Some(side));
        let summary = review.summary(side);
        for &praise in &summary.praise {
            writeln!(text, "  Went well: {}", voice.praise(praise))?;
        }
        for &ply in &summary.moments {
            let why = &review.moves()[ply - 1].explanation;
            writeln!(text, "  Move {}: {}", why.position.move_number(), voice.moment(why))?;
        }
        for &topic in &summary.topics {
            writeln!(text, "  Work on: {}", voice.topic(topic))?;
        }
        Ok(())
    }

    /// The mistakes and the openings that came up in more than one game.
    pub(crate) fn finish(self) -> Result<String, fmt::Error> {
        let (mut text, all) = (String::new(), self.habits.games());
        if all < 2 {
            return Ok(text);
        }
        let (mistakes, openings) = (self.habits.mistakes(), self.habits.openings());
        let none = |is_empty: bool| if is_empty { " none" } else { "" };
        writeln!(text, "Recurring mistakes:{}", none(mistakes.is_empty()))?;
        for RecurringMistake { topic, games, slips } in mistakes {
            let (name, times) = (Voice::ENGLISH.topic(topic), slips.len());
            writeln!(text, "  {name}: {times} times, in {games} of {all} games")?;
            self.write_slips(&mut text, &slips)?;
        }
        writeln!(text, "Recurring openings:{}", none(openings.is_empty()))?;
        for RecurringOpening { opening, side, games, results, accuracy, slips } in openings {
            let (code, name, [lost, drawn, won]) = (opening.code(), opening.name("en"), results);
            write!(text, "  {code} {name}, as {side}: {games} games, ")?;
            writeln!(text, "won {won}, drew {drawn}, lost {lost}, accuracy {accuracy:.0}%")?;
            self.write_slips(&mut text, &slips)?;
        }
        Ok(text)
    }

    fn write_slips(&self, text: &mut String, slips: &[Slip]) -> fmt::Result {
        for Slip { game, puzzle, .. } in slips.iter().take(POSITIONS_SHOWN) {
            let Some((played, &best)) = puzzle.played.zip(puzzle.line.first()) else { continue };
            let position = puzzle.game.position();
            let [played, best] = [played, best].map(|mv| self.notation.name(position, mv));
            let number = position.move_number();
            writeln!(
                text,
                "    game {game}, move {number}: {best} and not {played}, in {position}"
            )?;
        }
        Ok(())
    }
}
