//! Shares the room between the board and the panel next to it, which holds the preview and two buttons.

use super::art::{self, Art};
use super::draw::FRAME;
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

    /// The panel goes below or beside, whichever leaves the larger board, and gets what the board cannot use.
    pub fn with_panel(screen: Screen, art: Option<&Art>, size: Size, area: Rect) -> Self {
        let is_roomy = area.size().min_element() >= ROOMY;
        let least = GAP + if is_roomy { SMALLEST_PREVIEW + GAP } else { screen.finger };
        let framed = |area| Self::bare(screen, art, size, area).board.inset(-FRAME).size();
        let over = framed(Rect { h: area.h - least, ..area });
        let beside = framed(Rect { w: area.w - least, ..area });
        // Between boards of one size, the one that leaves the deeper panel wins.
        let is_below = (over.x, area.h - over.y) >= (beside.x, area.w - beside.x);
        let board = if is_below { over } else { beside };
        let spare = if is_below { area.h - board.y } else { area.w - board.x } - GAP;
        let has_preview = spare >= SMALLEST_PREVIEW;
        let depth = spare.min(LARGEST_PREVIEW);

        let mut room;
        let panel = if is_below {
            let depth = if has_preview { depth } else { screen.finger };
            room = area.middle(vec2(area.w, board.y + GAP + depth));
            Panel::below(screen, room.cut_bottom(depth), has_preview)
        } else {
            room = area.middle(vec2(board.x + GAP + depth, area.h));
            Panel::beside(screen, room.cut_right(depth), has_preview)
        };
        // A hair over, or rounding could cost the board a whole step of scale.
        let board = Self::bare(screen, art, size, room.middle(board + 0.01)).board;
        Self { board, panel: Some(panel) }
    }
}

impl Panel {
    fn below(screen: Screen, strip: Rect, has_preview: bool) -> Self {
        let pair_height = 2.0 * screen.finger + GAP;
        let is_stacked = has_preview && strip.h >= pair_height;
        let preview_width = if has_preview { strip.h + GAP } else { 0.0 };
        let buttons_width = if is_stacked { BUTTON_LENGTH } else { 2.0 * BUTTON_LENGTH + GAP };
        let mut strip = strip.middle(vec2(strip.w.min(preview_width + buttons_width), strip.h));
        let preview = has_preview.then(|| strip.cut_left(strip.h.min(strip.w - BUTTON_LENGTH)));
        let rest = strip.middle(vec2(strip.w, if is_stacked { pair_height } else { screen.finger }));
        let buttons = [0, 1].map(|index| if is_stacked { rest.row(index, 2) } else { rest.column(index, 2) });
        Self { preview, buttons }
    }

    fn beside(screen: Screen, strip: Rect, has_preview: bool) -> Self {
        let pair_height = 2.0 * screen.finger.max(STACKED_BUTTON) + GAP;
        let preview_height = if has_preview { strip.w + GAP } else { 0.0 };
        let mut strip = strip.middle(vec2(strip.w, strip.h.min(preview_height + pair_height)));
        let pair = strip.cut_bottom(pair_height);
        Self { preview: has_preview.then_some(strip), buttons: [0, 1].map(|index| pair.row(index, 2)) }
    }
}
