//! Serving the site to this machine's own browser, as a plain host would.

use std::path::{Component, Path, PathBuf};

use anyhow::{Result, anyhow};
use tiny_http::{Header, Response, Server};

/// A browser keeps saved games by address, so the port stays the same from run to run.
const ADDRESS: &str = "127.0.0.1:8060";

/// Runs until it is interrupted.
pub(crate) fn serve(site: &Path) -> Result<()> {
    let server =
        Server::http(ADDRESS).map_err(|error| anyhow!("cannot listen on {ADDRESS}: {error}"))?;
    eprintln!("Open http://{ADDRESS}/ in a browser. Ctrl+C stops the server.");
    for request in server.incoming_requests() {
        let found = file_for(request.url()).and_then(|name| {
            let bytes = fs_err::read(site.join(&name)).ok()?;
            let header = Header::from_bytes("Content-Type", content_type(&name)).ok()?;
            Some(Response::from_data(bytes).with_header(header))
        });
        // A browser may hang up at any time.
        _ = request.respond(found.unwrap_or_else(|| Response::from_data([]).with_status_code(404)));
    }
    Ok(())
}

/// None for an address that leads out of the site.
fn file_for(url: &str) -> Option<PathBuf> {
    let name = url.split('?').next()?.strip_prefix('/')?;
    let path = PathBuf::from(if name.is_empty() { "index.html" } else { name });
    path.components().all(|part| matches!(part, Component::Normal(_))).then_some(path)
}

fn content_type(file: &Path) -> &'static str {
    match file.extension().and_then(|ending| ending.to_str()) {
        Some("html") => "text/html",
        Some("js") => "text/javascript",
        Some("css") => "text/css",
        Some("json" | "webmanifest") => "application/json",
        Some("svg") => "image/svg+xml",
        Some("png") => "image/png",
        Some("webp") => "image/webp",
        _ => "application/octet-stream",
    }
}

#[cfg(test)]
mod tests {
    use super::file_for;

    #[test]
    fn only_the_sites_own_files_are_served() {
        assert_eq!(file_for("/?from=chat"), Some("index.html".into()));
        assert_eq!(file_for("/abc/main.js"), Some("abc/main.js".into()));
        for url in ["/../Cargo.toml", "/abc/../../x", "//etc/hosts"] {
            assert_eq!(file_for(url), None, "{url}");
        }
    }
}
