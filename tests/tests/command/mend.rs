//! `xiangqi mend`.

use std::fs;

use tempfile::TempDir;
use xiangqi_tests::{run, succeed, xiangqi};

#[test]
fn each_run_mends_one_slip_in_place_and_keeps_the_rest() {
    let folder = TempDir::new().unwrap();
    let file = folder.path().join("game.pgn");
    fs::write(&file, "1. C3.5 H8+7 2. H2+3 R9.8 3. R1.2 H2+5 {Slip} 4. C5+4 H3+5 1-0").unwrap();
    let mend = || {
        let mut command = xiangqi();
        command.arg("mend").arg(&file).args(["--notation", "wxf"]);
        command
    };
    let listed = succeed(&mut mend()).stdout;
    assert!(listed.starts_with("game 1, 1. C3.5: the move is illegal"), "{listed}");
    let before = fs::read(&file).unwrap();
    for refused in [&["--take", "9", "-o"][..], &["-o"]] {
        assert_eq!(run(mend().args(refused).arg(&file)).code, Some(1));
        assert_eq!(fs::read(&file).unwrap(), before);
    }
    let first = succeed(mend().args(["--take", "1", "-o"]).arg(&file));
    assert!(first.stderr.contains("another illegal move"), "{}", first.stderr);
    succeed(mend().args(["--take", "1", "-o"]).arg(&file));
    let mended = fs::read_to_string(&file).unwrap();
    assert!(mended.contains("3. R1.2 H2+3 {Slip}\n4. C5+4 H3+5\n1-0"), "{mended}");
    assert_eq!(succeed(&mut mend()).stdout, "");
}
