//! The suites in `tests/godot`, each in a Godot of its own.

use xiangqi_tests::{Running, Sandbox};

macro_rules! suites {
    ($($name:ident: $path:literal,)*) => {$(
        #[test]
        fn $name() {
            let sandbox = Sandbox::headless();
            let seed = std::env::var("XIANGQI_SEED").unwrap_or_else(|_| "1".into());
            print!("{}", Running::start(sandbox.suite($path).env("XIANGQI_SEED", seed)).pass());
        }
    )*};
}

suites! {
    board_selection: "board/selection",
    board_rules: "board/rules",
    board_api: "board/api",
    board_hosting: "board/hosting",
    board_signals: "board/signals",
    board_looks: "board/looks",
    board_studies: "board/studies",
    board_threads: "board/threads",
    board_languages: "board/languages",
    board_examples: "board/examples",
    board_peers: "board/peers",
    board_nearby: "board/nearby",
    app_playing: "app/playing",
    app_engines: "app/engines",
    app_learning: "app/learning",
    app_training: "app/training",
    app_network: "app/network",
    app_exploring: "app/exploring",
    app_studying: "app/studying",
    app_fitting: "app/fitting",
    app_library: "app/library",
    app_keeping: "app/keeping",
    app_launch: "app/launch",
    app_shell: "app/shell",
    app_wiring: "app/wiring",
    app_shapes: "app/shapes",
    app_monkey: "app/monkey",
    app_sources: "app/sources",
    app_phones: "app/phones",
    app_keyboard: "app/keyboard",
}

#[test]
#[ignore = "slow"]
fn app_shapes_with_every_pair_of_language_and_shape() {
    let sandbox = Sandbox::headless();
    Running::start(sandbox.suite("app/shapes").env("XIANGQI_EVERY_SHAPE", "1")).pass();
}
