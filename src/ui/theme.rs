//! Every colour and size of the interface. Sizes are in dots: pixels of the art.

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
pub const DUSK: Color = Color::of('n');
pub const SLATE: Color = Color::of('N');
pub const STONE: Color = Color::of('s');
pub const MIST: Color = Color::of('S');
pub const PAPER: Color = Color::of('w');
pub const WHITE: Color = Color::of('W');
pub const GOLD: Color = Color::of('y');
pub const VERMILION: Color = Color::of('R');
pub const LACQUER: Color = Color::of('r');
pub const WALNUT: Color = Color::of('D');
pub const TAN: Color = Color::of('t');
pub const MINT: Color = Color::of('J');

/// The colours of a raised surface.
#[derive(Clone, Copy)]
pub struct Finish {
    pub face: Color,
    pub light: Color,
    pub shade: Color,
}

const fn finish(face: char, light: char, shade: char) -> Finish {
    Finish { face: Color::of(face), light: Color::of(light), shade: Color::of(shade) }
}

pub const PLAIN: Finish = finish('n', 'N', 'K');
pub const PRIMARY: Finish = finish('r', 'R', 'm');
pub const CHOSEN: Finish = finish('j', 'J', 'e');
pub const DISABLED: Finish = finish('K', 'n', 'K');
pub const PANEL: Finish = finish('K', 'n', 'k');
pub const CARD: Finish = finish('T', 'w', 't');
pub const PLAQUE: Finish = finish('d', 'D', 'k');
pub const NOTICE: Finish = finish('T', 'w', 't');

/// Between neighbours, and around the screen's edge.
pub const GAP: f32 = 4.0;
/// From one line of text to the next.
pub const LINE: f32 = 15.0;
/// Lists and dialogs stop growing here, so that the eye need not travel.
pub const COLUMN_WIDTH: f32 = 300.0;
