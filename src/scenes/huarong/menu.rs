//! Huarong Dao's own menu, its story and its picker.

use super::{art, deal, open_built_in, proven, title};
use crate::kit::game::cost_in_words;
use crate::kit::play::{stars, tally_in_words};
use crate::kit::reading::Reading;
use crate::kit::{Context, Scene, Transition, menu, settings};
use crate::rules::huarong::GAME;
use crate::rules::huarong::generator::LENGTHS;
use crate::rules::huarong::layouts::{LAYOUTS, Layout};
use crate::rules::puzzle::Puzzle;
use crate::save::{Bests, Dial, Save};
use crate::ui::Ui;
use crate::ui::atlas::Sprite;
use crate::ui::canvas::Canvas;
use crate::ui::layout::{Cut, Rect};
use crate::ui::text::Style;
use crate::ui::theme::{GOLD, LINE, MIST, PAPER};
use crate::ui::widgets::{Button, Card, Picker, Rows, Scroll};
use crate::words::tr;

const LENGTH: Dial =
    Dial { name: "huarong.length", range: *LENGTHS.start() as i32..=*LENGTHS.end() as i32, default: 30 };

const PICTURE: &str = "huarong.red-cliffs";

#[derive(Default)]
pub struct Menu(Scroll);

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
        let transition = menu::page(cx, GAME, &mut self.0, |ui, rows, save, can_continue| {
            choice = offer(ui, rows, save, can_continue)
        });
        match choice {
            None => transition,
            Some(Choice::Play) => Transition::Push(open_built_in(cx, first_unwon(&cx.save))),
            Some(Choice::Pick) => Transition::push(Layouts(Picker::starting_at(first_unwon(&cx.save)))),
            Some(Choice::Deal) => Transition::Push(deal(cx, cx.save.dial(&LENGTH) as u32)),
            Some(Choice::Story) => {
                Transition::push(illustrated(tr!("huarong.story"), tr!("huarong.story.text")))
            }
        }
    }
}

fn offer(ui: &mut Ui, rows: &mut Rows, save: &mut Save, can_continue: bool) -> Option<Choice> {
    let mut choice = None;
    let mut button = |ui: &mut Ui, rect, button: Button, chosen| {
        if ui.button(rect, button.item(chosen as usize)) {
            choice = Some(chosen);
        }
    };
    let play = Button::new(tr!("huarong.play")).icon("icon.play").detail(title(&LAYOUTS[first_unwon(save)]));
    button(ui, rows.tall(), if can_continue { play } else { play.primary() }, Choice::Play);

    button(
        ui,
        rows.tall(),
        Button::new(tr!("huarong.layouts")).icon("icon.grid").detail(&progress(save)),
        Choice::Pick,
    );

    let in_words = |moves| cost_in_words(GAME, moves as u32);
    rows.heading(ui, tr!("huarong.random"));
    settings::dial(ui, rows.tall(), save, tr!("huarong.random.length"), &LENGTH, in_words);
    button(ui, rows.normal(), Button::new(tr!("huarong.random.deal")).icon("icon.dice"), Choice::Deal);

    draw_picture(&mut ui.canvas, rows.of_height(Sprite::named(PICTURE).size().y));
    button(ui, rows.normal(), Button::new(tr!("huarong.story")).icon("icon.book"), Choice::Story);
    choice
}

fn progress(save: &Save) -> String {
    let earned = |layout| stars(bests(save, layout), Some(proven(layout.par)));
    tally_in_words(&LAYOUTS.iter().map(earned).collect::<Vec<_>>())
}

/// After the last layout.
pub fn ending(save: &Save) -> Box<dyn Scene> {
    Box::new(illustrated(
        tr!("huarong.ending"),
        &format!("{}\n* {}", tr!("huarong.ending.text"), progress(save)),
    ))
}

fn illustrated(title: &str, text: &str) -> Reading {
    Reading::new(title, text).with_picture(Sprite::named(PICTURE).size().y * 1.5, draw_picture)
}

fn draw_picture(canvas: &mut Canvas, rect: Rect) {
    let picture = Sprite::named(PICTURE);
    canvas.sprite(picture, canvas.screen.fit(picture.size(), rect));
}

fn bests<'a>(save: &'a Save, layout: &Layout) -> Option<&'a Bests> {
    save.bests(GAME, &layout.start.id().to_string())
}

/// After the hardest that has been won, or failing that from the start.
fn first_unwon(save: &Save) -> usize {
    let is_won = |layout: &Layout| bests(save, layout).is_some();
    let after =
        LAYOUTS.iter().rposition(is_won).map(|hardest| hardest + 1).filter(|&next| next < LAYOUTS.len());
    after.or_else(|| LAYOUTS.iter().position(|layout| !is_won(layout))).unwrap_or(0)
}

struct Layouts(Picker);

impl Scene for Layouts {
    fn update(&mut self, cx: &mut Context) -> Transition {
        let mut area = cx.ui.safe_area();
        let is_leaving = cx.ui.header(&mut area, tr!("huarong.layouts"));
        let card = |canvas: &mut Canvas, index, rect| card(canvas, rect, &LAYOUTS[index], &cx.save);
        let picked = self.0.show(&mut cx.ui, area, LAYOUTS.len(), card);
        picked.map_or(Transition::Stay, |index| Transition::Push(open_built_in(cx, index))).or_pop(is_leaving)
    }
}

/// The figures go beside the thumbnail, to leave the name two lines.
fn card(canvas: &mut Canvas, mut rect: Rect, layout: &Layout, save: &Save) -> Card {
    let bests = bests(save, layout);
    let best = bests.and_then(Bests::best).map_or("–".into(), |run| run.score.cost.to_string());
    rect.cut_bottom(0.0);
    let figures = rect.cut_right(rect.w * 0.36);
    let lines = [
        (tr!("huarong.par"), MIST),
        (&layout.par.to_string(), PAPER),
        (tr!("huarong.best"), MIST),
        (&best, GOLD),
    ];
    for (row, (words, color)) in lines.into_iter().enumerate() {
        let line = Rect { h: LINE, ..figures.row(row, lines.len()) };
        canvas.label(words, line, Style::CENTER.color(color));
    }
    art::draw_thumbnail(canvas, rect, &layout.start);
    Card {
        title: title(layout).into(),
        stars: Some(stars(bests, Some(proven(layout.par)))),
        ..Card::default()
    }
}
