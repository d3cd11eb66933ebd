//! The web app: making its site, serving it, and testing it in a browser.

pub(crate) mod browser_tests;
pub(crate) mod server;
pub(crate) mod site;
