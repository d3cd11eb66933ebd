//! Godot's source from Debian, for the templates that no registry has.

use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Result, ensure};

use super::apt::Apt;
use super::debian::SUITE;
use crate::process::Run;
use crate::{files, workspace};

/// Debian removes these libraries from Godot's source: the package, the part of it that is wanted,
/// and where that goes. A stable suite keeps versions that Godot 4.6 builds with.
const LIBRARIES: [(&str, &str, &str); 5] = [
    ("zlib", "", "zlib"),
    ("libzstd", "lib", "zstd"),
    ("libpng1.6", "", "libpng"),
    ("freetype", "", "freetype"),
    ("mbedtls", "", "mbedtls"),
];
const STABLE_SUITE: &str = "trixie";
const MBEDTLS_FEATURES: &str = "AES_C BASE64_C CTR_DRBG_C ENTROPY_C PLATFORM_C MD_C MD5_C SHA1_C \
    SHA256_C CIPHER_MODE_CBC CIPHER_MODE_CFB NO_DEFAULT_ENTROPY_SOURCES NO_PLATFORM_ENTROPY";
/// What the game can do without: 3D, physics, ENet and text shaping among them.
const OPTIONS: &str = "target=template_release scu_build=yes lto=none debug_symbols=no \
    warnings=no brotli=no disable_3d=yes disable_xr=yes disable_physics_2d=yes \
    disable_navigation_2d=yes modules_enabled_by_default=no module_gdscript_enabled=yes \
    module_freetype_enabled=yes module_text_server_fb_enabled=yes module_svg_enabled=yes \
    module_webp_enabled=yes";

/// Builds a release template with `scons`, and returns the folder that it is in. An interrupted
/// build goes on from where it stopped.
pub(super) fn build(mut scons: Command, platform_options: &str) -> Result<PathBuf> {
    let source = workspace::cache()?.join(format!("godot-{SUITE}-source"));
    files::fill_once(&source, || unpack_source(&source))?;
    eprintln!("Building a template of Godot in {}", source.display());
    scons.args(platform_options.split(' ')).args(OPTIONS.split(' '));
    scons.arg(format!("--jobs={}", std::thread::available_parallelism()?));
    scons.current_dir(&source).run()?;
    Ok(source.join("bin"))
}

fn unpack_source(source: &Path) -> Result<()> {
    eprintln!("Fetching Godot's source from Debian {SUITE}");
    let (apt, others) = (Apt::with_sources(SUITE)?, source.join("thirdparty"));
    untar(&apt.upstream_archive("godot")?, "", source)?;
    // The stable suite's is too old.
    untar(&apt.upstream_archive("libwebp")?, "", &others.join("libwebp"))?;
    let apt = Apt::with_sources(STABLE_SUITE)?;
    for (package, part, name) in LIBRARIES {
        untar(&apt.upstream_archive(package)?, part, &others.join(name))?;
    }

    let png = others.join("libpng");
    fs_err::copy(png.join("scripts/pnglibconf.h.prebuilt"), png.join("pnglibconf.h"))?;
    fs_err::create_dir_all(others.join("certs"))?;
    let features = MBEDTLS_FEATURES.split(' ').map(|name| format!("#define MBEDTLS_{name}\n"));
    let platform = "#include \"platform.c\"\n#include \"platform_util.c\"\n";
    for (name, text) in [
        ("certs/ca-bundle.crt", String::new()),
        ("mbedtls/include/godot_core_mbedtls_config.h", features.collect()),
        ("mbedtls/library/godot_core_mbedtls_platform.c", platform.to_owned()),
    ] {
        fs_err::write(others.join(name), text)?;
    }
    tolerate_missing_methods(source)
}

/// gdext looks up every method of every class at start, and panics at those that were left out.
/// It gets a stand-in, which crashes if the game ever calls it.
fn tolerate_missing_methods(source: &Path) -> Result<()> {
    let path = source.join("core/extension/gdextension_interface.cpp");
    let (text, refusal) = (fs_err::read_to_string(&path)?, "ERR_FAIL_NULL_V(mb, nullptr);");
    ensure!(text.matches(refusal).count() == 1, "{} has changed", path.display());
    Ok(fs_err::write(path, text.replace(refusal, "if (!mb) return (GDExtensionMethodBindPtr)1;"))?)
}

/// Unpacks what is in the archive's one folder, or in the folder `part` of that.
fn untar(archive: &Path, part: &str, folder: &Path) -> Result<()> {
    fs_err::create_dir_all(folder)?;
    let mut tar = Command::new("tar");
    tar.args(["--extract", "--no-same-owner", "--file"]).arg(archive).current_dir(folder);
    if part.is_empty() {
        tar.arg("--strip-components=1").run()
    } else {
        tar.args(["--strip-components=2", "--wildcards", "--no-wildcards-match-slash"]);
        tar.arg(format!("*/{part}")).run()
    }
}
