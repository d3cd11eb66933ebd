//! The player's ratings and puzzles, for scripts.

use godot::classes::Time;
use godot::prelude::*;
use xiangqi_coach::{Topic, strength_for};
use xiangqi_learn::{EndgameLesson, Lesson, Progress, Puzzle, Tally};
use xiangqi_play::Job;

use crate::app::storage::XiangqiStorage;
use crate::convert::{index, result_classes, string};
use crate::files::{self, Place};
use crate::learn::puzzle::XiangqiPuzzle;
use crate::task::XiangqiTask;
use crate::wording::{self, tr};

const LARGEST_FILE: usize = 64 << 20;

result_classes! {
    /// The player's ratings and habits.
    XiangqiProgressSummary {
        /// The rating after each rated game.
        game_ratings: PackedFloat32Array,
        /// The rating after each rated puzzle.
        puzzle_ratings: PackedFloat32Array,
        /// The level of an even opponent, with its tenths; 0 before the first rated game.
        strength: f64,
        /// The losses, draws and wins against each level.
        results: Array<PackedInt32Array>,
        /// The days in a row with any practice.
        streak: i64,
        /// Whether today's puzzle is solved.
        is_daily_solved: bool,
        /// The number of puzzles that are due again.
        due: i64,
        /// The number of those that `failed_puzzles` gives.
        failed: i64,
    }

    /// How far the player has come through a list of lessons, endings or puzzles.
    XiangqiTally {
        /// How many are finished.
        done: i64,
        /// How many there are.
        total: i64,
        /// The place in the list of the first that is not finished; -1 if all are.
        next: i64,
    }

    /// A theme of the built-in puzzles, and how the player has done in it.
    XiangqiPuzzleTheme {
        /// What `next_puzzle` takes.
        id: GString,
        /// In the player's language.
        name: GString,
        /// How many of its puzzles are solved.
        tally: Gd<XiangqiTally>,
    }

    /// A kind of mistake that the reviews of the player's games have found more than once.
    XiangqiRecurringMistake {
        /// In the player's language.
        name: GString,
        /// Its positions, to be played again.
        puzzles: Array<Gd<XiangqiPuzzle>>,
    }

    /// A repertoire with moves that are due again.
    XiangqiDueRepertoire {
        /// Its id, for `XiangqiDatabase.open`.
        game: GString,
        /// The side that it is drilled for.
        side: GString,
        /// How many of its moves are due.
        moves: i64,
    }

    /// A theme in which puzzles have gone wrong.
    XiangqiMissedTheme {
        /// What `next_puzzle` takes.
        id: GString,
        /// In the player's language.
        name: GString,
        /// How many of its puzzles were missed.
        missed: i64,
        /// How many were tried.
        tried: i64,
    }
}

/// Ratings, the streak, what is finished and what comes next. Ratings are on this app's own scale.
#[derive(GodotClass)]
#[class(no_init, base = RefCounted)]
pub(crate) struct XiangqiProgress {
    storage: Gd<XiangqiStorage>,
}

#[godot_api]
impl XiangqiProgress {
    /// The progress that `saves` keeps.
    #[func]
    fn open(saves: Gd<XiangqiStorage>) -> Gd<Self> {
        Gd::from_object(Self { storage: saves })
    }

    /// The ratings, the results and the streak.
    #[func]
    fn get_summary(&self) -> Gd<XiangqiProgressSummary> {
        let storage = self.storage.bind();
        let (journal, today) = (storage.store.progress().journal(), today());
        let pack = |counts: &[u32; 3]| PackedInt32Array::from(counts.map(|count| count as i32));
        Gd::from_object(XiangqiProgressSummary {
            game_ratings: journal.play().history().into(),
            puzzle_ratings: journal.puzzles().history().into(),
            strength: journal.play().rating().map_or(0.0, strength_for),
            results: journal.results().iter().map(pack).collect(),
            streak: journal.streak(today) as i64,
            is_daily_solved: journal.has_solved_daily(today),
            due: journal.due_puzzles(Progress::now()).len() as i64,
            failed: Puzzle::failed(storage.store.progress()).len() as i64,
        })
    }

