//! Choosing a size from a card for each, with its board and its best time.

use super::{SIDE, caption_of, square};
use crate::kit::Context;
use crate::kit::pinboard::Pinboard;
use crate::rules::grid::Size;
use crate::rules::kind::Kind;
use crate::scenes::jigsaw::draw;
use crate::ui::layout::Cut;
use crate::ui::text::Style;
use crate::ui::theme::{CARD, CHOSEN, GAP, LINE};
use crate::ui::widgets::{BlankButton, Button};
use crate::words::{size_in_words, tr};

/// The eight sizes then make whole rows, either way up.
const MOST_COLUMNS: usize = 4;

/// It takes the whole screen, and returns `None` for as long as it stays there.
pub fn show(cx: &mut Context, current: Kind) -> Option<Option<Kind>> {
    let Context { ui, save, .. } = cx;
    let mut area = ui.safe_area();
    let mut picked = ui.header(&mut area, tr!("numbers.size")).then_some(None);
    let count = SIDE.range.count();
    let cloth = Pinboard::new(area, count, MOST_COLUMNS).draw(&mut ui.canvas);
    let columns = if cloth.w > cloth.h { MOST_COLUMNS } else { count / MOST_COLUMNS };
    for (index, side) in SIDE.range.enumerate() {
        let size = Size::new(side, side);
        let label = size_in_words(size);
        let place = cloth.row(index / columns, count / columns).column(index % columns, columns);
        let finish = if square(side) == current { CHOSEN } else { CARD };
        let button = Button::new(&label).finish(finish).takes_enter(square(side) == current);
        let BlankButton { fired, face } = ui.blank_button(place, &button);
        let caption = caption_of(save, square(side));
        let mut inside = face.inset(GAP);
        ui.canvas.label(&caption, inside.cut_bottom(LINE - GAP), Style::CENTER.color(finish.text));
        draw::thumbnail(&mut ui.canvas, None, size, inside, 1.0);
        if fired {
            picked = Some(Some(square(side)));
        }
    }
    picked
}
