//! The numbers that earlier releases gave the games of a file.

use xiangqi_records::{Collection, Edition};

const OPENING: &str = "h2e2 h9g7 h0g2 i9h9";

#[test]
fn games_keep_the_numbers_that_the_first_release_gave_them() {
    const LINK: &str = "https://example.org/?fen=3k5/9/9/9/9/9/9/9/R8/4K4_b";
    const TAGGED: &str = "[Red \"a\"]\n1. h2e2 *\n";
    for (text, numbers) in [
        (TAGGED.repeat(2), &[Some(1), Some(2)][..]),
        (format!("{OPENING}\n\nA - B\n{OPENING}\n{TAGGED}"), &[Some(1), Some(1), Some(2)]),
        (format!("{}{TAGGED}", "1\nh2e2\nh9g7\n2\nh0g2\n".repeat(2)), &[Some(1), Some(1), Some(2)]),
        (format!("{LINK}\n{LINK}&moves=d9d8\n{TAGGED}"), &[None, None, Some(1)]),
        (format!("1. Pháo 2 bình 5 Mã 8 tấn 7\n{TAGGED}{TAGGED}"), &[None, Some(1), Some(2)]),
        (
            format!("{OPENING}\n1. Pháo 2 bình 5 Mã 8 tấn 7\n1\nh2e2\nh9g7 *\n{TAGGED}"),
            &[Some(1), None, Some(1), Some(2)],
        ),
    ] {
        assert_eq!(
            Collection::open(&*text).unwrap().former_numbers(Edition::First),
            numbers,
            "{text}"
        );
    }
}

#[test]
fn games_keep_the_numbers_that_the_second_release_gave_them() {
    const TAGGED: &str = "[Red \"a\"]\n1. h2e2 *\n";
    for (text, numbers) in [
        (format!("{TAGGED}\n{{b}}\n{TAGGED}"), &[Some(1), Some(2)][..]),
        (format!("{OPENING}\n\nA - B\n{OPENING}\n{TAGGED}"), &[Some(1), Some(2), Some(3)]),
        // It took the note for a game.
        (format!("1. 炮二平五 马8进7\n如改走\n1. 兵七进一 卒7进1\n{TAGGED}"), &[Some(1), Some(3)]),
        (
            format!("{}{TAGGED}", "[Variant \"chess\"]\n[Site \"a\"]\n1. e4 *\n".repeat(2)),
            &[Some(1), Some(2), Some(3)],
        ),
        ("[Site \"a\"]\n[Variant \"chess\"]\n\n[Variant \"chess\"]".into(), &[Some(1), Some(2)]),
        // It could not read these moves.
        (format!("C25 C85 C84\n{TAGGED}"), &[None, Some(1)]),
        (format!("{TAGGED}G4+5 G4+5 M3+5\n{TAGGED}"), &[Some(1), None, Some(2)]),
    ] {
        let collection = Collection::open(&*text).unwrap();
        assert_eq!(collection.former_numbers(Edition::Second), numbers, "{text}");
    }
}
