//! Huarong Dao's own menu, and its story.

use super::campaign::suggested_place;
use super::deal;
use super::draw::{RED_CLIFFS, draw_red_cliffs};
use crate::kit::game::cost_in_words;
use crate::kit::reading::Reading;
use crate::kit::{Context, Scene, Transition, menu, settings};
use crate::rules::huarong::GAME;
use crate::rules::huarong::generator::LENGTHS;
use crate::save::{Dial, Save};
use crate::ui::Ui;
use crate::ui::atlas::Sprite;
use crate::ui::widgets::{Button, Rows, Scroll};
use crate::words::tr;

const LENGTH: Dial =
    Dial { name: "huarong.length", range: *LENGTHS.start() as i32..=*LENGTHS.end() as i32, default: 30 };

#[derive(Default)]
pub struct Menu {
    scroll: Scroll,
}

#[derive(Clone, Copy)]
enum Choice {
    Play,
    Pick,
    Deal,
    Story,
}

impl Scene for Menu {
    fn update(&mut self, cx: &mut Context) -> Transition {
        let mut choice = None;
        let transition = menu::page(cx, GAME, &mut self.scroll, |ui, rows, save, can_continue| {
            choice = show_choices(ui, rows, save, can_continue)
        });
        match choice {
            None => transition,
            Some(Choice::Play) => {
                let opened = suggested_place(&cx.save).open(cx);
                cx.push(opened)
            }
            Some(Choice::Pick) => Transition::Push(suggested_place(&cx.save).picker()),
            Some(Choice::Deal) => Transition::Push(deal(cx, cx.save.dial(&LENGTH) as u32)),
            Some(Choice::Story) => Transition::push(story()),
        }
    }
}

fn show_choices(ui: &mut Ui, rows: &mut Rows, save: &mut Save, can_continue: bool) -> Option<Choice> {
    let mut choice = None;
    let mut button = |ui: &mut Ui, rect, button: Button, chosen| {
        if ui.button(rect, button.item(chosen as usize)) {
            choice = Some(chosen);
        }
    };
    let place = suggested_place(save);
    let title = place.title();
    let progress = place.campaign.progress(place.campaign.levels(), save).in_words();
    let play = Button::new(tr!("huarong.play")).icon("icon.play").detail(&title);
    button(ui, rows.tall(), if can_continue { play } else { play.primary() }, Choice::Play);

    button(
        ui,
        rows.tall(),
        Button::new(tr!("huarong.layouts")).icon("icon.grid").detail(&progress),
        Choice::Pick,
    );

    let in_words = |moves| cost_in_words(GAME, moves as u32);
    rows.heading(ui, tr!("huarong.random"));
    settings::dial(ui, rows.tall(), save, tr!("huarong.random.length"), &LENGTH, in_words);
    button(ui, rows.normal(), Button::new(tr!("huarong.random.deal")).icon("icon.dice"), Choice::Deal);

    draw_red_cliffs(&mut ui.canvas, rows.of_height(Sprite::named(RED_CLIFFS).size().y));
    button(ui, rows.normal(), Button::new(tr!("huarong.story")).icon("icon.book"), Choice::Story);
    choice
}

fn story() -> Reading {
    let page = Reading::new(tr!("huarong.story"), tr!("huarong.story.text"));
    page.with_picture(Sprite::named(RED_CLIFFS).size().y * 1.5, draw_red_cliffs)
}
