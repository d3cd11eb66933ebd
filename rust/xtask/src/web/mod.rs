//! The web app: making its site, and serving it.

pub(crate) mod server;
pub(crate) mod site;
