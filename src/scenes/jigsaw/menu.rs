//! The jigsaw's menu: the three presets, and the ways to any other size or picture.

use super::art;
use super::custom::Custom;
use super::deal::{self, PRESETS, Preset};
use super::draw;
use super::picture::Picture;
use crate::kit::game::cost_in_words;
use crate::kit::{Context, Request, Scene, Transition, menu, settings};
use crate::platform::FileFilter;
use crate::rules::grid::Size;
use crate::rules::jigsaw::{GAME, Missing};
use crate::save::{Save, Switch};
use crate::ui::Ui;
use crate::ui::layout::{Cut, Rect, vec2};
use crate::ui::text::{Style, clock};
use crate::ui::theme::{GAP, LINE, MIST};
use crate::ui::widgets::{BlankButton, Button, Rows, Scroll};
use crate::words::tr;

const LAST_TILE: Switch = Switch { name: "jigsaw.last-tile", default: false };
/// The most that a card's picture may take each way, and what the card adds to that.
const PICTURE_SIDE: f32 = 60.0;
const CARD_MARGIN: f32 = 10.0;

#[derive(Default)]
pub struct Menu {
    scroll: Scroll,
}

pub fn missing(save: &Save, last_tile: Switch) -> Missing {
    if save.is_on(last_tile) { Missing::Last } else { Missing::Random }
}

/// The fewest moves and the best time at a size.
pub fn bests_in_words(save: &Save, size: Size) -> String {
    let bests = save.bests(GAME, &size.to_string());
    match bests.and_then(|bests| bests.best().zip(bests.fastest())) {
        Some((fewest, fastest)) => {
            let moves = cost_in_words(GAME, fewest.score.cost);
            let time = clock(fastest.millis as f64 / 1000.0);
            tr!("jigsaw.bests", moves = moves, time = time)
        }
        None => tr!("jigsaw.no-bests").into(),
    }
}

fn preset_card(ui: &mut Ui, rows: &mut Rows, save: &Save, preset: &Preset, takes_enter: bool) -> bool {
    let title = preset.title();
    let art = art::built_in(preset.picture);
    let side =
        art::fit(ui.screen, art.as_ref(), preset.size, Rect::new(0.0, 0.0, PICTURE_SIDE, PICTURE_SIDE)).h;
    let rect = rows.of_height(side + CARD_MARGIN);
    let BlankButton { fired, face } = ui.blank_button(rect, &Button::new(&title).takes_enter(takes_enter));
    let mut inside = face.inset(2.0);
    draw::thumbnail(&mut ui.canvas, art.as_ref(), preset.size, inside.cut_left(inside.h), 0.6);

    let line = Rect { h: LINE, ..inside.middle(vec2(inside.w - GAP, 2.0 * LINE + GAP)) };
    ui.canvas.label(&title, line, Style::LEFT);
    let bests = bests_in_words(save, preset.size);
    ui.canvas.label(&bests, line.offset(vec2(0.0, LINE + GAP)), Style::LEFT.color(MIST));
    fired
}

impl Scene for Menu {
    fn update(&mut self, cx: &mut Context) -> Transition {
        let mut chosen = None;
        let mut wants_custom = false;
        let mut wants_photo = false;
        let transition = menu::page(cx, GAME, &mut self.scroll, |ui, rows, save, can_continue| {
            for (index, preset) in PRESETS.iter().enumerate() {
                if preset_card(ui, rows, save, preset, index == 0 && !can_continue) {
                    chosen = Some(preset);
                }
            }
            wants_custom = ui.button(rows.normal(), Button::new(tr!("jigsaw.custom")).icon("icon.grid"));
            wants_photo = ui.button(rows.normal(), Button::new(tr!("jigsaw.use-photo")).icon("jigsaw.photo"));
            settings::switch(ui, rows.normal(), save, LAST_TILE);
        });
        if wants_photo {
            cx.requests.push(Request::Pick(FileFilter::Picture));
        }
        match chosen {
            Some(&Preset { size, picture, .. }) => {
                let opened = deal::start(cx, size, missing(&cx.save, LAST_TILE), &Picture::BuiltIn(picture));
                cx.push(opened)
            }
            None if wants_custom => Transition::push(Custom::default()),
            None => transition,
        }
    }
}
