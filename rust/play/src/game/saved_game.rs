//! A game in progress as PGN: the moves as any program reads them, and the rest in tags.

use std::str::FromStr;
use std::time::{Duration, Instant};

use xiangqi_engine::Level;
use xiangqi_records::{Record, Tags};
use xiangqi_rules::{Deal, Ending, Game, Outcome, Side};

use super::clock::TimeControl;
use super::table::{Player, Seats, Table};

/// The tag that holds a [`PlayedGameId`](crate::PlayedGameId).
pub const GAME_ID_TAG: &str = "GameId";
const VERSION: u32 = 1;
const DECLARED: [Ending; 3] = [Ending::Resignation, Ending::Timeout, Ending::Agreement];

impl Table {
    /// The game as a record for people to read: its moves, result and time control. Pieces that were
    /// taken face down are named once it is over.
    pub fn to_record(&self) -> Record {
        let outcome = self.outcome();
        let mut record = match outcome {
            Some(_) => Record::from(&self.game_seen_by(None)),
            None => Record::from(&self.game),
        };
        let tags = record.tags_mut();
        if let Some(date) = &self.date {
            tags.set("Date", date);
        }
        tags.set("Result", outcome.map_or("*", |outcome| result_tag(outcome.winner)));
        if let Some(outcome) = outcome {
            tags.set("Termination", outcome.ending.name());
        }
        if let Some(TimeControl { base, increment }) = self.time_control() {
            tags.set("TimeControl", format!("{base}+{increment}"));
        }
        record
    }

    /// [`Self::to_record`] with all that [`Self::from_save`] needs.
    pub fn to_save(&self, now: Instant) -> Record {
        let mut record = self.to_record();
        let tags = record.tags_mut();
        tags.set("SaveVersion", VERSION.to_string());
        tags.set(GAME_ID_TAG, self.id.to_string());
        tags.set("RedPlayer", self.seats.players[0].name());
        tags.set("BlackPlayer", self.seats.players[1].name());
        tags.set("Level", self.seats.level.number().to_string());
        if Level::new(self.seats.level.number()) != Some(self.seats.level) {
            tags.set("Strength", self.seats.level.to_string());
        }
        tags.set("PlyCount", self.game.moves().len().to_string());
        if self.given_plies > 0 {
            tags.set("GivenPlies", self.given_plies.to_string());
        }
        if self.is_jieqi() && self.outcome().is_none() {
            tags.set("Deal", self.secrets.deal.0.to_string());
        }
        if self.is_assisted {
            tags.set("Assisted", "1");
        }
        if !self.undone.is_empty() {
            tags.set("Redo", joined(self.undone.iter().rev()));
        }
        if let Some(times) = self.time_left(now) {
            tags.set("Clocks", joined(times.iter().map(Duration::as_millis)));
            tags.set(
                "ClockHistory",
                joined(self.clock_history.iter().flatten().map(Duration::as_millis)),
            );
        }
        record
    }

