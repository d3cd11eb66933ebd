//! The app without its screens, on real folders.

mod backups;
mod endgames;
mod games;
mod links;
mod rating;
mod review;
mod saving;
mod store;

const TODAY: &str = "2026.05.01";

/// A setting as its file would have it.
fn setting(store: &xiangqi_app::Store, name: &str) -> Option<serde_json::Value> {
    serde_json::to_value(store.settings()).unwrap().get(name).cloned()
}
