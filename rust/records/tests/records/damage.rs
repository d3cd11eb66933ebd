//! A short, repeatable run of the fuzzer.

use fastrand::Rng;

use crate::mutation::{READERS, check, damage, seed_file};

#[test]
fn damaged_files_never_panic_and_what_they_give_can_be_saved() {
    let mut rng = Rng::with_seed(11);
    for reader in READERS {
        let mut games = 0;
        for file in (0..28).map(|seed| seed_file(reader, seed)) {
            games +=
                (0..20).map(|_| check(&damage(reader, &file, &mut rng), &mut rng)).sum::<usize>();
        }
        assert!(games > 100, "damage leaves too little of {reader} to test anything");
    }
}

#[test]
fn a_file_may_end_at_any_byte() {
    let mut rng = Rng::with_seed(12);
    for reader in ["text", "dhtmlxq", "cbf", "xqf", "cbr"] {
        let file = seed_file(reader, 2);
        assert!((0..file.len()).map(|length| check(&file[..length], &mut rng)).sum::<usize>() > 0);
    }
}
