//! The exports for other systems. `cargo xtask test-platforms` makes each, and runs its test.
#![cfg(target_os = "linux")]

use std::path::PathBuf;
use std::process::Command;

use xiangqi_rules::{Game, Side};
use xiangqi_tests::{
    Release, Running, Sandbox, copy_folder, open_from_the_command_line, play_kill_and_resume, run,
    succeed,
};

fn export() -> Release {
    let program = std::env::var_os("XIANGQI_EXPORT").expect("run `cargo xtask test-platforms`");
    Release::copy_of(&PathBuf::from(program))
}

/// A Windows of an account's own. Dropping it stops its services.
struct Wine<'a>(&'a Sandbox);

impl Wine<'_> {
    fn enter(&self, mut command: Command) -> Command {
        command.env("WINEPREFIX", self.0.home().join("wine"));
        // Windows has no such variable, and the game must not lean on it.
        command.env_remove("PWD");
        command
    }

    /// Installs Windows, with the game's folder in it leading to the account's.
    fn install(&self) {
        let ask = ["cmd", "/c", "echo %APPDATA%"];
        let data = succeed(self.enter(self.0.command("wine")).args(ask)).stdout;
        let data = data.trim().replace("C:", "wine/drive_c").replace('\\', "/");
        std::fs::create_dir_all(self.0.user_folder()).unwrap();
        let link = self.0.home().join(data).join("xiangqi");
        std::os::unix::fs::symlink(self.0.user_folder(), link).unwrap();
        // Godot looks for an extension's dependencies in Windows' own folder, not on the path.
        let libraries = PathBuf::from(std::env::var_os("WINEPATH").expect("xtask's libraries"));
        copy_folder(&libraries, &self.0.home().join("wine/drive_c/windows/system32"));
    }
}

impl Drop for Wine<'_> {
    fn drop(&mut self) {
        run(self.enter(self.0.command("wineserver")).arg("--kill"));
    }
}

#[test]
fn windows() {
    let (release, sandbox) = (export().with_script("observer"), Sandbox::with_screen());
    let wine = Wine(&sandbox);
    wine.install();
    play_kill_and_resume(&sandbox, || wine.enter(sandbox.engine_under("wine", &release.path())));

    let mut shell = wine.enter(sandbox.command("wine"));
    let program = format!("Z:{}", release.path().display()).replace('/', "\\");
    shell.args(["cmd", "/c", "call", &program, "--audio-driver", "Dummy"]);
    open_from_the_command_line(&sandbox, &mut shell);
}

#[test]
fn arm64() {
    let (release, sandbox) = (export().with_script("careless_player"), Sandbox::headless());
    sandbox.begin_game("computer");
    let mut app = Running::start(&mut sandbox.engine_under("qemu-aarch64", &release.path()));
    let saved = sandbox.finished_game(&mut app);
    assert!(app.kill().contains("processor arm64"));

    // This machine's rules must agree with every move, and with the result.
    let mut game = Game::new(saved.start_position().unwrap(), saved.rules());
    for mv in saved.main_line().filter_map(|node| saved.move_at(node)) {
        game.play(mv).unwrap();
    }
    assert_eq!(game.outcome().and_then(|outcome| outcome.winner), Some(Side::Black));
    assert_eq!(saved.tags().get("Result"), Some("0-1"));
    eprintln!("The computer won in {} plies.", saved.move_count());
}
