//! Downloading a zip whose checksum is known.

use std::io::{self, Seek};
use std::path::Path;
use std::time::Duration;

use anyhow::{Context, Result, ensure};
use indicatif::{ProgressBar, ProgressStyle};
use sha2::{Digest, Sha512};

/// Unpacks the archive at `url` into `folder`, which is left untouched unless every byte is right.
pub(super) fn unpack(url: &str, sha512: &str, folder: &Path) -> Result<()> {
    eprintln!("Downloading {url}");
    // The system's temporary folder may be too small for the templates.
    let mut archive = tempfile::tempfile_in(folder)?;
    receive(url, &mut archive).with_context(|| format!("cannot download {url}"))?;

    archive.rewind()?;
    let mut hasher = Sha512::new();
    io::copy(&mut archive, &mut hasher)?;
    let found = format!("{:x}", hasher.finalize());
    ensure!(found == sha512, "{url} has the wrong checksum: SHA-512 {found}, expected {sha512}");

    let unpacked = zip::ZipArchive::new(archive).and_then(|mut zip| zip.extract(folder));
    unpacked.with_context(|| format!("cannot unpack {url}"))
}

fn receive(url: &str, file: &mut std::fs::File) -> Result<()> {
    let request = ureq::get(url).config().timeout_connect(Some(Duration::from_secs(30))).build();
    let body = request.call()?.into_body();
    let style = ProgressStyle::with_template("{wide_bar} {bytes}/{total_bytes} {eta}")?;
    let bar = body.content_length().map_or_else(ProgressBar::no_length, ProgressBar::new);
    let bar = bar.with_style(style);
    let copied = io::copy(&mut bar.wrap_read(body.into_reader()), file);
    let received = bar.position();
    bar.finish_and_clear();
    copied.map(drop).with_context(|| format!("the transfer stopped after {received} bytes"))
}

#[cfg(test)]
mod tests {
    use std::io::{BufRead, BufReader, Cursor, Write};
    use std::net::TcpListener;

    use zip::write::SimpleFileOptions;

    use super::*;

    fn archive() -> Vec<u8> {
        let mut zip = zip::ZipWriter::new(Cursor::new(Vec::new()));
        zip.start_file("app/godot", SimpleFileOptions::default().unix_permissions(0o755)).unwrap();
        zip.write_all(b"the editor").unwrap();
        zip.finish().unwrap().into_inner()
    }

    /// Answers one request on loopback, and returns the address to ask.
    fn serve(head: String, body: Vec<u8>) -> String {
        let listener = TcpListener::bind("127.0.0.1:0").unwrap();
        let url = format!("http://{}/godot.zip", listener.local_addr().unwrap());
        std::thread::spawn(move || {
            let (mut stream, _) = listener.accept().unwrap();
            BufReader::new(&stream).lines().find(|line| line.as_ref().unwrap().is_empty());
            write!(stream, "HTTP/1.1 {head}\r\nConnection: close\r\n\r\n").unwrap();
            stream.write_all(&body).unwrap();
        });
        url
    }

    /// Promises the whole archive and sends `body`.
    fn serve_archive(body: Vec<u8>) -> String {
        serve(format!("200 OK\r\nContent-Length: {}", archive().len()), body)
    }

    fn fetch(url: &str, folder: &Path) -> Result<()> {
        unpack(url, &format!("{:x}", Sha512::digest(archive())), folder)
    }

    fn assert_refused(url: &str, reason: &str) {
        let folder = tempfile::tempdir().unwrap();
        let error = format!("{:#}", fetch(url, folder.path()).unwrap_err());
        assert!(error.contains(url) && error.contains(reason), "{error}");
        assert_eq!(folder.path().read_dir().unwrap().count(), 0, "something was left behind");
    }

    #[test]
    fn a_redirected_download_is_unpacked_ready_to_run() {
        let head =
            format!("302 Found\r\nContent-Length: 0\r\nLocation: {}", serve_archive(archive()));
        let folder = tempfile::tempdir().unwrap();
        fetch(&serve(head, Vec::new()), folder.path()).unwrap();
        let editor = folder.path().join("app/godot");
        assert_eq!(fs_err::read(&editor).unwrap(), b"the editor");
        assert!(cfg!(windows) || which::which(editor).is_ok(), "it is not executable");
    }

    #[test]
    fn a_changed_byte_is_refused() {
        let mut changed = archive();
        changed[10] ^= 1;
        assert_refused(&serve_archive(changed), "wrong checksum");
    }

    #[test]
    fn a_cut_transfer_is_refused() {
        assert_refused(&serve_archive(archive()[..40].to_vec()), "stopped after 40 bytes");
        assert_refused(&serve("200 OK".into(), archive()[..40].to_vec()), "wrong checksum");
    }

    #[test]
    fn a_missing_file_is_named() {
        assert_refused(&serve("404 Not Found\r\nContent-Length: 0".into(), Vec::new()), "404");
    }
}