    /// The game that [`Self::to_save`] wrote, with its clock stopped, or what is wrong with it.
    pub fn from_save(record: &Record) -> Result<Self, String> {
        let tags = record.tags();
        let version: u32 = read(tags, "SaveVersion", |text| text.parse().ok())?;
        if version != VERSION {
            return Err(format!(
                "it is of version {version}, and this app reads version {VERSION}"
            ));
        }
        let start = record.start_position().map_err(|fault| fault.to_string())?;
        let mut game = Game::new(start, record.rules());
        for mv in record.main_line().filter_map(|node| record.move_at(node)) {
            game.play_on(mv).map_err(|refusal| format!("{mv}: {refusal}"))?;
        }
        let plies: usize = read(tags, "PlyCount", |text| text.parse().ok())?;
        if plies != game.moves().len() {
            return Err(format!("it has {} of its {plies} moves", game.moves().len()));
        }
        let seats = Seats {
            players: [
                read(tags, "RedPlayer", Player::from_name)?,
                read(tags, "BlackPlayer", Player::from_name)?,
            ],
            level: match tags.get("Strength") {
                Some(_) => read(tags, "Strength", |text| text.parse().ok())?,
                None => read(tags, "Level", |text| Level::new(text.parse().ok()?))?,
            },
        };
        let mut table = Self::new(game, seats, None);
        table.id = tags.get(GAME_ID_TAG).and_then(|id| id.parse().ok()).unwrap_or_default();
        table.date = tags.get("Date").filter(|_| plies > 0).map(str::to_owned);
        table.is_assisted = tags.get("Assisted").is_some();
        if tags.get("GivenPlies").is_some() {
            table.given_plies =
                read(tags, "GivenPlies", |text| text.parse().ok().filter(|&given| given <= plies))?;
        }
        if tags.get("Deal").is_some() {
            table.deal_again(read(tags, "Deal", |text| text.parse().ok().map(Deal))?)?;
        }
        if tags.get("Redo").is_some() {
            table.undone = read(tags, "Redo", list)?;
            table.undone.reverse();
        }
        if tags.get("TimeControl").is_some() {
            table.restore_clock(tags)?;
        }
        if let Some(ending) =
            DECLARED.into_iter().find(|ending| tags.get("Termination") == Some(ending.name()))
        {
            let winners = [None, Some(Side::Red), Some(Side::Black)];
            let winner = read(tags, "Result", |text| {
                winners.into_iter().find(|&winner| result_tag(winner) == text)
            })?;
            table.declared = Some(Outcome { winner, ending });
        }
        Ok(table)
    }

    /// Finds out what was taken face down, by playing its players' moves once more.
    fn deal_again(&mut self, deal: Deal) -> Result<(), String> {
        let moves = self.game.moves()[self.given_plies..].to_vec();
        moves.iter().for_each(|_| _ = self.game.undo());
        self.secrets.deal = deal;
        for mv in moves {
            self.deal_and_play(mv).map_err(|refusal| format!("{mv}: {refusal}"))?;
        }
        Ok(())
    }

    fn restore_clock(&mut self, tags: &Tags) -> Result<(), String> {
        self.set_time_control(Some(read(tags, "TimeControl", |text| {
            let (base, increment) = text.split_once('+')?;
            Some(TimeControl { base: base.parse().ok()?, increment: increment.parse().ok()? })
        })?));
        let pairs = |text: &str, count: usize| {
            let times: Vec<_> = list(text)?.into_iter().map(Duration::from_millis).collect();
            (times.len() == 2 * count).then(|| times.as_chunks::<2>().0.to_vec())
        };
        self.clock_history =
            read(tags, "ClockHistory", |text| pairs(text, self.game.moves().len() + 1))?;
        let times = read(tags, "Clocks", |text| pairs(text, 1)?.pop())?;
        if let Some(clock) = &mut self.clock {
            clock.set(times);
        }
        Ok(())
    }
}

/// Whether the players of a saved game have made a move.
pub fn is_begun(save: &Record) -> bool {
    let given = save.tags().get("GivenPlies").and_then(|text| text.parse().ok());
    save.main_line().nth(given.unwrap_or(0)).is_some()
}

fn result_tag(winner: Option<Side>) -> &'static str {
    winner.map_or("1/2-1/2", |side| ["1-0", "0-1"][side.index()])
}

fn joined(items: impl Iterator<Item = impl ToString>) -> String {
    items.map(|item| item.to_string()).collect::<Vec<_>>().join(" ")
}

fn list<T: FromStr>(text: &str) -> Option<Vec<T>> {
    text.split_whitespace().map(|word| word.parse().ok()).collect()
}

fn read<T>(tags: &Tags, name: &str, parse: impl FnOnce(&str) -> Option<T>) -> Result<T, String> {
    let text = tags.get(name).ok_or_else(|| format!("the tag {name} is missing"))?;
    parse(text).ok_or_else(|| format!("the tag {name} cannot be {text:?}"))
}
