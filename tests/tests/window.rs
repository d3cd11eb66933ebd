//! Games in a real window, with real pointer clicks.

use xiangqi_records::Record;
use xiangqi_tests::{Sandbox, Window, exported_linux_release, wait_for};

#[test]
fn two_people_play_to_checkmate() {
    let sandbox = Sandbox::with_screen();
    let mut window = Window::open(&sandbox, &mut sandbox.game());
    for mv in "h2e2 a6a5 e2e6 i6i5 b2b4 i5i4 b4e4".split(' ') {
        window.play(mv);
    }
    let game = window.saved_game(|game| game.move_count() == 7);
    assert_eq!(
        (game.tags().get("Result"), game.tags().get("Termination")),
        (Some("1-0"), Some("checkmate"))
    );
    window.kill();
}

/// Makes any legal move, and waits for the computer's reply.
fn exchange_moves(window: &mut Window, game: &Record) -> Record {
    let position = game.position(game.main_line().last().unwrap_or(0.into())).unwrap();
    window.play(&position.legal_moves()[0].to_string());
    window.saved_game(|saved| saved.move_count() == game.move_count() + 2)
}

#[test]
fn the_exported_release_plays_the_computer_saves_and_resumes() {
    let (release, sandbox) = (exported_linux_release(), Sandbox::with_screen());
    let mut window = Window::open(&sandbox, &mut sandbox.engine(&release.path()));
    window.click("New");
    window.settle();
    window.click("Start");
    let game = window.saved_game(|game| game.tags().get("BlackPlayer") == Some("computer"));
    let game = exchange_moves(&mut window, &game);
    window.kill();

    let mut window = Window::open(&sandbox, &mut sandbox.engine(&release.path()));
    let resumed = exchange_moves(&mut window, &game);
    assert!(game.main_line().all(|node| game.move_at(node) == resumed.move_at(node)));
    window.kill();

    std::fs::write(sandbox.home().join("棋谱.pgn"), "1. 炮二平五 马８进７").unwrap();
    let window = Window::open(&sandbox, sandbox.engine(&release.path()).arg("棋谱.pgn"));
    wait_for("the argument to be imported", || {
        let mut files = std::fs::read_dir(sandbox.user_folder().join("library")).ok()?.flatten();
        files.find(|file| file.file_name().to_string_lossy().ends_with("棋谱.pgn"))
    });
    window.kill();
}
