//! What the end-to-end tests share: the programs under test and the optional corpus.

mod corpus;
mod programs;

pub use corpus::{corpus, corpus_table};
pub use programs::{Run, fairy_stockfish, repository, run, xiangqi, xiangqi_path};
