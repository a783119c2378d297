//! The welcome screen.

mod town;

use super::daily::Dailies;
use super::settings::Settings;
use super::unfinished;
use crate::kit::{Context, Request, Scene, Transition, game, menu, playthrough};
use crate::platform::{FileFilter, IS_WEB};
use crate::rules::game::Game;
use crate::ui::layout::{Cut, Rect, Screen, vec2};
use crate::ui::theme::GAP;
use crate::ui::widgets::{Answer, Button, place_in_row};
use crate::words::tr;
use town::Town;

const ROW: f32 = 38.0;
const WIDEST_ROW: f32 = 270.0;
const RESUME_WIDTH: f32 = 160.0;
/// The most that Continue takes of a row that it shares.
const RESUME_SHARE: f32 = 0.38;

#[derive(Default)]
pub struct Title {
    is_open_dialog_shown: bool,
    /// The game whose menu is open over the title.
    entered: Option<Game>,
}

#[derive(Clone, Copy)]
enum Tool {
    Daily,
    Open,
    Settings,
    Quit,
}

impl Tool {
    /// A page cannot quit.
    const ALL: &[Tool] = if IS_WEB {
        &[Tool::Daily, Tool::Open, Tool::Settings]
    } else {
        &[Tool::Daily, Tool::Open, Tool::Settings, Tool::Quit]
    };

    fn button(self) -> Button<'static> {
        let button = match self {
            Tool::Daily => Button::new(tr!("daily")).icon("icon.daily"),
            Tool::Open => Button::new(tr!("open")).icon("icon.folder"),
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
        let town = Town::new(ui.screen, view, cx.games.len());
        let seconds = ui.motion.ambient_seconds();
        town.draw(&mut ui.canvas, cx.games, seconds);

        let mut transition = Transition::Stay;
        if let Some((latest, rect)) = latest.zip(resume)
            && cx.ui.button(rect, menu::continue_button(&latest_title))
        {
            transition = playthrough::resume(cx, latest);
        }
        for (module, area) in cx.games.iter().zip(town.areas()) {
            if cx.ui.signed_area(area, game::name(module.game)) {
                self.entered = Some(module.game);
                transition = Transition::Push((module.menu)(cx));
            }
        }
        let buttons: Vec<_> = Tool::ALL.iter().map(|tool| tool.button()).collect();
        for (index, tool) in Tool::ALL.iter().enumerate() {
            if cx.ui.button(place_in_row(tools, &buttons, index), tool.button()) {
                match tool {
                    Tool::Daily => transition = Transition::push(Dailies::default()),
                    Tool::Open => self.is_open_dialog_shown = true,
                    Tool::Settings => transition = Transition::push(Settings::default()),
                    Tool::Quit => cx.requests.push(Request::Quit),
                }
            }
        }
        if self.is_open_dialog_shown { self.ask_what_to_open(cx) } else { transition }
    }

    fn game(&self) -> Option<Game> {
        self.entered
    }
}

impl Title {
    fn ask_what_to_open(&mut self, cx: &mut Context) -> Transition {
        let buttons = [
            Button::new(tr!("paste")).icon("icon.paste"),
            Button::new(tr!("menu.choose-file")).icon("icon.file"),
            Button::new(tr!("unfinished")).icon("icon.play").enabled(!cx.save.unfinished().is_empty()),
        ];
        let answer = cx.ui.dialog(tr!("menu.open-what"), &buttons, tr!("close"));
        self.is_open_dialog_shown = answer.is_none();
        match answer {
            Some(Answer::Button(0)) => cx.requests.push(Request::Paste),
            Some(Answer::Button(1)) => cx.requests.push(Request::Pick(FileFilter::Anything)),
            Some(Answer::Button(_)) => return Transition::push(unfinished::List::default()),
            Some(Answer::Dismissed) | None => {}
        }
        Transition::Stay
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
