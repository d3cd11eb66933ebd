//! The tests that need no Godot: the `xiangqi` command, outside engines and the crates' layout.

mod convert;
mod endgames;
mod engine_matches;
mod explain;
mod library;
mod mend;
mod modules;
mod openings;
mod outside_engines;
mod protocol;
mod review;
mod rules;
mod scan;
mod worksheet;
