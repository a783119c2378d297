//! Lists `assets/` for embedding, and lets Linux link without ALSA's development package.

use std::fmt::Write;
use std::path::{Path, PathBuf};
use std::{env, fs};

/// The folders whose text files are embedded whole, so that adding an asset needs no code.
const EMBEDDED: [&str; 6] = ["levels", "pictures", "scenery", "sounds", "sprites", "text"];

fn main() {
    let out = PathBuf::from(env::var_os("OUT_DIR").expect("cargo sets OUT_DIR"));
    let assets = Path::new(&env::var_os("CARGO_MANIFEST_DIR").expect("cargo sets it")).join("assets");
    println!("cargo:rerun-if-changed=assets");

    let mut list = String::from("&[");
    for file in EMBEDDED.iter().flat_map(|folder| files_under(&assets.join(folder))) {
        let name = file.strip_prefix(&assets).expect("listed from there").to_string_lossy();
        writeln!(list, "({:?}, include_str!({file:?})),", name.replace('\\', "/")).expect("in memory");
    }
    fs::write(out.join("assets.rs"), list + "]").expect("OUT_DIR is writable");

    if env::var("CARGO_CFG_TARGET_OS").as_deref() == Ok("linux") {
        link_alsa_runtime(&out);
    }
}

fn files_under(folder: &Path) -> Vec<PathBuf> {
    let mut paths: Vec<_> = fs::read_dir(folder).into_iter().flatten().flatten().map(|e| e.path()).collect();
    // Editors and file managers leave hidden files about.
    paths.retain(|path| !path.file_name().is_some_and(|name| name.to_string_lossy().starts_with('.')));
    paths.sort();
    paths.into_iter().flat_map(|path| if path.is_dir() { files_under(&path) } else { vec![path] }).collect()
}

/// quad-snd asks for `-lasound`, a name that only the development package provides.
fn link_alsa_runtime(out: &Path) {
    let arch = env::var("CARGO_CFG_TARGET_ARCH").unwrap_or_default();
    let folders = [&format!("/usr/lib/{arch}-linux-gnu"), "/usr/lib64", "/usr/lib"];
    let runtime = folders.iter().map(|folder| Path::new(folder).join("libasound.so.2")).find(|p| p.exists());
    if let Some(runtime) = runtime {
        fs::write(out.join("libasound.so"), format!("INPUT({})\n", runtime.display()))
            .expect("OUT_DIR is writable");
        println!("cargo:rustc-link-search=native={}", out.display());
    }
}
