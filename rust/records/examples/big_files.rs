//! Writes large files for measuring the readers: `cargo run -p xiangqi-records --example big_files
//! -- FOLDER`. Each game has 80 random moves.

#[path = "../tests/records/fixtures/mod.rs"]
mod fixtures;

use std::path::PathBuf;

use fixtures::bridge;
use xiangqi_records::{Notation, Record, Target};
use xiangqi_rules::Setup;

fn main() -> std::io::Result<()> {
    let folder = PathBuf::from(std::env::args_os().nth(1).expect("name a folder"));
    std::fs::create_dir_all(&folder)?;
    let mut rng = fastrand::Rng::with_seed(1);
    let new_game = |_| {
        let mut record = fixtures::random_record(&mut rng, Setup::default(), 80, 0);
        *record.tags_mut() = fixtures::sample(0).tags().clone();
        record
    };
    let records: Vec<Record> = (0..1000).map(new_game).collect();
    let joined =
        |target| Vec::from_iter(records.iter().flat_map(|record| record.write(target).bytes));
    let chinese =
        String::from_utf8(joined(Target::Pgn(Notation::SimplifiedChinese))).expect("UTF-8");
    let cbrs: Vec<_> = records.iter().map(|record| bridge::cbr(record, 2)).collect();
    for count in [10_000, 100_000] {
        let write =
            |name, bytes: Vec<u8>| std::fs::write(folder.join(format!("{count}-{name}")), bytes);
        let copies = count / records.len();
        write("chinese-gbk.pgn", fixtures::gbk(&chinese).repeat(copies))?;
        write("wxf.pgn", joined(Target::Pgn(Notation::Wxf)).repeat(copies))?;
        write("iccs.pgn", joined(Target::Pgn(Notation::Iccs)).repeat(copies))?;
        write("dhtmlxq.txt", joined(Target::DhtmlXq).repeat(copies))?;
        write(
            "new.cbl",
            bridge::cbl(&Vec::from_iter((0..count).map(|number| (true, &*cbrs[number % 1000])))),
        )?;
        write(
            "old.cbl",
            bridge::old_cbl(&bridge::old_cbl_content(
                (0..count).map(|number| &records[number % 1000]),
            )),
        )?;
    }
    Ok(())
}
