//! What `cargo xtask` says when the machine lacks something.

use std::fs;
use std::path::PathBuf;
use std::process::Command;

use xiangqi_tests::{run, succeed};

use crate::machine::Machine;

const NEW_ENOUGH: &str = "echo 4.6.3.stable.official.7d41c59c4";

fn script(machine: &Machine, name: &str, body: &str) -> PathBuf {
    let (text, program) = (machine.path("script"), machine.path(name));
    fs::write(&text, format!("#!/bin/sh\n{body}\n")).unwrap();
    // A file written by this process could be open in another test's child when it is started.
    succeed(Command::new("install").arg("-D").arg(text).arg(&program));
    program
}

/// The message of a command that must fail before it builds anything.
fn refusal(xtask: &mut Command) -> String {
    let run = run(xtask);
    assert_eq!(run.code, Some(1), "{run:?}");
    assert!(!run.stderr.contains("Finished"), "it built first: {}", run.stderr);
    run.stderr
}

#[test]
fn an_unusable_godot_is_named_as_the_problem() {
    let machine = Machine::new();
    for (godot, problem) in [
        (script(&machine, "a", "echo 4.5.1.stable.official.0"), "4.5.1.stable, which is too old"),
        (script(&machine, "b", "echo 3.2.3.stable.custom_build; exit 255"), "needs 4.6 or later"),
        (script(&machine, "c", "echo no libX11 >&2"), "prints no Godot version. no libX11"),
        (machine.path("absent"), "is not a program"),
    ] {
        let message = refusal(machine.xtask(&["play"]).env("GODOT", &godot));
        assert!(
            message.contains(problem) && message.contains(godot.to_str().unwrap()),
            "{message}"
        );
    }
}

#[test]
fn an_old_godot_on_path_is_named_and_passed_over() {
    let machine = Machine::new();
    script(&machine, "old/godot", "echo 4.2.2.stable.official.0");
    let new = script(&machine, "new/godot", NEW_ENOUGH);
    let rest = std::env::var_os("PATH").unwrap();
    let path = [machine.path("old"), machine.path("new")];
    let path = std::env::join_paths(path.into_iter().chain(std::env::split_paths(&rest))).unwrap();

    let run = succeed(machine.xtask(&["godot"]).env_remove("GODOT").env("PATH", path));
    assert!(run.stderr.contains("old/godot is Godot 4.2.2.stable, which is too old"), "{run:?}");
    assert_eq!(run.stdout.trim(), new.to_str().unwrap());
}

#[test]
fn an_export_names_all_that_it_lacks_before_building() {
    let machine = Machine::new();
    let godot = script(&machine, "godot", NEW_ENOUGH);
    for (platform, lacks) in [
        ("android", &["android_release.apk", "NDK", "Android SDK", "OpenJDK", "signing key"][..]),
        ("ios", &["ios.zip", "Xcode"]),
        ("macos", &["macos.zip", "Xcode"]),
        ("windows", &["windows_release_x86_64.exe", "cargo xtask templates"]),
    ] {
        let mut export = machine.xtask(&["export", platform]);
        for name in ["ANDROID_HOME", "ANDROID_NDK_HOME", "JAVA_HOME"] {
            export.env_remove(name);
        }
        let message = refusal(export.env("GODOT", &godot));
        for lack in lacks {
            assert!(message.contains(lack), "{lack} is not in: {message}");
        }
    }
}

#[test]
fn a_target_without_its_standard_library_is_named() {
    let check = |target| refusal(&mut Machine::new().xtask(&["check-targets", target]));
    assert!(check("sparc64-unknown-linux-gnu").contains("rustup target add sparc64"));
    assert!(check("toaster").contains("toaster is not a Rust target"));
}
