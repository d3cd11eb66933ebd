//! Turning Godot's web export into the site, with the page from `godot/web`.
//!
//! Each release lies in a folder named after its content, so that no cache can mix two of them.

use std::path::Path;

use anyhow::{Context, Result};
use libdeflater::{CompressionLvl, Compressor};
use serde_json::json;
use sha2::{Digest, Sha256};

use crate::{files, workspace};

/// The endings of the files that are stored packed, since not every host packs what it sends.
/// `worker.js` has the same list.
const PACKED: [&str; 4] = [".wasm", ".pck", ".otf", "index.js"];
/// The font for rare characters, which the first screen can do without.
const LATE_FONT: &str = "han.otf";
/// Godot's own page and its pictures.
const UNUSED: [&str; 2] = [".html", ".png"];
/// Emscripten makes an object for each of Godot's 58,000 functions in every thread, at over 10 MB a
/// thread. That only lets an exported function keep its old pointer, and none of the few is compared.
const TABLE_INDEXING: &str = "updateTableMap(tableBase,metadata.tableSize);";

/// A file's name and content.
type File = (String, Vec<u8>);

/// Replaces the export in `folder` with the site.
pub(crate) fn assemble(folder: &Path) -> Result<()> {
    let page = workspace::project().join("web");
    let mut release = read_all(folder)?;
    release.retain(|(name, _)| !UNUSED.iter().any(|ending| name.ends_with(ending)));
    for (_, script) in release.iter_mut().filter(|(name, _)| name == "index.js") {
        *script = str::from_utf8(script)?.replace(TABLE_INDEXING, "").into();
    }
    release.extend(read_all(&page.join("page"))?);
    let font = fs_err::read(workspace::project().join("app/font").join(LATE_FONT))?;
    release.push((LATE_FONT.to_owned(), font));
    let bytes = write(folder, &read_all(&page.join("site"))?, &release)?;
    eprintln!("The site is {:.1} MB", bytes as f64 / 1e6);
    Ok(())
}

/// `top` are the files that keep their address from release to release. Gives the size of it all.
fn write(folder: &Path, top: &[File], release: &[File]) -> Result<usize> {
    let version = version_of(top.iter().chain(release));
    files::recreate(folder)?;
    fs_err::create_dir(folder.join(&version))?;
    let mut total = 0;
    let mut put = |name: &str, bytes: &[u8]| {
        total += bytes.len();
        fs_err::write(folder.join(name), bytes)
    };
    let mut listed = Vec::new();
    for (name, bytes) in release {
        if PACKED.iter().any(|ending| name.ends_with(ending)) {
            put(&format!("{version}/{name}.gzip"), &pack(bytes)?)?;
        } else {
            put(&format!("{version}/{name}"), bytes)?;
        }
        listed.push(json!({"name": name, "size": bytes.len(), "isLate": name == LATE_FONT}));
    }
    let list = json!({"version": version, "files": listed}).to_string();
    put(&format!("{version}/release.json"), list.as_bytes())?;
    for (name, bytes) in top {
        match name.as_str() {
            "index.html" => {
                put(name, str::from_utf8(bytes)?.replace("$VERSION", &version).as_bytes())?;
            }
            _ => put(name, bytes)?,
        }
    }
    Ok(total)
}

fn read_all(folder: &Path) -> Result<Vec<File>> {
    let read = |path: &Path| {
        let name = path.file_name().context("a file has no name")?.to_string_lossy();
        Ok((name.into_owned(), fs_err::read(path)?))
    };
    files::under(folder)?.iter().map(|path| read(path)).collect()
}

fn version_of<'a>(files: impl Iterator<Item = &'a File>) -> String {
    let mut digest = Sha256::new();
    for (name, bytes) in files {
        digest.update(name);
        digest.update(bytes);
    }
    format!("{:x}", digest.finalize())[..12].to_owned()
}

fn pack(bytes: &[u8]) -> Result<Vec<u8>> {
    let mut packer = Compressor::new(CompressionLvl::best());
    let mut packed = vec![0; packer.gzip_compress_bound(bytes.len())];
    let length = packer.gzip_compress(bytes, &mut packed)?;
    packed.truncate(length);
    Ok(packed)
}

#[cfg(test)]
mod tests {
    use std::io::Read;

    use super::*;

    #[test]
    fn a_changed_release_moves_to_another_folder_which_the_page_names() -> Result<()> {
        let mut versions = Vec::new();
        for content in ["old", "new"] {
            let site = tempfile::tempdir()?;
            let top = [("index.html".to_owned(), b"$VERSION".to_vec())];
            write(site.path(), &top, &[("index.pck".to_owned(), content.into())])?;
            let version = fs_err::read_to_string(site.path().join("index.html"))?;

            let packed = fs_err::File::open(site.path().join(&version).join("index.pck.gzip"))?;
            let mut unpacked = String::new();
            flate2::read::GzDecoder::new(packed).read_to_string(&mut unpacked)?;
            assert_eq!(unpacked, content);
            versions.push(version);
        }
        assert_ne!(versions[0], versions[1]);
        Ok(())
    }
}
