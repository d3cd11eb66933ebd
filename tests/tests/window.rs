//! The exported release in a real window, with real pointer clicks.

use std::time::Duration;

use xiangqi_tests::{
    Relay, Sandbox, Window, exported_linux_release, open_from_the_command_line,
    play_kill_and_resume,
};

#[test]
fn two_people_play_to_checkmate() {
    let release = exported_linux_release().with_script("observer");
    let sandbox = Sandbox::with_screen();
    sandbox.begin_game("person");
    let mut window = Window::open(&sandbox, &mut sandbox.engine(&release.path()));
    for mv in "h2e2 a6a5 e2e6 i5i4 b2b4 i4i3 b4e4".split(' ') {
        window.play(mv);
    }
    let game = window.finished_game();
    assert_eq!(game.move_count(), 9);
    assert_eq!(
        (game.tags().get("Result"), game.tags().get("Termination")),
        (Some("1-0"), Some("checkmate"))
    );
    window.kill();
}

#[test]
fn the_exported_release_plays_the_computer_saves_and_resumes() {
    let release = exported_linux_release().with_script("observer");
    let sandbox = Sandbox::with_screen();
    play_kill_and_resume(&sandbox, || sandbox.engine(&release.path()));
    open_from_the_command_line(&sandbox, &mut sandbox.engine(&release.path()));
}

#[test]
fn two_devices_find_each_other_play_with_lag_and_each_survives_a_kill() {
    let release = exported_linux_release().with_script("observer");
    let devices = [Sandbox::with_screen(), Sandbox::with_screen()];
    let _relays = [47720, 47724].map(|port| {
        let [far, near] = devices.each_ref().map(|it| (it.address(), port).into());
        Relay::start(near, far, Duration::from_millis(250))
    });
    let start = |device: usize| {
        let mut command = devices[device].engine(&release.path());
        Window::open(&devices[device], command.args(["--resolution", "420x800"]))
    };
    let mut windows = vec![start(0), start(1)];
    for (window, last) in windows.iter_mut().zip(["Host a game", "Your friend"]) {
        ["Skip", "Two devices", last].into_iter().for_each(|label| window.choose(label));
    }
    windows[0].choose("Accept");

    let moves = Vec::from_iter("h2e2 a6a5 e2e6 i6i5 b2b4 i5i4 b4e4".split(' '));
    for (ply, mv) in moves.iter().enumerate() {
        if let 2 | 5 = ply {
            windows.remove(ply % 2).kill();
            windows.insert(ply % 2, start(ply % 2));
        }
        windows[ply % 2].wait_for_moves(&moves[..ply].join(" "));
        windows[ply % 2].play(mv);
        windows[1 - ply % 2].wait_for_moves(&moves[..=ply].join(" "));
    }
    for (mut window, label) in windows.into_iter().zip(["Leave and review", "Review"]) {
        window.choose(label);
        let game = window.finished_game();
        assert_eq!((game.move_count(), game.tags().get("Result")), (7, Some("1-0")));
        window.kill();
    }
}
