//! The welcome screen.

mod draw;
mod growth;
mod layout;
mod life;
#[cfg(test)]
mod tests;
mod town;
mod visit;

use super::daily::Dailies;
use super::records::Records;
use super::settings::Settings;
use crate::kit::{Context, Request, Scene, Transition, game, menu, playthrough};
use crate::platform::IS_WEB;
use crate::rules::game::Game;
use crate::ui::layout::{Cut, Rect, Screen, vec2};
use crate::ui::theme::{GAP, LINE};
use crate::ui::widgets::{Button, place_in_row};
use crate::words::tr;
pub(super) use growth::Growth;
use layout::Layout;
use town::{Sight, Town};
use visit::Visit;

const ROW: f32 = 38.0;
const WIDEST_ROW: f32 = 270.0;
const NOTICE_HEIGHT: f32 = 3.0 * LINE + 2.0 * GAP;
/// In a narrower row Quit gives way, since a window can be closed without it.
const ROW_FOR_FIVE: f32 = 240.0;
const RESUME_WIDTH: f32 = 160.0;
/// The most that Continue takes of a row that it shares.
const RESUME_SHARE: f32 = 0.38;

#[derive(Default)]
pub struct Title {
    town: Town,
    /// What the notice on show is about.
    subject: Option<Sight>,
    /// The game whose menu is open over the title.
    entered: Option<Game>,
}

#[derive(Clone, Copy)]
enum Tool {
    Daily,
    Town,
    Records,
    Settings,
    Quit,
}

impl Tool {
    const ALL: [Tool; 5] = [Tool::Daily, Tool::Town, Tool::Records, Tool::Settings, Tool::Quit];

    /// A page cannot quit, and a town that has not begun to grow is not worth a visit.
    fn is_offered(self, growth: &Growth, row: Rect) -> bool {
        match self {
            Tool::Quit => !IS_WEB && (row.w >= ROW_FOR_FIVE || !Tool::Town.is_offered(growth, row)),
            Tool::Town => growth.stars > 0 || !growth.earned.is_empty(),
            Tool::Daily | Tool::Records | Tool::Settings => true,
        }
    }

    fn button(self) -> Button<'static> {
        let button = match self {
            Tool::Daily => Button::new(tr!("daily")).icon("icon.daily"),
            Tool::Town => Button::new(tr!("town")).icon("icon.eye"),
            Tool::Records => Button::new(tr!("records")).icon("icon.seal"),
            Tool::Settings => Button::new(tr!("settings")).icon("icon.settings"),
            Tool::Quit => Button::new(tr!("quit")).icon("icon.quit"),
        };
        button.stacked()
    }
}

impl Scene for Title {
    fn update(&mut self, cx: &mut Context) -> Transition {
        self.entered = None;
        let latest = cx.save.unfinished().first().copied().cloned();
        let latest_title = latest.as_ref().map(|latest| playthrough::title(cx, latest)).unwrap_or_default();
        let ui = &mut cx.ui;
        tr!("menu.status").clone_into(&mut ui.status);

        let mut view = ui.safe_area();
        let mut tools = view.cut_bottom(ROW.max(ui.screen.finger));
        tools = tools.no_wider_than(WIDEST_ROW);
        let resume = latest.as_ref().map(|_| place_resume(ui.screen, &mut view, &mut tools));
        let layout = self.show_town(cx, view);

        let mut transition = Transition::Stay;
        if let Some((latest, rect)) = latest.zip(resume)
            && cx.ui.button(rect, menu::continue_button(&latest_title))
        {
            transition = playthrough::resume(cx, latest);
        }
        for (module, area) in cx.games.iter().zip(layout.areas()) {
            if cx.ui.signed_area(area, game::name(module.game)) {
                self.entered = Some(module.game);
                transition = Transition::Push((module.menu)(cx));
            }
        }
        let offered: Vec<_> =
            Tool::ALL.into_iter().filter(|tool| tool.is_offered(&self.town.growth, tools)).collect();
        let buttons: Vec<_> = offered.iter().map(|tool| tool.button()).collect();
        for (index, tool) in offered.iter().enumerate() {
            if cx.ui.button(place_in_row(tools, &buttons, index), tool.button()) {
                match tool {
                    Tool::Daily => transition = Transition::push(Dailies::default()),
                    Tool::Town => transition = Transition::push(Visit::default()),
                    Tool::Records => transition = Transition::push(Records::open(cx)),
                    Tool::Settings => transition = Transition::push(Settings::default()),
                    Tool::Quit => cx.requests.push(Request::Quit),
                }
            }
        }
        transition
    }

    fn game(&self) -> Option<Game> {
        self.entered
    }
}

impl Title {
    /// Draws the town, and tells of what is new or tapped.
    fn show_town(&mut self, cx: &mut Context, view: Rect) -> Layout {
        // News waits for a pass that is seen, since a reload or a link only goes through the title.
        if !cx.ui.canvas.is_discarded
            && let Some(news) = self.town.refresh(cx)
        {
            cx.ui.notify(news);
            self.subject = self.town.newcomer();
        }
        let layout = self.town.show(cx, view);
        let ui = &mut cx.ui;
        if let Some(sight) = self.town.pressed(ui, &layout, view) {
            ui.end_notices();
            ui.notify(self.town.words_for(sight));
            self.subject = Some(sight);
        }
        // A notice keeps clear of what it is about.
        let subject = self.subject.and_then(|sight| self.town.rect_of(sight, &layout));
        let is_high = subject.is_some_and(|rect| rect.y < view.y + 2.0 * NOTICE_HEIGHT);
        ui.place_notices(if is_high { Rect { y: layout.quays[0].y, ..view } } else { view });
        layout
    }
}

/// Continue goes over the tools, or in landscape beside them.
fn place_resume(screen: Screen, view: &mut Rect, tools: &mut Rect) -> Rect {
    if screen.is_portrait() {
        return view.cut_bottom(tools.h).middle(tools.size());
    }
    *tools = tools.middle(vec2(view.w.min(tools.w + GAP + RESUME_WIDTH), tools.h));
    tools.cut_left(RESUME_WIDTH.min(tools.w * RESUME_SHARE))
}
