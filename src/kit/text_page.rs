//! A page of text: help, a story, the facts of a level.

use super::game::{Draw, GameModule};
use super::{Context, Scene, Transition, game, legend};
use crate::rules::game::Game;
use crate::ui::canvas::Canvas;
use crate::ui::keymap::Action;
use crate::ui::layout::{Cut, Rect};
use crate::ui::text::Style;
use crate::ui::theme::INK;
use crate::ui::widgets::Scroll;
use crate::words::tr;

/// About eighty letters to a line.
const WIDEST_SHEET: f32 = 480.0;

struct Illustration {
    height: f32,
    draw: Draw,
}

pub struct TextPage {
    title: String,
    /// A paragraph a line; one that starts with `* ` is a heading.
    text: String,
    picture: Option<Illustration>,
    /// The game whose help it is.
    legend: Option<&'static GameModule>,
    scroll: Scroll,
}

impl TextPage {
    pub fn new(title: impl Into<String>, text: impl Into<String>) -> Self {
        Self {
            title: title.into(),
            text: text.into(),
            picture: None,
            legend: None,
            scroll: Scroll::default(),
        }
    }

    pub fn with_picture(self, height: f32, draw: impl Fn(&mut Canvas, Rect) + 'static) -> Self {
        Self { picture: Some(Illustration { height, draw: Box::new(draw) }), ..self }
    }

    pub fn help(cx: &Context, game: Game) -> Self {
        let shared = cx.module(game).shared_help.map_or("", |key| tr!(key));
        let text = [game::words(game, "help"), shared, tr!("help.everywhere")].join("\n");
        Self { legend: Some(cx.module(game)), ..Self::new(tr!("help.title", game = game::name(game)), text) }
    }
}

impl Scene for TextPage {
    fn update(&mut self, cx: &mut Context) -> Transition {
        let mut area = cx.ui.safe_area();
        let is_leaving = cx.ui.header(&mut area, &self.title);
        cx.ui.wide_sheet(area.no_wider_than(WIDEST_SHEET), &mut self.scroll, &mut |ui, rows| {
            if let Some(module) = self.legend {
                legend::show(ui, rows, module);
            }
            if let Some(Illustration { height, draw }) = &self.picture {
                draw(&mut ui.canvas, rows.of_height(*height));
            }
            for line in self.text.lines().filter(|line| !line.is_empty()) {
                match line.strip_prefix("* ") {
                    Some(heading) => rows.heading(ui, heading),
                    None => rows.paragraph(ui, line, Style::LEFT.color(INK)),
                }
            }
        });
        Transition::Stay.or_pop(is_leaving || cx.ui.action(Action::Confirm))
    }
}
