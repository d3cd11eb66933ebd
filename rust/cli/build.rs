//! Finds the fonts that `xiangqi worksheet` embeds, which are the app's.
//!
//! The links in `fonts` put copies of them in the published crate. A checkout on Windows has no
//! links, so in a checkout the fonts are taken from the app's own folder.

use std::path::Path;

fn main() {
    let in_checkout = "../../godot/app/font";
    let folder =
        if Path::new(in_checkout).join("han.otf").exists() { in_checkout } else { "fonts" };
    println!("cargo::rustc-env=FONT_FOLDER={folder}");
    println!("cargo::rerun-if-changed=build.rs");
}
