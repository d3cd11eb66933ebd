//! A pupil's journal: ratings, the streak, what is due, and merging.

use xiangqi_coach::{Journal, JournalEntry, Solve, rating_of};

const DAY: u64 = 86_400_000;

fn puzzle(id: &str, solve: Solve) -> JournalEntry {
    JournalEntry::Puzzle { id: id.into(), solve, rating: 600, themes: format!("mate theme-{id}") }
}

fn lines(journal: &Journal) -> Vec<String> {
    journal.lines().map(Into::into).collect()
}

#[test]
fn the_rating_for_play_settles_between_the_level_beaten_and_the_one_that_wins() {
    let mut journal = Journal::default();
    assert_eq!(journal.play().rating(), None);
    for _ in 0..20 {
        journal.note(0, &JournalEntry::Game { strength: 3.0, half_points: 2, id: String::new() });
        journal.note(0, &JournalEntry::Game { strength: 5.0, half_points: 0, id: String::new() });
    }
    assert!((journal.play().rating().unwrap() - rating_of(4.0)).abs() < 60.0);
    assert_eq!(journal.play().history().len(), 40);
    assert_eq!(journal.results()[2..5], [[0, 0, 20], [0; 3], [20, 0, 0]]);
}

#[test]
fn clean_hinted_and_failed_solves_differ_and_only_the_first_go_is_rated() {
    let ratings = [Solve::Failed, Solve::Hinted, Solve::Clean].map(|solve| {
        let mut journal = Journal::default();
        journal.note(0, &puzzle("a", solve));
        let rating = journal.puzzle_rating();
        assert_eq!(journal.is_due("a", 0).is_some(), solve != Solve::Clean);
        journal.note(1, &puzzle("a", Solve::Clean));
        assert_eq!((journal.puzzle_rating(), journal.solve("a")), (rating, Some(Solve::Clean)));
        rating
    });
    assert!(ratings[0] < ratings[1] && ratings[1] < ratings[2], "{ratings:?}");
}

#[test]
fn a_failed_puzzle_returns_at_growing_intervals_until_it_is_known() {
    let mut journal = Journal::default();
    journal.note(0, &puzzle("a", Solve::Failed));
    journal.note(1, &puzzle("a", Solve::Clean));
    let mut asked_on = Vec::new();
    for day in 0..200 {
        if journal.due_puzzles(day * DAY) == ["a"] {
            asked_on.push(day);
            journal.note(day * DAY, &puzzle("a", Solve::Clean));
        }
    }
    assert_eq!(asked_on, [1, 4, 11, 32, 92]);
    journal.note(200 * DAY, &puzzle("a", Solve::Failed));
    assert_eq!(journal.due_puzzles(201 * DAY), ["a"]);
}

#[test]
fn a_streak_lasts_until_a_whole_day_is_missed() {
    let mut journal = Journal::default();
    [5, 7, 8, 9].into_iter().for_each(|day| journal.note(0, &JournalEntry::Daily { day }));
    assert_eq!([9, 10, 11].map(|today| journal.streak(today)), [3, 3, 0]);
}

#[test]
fn the_most_missed_theme_comes_first() {
    let mut journal = Journal::default();
    for (id, solve) in [("a", Solve::Failed), ("b", Solve::Hinted), ("c", Solve::Clean)] {
        journal.note(0, &puzzle(id, solve));
    }
    assert_eq!(journal.missed_themes(), [("mate", 2, 3), ("theme-a", 1, 1), ("theme-b", 1, 1)]);
}

#[test]
fn two_copies_agree_once_each_has_the_others_lines() {
    let mut random = fastrand::Rng::with_seed(4);
    let mut copies = [Journal::default(), Journal::default()];
    for step in 0..200 {
        let solve = random.choice([Solve::Failed, Solve::Hinted, Solve::Clean]).unwrap();
        let game = JournalEntry::Game {
            strength: random.u8(1..=12).into(),
            half_points: random.u8(..3),
            id: String::new(),
        };
        let entry = if random.bool() { game } else { puzzle(&random.u8(..30).to_string(), solve) };
        copies[random.usize(..2)].note(step * DAY / 3, &entry);
    }
    let [first, second] = copies.each_ref().map(lines);
    copies[0].merge(second);
    copies[1].merge(first);
    assert_eq!(copies[0].lines().count(), 200);
    assert_eq!(format!("{:?}", copies[0]), format!("{:?}", copies[1]));
}

