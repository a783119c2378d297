//! Choosing the snake's coat.

use super::draw::{COATS, Coat, Season};
use super::journey;
use super::sample::Sample;
use crate::kit::{Context, Scene, Transition};
use crate::rules::grid::Size;
use crate::rules::snake::Setup;
use crate::save::Save;
use crate::ui::theme::{GOLD, PAPER};
use crate::ui::widgets::{Button, Scroll};
use crate::words::{text, tr};

const SETTING: &str = "snake.coat";
const SMALLEST_GARDEN: Setup = Setup { size: Size::new(6, 6), ..Setup::PLAIN };
const CARD_HEIGHT: f32 = 68.0;

/// The one chosen, if it has been earned.
pub fn worn(save: &Save) -> Coat {
    let chosen = COATS.into_iter().find(|coat| save.setting(SETTING) == Some(coat.keyword));
    chosen.filter(|coat| coat.stars_needed <= journey::total_stars(save)).unwrap_or(COATS[0])
}

pub fn unlocked(save: &Save) -> usize {
    let stars = journey::total_stars(save);
    COATS.iter().filter(|coat| coat.stars_needed <= stars).count()
}

pub fn name(coat: Coat) -> &'static str {
    text(&format!("snake.coat.{}", coat.keyword))
}

pub struct Wardrobe {
    scroll: Scroll,
    model: Sample,
}

impl Wardrobe {
    pub fn new() -> Self {
        Self { scroll: Scroll::default(), model: Sample::new(SMALLEST_GARDEN) }
    }
}

impl Scene for Wardrobe {
    fn update(&mut self, cx: &mut Context) -> Transition {
        let stars = journey::total_stars(&cx.save);
        let worn = worn(&cx.save);
        let mut chosen = None;
        let is_leaving = cx.ui.page(tr!("snake.coats"), &mut self.scroll, |ui, rows| {
            for (index, coat) in COATS.into_iter().enumerate() {
                let is_earned = coat.stars_needed <= stars;
                let detail = match is_earned {
                    false => tr!("snake.coat.locked", stars = stars, needed = coat.stars_needed),
                    true if coat == worn => tr!("snake.coat.worn").into(),
                    true => tr!("snake.coat.wear").into(),
                };
                let button = Button::new(name(coat)).detail(&detail).chosen(coat == worn).item(index);
                let color = if is_earned { GOLD } else { PAPER };
                let row = rows.of_height(CARD_HEIGHT);
                let fired = ui.picture_button(row, button.enabled(is_earned), color, |canvas, window| {
                    self.model.draw(canvas, window, Season::Spring, coat)
                });
                chosen = chosen.or(fired.then_some(coat));
            }
        });
        chosen.inspect(|coat| cx.save.set(SETTING, coat.keyword));
        Transition::Stay.or_pop(is_leaving)
    }
}
