//! What reaches other people: a clone, the exports, the add-on and the crates.
#![cfg(target_os = "linux")]

mod addon;
mod clone;
mod crates;
mod exports;
mod machine;
mod missing_tools;
mod window;
