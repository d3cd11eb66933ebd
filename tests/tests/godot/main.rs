//! The project in the real Godot: its suites, the editor, and the app being killed.

mod editor;
mod kills;
mod suites;
