//! Shares the room between the board and the shelf next to it, which holds the preview and two buttons.

use super::art::{self, Art};
use super::tiles::FRAME;
use crate::rules::grid::Size;
use crate::ui::layout::{Cut, Rect, Screen, vec2};
use crate::ui::theme::GAP;

/// The least and the most that is worth giving the preview, each way.
const SMALLEST_PREVIEW: f32 = 58.0;
const LARGEST_PREVIEW: f32 = 130.0;
/// A room this large each way can spare a preview whatever the board.
const ROOMY: f32 = 320.0;
const BUTTON_LENGTH: f32 = 88.0;
/// Beside the board, a button has its word under its icon.
const STACKED_BUTTON: f32 = 36.0;

#[derive(Clone, Copy, Default)]
pub struct Layout {
    /// The tiles, inside the frame.
    pub board: Rect,
    pub preview: Option<Rect>,
    pub buttons: Option<[Rect; 2]>,
}

impl Layout {
    pub fn bare(screen: Screen, art: Option<&Art>, size: Size, area: Rect) -> Self {
        Self { board: art::fit(screen, art, size, area.inset(FRAME)), ..Self::default() }
    }

    /// The shelf goes below or beside, whichever leaves the larger board, and gets what the board cannot use.
    pub fn with_shelf(screen: Screen, art: Option<&Art>, size: Size, area: Rect) -> Self {
        let least =
            GAP + if area.size().min_element() >= ROOMY { SMALLEST_PREVIEW + GAP } else { screen.finger };
        let framed = |area| Self::bare(screen, art, size, area).board.inset(-FRAME).size();
        let (over, beside) =
            (framed(Rect { h: area.h - least, ..area }), framed(Rect { w: area.w - least, ..area }));
        let is_below = (over.x, area.h - over.y) >= (beside.x, area.w - beside.x);
        let (board, spare) = if is_below { (over, area.h - over.y) } else { (beside, area.w - beside.x) };
        let has_preview = spare - GAP >= SMALLEST_PREVIEW;
        let depth = (spare - GAP).min(if has_preview { LARGEST_PREVIEW } else { SMALLEST_PREVIEW });

        let (room, preview, buttons) = if is_below {
            let depth = if has_preview { depth } else { screen.finger };
            let mut both = area.middle(vec2(area.w, board.y + GAP + depth));
            let (preview, buttons) = Self::shelf_below(screen, both.cut_bottom(depth), has_preview);
            (both, preview, buttons)
        } else {
            let mut both = area.middle(vec2(board.x + GAP + depth, area.h));
            let (preview, buttons) = Self::shelf_beside(screen, both.cut_right(depth), has_preview);
            (both, preview, buttons)
        };
        // A hair over, or rounding could cost the board a whole step of scale.
        let board = Self::bare(screen, art, size, room.middle(board + 0.01)).board;
        Self { board, preview, buttons: Some(buttons) }
    }

    fn shelf_below(screen: Screen, shelf: Rect, has_preview: bool) -> (Option<Rect>, [Rect; 2]) {
        let pair = 2.0 * screen.finger + GAP;
        let is_stacked = has_preview && shelf.h >= pair;
        let preview = if has_preview { shelf.h + GAP } else { 0.0 };
        let buttons = if is_stacked { BUTTON_LENGTH } else { 2.0 * BUTTON_LENGTH + GAP };
        let mut shelf = shelf.middle(vec2(shelf.w.min(preview + buttons), shelf.h));
        let preview = has_preview.then(|| shelf.cut_left(shelf.h.min(shelf.w - BUTTON_LENGTH)));
        let rest = shelf.middle(vec2(shelf.w, if is_stacked { pair } else { screen.finger }));
        (preview, [0, 1].map(|index| if is_stacked { rest.row(index, 2) } else { rest.column(index, 2) }))
    }

    fn shelf_beside(screen: Screen, shelf: Rect, has_preview: bool) -> (Option<Rect>, [Rect; 2]) {
        let pair = 2.0 * screen.finger.max(STACKED_BUTTON) + GAP;
        let preview = if has_preview { shelf.w + GAP } else { 0.0 };
        let mut shelf = shelf.middle(vec2(shelf.w, shelf.h.min(preview + pair)));
        let buttons = shelf.cut_bottom(pair);
        (has_preview.then_some(shelf), [0, 1].map(|index| buttons.row(index, 2)))
    }
}
