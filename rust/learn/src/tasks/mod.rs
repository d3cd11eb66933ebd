//! The kinds of exercise. Each is a [`Task`](crate::task::Task), and adds its constructor to [`Exercise`](crate::Exercise).

mod drill;
mod ending;
mod guess;
mod lesson;
mod puzzle;
