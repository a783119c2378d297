//! Lays colour over pixels.

use crate::ui::bitmap::Pixel;
use crate::ui::theme::Color;

/// Red and blue, or green and opacity, each with a byte of room above it.
const EVERY_OTHER: u32 = 0x00ff_00ff;

#[inline(always)]
pub fn blend(pixel: &mut Pixel, Color(color): Color) {
    *pixel = match color[3] {
        0 => return,
        u8::MAX => color,
        _ => mixed(*pixel, color),
    };
}

/// One colour over them all.
pub fn wash(row: &mut [Pixel], Color(color): Color) {
    if color[3] == u8::MAX {
        return row.fill(color);
    }
    // Most pixels are like the one before.
    let mut before = 0;
    let mut after = mixed([0; 4], color);
    for pixel in row {
        if u32::from_le_bytes(*pixel) != before {
            before = u32::from_le_bytes(*pixel);
            after = mixed(*pixel, color);
        }
        *pixel = after;
    }
}

/// As far as both go.
pub fn overlay(row: &mut [Pixel], art: &[Pixel]) {
    for (pixel, &color) in row.iter_mut().zip(art) {
        blend(pixel, Color(color));
    }
}

/// Two channels share each multiplication, as the web build has no vector instructions.
#[inline(always)]
fn mixed(under: Pixel, over: Pixel) -> Pixel {
    let opacity = u32::from(over[3]);
    let pair = |shift: u32| {
        let channels = |pixel| u32::from_le_bytes(pixel) >> shift & EVERY_OTHER;
        let sum = channels(over) * opacity + channels(under) * (255 - opacity);
        // This divides both by 255.
        (sum + 0x0001_0001 + (sum >> 8 & EVERY_OTHER)) >> 8 & EVERY_OTHER
    };
    (pair(0) | (pair(8) & 0xff) << 8 | u32::from(under[3].max(over[3])) << 24).to_le_bytes()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn mixing_is_the_weighted_mean_of_each_channel() {
        for opacity in 0..=u8::MAX {
            for value in 0..=u8::MAX {
                let under = [value, 255 - value, 255, 100];
                let over = [value / 3, value, 255 - value, opacity];
                let weighted = |pixel: Pixel, at: usize, weight: u8| u32::from(pixel[at]) * u32::from(weight);
                let mean =
                    |at| ((weighted(over, at, opacity) + weighted(under, at, 255 - opacity)) / 255) as u8;
                assert_eq!(mixed(under, over), [mean(0), mean(1), mean(2), opacity.max(100)]);
            }
        }
    }
}
