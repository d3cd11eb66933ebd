//! The subcommands and flags of the release, as its help listed them.

use xiangqi_tests::{succeed, xiangqi};

#[test]
fn every_released_subcommand_keeps_its_flags_and_their_values() {
    for line in include_str!("command.txt").lines() {
        let (subcommand, promised) = line.split_once(':').unwrap();
        let help = succeed(xiangqi().args([subcommand, "--help"])).stdout;
        let words: Vec<_> = help.split(|it: char| !it.is_alphanumeric() && it != '-').collect();
        for word in promised.split_whitespace() {
            assert!(words.contains(&word), "`xiangqi {subcommand}` has lost {word}");
        }
    }
}
