//! Every colour and size of the interface. Sizes are in dots: pixels of the art.

use macroquad::math::{Vec2, vec2};

const PALETTE: &[u8] = include_bytes!("../../assets/palette.txt");

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Color(pub [u8; 4]);

impl Color {
    /// The palette's colour for a letter. Use it for constants, where a wrong letter fails the build.
    pub const fn of(letter: char) -> Color {
        Color::find(letter).expect("a letter of assets/palette.txt")
    }

    pub const fn find(letter: char) -> Option<Color> {
        const fn byte(at: usize) -> u8 {
            match ((PALETTE[at] as char).to_digit(16), (PALETTE[at + 1] as char).to_digit(16)) {
                (Some(high), Some(low)) => (high * 16 + low) as u8,
                _ => panic!("a palette colour is six hexadecimal digits"),
            }
        }
        let mut at = 1;
        while at < PALETTE.len() {
            if PALETTE[at - 1] == b'\n' && PALETTE[at] as char == letter {
                return Some(Color([byte(at + 2), byte(at + 4), byte(at + 6), 255]));
            }
            at += 1;
        }
        None
    }

    /// With `opacity` from 0 to 1.
    pub const fn faded(self, opacity: f32) -> Color {
        let [r, g, b, a] = self.0;
        Color([r, g, b, (a as f32 * opacity.clamp(0.0, 1.0)) as u8])
    }
}

pub const INK: Color = Color::of('k');
pub const NIGHT: Color = Color::of('K');
pub const SLATE: Color = Color::of('N');
pub const MIST: Color = Color::of('S');
pub const PAPER: Color = Color::of('w');
pub const WHITE: Color = Color::of('W');
pub const GOLD: Color = Color::of('y');
pub const VERMILION: Color = Color::of('R');
pub const LACQUER: Color = Color::of('r');
pub const WALNUT: Color = Color::of('D');
pub const TAN: Color = Color::of('t');
pub const CREAM: Color = Color::of('T');
/// Behind a small picture.
pub const WINDOW: Color = Color::of('E');
pub const MINT: Color = Color::of('J');

/// What a surface is made of.
#[derive(Clone, Copy, PartialEq)]
pub struct Finish {
    pub sprite: &'static str,
    /// The part of the sprite at each corner that does not repeat.
    pub corner: Vec2,
    /// What reads well on it.
    pub text: Color,
    pub icon: Color,
}

const fn dark(sprite: &'static str, corner: f32) -> Finish {
    Finish { sprite, corner: vec2(corner, corner), text: PAPER, icon: WHITE }
}

const fn light(sprite: &'static str, corner: f32) -> Finish {
    Finish { text: INK, icon: LACQUER, ..dark(sprite, corner) }
}

/// It repeats only sideways.
const fn strip(sprite: &'static str, end: f32) -> Finish {
    Finish { corner: vec2(end, 0.0), ..dark(sprite, 0.0) }
}

pub const PLAIN: Finish = dark("ui.wood", 7.0);
pub const PRIMARY: Finish = dark("ui.lacquer", 10.0);
pub const CHOSEN: Finish = dark("ui.jade", 8.0);
pub const DISABLED: Finish = Finish { text: Color::of('Z'), icon: Color::of('X'), ..dark("ui.worn", 7.0) };
pub const CARD: Finish = light("ui.paper", 6.0);
pub const NOTICE: Finish = CARD;
pub const PLAQUE: Finish = dark("ui.plaque", 5.0);
pub const PANEL: Finish = dark("ui.panel", 12.0);
pub const SIGN: Finish = dark("ui.sign", 5.0);
pub const AWARD: Finish = light("ui.award", 10.0);
pub const SHEET: Finish = light("ui.sheet", 6.0);
pub const ROLLER: Finish = strip("ui.roller", 8.0);
pub const EAVE: Finish = strip("ui.eave", 12.0);

/// Between neighbours, and around the screen's edge.
pub const GAP: f32 = 4.0;
/// A tray shows this far round the buttons or cards that lie in it.
pub const RAIL: f32 = 3.0;
/// Between a panel's edge and its rows.
pub const PANEL_MARGIN: f32 = 8.0;
/// At the top of a sheet, and at its foot.
pub const ROLLER_HEIGHT: f32 = 8.0;
/// A sheet's rollers reach this far beyond each side of its paper.
pub const ROLLER_END: f32 = 4.0;
/// From one line of text to the next.
pub const LINE: f32 = 15.0;
/// Lists and dialogs stop growing here, so that the eye need not travel.
pub const COLUMN_WIDTH: f32 = 300.0;
