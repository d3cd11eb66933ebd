//! The exported release in a real window, with real pointer clicks.

use xiangqi_tests::{
    Sandbox, Window, exported_linux_release, open_from_the_command_line, play_kill_and_resume,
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
