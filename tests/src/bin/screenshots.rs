//! `cargo xtask screenshots`: photographs every screen of the running game, and remakes the
//! pictures in the docs from them.

use std::fs;
use std::process::Command;

use xiangqi_tests::{Running, Sandbox, repository, succeed};

/// A name, then the width, height, language and appearance.
const LOOKS: [(&str, &str); 4] = [
    ("desktop", "1100 760 en light"),
    ("desktop-zh", "1100 760 zh_CN dark"),
    ("phone", "390 780 en light"),
    ("phone-zh", "390 780 zh_TW dark"),
];
/// Each picture of the docs, and the screenshots that stand side by side in it.
const PICTURES: [(&str, &[&str]); 3] = [
    ("game", &["desktop-game"]),
    ("study", &["desktop-zh-explorer"]),
    ("phones", &["phone-home-continue", "phone-lesson", "phone-review", "phone-zh-library"]),
];

fn main() -> std::io::Result<()> {
    let (all, docs) = (repository().join("dist/screenshots"), repository().join("docs/images"));
    [&all, &docs].into_iter().try_for_each(fs::create_dir_all)?;
    for (name, look) in LOOKS {
        let sandbox = Sandbox::with_screen();
        let mut tour = sandbox.suite("tools/screenshots");
        Running::start(tour.env("XIANGQI_LOOK", look).env("XIANGQI_PICTURES", all.join(name)))
            .pass();
    }
    for (name, parts) in PICTURES {
        let mut join = Command::new("convert");
        join.args(parts.iter().map(|part| all.join(format!("{part}.png"))));
        join.args(["-background", "white", "+smush", "12", "-strip", "-quality", "95"]);
        succeed(join.arg(docs.join(format!("{name}.png"))));
    }
    println!(
        "The docs' pictures are in {}, and every screen is in {}.",
        docs.display(),
        all.display()
    );
    Ok(())
}