    /// Whether the player has won against the computer at `level`.
    #[func]
    fn has_beaten(&self, level: i64) -> bool {
        self.read(|progress| progress.has_beaten(index(level)))
    }

    /// How many lessons are finished, of one `course` or else of all. The next of all is counted from
    /// where the player was placed.
    #[func]
    fn count_lessons(&self, #[opt(default = "")] course: GString) -> Gd<XiangqiTally> {
        let is_wanted = |lesson: &&Lesson| course.is_empty() || course == lesson.course.as_str();
        let ids = Lesson::built_in().iter().filter(is_wanted).map(|lesson| lesson.id.as_str());
        describe_tally(self.read(|progress| match progress.tally(ids) {
            tally if course.is_empty() => Tally { next: progress.next_lesson(), ..tally },
            tally => tally,
        }))
    }

    /// Has the lessons begin at a `course`, for a player who knows what comes before it.
    #[func]
    fn place_at(&mut self, course: GString) {
        self.storage
            .bind_mut()
            .store
            .change_progress(|progress| progress.place_at(&course.to_string()));
    }

    /// How many endings have been played through with no help.
    #[func]
    fn count_endings(&self) -> Gd<XiangqiTally> {
        let ids = EndgameLesson::built_in().iter().map(|ending| ending.id.as_str());
        describe_tally(self.read(|progress| progress.tally(ids)))
    }

    /// How many built-in puzzles are solved, of one `theme` or else of all.
    #[func]
    fn count_puzzles(&self, #[opt(default = "")] theme: GString) -> Gd<XiangqiTally> {
        describe_tally(self.read(|progress| Puzzle::tally(progress, &theme.to_string())))
    }

    /// Every theme. The first has an empty id, and holds all the puzzles.
    #[func]
    fn list_themes(&self) -> Array<Gd<XiangqiPuzzleTheme>> {
        let describe = |(id, name): (&str, String)| XiangqiPuzzleTheme {
            id: id.into(),
            name: string(name),
            tally: self.count_puzzles(id.into()),
        };
        wording::themes().into_iter().map(describe).map(Gd::from_object).collect()
    }

    /// The themes that went wrong most, the worst first.
    #[func]
    fn list_missed_themes(&self) -> Array<Gd<XiangqiMissedTheme>> {
        let names = wording::themes();
        let describe = |(id, missed, tried): (&str, u32, u32)| {
            let (_, name) = names.iter().find(|(named, _)| *named == id)?;
            let (id, name) = (id.into(), string(name));
            Some(Gd::from_object(XiangqiMissedTheme {
                id,
                name,
                missed: missed.into(),
                tried: tried.into(),
            }))
        };
        self.read(|progress| {
            progress.journal().missed_themes().into_iter().filter_map(describe).collect()
        })
    }

    /// The mistakes that recur in the player's reviewed games, the commonest first.
    #[func]
    fn list_recurring_mistakes(&self) -> Array<Gd<XiangqiRecurringMistake>> {
        let with_puzzles = |topic| (topic, self.read(|progress| Puzzle::mistakes(progress, topic)));
        let mut found = Vec::from_iter(Topic::all().map(with_puzzles));
        found.retain(|(_, puzzles)| puzzles.len() > 1);
        found.sort_by_key(|(_, puzzles)| std::cmp::Reverse(puzzles.len()));
        let voice = wording::voice(&"iccs".into(), None);
        let describe = |(topic, puzzles): (Topic, Vec<Puzzle>)| XiangqiRecurringMistake {
            name: string(voice.topic(topic)),
            puzzles: puzzles.into_iter().map(XiangqiPuzzle::of).collect(),
        };
        found.into_iter().map(describe).map(Gd::from_object).collect()
    }

