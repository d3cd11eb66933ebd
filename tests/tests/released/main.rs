//! The folders that releases 3e99b78 and 2397978 saved must open whole. They are never edited.

mod facts;
mod folder;
mod second_folder;
