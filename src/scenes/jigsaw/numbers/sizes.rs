//! Choosing a size from a card for each, with its board and its best time.

use super::{SIDE, results};
use crate::kit::Context;
use crate::kit::pinboard::Pinboard;
use crate::rules::grid::Size;
use crate::scenes::jigsaw::draw;
use crate::ui::widgets::{Answer, Card, Picker};
use crate::words::{size_in_words, tr};

/// So that the eight make whole rows.
const MOST_COLUMNS: usize = 4;

pub fn side_of(card: usize) -> i32 {
    SIDE.range.start() + card as i32
}

pub fn picker_at(size: Size) -> Picker {
    Picker::starting_at((size.width - SIDE.range.start()).max(0) as usize)
}

/// It takes the whole screen.
pub fn show(cx: &mut Context, picker: &mut Picker) -> Option<Answer> {
    let mut area = cx.ui.safe_area();
    let is_leaving = cx.ui.header(&mut area, tr!("numbers.size"));
    let count = SIDE.range.count();
    let cloth = Pinboard::new(area, count, MOST_COLUMNS).draw(&mut cx.ui.canvas);
    let picked = picker.show(&mut cx.ui, cloth, count, |canvas, card, window| {
        let size = Size::new(side_of(card), side_of(card));
        draw::thumbnail(canvas, None, size, window, 1.0);
        let detail = results::best(&cx.save, size).map(|best| best.to_string()).unwrap_or_default();
        Card { title: size_in_words(size), detail, stars: None }
    });
    picked.map(Answer::Button).or(is_leaving.then_some(Answer::Dismissed))
}
