//! The app without its screens, on real folders.

mod endgames;
mod games;
mod rating;
mod review;
mod saving;
mod store;
