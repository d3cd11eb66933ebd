//! What the player has done to the library that its games' files do not show.
//!
//! The catalogue is a set of stamped facts. Of two facts about one thing the later stamp holds, so
//! any two catalogues merge, in any order and any number of times.

mod facts;
mod folder;

pub(crate) use facts::{Catalogue, Fact, Sample, State};
pub(crate) use folder::CatalogueFolder;
