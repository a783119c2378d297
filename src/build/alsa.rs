//! Lets Linux link without ALSA's development package.

use std::path::Path;
use std::{env, fs};

/// quad-snd asks for `-lasound`, a name that only the development package provides.
pub fn link(out: &Path) {
    let arch = env::var("CARGO_CFG_TARGET_ARCH").unwrap_or_default();
    let folders = [&format!("/usr/lib/{arch}-linux-gnu"), "/usr/lib64", "/usr/lib"];
    let runtime = folders.iter().map(|folder| Path::new(folder).join("libasound.so.2")).find(|p| p.exists());
    if let Some(runtime) = runtime {
        fs::write(out.join("libasound.so"), format!("INPUT({})\n", runtime.display()))
            .expect("OUT_DIR is writable");
        println!("cargo:rustc-link-search=native={}", out.display());
    }
}
