//! The build script: packs `assets/`, and gives the linker what each system needs.

mod alsa;
mod assets;
mod icon;

use std::env;
use std::path::{Path, PathBuf};

fn main() {
    let out = PathBuf::from(env::var_os("OUT_DIR").expect("cargo sets OUT_DIR"));
    let folder = Path::new(&env::var_os("CARGO_MANIFEST_DIR").expect("cargo sets it")).join("assets");
    println!("cargo:rerun-if-changed=assets");

    assets::pack(&folder, &out);
    match env::var("CARGO_CFG_TARGET_OS").as_deref() {
        Ok("linux") => alsa::link(&out),
        Ok("windows") => icon::link(&folder.join("web/icon-192.png"), &out),
        _ => {}
    }
}
