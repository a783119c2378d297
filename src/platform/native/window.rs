//! The window itself: opening it, its icon, its remembered size, and full screen.

use std::env;

use image::imageops::thumbnail;
use macroquad::miniquad::conf::{Conf, Icon};
use macroquad::miniquad::window::{dpi_scale, screen_size};

use super::{desktop, panics, stopwatch};
use crate::platform::Storage;
use crate::rules::grid::Size;

/// Apart from the save, since it suits this computer only. Sizes are in CSS pixels.
const SIZE_FILE: &str = "window.txt";
const USUAL_SIZE: Size = Size { width: 1120, height: 720 };
/// Windows reports a minimised window as tiny, and no screen is larger.
const SENSIBLE_SIDES: std::ops::RangeInclusive<i32> = 200..=8000;
/// A size is remembered once it has lasted this long: not during a drag, or on the way out of full screen.
const SETTLING_SECONDS: f64 = 0.5;

/// `FANGGE_WINDOW=WxH@DENSITY`.
struct Override {
    /// In device pixels.
    size: Size,
    /// Device pixels to a CSS pixel.
    density: Option<f32>,
}

fn window_override() -> Option<Override> {
    let text = env::var("FANGGE_WINDOW").ok()?;
    let (size, density) = text.split_once('@').unwrap_or((&text, ""));
    Some(Override {
        size: Size::parse(size).filter(|size| size.width.min(size.height) > 0)?,
        density: density.parse().ok().filter(|density| (0.5..=8.0).contains(density)),
    })
}

/// Device pixels to a CSS pixel.
pub fn density() -> f32 {
    window_override().and_then(|window| window.density).unwrap_or_else(dpi_scale)
}

pub fn scaled(size: Size, factor: f32) -> Size {
    let scale = |side: i32| (side as f32 * factor).round() as i32;
    Size { width: scale(size.width), height: scale(size.height) }
}

fn is_sensible(size: &Size) -> bool {
    SENSIBLE_SIDES.contains(&size.width) && SENSIBLE_SIDES.contains(&size.height)
}

fn remembered_size(storage: &dyn Storage) -> Size {
    let bytes = storage.read(SIZE_FILE).ok().flatten().unwrap_or_default();
    Size::parse(String::from_utf8_lossy(&bytes).trim()).filter(is_sensible).unwrap_or(USUAL_SIZE)
}

/// Fills in the platform's part of the window's set-up. `no_display` is the message for when it cannot open.
pub fn prepare_window(conf: &mut Conf, storage: &dyn Storage, no_display: String) {
    let size =
        window_override().map_or_else(|| desktop::opening_size(remembered_size(storage)), |it| it.size);
    conf.window_width = size.width;
    conf.window_height = size.height;
    conf.icon = Some(icon());
    panics::install_hook(no_display);
    desktop::before_opening(conf);
}

fn icon() -> Icon {
    let png = include_bytes!("../../../assets/web/icon-192.png");
    // This small, only the character in the middle can be made out.
    let art =
        image::load_from_memory(png).expect("the icon is a PNG").crop_imm(24, 21, 144, 144).into_rgba8();
    let square = |side| thumbnail(&art, side, side).into_raw();
    Icon {
        small: square(16).try_into().expect("16×16"),
        medium: square(32).try_into().expect("32×32"),
        big: square(64).try_into().expect("64×64"),
    }
}

/// Follows the window's size, and takes it in and out of full screen.
pub struct Frame {
    /// The last size that lasted outside full screen.
    remembered: Size,
    current: Size,
    /// By the stopwatch.
    last_change: f64,
    is_full_screen: bool,
}

impl Frame {
    /// Once the window is open.
    pub fn new(storage: &dyn Storage) -> Self {
        panics::note_window_open();
        desktop::after_opening();
        let size = window_override().map(|window| scaled(window.size, dpi_scale().recip()));
        let remembered = size.unwrap_or_else(|| remembered_size(storage));
        if size.is_none() {
            desktop::correct_opening_size(remembered);
        }
        Self { remembered, current: remembered, last_change: stopwatch(), is_full_screen: false }
    }

    pub fn set_full_screen(&mut self, is_full_screen: bool) {
        if is_full_screen == self.is_full_screen {
            return;
        }
        self.is_full_screen = is_full_screen;
        self.last_change = stopwatch();
        if is_full_screen {
            desktop::enter_full_screen()
        } else {
            desktop::leave_full_screen(self.remembered)
        }
    }

    pub fn remember_size(&mut self, storage: &dyn Storage) {
        let (width, height) = screen_size();
        let size = scaled(Size { width: width as i32, height: height as i32 }, dpi_scale().recip());
        if size != self.current {
            self.current = size;
            self.last_change = stopwatch();
        }
        let has_settled = !self.is_full_screen && stopwatch() - self.last_change > SETTLING_SECONDS;
        if has_settled && size != self.remembered && is_sensible(&size) {
            self.remembered = size;
            // Not worth a notice: the next window just opens at the old size.
            storage.write(SIZE_FILE, format!("{}x{}\n", size.width, size.height).as_bytes()).ok();
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::platform::memory::Memory;

    #[test]
    fn only_a_sensible_size_is_recalled() {
        let storage = Memory::default();
        assert_eq!(remembered_size(&storage), USUAL_SIZE);
        storage.write(SIZE_FILE, b"640x480\r\n").unwrap();
        assert_eq!(remembered_size(&storage), Size { width: 640, height: 480 });
        for bad in [&b"1x1"[..], b"99999x480", b"wide", b"\xff", b""] {
            storage.write(SIZE_FILE, bad).unwrap();
            assert_eq!(remembered_size(&storage), USUAL_SIZE);
        }
    }
}
