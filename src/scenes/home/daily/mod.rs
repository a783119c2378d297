//! One day's featured puzzle and its extras, beside that day's leaf of the almanac.

mod almanac;
mod calendar;
#[cfg(test)]
mod tests;

use super::records::Records;
use crate::kit::daily::{self, Status};
use crate::kit::game::{self, GameModule, Generator};
use crate::kit::play::stars_in_text;
use crate::kit::{Context, Scene, Transition};
use crate::rules::day::Day;
use crate::rules::game::Game;
use crate::save::Save;
use crate::ui::Ui;
use crate::ui::layout::{Cut, Rect, Vec2, vec2};
use crate::ui::text::Style;
use crate::ui::theme::*;
use crate::ui::widgets::{BlankButton, Button, Tile, TileGrid, draw_stars, place_in_row};
use crate::words::tr;
use calendar::Calendar;

const TOOL_HEIGHT: f32 = 36.0;
const FEATURED_HEIGHT: f32 = 60.0;
const LARGEST_LANDSCAPE: Vec2 = vec2(430.0, 300.0);
const LEAF_SHARE: f32 = 0.48;
const STARS_WIDTH: f32 = 36.0;

#[derive(Default)]
pub struct Dailies {
    /// With none it shows today, and turns over at midnight.
    day: Option<Day>,
    check: Option<Check>,
    /// The revision of the save that was last searched for a board to check.
    searched_at: Option<u64>,
}

/// A day's puzzle, being made to see whether a board that the player has played was it.
struct Check {
    day: Day,
    generator: Generator,
}

struct Layout {
    leaf: Rect,
    /// The featured puzzle, over the extras.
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
        Self { day: Some(day), ..Self::default() }
    }

    /// Returns the pages that lead to a day's puzzle. Today's is usually opened from the first.
    pub fn way_back(day: Day) -> Vec<Box<dyn Scene>> {
        vec![Box::new(Self::default()), Box::new(Calendar::at(day)), Box::new(Self::of(day))]
    }

    fn recognise_played_boards(&mut self, cx: &mut Context) {
        if self.check.is_none() && self.searched_at != Some(cx.save.revision()) {
            self.searched_at = Some(cx.save.revision());
            self.check = cx.daily_games().into_iter().find_map(|game| {
                let day = daily::day_played_unawares(cx, game)?;
                Some(Check { day, generator: daily::generator(cx, day, game)? })
            });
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
        let games = daily::games(cx, day);
        let statuses: Vec<_> = games.iter().map(|&game| Status::of(&cx.save, day, game)).collect();
        let details: Vec<_> = statuses.iter().map(|&status| extra_detail(status)).collect();
        let extras: Vec<_> =
            (1..games.len()).map(|at| extra_tile(cx.module(games[at]), &details[at])).collect();
        let layout = Layout::new(&cx.ui, area, &extras);

        let note = if day == cx.today && would_mend_streak(&cx.save, day.previous(), day) {
            tr!("daily.mend-yesterday").into()
        } else {
            daily::streak_in_words(&cx.save, day, cx.today)
        };
        almanac::draw_leaf(&mut cx.ui.canvas, layout.leaf, day, &note, cx.save.is_day_kept(day));
        cx.ui.status += &format!(". {day}. {note}");

        for tray in [layout.cards, layout.tools] {
            cx.ui.canvas.slab(tray.inset(-RAIL), PLAQUE);
        }
        for (&game, &status) in games.iter().zip(&statuses) {
            cx.ui.status += &format!(". {}: {}", game::name(game), status_in_words(game, status));
        }
        let mut cards = layout.cards;
        let featured = cx.module(games[0]);
        let wants_featured = show_featured(&mut cx.ui, cards.cut_top(FEATURED_HEIGHT), featured, statuses[0]);
        let extra = cx.ui.tiles(cards, &extras).map(|index| games[index + 1]);
        let chosen = wants_featured.then_some(featured.game).or(extra);
        let transition = self.show_tools(cx, layout.tools, day);
        let Some(game) = chosen else { return transition.or_pop(is_leaving) };
        let opened = daily::open(cx, day, game);
        cx.push(opened)
    }
}

impl Layout {
    fn new(ui: &Ui, mut area: Rect, extras: &[Tile]) -> Self {
        let cards_height = |width| FEATURED_HEIGHT + GAP + TileGrid::new(ui.screen, width, extras).height();
        let tool_height = TOOL_HEIGHT.max(ui.screen.finger);
        if ui.screen.is_portrait() {
            area = area.no_wider_than(COLUMN_WIDTH);
            let tools = area.cut_bottom(tool_height);
            let cards = area.cut_bottom(cards_height(area.w));
            area.h -= RAIL;
            return Self { leaf: area, cards, tools };
        }
        area = area.middle(area.size().min(LARGEST_LANDSCAPE));
        let mut leaf = area.cut_left((area.w * LEAF_SHARE).floor());
        area.cut_left(0.0);
        let tools = leaf.cut_bottom(tool_height);
        Self { leaf, cards: area.middle(vec2(area.w, cards_height(area.w).min(area.h))), tools }
    }
}

/// Returns whether catching up on a missed day would join it to a streak that ran until then.
fn would_mend_streak(save: &Save, day: Day, today: Day) -> bool {
    save.can_mend(day, today) && save.is_day_kept(day.previous())
}

fn status_in_words(game: Game, status: Status) -> String {
    match status {
        Status::Untouched => tr!("daily.open").into(),
        Status::Begun => tr!("daily.begun").into(),
        Status::Won(result) => daily::result_in_words(game, result),
    }
}

fn extra_detail(status: Status) -> String {
    match status {
        Status::Untouched => tr!("daily.extra").into(),
        Status::Begun => tr!("daily.begun").into(),
        Status::Won(result) => stars_in_text(result.stars()),
    }
}

fn extra_tile<'a>(module: &GameModule, detail: &'a str) -> Tile<'a> {
    let miniature = module.miniature;
    Tile::new(game::name(module.game), move |canvas, window| miniature(canvas, window, 0.0)).detail(detail)
}

/// It is the one thing to press until it is won. Returns whether it was pressed.
fn show_featured(ui: &mut Ui, rect: Rect, module: &GameModule, status: Status) -> bool {
    let name = game::name(module.game);
    let (button, ink, accent) = match status {
        Status::Won(_) => (Button::new(name).finish(CARD), INK, LACQUER),
        _ => (Button::new(name).primary(), PAPER, GOLD),
    };
    let BlankButton { fired, face } = ui.blank_button(rect, &button);

    let canvas = &mut ui.canvas;
    let mut inside = face.inset(3.0);
    let window = inside.cut_left(inside.h);
    canvas.fill(window, INK);
    canvas.clipped(window, |canvas| (module.miniature)(canvas, window, 0.0));
    canvas.outline(window, 1.0, INK);

    let words = inside.middle(vec2(inside.w - GAP, 3.0 * LINE));
    let line = |index: f32| Rect { y: words.y + index * LINE, h: LINE, ..words };
    let mut heading = line(1.0);
    let corner = heading.cut_right(STARS_WIDTH).center();
    canvas.label(tr!("daily.featured"), line(0.0), Style::LEFT.color(accent));
    canvas.label(name, heading, Style::LEFT.color(ink));
    canvas.label(&status_in_words(module.game, status), line(2.0), Style::LEFT.color(accent));
    match status {
        Status::Won(result) => draw_stars(canvas, corner, result.stars(), 1.0),
        _ => canvas.sprite_at("icon.play", corner, 1.0),
    }
    fired
}
