//! `cargo xtask bench`: the exported game beside an empty Godot project, then the running app's
//! frames and memory from the inside.

use std::fs;
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use xiangqi_tests::{Running, Sandbox, exported_linux_release, godot, succeed};

const STARTS: usize = 15;
const IDLE: Duration = Duration::from_secs(5);
/// The game's window, renderer and frugal main loop, and nothing else.
const EMPTY_PROJECT: [(&str, &str); 3] = [
    (
        "project.godot",
        "config_version=5\n[application]\nrun/main_scene=\"res://empty.tscn\"\nrun/low_processor_mode=true\n\
         [display]\nwindow/size/viewport_width=1100\nwindow/size/viewport_height=760\n\
         [rendering]\nrenderer/rendering_method=\"gl_compatibility\"\n",
    ),
    ("empty.tscn", "[gd_scene format=3]\n[node name=\"Empty\" type=\"Control\"]\n"),
    (
        "export_presets.cfg",
        "[preset.0]\nname=\"Linux\"\nplatform=\"Linux\"\nexport_filter=\"all_resources\"\n\
         include_filter=\"\"\nexclude_filter=\"\"\n[preset.0.options]\n",
    ),
];

fn main() -> std::io::Result<()> {
    let (release, sandbox) = (exported_linux_release(), Sandbox::with_screen());
    let programs = [export_empty_project(&sandbox, &release.path())?, release.path()];
    let mut times = [Vec::new(), Vec::new()];
    for _ in 0..STARTS {
        for (program, times) in programs.iter().zip(&mut times) {
            let began = Instant::now();
            succeed(sandbox.engine(program).args(["--quit-after", "2"]));
            times.push(began.elapsed());
        }
    }
    let [empty, game] =
        times.map(|mut times| times.select_nth_unstable(STARTS / 2).1.as_secs_f64());
    println!(
        "start, two frames and exit: empty {empty:.2} s, game {game:.2} s, ratio {:.2}",
        game / empty
    );
    for (name, program) in ["empty", "game"].into_iter().zip(&programs) {
        let (megabytes, load) = at_rest(&sandbox, program)?;
        println!("{name} at rest: {megabytes} MB resident, {load:.1}% of a core");
    }
    let inside = Running::start(&mut sandbox.suite("tools/bench")).pass();
    inside
        .lines()
        .filter_map(|line| line.strip_prefix("figure: "))
        .for_each(|line| println!("{line}"));
    Ok(())
}

/// The same executable as the game's, with an empty project's pack.
fn export_empty_project(sandbox: &Sandbox, game: &Path) -> std::io::Result<PathBuf> {
    let folder = sandbox.home().join("empty");
    fs::create_dir(&folder)?;
    EMPTY_PROJECT.iter().try_for_each(|(name, text)| fs::write(folder.join(name), text))?;
    let mut export = sandbox.command(godot());
    succeed(export.args(["--headless", "--path"]).arg(&folder).args([
        "--export-pack",
        "Linux",
        "../bare.pck",
    ]));
    let program = sandbox.home().join("bare");
    fs::copy(game, &program)?;
    Ok(program)
}

/// Resident megabytes, and the percentage of a core in use.
fn at_rest(sandbox: &Sandbox, program: &Path) -> std::io::Result<(u64, f64)> {
    let running = Running::start(&mut sandbox.engine(program));
    let read = |file: &str| fs::read_to_string(format!("/proc/{}/{file}", running.id()));
    let number =
        |word: Option<&str>| word.and_then(|word| word.parse::<u64>().ok()).expect("a number");
    // User and system time, in hundredths of a second.
    let ticks = |stat: String| number(stat.split(' ').nth(13)) + number(stat.split(' ').nth(14));
    std::thread::sleep(IDLE);
    let before = ticks(read("stat")?);
    std::thread::sleep(IDLE);
    let load = (ticks(read("stat")?) - before) as f64 / IDLE.as_secs_f64();
    let status = read("status")?;
    let kilobytes = number(status.split_whitespace().skip_while(|&word| word != "VmRSS:").nth(1));
    Ok((kilobytes / 1024, load))
}
