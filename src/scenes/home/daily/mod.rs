//! One day's puzzles, beside that day's leaf of the almanac.

mod almanac;
mod calendar;
#[cfg(test)]
mod tests;

use super::records::Records;
use crate::kit::daily::{self, Status};
use crate::kit::game::{self, GameModule, Generator};
use crate::kit::{Context, Scene, Transition};
use crate::rules::day::Day;
use crate::rules::game::Game;
use crate::ui::Ui;
use crate::ui::layout::{Cut, Rect, Vec2, vec2};
use crate::ui::text::Style;
use crate::ui::theme::*;
use crate::ui::widgets::{BlankButton, Button, draw_stars, place_in_row};
use crate::words::tr;
use calendar::Calendar;

const TOOL_HEIGHT: f32 = 36.0;
const TALLEST_CARD: f32 = 64.0;
/// Of a portrait's height, what the cards may take.
const CARDS_SHARE: f32 = 0.6;
const LARGEST_LANDSCAPE: Vec2 = vec2(430.0, 300.0);
const LEAF_SHARE: f32 = 0.48;
const STARS_WIDTH: f32 = 36.0;
/// From a card's top edge to the middle of the ribbon that hangs over it.
const BOOKMARK_DROP: f32 = 7.0;
const BLUE: Color = Color::of('b');

#[derive(Default)]
pub struct Dailies {
    /// With none it shows today, and turns over at midnight.
    day: Option<Day>,
    check: Option<Check>,
}

/// Today's puzzle, being made to see whether a board that the player has played was it.
struct Check {
    day: Day,
    generator: Generator,
}

struct Layout {
    leaf: Rect,
    cards: Rect,
    tools: Rect,
}

#[derive(Clone, Copy)]
enum Tool {
    Calendar,
    Records,
    Share,
}

impl Dailies {
    fn of(day: Day) -> Self {
        Self { day: Some(day), check: None }
    }

    fn recognise_played_boards(&mut self, cx: &mut Context) {
        if self.check.is_none() {
            let game = cx.daily_games().into_iter().find(|&game| daily::may_be_played_unawares(cx, game));
            let generator = game.and_then(|game| daily::generator(cx, cx.today, game));
            self.check = generator.map(|generator| Check { day: cx.today, generator });
        }
        if let Some(Check { day, generator }) = &mut self.check
            && let Some(link) = cx.ui.work(generator.as_mut())
        {
            daily::keep(cx, *day, &link);
            self.check = None;
        }
    }

    fn show_tools(&self, cx: &mut Context, row: Rect, day: Day) -> Transition {
        // A past day lies over the calendar, which Back returns to.
        let tools: &[Tool] =
            if self.day.is_some() { &[Tool::Share] } else { &[Tool::Calendar, Tool::Records, Tool::Share] };
        let has_result = Game::ALL.into_iter().any(|game| Status::of(&cx.save, day, game).result().is_some());
        let button = |tool: &Tool| match tool {
            Tool::Calendar => Button::new(tr!("calendar")).icon("icon.daily"),
            Tool::Records => Button::new(tr!("records")).icon("icon.seal"),
            Tool::Share => Button::new(tr!("daily.share")).icon("icon.share").enabled(has_result),
        };
        let buttons: Vec<_> = tools.iter().map(|tool| button(tool).stacked()).collect();
        let mut transition = Transition::Stay;
        for (index, tool) in tools.iter().enumerate() {
            if cx.ui.button(place_in_row(row, &buttons, index), buttons[index].clone()) {
                match tool {
                    Tool::Calendar => transition = Transition::push(Calendar::at(day)),
                    Tool::Records => transition = Transition::push(Records::open(cx)),
                    Tool::Share => cx.share(daily::report(cx, day)),
                }
            }
        }
        transition
    }
}

