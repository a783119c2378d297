//! Shares the room between the board, its two buttons and the preview.

use super::art::{self, Art};
use super::draw::FRAME;
use super::studio::TIMBER;
use crate::rules::grid::Size;
use crate::ui::layout::{Cut, Rect, Screen, Vec2, vec2};
use crate::ui::theme::{GAP, LINE};

/// The least and the most that is worth giving the preview, each way.
const SMALLEST_PREVIEW: f32 = 58.0;
const LARGEST_PREVIEW: f32 = 110.0;
/// What the message keeps of the room under the counters.
const MESSAGE_HEIGHT: f32 = 6.0 * LINE;
const BUTTON_LENGTH: f32 = 88.0;
/// Beside the board, a button has its word under its icon.
const STACKED_BUTTON: f32 = 36.0;

#[derive(Clone, Copy, Default)]
pub struct Layout {
    /// The tiles, inside the frame.
    pub board: Rect,
    pub panel: Option<Panel>,
}

#[derive(Clone, Copy)]
pub struct Panel {
    pub preview: Option<Rect>,
    pub buttons: [Rect; 2],
}

impl Layout {
    pub fn bare(screen: Screen, art: Option<&Art>, size: Size, area: Rect) -> Self {
        Self { board: art::fit(screen, art, size, area.inset(FRAME)), panel: None }
    }

    /// The buttons go below or beside, whichever leaves the larger board. The preview gets only what the board cannot use.
    pub fn with_panel(screen: Screen, art: Option<&Art>, size: Size, area: Rect) -> Self {
        let least = GAP + screen.finger;
        let framed = |area| Self::bare(screen, art, size, area).board.inset(-FRAME).size();
        let over = framed(Rect { h: area.h - least, ..area });
        let beside = framed(Rect { w: area.w - least, ..area });
        // Between boards of one size, the one that leaves the deeper panel wins.
        if (over.x, area.h - over.y) >= (beside.x, area.w - beside.x) {
            Self::stacked(screen, over, area)
        } else {
            Self::side_by_side(screen, beside, area)
        }
    }

    /// The board alone in its room, and the panel under the counters, if there is space for it there.
    pub fn with_aside(
        screen: Screen,
        art: Option<&Art>,
        size: Size,
        area: Rect,
        mut aside: Rect,
    ) -> Option<Self> {
        let row = aside.cut_bottom(screen.finger.max(STACKED_BUTTON));
        let side = (aside.h - MESSAGE_HEIGHT).min(aside.w).min(LARGEST_PREVIEW);
        let panel = Panel {
            preview: Some(aside.cut_bottom(side)),
            buttons: [0, 1].map(|index| row.column(index, 2)),
        };
        (side >= SMALLEST_PREVIEW).then(|| Self { panel: Some(panel), ..Self::bare(screen, art, size, area) })
    }

    /// The preview on the wall above the board, and the buttons under the easel's ledge.
    fn stacked(screen: Screen, frame: Vec2, area: Rect) -> Self {
        let spare = area.h - frame.y - GAP - screen.finger;
        let ledge = spare.clamp(0.0, TIMBER);
        let wall = (spare - ledge).min(LARGEST_PREVIEW + 2.0 * TIMBER);
        let wall = if wall >= SMALLEST_PREVIEW + TIMBER { wall } else { 0.0 };
        let mut room = area.middle(vec2(area.w, area.h - spare + ledge + wall));
        let side = (wall - TIMBER).min(LARGEST_PREVIEW);
        let preview = (wall > 0.0).then(|| Rect::new(room.right() - side - GAP, room.y, side, side));
        let board = Rect::new(room.center().x - frame.x / 2.0, room.y + wall, frame.x, frame.y).inset(FRAME);
        let row = room.cut_bottom(screen.finger);
        let row = row.no_wider_than(2.0 * BUTTON_LENGTH + GAP);
        Self { board, panel: Some(Panel { preview, buttons: [0, 1].map(|index| row.column(index, 2)) }) }
    }

    fn side_by_side(screen: Screen, frame: Vec2, area: Rect) -> Self {
        let depth = (area.w - frame.x - GAP).min(LARGEST_PREVIEW);
        let has_preview = depth >= SMALLEST_PREVIEW;
        let mut room = area.middle(vec2(frame.x + GAP + depth, area.h));
        let strip = room.cut_right(depth);
        let pair_height = 2.0 * screen.finger.max(STACKED_BUTTON) + GAP;
        let preview_height = if has_preview { strip.w + GAP } else { 0.0 };
        let mut strip = strip.middle(vec2(strip.w, strip.h.min(preview_height + pair_height)));
        let pair = strip.cut_bottom(pair_height);
        let panel =
            Panel { preview: has_preview.then_some(strip), buttons: [0, 1].map(|index| pair.row(index, 2)) };
        Self { board: room.middle(frame).inset(FRAME), panel: Some(panel) }
    }
}
