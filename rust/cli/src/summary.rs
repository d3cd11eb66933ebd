//! `xiangqi review --summary`: each game in a few lines, and what recurs across them.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::fmt::{self, Write};

use xiangqi_app::Review;
use xiangqi_coach::{Topic, Voice};
use xiangqi_records::{Notation, Opening, Record};
use xiangqi_rules::Side;

/// For each recurring mistake.
const POSITIONS_SHOWN: usize = 3;

/// A lapse to practise.
struct Example {
    game: usize,
    loss: f32,
    text: String,
}

/// How one game with an opening went.
struct Outing {
    half_points: Option<u8>,
    accuracy: f32,
}

/// Gathers what the games have in common.
pub(crate) struct Report {
    notation: Notation,
    games: usize,
    lapses: BTreeMap<Topic, Vec<Example>>,
    /// By the opening's code and the player's side.
    openings: BTreeMap<(&'static str, Side), Vec<Outing>>,
}

impl Report {
    pub(crate) fn new(notation: Notation) -> Self {
        Self { notation, games: 0, lapses: BTreeMap::new(), openings: BTreeMap::new() }
    }

    /// Takes in game `number`, and gives its summary for each of `sides` that moved.
    pub(crate) fn add(
        &mut self,
        number: usize,
        record: &Record,
        review: &Review,
        sides: &[Side],
    ) -> Result<String, fmt::Error> {
        self.games += 1;
        let mut text = String::new();
        for &side in sides {
            let Some(accuracy) = review.accuracy(side) else { continue };
            let name = record.tags().get(&side.to_string()).filter(|name| !name.is_empty());
            let name = name.map_or(String::new(), |name| format!(" ({})", name.escape_debug()));
            writeln!(text, "Game {number}, {side}{name}: accuracy {accuracy:.0}%")?;
            self.write_summary(&mut text, review, side)?;
            self.note_lapses(number, review, side);
            if let Some(opening) = Opening::of(record) {
                let games = self.openings.entry((opening.code(), side)).or_default();
                games.push(Outing { half_points: half_points(record, side), accuracy });
            }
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

    fn note_lapses(&mut self, game: usize, review: &Review, side: Side) {
        for reviewed in review.moves().iter().filter(|reviewed| reviewed.side == side) {
            let why = &reviewed.explanation;
            let (Some(topic), Some(&best)) = (Topic::of(why), why.better.first()) else { continue };
            let [played, best] = [why.mv, best].map(|mv| self.notation.name(&why.position, mv));
            let (number, fen) = (why.position.move_number(), why.position);
            let text = format!("game {game}, move {number}: {best} and not {played}, in {fen}");
            self.lapses.entry(topic).or_default().push(Example { game, loss: why.loss, text });
        }
    }

    /// The mistakes and the openings that came up in more than one game.
    pub(crate) fn finish(mut self) -> Result<String, fmt::Error> {
        let mut text = String::new();
        if self.games < 2 {
            return Ok(text);
        }
        let games_of =
            |examples: &[Example]| examples.chunk_by(|one, next| one.game == next.game).count();
        self.lapses.retain(|_, examples| games_of(examples) > 1);
        let mut recurring = Vec::from_iter(self.lapses);
        recurring.sort_by_key(|(_, examples)| Reverse((games_of(examples), examples.len())));
        let none = |is_empty: bool| if is_empty { " none" } else { "" };
        writeln!(text, "Recurring mistakes:{}", none(recurring.is_empty()))?;
        for (topic, mut examples) in recurring {
            let (name, times, games) =
                (Voice::ENGLISH.topic(topic), examples.len(), games_of(&examples));
            writeln!(text, "  {name}: {times} times, in {games} of {} games", self.games)?;
            examples.sort_by(|one, other| other.loss.total_cmp(&one.loss));
            for example in examples.iter().take(POSITIONS_SHOWN) {
                writeln!(text, "    {}", example.text)?;
            }
        }
        self.openings.retain(|_, games| games.len() > 1);
        let mut openings = Vec::from_iter(self.openings);
        openings.sort_by_key(|(_, games)| Reverse(games.len()));
        writeln!(text, "Recurring openings:{}", none(openings.is_empty()))?;
        for ((code, side), games) in openings {
            let name = Opening::with_code(code).map_or("", |opening| opening.name("en"));
            let [won, drawn, lost] = [2, 1, 0]
                .map(|points| games.iter().filter(|game| game.half_points == Some(points)).count());
            let accuracy = games.iter().map(|game| game.accuracy).sum::<f32>() / games.len() as f32;
            write!(text, "  {code} {name}, as {side}: {} games, ", games.len())?;
            writeln!(text, "won {won}, drew {drawn}, lost {lost}, accuracy {accuracy:.0}%")?;
        }
        Ok(text)
    }
}

fn half_points(record: &Record, side: Side) -> Option<u8> {
    match (record.tags().get("Result")?, side) {
        ("1-0", Side::Red) | ("0-1", Side::Black) => Some(2),
        ("1/2-1/2", _) => Some(1),
        ("1-0" | "0-1", _) => Some(0),
        _ => None,
    }
}