    /// An unsolved puzzle of a theme near the player's rating, other than the one with the id `before`.
    /// Null if there is none.
    #[func]
    fn next_puzzle(&self, theme: GString, before: GString) -> Option<Gd<XiangqiPuzzle>> {
        let (theme, before) = (theme.to_string(), before.to_string());
        self.read(|progress| Puzzle::next(progress, &theme, &before)).map(XiangqiPuzzle::of)
    }

    /// Today's puzzle.
    #[func]
    fn daily_puzzle(&self) -> Option<Gd<XiangqiPuzzle>> {
        Puzzle::of_day(today()).map(XiangqiPuzzle::of)
    }

    /// The missed puzzles and the mistakes from the player's games that are due again.
    #[func]
    fn due_puzzles(&self) -> Array<Gd<XiangqiPuzzle>> {
        let due = self.read(|progress| Puzzle::due(progress, Progress::now()));
        due.into_iter().map(XiangqiPuzzle::of).collect()
    }

    /// The repertoires that have moves due, the one with most first.
    #[func]
    fn list_due_repertoires(&self) -> Array<Gd<XiangqiDueRepertoire>> {
        let describe = |(game, side, moves): (&str, &str, usize)| {
            let (game, side, moves) = (game.into(), side.into(), moves as i64);
            Gd::from_object(XiangqiDueRepertoire { game, side, moves })
        };
        self.read(|progress| {
            progress.journal().due_repertoires(Progress::now()).into_iter().map(describe).collect()
        })
    }

    /// Has such a repertoire never come due again, unless it is drilled anew.
    #[func]
    fn forget_repertoire(&mut self, due: Gd<XiangqiDueRepertoire>) {
        let (game, side) = (due.bind().game.to_string(), due.bind().side.to_string());
        let store = &mut self.storage.bind_mut().store;
        store.change_progress(|progress| {
            progress.trim_repertoire(&game, &side, &Default::default())
        });
    }

    /// The most stars, up to 3, that the lesson `id` has earned.
    #[func]
    fn get_stars(&self, id: GString) -> i64 {
        self.read(|progress| progress.stars(&id.to_string())).into()
    }

    /// Whether the puzzle `id` is among the `failed_puzzles`.
    #[func]
    fn has_failed(&self, id: GString) -> bool {
        self.read(|progress| progress.has_failed(&id.to_string()))
    }

    /// The puzzles and the compositions that went wrong, and have not been solved without a slip since.
    #[func]
    fn failed_puzzles(&self) -> Array<Gd<XiangqiPuzzle>> {
        self.read(Puzzle::failed).into_iter().map(XiangqiPuzzle::of).collect()
    }

    /// Writes all progress to a file.
    #[func]
    fn export(&self, path: GString) -> Gd<XiangqiTask> {
        let bytes = self.storage.bind().store.export_progress();
        files::write(&path, || Ok(bytes))
    }

    /// Adds the progress in such a file to this.
    #[func]
    fn import(&self, path: GString) -> Gd<XiangqiTask> {
        let (place, storage) = (Place::of(&path), self.storage.instance_id());
        XiangqiTask::of(Job::start(|_| place.read(LARGEST_FILE)), move |bytes| {
            let bytes = bytes.map_err(|problem| wording::problem(&problem))?;
            if let Ok(mut storage) = Gd::<XiangqiStorage>::try_from_instance_id(storage) {
                let imported = storage.bind_mut().store.import_progress(&bytes);
                imported
                    .map_err(|cause| tr!("The file could not be read ({cause}).", cause = cause))?;
            }
            Ok(true)
        })
    }

    fn read<T>(&self, look: impl FnOnce(&Progress) -> T) -> T {
        look(self.storage.bind().store.progress())
    }
}

fn describe_tally(Tally { done, total, next }: Tally) -> Gd<XiangqiTally> {
    let next = next.map_or(-1, |place| place as i64);
    Gd::from_object(XiangqiTally { done: done as i64, total: total as i64, next })
}

/// The day by the device's own clock, counted from 1970.
pub(crate) fn today() -> i64 {
    let time = Time::singleton();
    time.get_unix_time_from_datetime_dict(&time.get_date_dict_from_system()).div_euclid(86_400)
}
