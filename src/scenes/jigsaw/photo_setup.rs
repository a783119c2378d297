//! The second page for a player's own photo: how many tiles, and how well they are shuffled.

use super::art::Art;
use super::deal::Order;
use super::picture::Picture;
use super::{draw, menu, studio};
use crate::kit::setup_page::SetupPage;
use crate::kit::{Context, Scene, Transition, settings};
use crate::rules::grid::Size;
use crate::rules::jigsaw::{Mix, SIDES};
use crate::save::{Dial, Save, Switch};
use crate::ui::motion::Backdrop;
use crate::ui::widgets::Scroll;
use crate::words::{size_in_words, text, tr};

/// Tiles along the board's shorter side.
const SHORT_SIDE: Dial = Dial { name: "jigsaw.photo-side", range: 2..=6, default: 3 };
const MIX: Dial = Dial { name: "jigsaw.photo-mix", range: 0..=2, default: Mix::Medium as i32 };
const SQUARE: Switch = Switch { name: "jigsaw.photo-square", default: false };
const LAST_TILE: Switch = Switch { name: "jigsaw.photo-last-tile", default: true };

#[derive(Clone, Copy, PartialEq)]
pub enum Shape {
    /// The nearest to the photo's that whole tiles make.
    Own,
    Square,
}

impl Shape {
    pub const ALL: [Shape; 2] = [Shape::Own, Shape::Square];

    pub fn chosen(save: &Save) -> Shape {
        if save.is_on(SQUARE) { Shape::Square } else { Shape::Own }
    }

    pub fn choose(self, save: &mut Save) {
        save.set(SQUARE.name, self == Shape::Square);
    }
}

pub fn size(save: &Save, shape: Shape, art: &Art) -> Size {
    let short = save.dial(&SHORT_SIDE);
    let photo = art.bitmap.size();
    let stretch = if shape == Shape::Own { photo.max_element() / photo.min_element() } else { 1.0 };
    let long = ((short as f32 * stretch).round() as i32).min(*SIDES.end());
    if photo.x > photo.y { Size::new(long, short) } else { Size::new(short, long) }
}

pub struct PhotoSetup {
    picture: Picture,
    art: Art,
    shape: Shape,
    scroll: Scroll,
}

impl PhotoSetup {
    pub fn new(picture: Picture, art: Art, shape: Shape) -> Self {
        Self { picture, art, shape, scroll: Scroll::default() }
    }

    fn order(&self, save: &Save) -> Order {
        Order {
            size: size(save, self.shape, &self.art),
            missing: menu::missing(save, LAST_TILE),
            mix: Mix::ALL[save.dial(&MIX) as usize],
            picture: self.picture.clone(),
            frame: self.art.frame,
        }
    }
}

impl Scene for PhotoSetup {
    fn update(&mut self, cx: &mut Context) -> Transition {
        let Order { size, mix, .. } = self.order(&cx.save);
        let Context { ui, save, .. } = cx;
        let caption = text(&format!("jigsaw.mix.{}.about", mix.keyword()));
        let page = SetupPage { title: tr!("jigsaw.my-photo"), caption, can_start: true };
        let page = page.show(ui, &mut self.scroll, &mut |ui, rows| {
            let mut side = save.dial(&SHORT_SIDE);
            let shown = size_in_words(size);
            if ui.slider(rows.tall(), tr!("jigsaw.tiles"), &shown, &mut side, SHORT_SIDE.range) {
                save.set(SHORT_SIDE.name, side);
            }
            rows.heading(ui, tr!("jigsaw.mix"));
            let labels = Mix::ALL.map(|mix| text(&format!("jigsaw.mix.{}", mix.keyword())));
            let mut chosen = mix as usize;
            if ui.choice(rows.normal(), &labels, &mut chosen) {
                save.set(MIX.name, chosen);
            }
            settings::switch(ui, rows.normal(), save, LAST_TILE);
        });
        draw::sample(&mut ui.canvas, Some(&self.art), size, page.preview);
        if page.wants_start {
            let opened = self.order(&cx.save).start(cx);
            return cx.push(opened);
        }
        Transition::Stay.or_pop(page.is_leaving)
    }

    fn backdrop(&self) -> Option<Backdrop> {
        Some(studio::BACKDROP)
    }
}
