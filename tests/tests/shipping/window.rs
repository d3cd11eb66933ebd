//! The exported release in a real window, with real pointer clicks.

use std::time::Duration;

use xiangqi_tests::{
    Namespace, Relay, Sandbox, Window, exported_linux_release, open_from_the_command_line,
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

#[test]
fn a_game_outlasts_lost_links_and_new_addresses_and_a_capture_shows_nothing_of_it() {
    const NAMES: [&str; 2] = ["Annabel", "Bonifacio"];
    let release = exported_linux_release().with_script("observer");
    let (devices, networks) = ([(); 2].map(|()| Sandbox::with_screen()), Namespace::pair());
    let capture = devices[0].home().join("capture");
    let _tap = networks[0].capture(&capture);
    let mut windows = [0, 1].map(|device| {
        let (sandbox, name) = (&devices[device], NAMES[device]);
        let settings = format!(r#"{{"version": 1, "welcomed": true, "player_name": "{name}"}}"#);
        std::fs::create_dir_all(sandbox.user_folder()).unwrap();
        std::fs::write(sandbox.user_folder().join("settings.json"), settings).unwrap();
        networks[device].connect(["192.168.77.10", "192.168.77.20"][device]);
        let mut command = sandbox.engine_within(&networks[device], &release.path());
        Window::open(sandbox, command.args(["--resolution", "420x800"]))
    });
    for (window, last) in windows.iter_mut().zip(["Host a game", NAMES[0]]) {
        ["Two devices", last].into_iter().for_each(|label| window.choose(label));
    }
    windows[0].choose("Accept");

    let moves = Vec::from_iter("h2e2 a6a5 e2e6 i6i5 b2b4 i5i4 b4e4".split(' '));
    let outages = [(0, "10"), (1, "20"), (0, "210"), (1, "220")];
    for (ply, mv) in moves.iter().enumerate() {
        if let Some(&(device, address)) = outages.get(ply.wrapping_sub(2)) {
            networks[device].disconnect();
            windows.iter_mut().for_each(|window| window.wait_for_button("Leave the game"));
            networks[device].connect(&format!("192.168.77.{address}"));
        }
        windows[ply % 2].wait_for_moves(&moves[..ply].join(" "));
        windows[ply % 2].play(mv);
        windows[1 - ply % 2].wait_for_moves(&moves[..=ply].join(" "));
    }
    for mut window in windows {
        let game = window.finished_game();
        assert_eq!(
            ["Red", "Black", "Result"].map(|tag| game.tags().get(tag).unwrap()),
            [NAMES[0], NAMES[1], "1-0"]
        );
        window.kill();
    }
    let captured = String::from_utf8_lossy(&std::fs::read(capture).unwrap()).into_owned();
    assert!(captured.contains("greet") && captured.contains("seek"), "the capture missed the game");
    for secret in NAMES.into_iter().chain(["h2e2 a6a5", "\"h2e2\"", "rnbakabnr"]) {
        assert!(!captured.contains(secret), "{secret} crossed the network");
    }
}
