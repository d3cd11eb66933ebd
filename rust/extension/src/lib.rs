//! Xiangqi as a Godot 4 extension.
