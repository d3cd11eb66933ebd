//! The compilers for the web, and the extension's build with them.

use std::path::PathBuf;
use std::process::Command;

use anyhow::Result;

use crate::conda;
use crate::workspace::EXTENSION;

pub(crate) const TARGET: &str = "wasm32-unknown-emscripten";
const EMSCRIPTEN: &str = "4.0.9";
/// The one that comes with that Emscripten is too old for optimised links.
const BINARYEN: &str = "121";
/// A side module with threads and SIMD, and without the exceptions that Godot's build lacks.
const RUST_FLAGS: [&str; 8] = [
    "-Cpanic=abort",
    "-Ctarget-feature=+atomics,+simd128",
    "-Clink-arg=-pthread",
    "-Clink-arg=-sSIDE_MODULE=2",
    "-Zlink-native-libraries=no",
    "-Zemscripten-wasm-eh=false",
    "-Cllvm-args=-enable-emscripten-cxx-exceptions=0",
    "-Zdefault-visibility=hidden",
];

pub(crate) struct Emscripten {
    prefix: PathBuf,
    binaryen: PathBuf,
}

impl Emscripten {
    pub(crate) fn provide() -> Result<Self> {
        let packages = [format!("emscripten={EMSCRIPTEN}"), "scons".to_owned()];
        let prefix = conda::provide(&format!("emscripten-{EMSCRIPTEN}"), &packages)?;
        let packages = [format!("binaryen={BINARYEN}")];
        Ok(Self { prefix, binaryen: conda::provide(&format!("binaryen-{BINARYEN}"), &packages)? })
    }

    /// Godot's build tool, able to build for the web.
    pub(crate) fn scons(&self) -> Result<Command> {
        let mut scons = Command::new(self.prefix.join("bin/scons"));
        self.equip(&mut scons)?;
        Ok(scons)
    }

    /// The `cargo build` of the extension. Threads need a standard library built with atomics.
    pub(crate) fn extension_build(&self) -> Result<Command> {
        let mut cargo = conda::cargo(&conda::rust("web-rust", &[])?);
        self.equip(&mut cargo)?;
        cargo.env("CFLAGS_wasm32_unknown_emscripten", "-pthread -fPIC");
        cargo.args(["build", "--locked", "--profile=web", "--package", EXTENSION]);
        cargo.args(["--target", TARGET, "-Zbuild-std=std,panic_abort"]);
        let flags = serde_json::to_string(&RUST_FLAGS)?;
        cargo.arg(format!("--config=target.{TARGET}.rustflags={flags}"));
        Ok(cargo)
    }

    fn equip(&self, command: &mut Command) -> Result<()> {
        let path = std::env::var_os("PATH").unwrap_or_default();
        let folders = [self.prefix.join("bin")].into_iter().chain(std::env::split_paths(&path));
        command.env("PATH", std::env::join_paths(folders)?);
        command.env("EM_BINARYEN_ROOT", &self.binaryen);
        Ok(())
    }
}
