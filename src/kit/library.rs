//! A page of cards to choose from: levels, layouts or packs. In a long one, Find goes to a number or a name.

use super::naming::{Named, Naming};
use crate::rules::typing::half_width;
use crate::ui::Ui;
use crate::ui::canvas::Canvas;
use crate::ui::layout::{Cut, Rect};
use crate::ui::motion::Wake;
use crate::ui::theme::VERMILION;
use crate::ui::widgets::{Button, Card, Picker};
use crate::words::tr;

/// So many cards are looked through sooner than a name is typed.
const MOST_WITHOUT_FIND: usize = 12;

/// A pass calls `header`, `cards` and, last of all, `find`.
pub struct Library {
    picker: Picker,
    query: Option<Naming>,
    found: Option<usize>,
}

impl Library {
    pub fn new(picker: Picker) -> Self {
        Self { picker, query: None, found: None }
    }

    /// Cuts the header off `area`, and says whether the player wants to go back.
    pub fn header(&mut self, ui: &mut Ui, area: &mut Rect, title: &str, count: usize) -> bool {
        if count <= MOST_WITHOUT_FIND {
            return ui.header(area, title);
        }
        let mut row = area.cut_top(ui.screen.finger);
        let is_leaving = ui.back_button(row.cut_left(row.h));
        if ui.button(row.cut_right(row.h), Button::new(tr!("library.find")).icon("icon.find").wordless()) {
            self.query = Some(Naming::start(tr!("library.find.ask"), ""));
        }
        ui.canvas.sign(title, row);
        title.clone_into(&mut ui.status);
        is_leaving
    }

    /// Returns the card that was picked. `card` draws a thumbnail, and describes it.
    pub fn cards(
        &mut self,
        ui: &mut Ui,
        area: Rect,
        count: usize,
        card: &mut dyn FnMut(&mut Canvas, usize, Rect) -> Card,
    ) -> Option<usize> {
        self.picker.show(ui, area, count, &mut |canvas, index, window| {
            if self.found == Some(index) {
                canvas.outline(window.inset(-4.0), 3.0, VERMILION);
            }
            card(canvas, index, window)
        })
    }

    /// `names` gives a card's title, and on further lines whatever else it is known by.
    pub fn find(&mut self, ui: &mut Ui, count: usize, names: &dyn Fn(usize) -> String) {
        let Some(answer) = self.query.as_mut().and_then(|query| query.update(ui)) else { return };
        self.query = None;
        ui.motion.wake(Wake::Redraw);
        let Named::As(query) = answer else { return };
        if query.is_empty() {
            return;
        }
        self.found = search(&query, count, self.found.map_or(0, |last| last + 1), names);
        let Some(index) = self.found else { return ui.notify(tr!("library.not-found", query = query)) };
        self.picker.go_to(index);
        ui.drop_focus();
        ui.notify(names(index).lines().next().unwrap_or_default());
    }
}

/// A number is the one on a card, or else a place in the list. Words are sought from `start` on, going round.
fn search(query: &str, count: usize, start: usize, names: &dyn Fn(usize) -> String) -> Option<usize> {
    let fold = |text: &str| text.chars().map(half_width).collect::<String>().to_lowercase();
    let query = fold(query);
    if let Ok(number) = query.parse::<usize>() {
        let label = format!("{number}. ");
        let numbered = (0..count).find(|&index| names(index).starts_with(&label));
        if let Some(index) = numbered.or(number.checked_sub(1).filter(|&index| index < count)) {
            return Some(index);
        }
    }
    (0..count).map(|step| (start + step) % count).find(|&index| fold(&names(index)).contains(&query))
}