impl Scene for Dailies {
    fn update(&mut self, cx: &mut Context) -> Transition {
        self.recognise_played_boards(cx);
        let day = self.day.unwrap_or(cx.today);
        let mut area = cx.ui.safe_area();
        let is_leaving = cx.ui.header(&mut area, tr!("daily.title"));
        let games = cx.daily_games();
        let layout = Layout::new(&cx.ui, area, games.len());

        let note = match cx.save.streak(day) {
            _ if day < cx.today && !cx.save.is_day_kept(day) => tr!("daily.past").into(),
            0 => tr!("daily.no-streak").into(),
            1 => tr!("daily.first-day").into(),
            streak => tr!("daily.streak", streak = streak),
        };
        almanac::draw_leaf(&mut cx.ui.canvas, layout.leaf, day, &note, cx.save.is_day_kept(day));
        cx.ui.status += &format!(". {day}. {note}");

        for tray in [layout.cards, layout.tools] {
            cx.ui.canvas.slab(tray.inset(-RAIL), PLAQUE);
        }
        let mut chosen = None;
        for (index, &game) in games.iter().enumerate() {
 let module = cx.module(game);
            let status = Status::of(&cx.save, day, module.game);
            if show_card(&mut cx.ui, layout.cards.row(index, games.len()), module, status) {
                chosen = Some(module.game);
            }
        }
        let transition = self.show_tools(cx, layout.tools, day);
        let Some(game) = chosen else { return transition.or_pop(is_leaving) };
        let opened = daily::open(cx, day, game);
        cx.push(opened)
    }
}

impl Layout {
    fn new(ui: &Ui, mut area: Rect, games: usize) -> Self {
        let tool_height = TOOL_HEIGHT.max(ui.screen.finger);
        if ui.screen.is_portrait() {
            area = area.no_wider_than(COLUMN_WIDTH);
            let tools = area.cut_bottom(tool_height);
            let cards =
                area.cut_bottom((area.h * CARDS_SHARE).min(games as f32 * (TALLEST_CARD + GAP)).floor());
            area.h -= RAIL;
            return Self { leaf: area, cards, tools };
        }
        area = area.middle(area.size().min(LARGEST_LANDSCAPE));
        let mut leaf = area.cut_left((area.w * LEAF_SHARE).floor());
        area.cut_left(0.0);
        let tools = leaf.cut_bottom(tool_height);
        Self { leaf, cards: area, tools }
    }
}

/// Whether it was pressed.
fn show_card(ui: &mut Ui, rect: Rect, module: &GameModule, status: Status) -> bool {
    let name = game::name(module.game);
    let BlankButton { fired, face } = ui.blank_button(rect, &Button::new(name).finish(CARD));
    let (detail, color) = match status {
        Status::Untouched => (tr!("daily.open").into(), WALNUT),
        Status::Begun => (tr!("daily.begun").into(), BLUE),
        Status::Won(result) => (daily::result_in_words(module.game, result), LACQUER),
    };
    ui.status += &format!(". {name}: {detail}");

    let canvas = &mut ui.canvas;
    let mut inside = face.inset(3.0);
    let window = inside.cut_left(inside.h);
    canvas.fill(window, INK);
    canvas.clipped(window, |canvas| (module.miniature)(canvas, window, 0.0));
    canvas.outline(window, 1.0, INK);

    let words = inside.middle(vec2(inside.w - GAP, 2.0 * LINE));
    let mut heading = Rect { h: LINE, ..words };
    let corner = heading.cut_right(STARS_WIDTH);
    canvas.label(name, heading, Style::LEFT.color(INK));
    canvas.label(&detail, Rect { y: words.y + LINE, h: LINE, ..words }, Style::LEFT.color(color));
    match status {
        Status::Begun => {
            canvas.sprite_at("almanac.bookmark", vec2(corner.center().x, rect.y + BOOKMARK_DROP), 1.0)
        }
        _ => draw_stars(canvas, corner.center(), status.result().map_or(0, |result| result.stars()), 1.0),
    }
    fired
}
