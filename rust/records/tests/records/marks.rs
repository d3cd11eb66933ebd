//! Commands in comments, which only PGN holds.

use xiangqi_records::{Loss, Notation, Target};

use crate::{outline, read, read_clean};

const MARKED: &str = "[RedAccuracy \"91\"]\n1. C2.5 {[%clk 0:59] Sharp. [%eval 0.3] [%cal Gh2e2]}
    H8+7 {[%eval -0.1]} 2. H2+3 {Scores 60[%] or [%1]} *";
const PLAIN: &str = "1:h2e2{Sharp.} 2:h9g7 3:h0g2{Scores 60[%] or [%1]}";

#[test]
fn formats_without_commands_show_only_the_words_and_tell_of_the_loss() {
    for target in [Target::Xqf, Target::DhtmlXq] {
        let output = read_clean(MARKED).write(target);
        assert!(output.losses.contains(&Loss::Marks(2)), "{:?}", output.losses);
        assert_eq!(outline(&read(output.bytes).record), PLAIN);
    }
}

#[test]
fn pgn_keeps_them_unless_they_are_removed() {
    let mut record = read_clean(MARKED);
    assert_eq!(read_clean(record.write(Target::Pgn(Notation::Wxf)).bytes), record);
    record.remove_marks();
    assert_eq!((outline(&record).as_str(), record.tags().get("RedAccuracy")), (PLAIN, None));
}

#[test]
fn unplayed_moves_stay_as_words() {
    let mut record = read("1. C2.5 H8+5 {Odd [%eval 1]} 2. H2+3").record;
    record.remove_marks();
    assert_eq!(outline(&record), "1:h2e2{H8+5 Odd H2+3}");
}
