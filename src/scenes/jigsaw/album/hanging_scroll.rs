//! A square picture mounted on silk, between a batten and a roller.

use crate::scenes::jigsaw::studio;
use crate::ui::canvas::Canvas;
use crate::ui::layout::{Cut, Rect, Vec2, vec2};
use crate::ui::theme::{CREAM, Color, GOLD, INK, WALNUT};

/// Above the silk, for the cord.
const HEADROOM: f32 = 6.0;
const ROLLER: f32 = 3.0;
/// Beside the silk: the roller's knobs, and a gap to the next.
const SIDE_ROOM: f32 = 3.0;
/// This share of the spare silk is above the picture.
const HEAD_SHARE: f32 = 0.36;
/// A tag is at least this far from the roller, and so lies over the picture on a short scroll.
const TAG_LIFT: f32 = 5.0;

pub struct HangingScroll {
    pub silk: Rect,
    pub picture: Rect,
}

impl HangingScroll {
    pub fn new(place: Rect) -> Self {
        let width = place.w - 2.0 * SIDE_ROOM;
        let silk =
            Rect::new(place.x + SIDE_ROOM, place.y + HEADROOM, width, place.h - HEADROOM - ROLLER - 1.0);
        let border = (width / 18.0).floor().max(2.0);
        let side = width - 2.0 * border;
        let head = ((silk.h - side) * HEAD_SHARE).floor();
        Self { silk, picture: Rect::new(silk.x + border, silk.y + head, side, side) }
    }

    /// The middle of the silk under the picture.
    pub fn tag(&self) -> Vec2 {
        let lift = ((self.silk.bottom() - self.picture.bottom()) / 2.0).max(TAG_LIFT);
        vec2(self.silk.center().x, self.silk.bottom() - lift)
    }

    /// All but the picture, whose place is left dark.
    pub fn draw(&self, canvas: &mut Canvas, color: Color) {
        let Self { silk, picture } = *self;
        canvas.fill(silk.offset(vec2(2.0, 3.0)), studio::SHADOW);
        studio::cord(canvas, vec2(silk.center().x.floor(), silk.y - 1.0));
        canvas.fill(silk, color);
        // The two ribbons that hang from the batten of a real one.
        for share in [1.0 / 3.0, 2.0 / 3.0] {
            let x = (silk.x + share * silk.w - 1.0).round();
            canvas.fill(Rect::new(x, silk.y, 2.0, picture.y - silk.y), CREAM.faded(0.45));
        }
        canvas.fill(picture.inset(-1.0), CREAM);
        canvas.fill(picture, WALNUT);
        canvas.fill(Rect::new(silk.x - 1.0, silk.y - 1.0, silk.w + 2.0, 2.0), WALNUT);
        let roller = Rect::new(silk.x - 2.0, silk.bottom(), silk.w + 4.0, ROLLER);
        canvas.fill(roller, GOLD);
        canvas.fill(roller.middle(vec2(silk.w, ROLLER)), WALNUT);
        canvas.fill(Rect { y: roller.bottom() - 1.0, h: 1.0, ..roller }, INK.faded(0.4));
    }
}