#[test]
fn lines_that_are_damaged_or_from_a_later_version_are_kept_and_count_for_nothing() {
    let odd = ["", "1\tgame\tNaN\t2", "2\tgame\t13\t2", "3\tmistake\tx\ty\tz", "4\ttournament"];
    let mut journal = Journal::default();
    journal.merge(odd.map(Into::into));
    assert_eq!((lines(&journal), journal.play().rating()), (odd.map(Into::into).to_vec(), None));
}

#[test]
fn a_game_that_two_copies_noted_counts_once() {
    let mut copies = [Journal::default(), Journal::default()];
    for (time, journal) in (0..).zip(&mut copies) {
        journal.note(time, &JournalEntry::Game { strength: 1.0, half_points: 2, id: "a".into() });
    }
    let [mut first, second] = copies;
    first.merge(second.lines().map(String::from));
    assert_eq!((first.lines().count(), first.results()[0]), (2, [0, 0, 1]));
}

#[test]
fn an_entry_under_a_future_clock_holds_no_card_back() {
    const DAY: u64 = 86_400_000;
    let (mut journal, today) = (Journal::default(), 20_000 * DAY);
    let recall = |id: &str, is_known| JournalEntry::Recall { id: id.into(), is_known };
    journal.note(today + 3000 * DAY, &recall("future", false));
    journal.note(today, &recall("later", false));
    assert_eq!(journal.is_due("future", today), Some(true));
    journal.note(today, &recall("future", true));
    let mut reread = Journal::default();
    reread.merge(journal.lines().map(String::from));
    for journal in [journal, reread] {
        let due = |id| [0, 1, 3].map(|days| journal.is_due(id, today + days * DAY).unwrap());
        assert_eq!([due("later"), due("future")], [[false, true, true], [false, false, true]]);
    }
}

#[test]
fn every_kind_of_entry_is_saved_as_the_releases_saved_it() {
    let (played, best) = ("a0a1".parse().unwrap(), "h2e2".parse().unwrap());
    let entries = [
        JournalEntry::Game { strength: 3.0, half_points: 2, id: String::new() },
        JournalEntry::Game { strength: 7.5, half_points: 1, id: "0123".into() },
        puzzle("1e5", Solve::Hinted),
        JournalEntry::Daily { day: 20_000 },
        JournalEntry::Recall { id: "a \"b\"".into(), is_known: false },
        JournalEntry::Mistake { position: Default::default(), played, best },
        JournalEntry::Topic { id: "mistake x".into(), topic: "forks".into() },
        JournalEntry::Practice { day: 20_001 },
    ];
    let saved = [
        "000000000000001\tgame\t3\t2\t",
        "000000000000002\tgame\t7.5\t1\t0123",
        "000000000000003\tpuzzle\t1e5\thinted\t600\tmate theme-1e5",
        "000000000000004\tdaily\t20000",
        "000000000000005\trecall\ta \"b\"\tfalse",
        &format!("000000000000006\tmistake\t{}\ta0a1\th2e2", xiangqi_rules::START_FEN),
        "000000000000007\ttopic\tmistake x\tforks",
        "000000000000008\tpractice\t20001",
    ];
    let mut journal = Journal::default();
    for entry in &entries {
        journal.note(1, entry);
    }
    assert_eq!(lines(&journal), saved);

    // A game could once be saved without an id, and a damaged line costs no other.
    let others = ["000000000000000\tgame\t1\t0", "000000000000003\tgame\t1\t2\tid\textra"];
    let mut read = Journal::default();
    read.merge(saved.into_iter().chain(others).map(String::from));
    assert_eq!((read.play().history().len(), read.results()[0]), (3, [1, 0, 0]));
    assert!(read.has_game("0123") && read.has_solved_daily(20_000));
    assert_eq!((read.solve("1e5"), read.is_due("a \"b\"", 5)), (Some(Solve::Hinted), Some(false)));
    assert_eq!(read.mistake(&JournalEntry::mistake_id(&Default::default())), entries.get(5));
    assert!(read.mistakes_in("forks").eq(["mistake x"]) && read.has_practised(20_001));
}
