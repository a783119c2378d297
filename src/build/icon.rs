//! Gives the Windows program its icon.

use std::path::Path;
use std::process::Command;
use std::{env, fs};

/// Explorer shows the icon among a program's resources. Microsoft's linker takes those as they are, and
/// MinGW's once `windres` has converted them.
pub fn link(png: &Path, out: &Path) {
    let mut resources = out.join("icon.res");
    fs::write(&resources, icon_resources(&fs::read(png).expect("the icon is there")))
        .expect("OUT_DIR is writable");
    if env::var("CARGO_CFG_TARGET_ENV").as_deref() == Ok("gnu") {
        let windres = if cfg!(windows) { "windres" } else { "x86_64-w64-mingw32-windres" };
        let object = out.join("icon.o");
        if !Command::new(windres).args([&resources, &object]).status().is_ok_and(|status| status.success()) {
            return println!("cargo:warning=the program will have no icon, since {windres} did not run");
        }
        resources = object;
    }
    println!("cargo:rustc-link-arg-bins={}", resources.display());
}

/// A `.res` file: an empty resource, the picture, and the group of pictures that makes an icon of it.
fn icon_resources(png: &[u8]) -> Vec<u8> {
    const PICTURE: u16 = 3;
    const GROUP: u16 = 14;
    const SIDE: u8 = 192;
    let resource = |kind: u16, id: u16, data: &[u8]| {
        let numbered = |number: u16| 0xffff | u32::from(number) << 16;
        let header = [data.len() as u32, 32, numbered(kind), numbered(id), 0, 0, 0, 0];
        let mut bytes = [header.map(u32::to_le_bytes).as_flattened(), data].concat();
        bytes.resize(bytes.len().next_multiple_of(4), 0);
        bytes
    };
    let one_picture = [0, 0, 1, 0, 1, 0];
    let full_color_square = [SIDE, SIDE, 0, 0, 1, 0, 32, 0];
    let length = (png.len() as u32).to_le_bytes();
    let group = [&one_picture[..], &full_color_square, &length, &1_u16.to_le_bytes()].concat();
    [resource(0, 0, &[]), resource(PICTURE, 1, png), resource(GROUP, 1, &group)].concat()
}
