//! The welcome screen.

use super::daily::Dailies;
use super::settings::Settings;
use super::unfinished;
use crate::kit::game::{self, GameModule};
use crate::kit::{Context, Request, Scene, Transition, menu};
use crate::platform::{FileFilter, IS_WEB};
use crate::save::Unfinished;
use crate::ui::Ui;
use crate::ui::atlas::Sprite;
use crate::ui::layout::{Cut, Rect, vec2};
use crate::ui::text::Style;
use crate::ui::theme::*;
use crate::ui::widgets::{Answer, BlankButton, Button, place_in_row};
use crate::words::tr;

const LARGEST_CARD: f32 = 150.0;
const ROW: f32 = 38.0;

#[derive(Default)]
pub struct Title {
    is_open_dialog_shown: bool,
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
        let ui = &mut cx.ui;
        tr!("menu.status").clone_into(&mut ui.status);

        let latest = cx.save.all_unfinished().first().copied().cloned();
        let layout = Layout::new(ui, cx.games.len(), latest.as_ref());
        let logo = Sprite::named("title.logo");
        ui.canvas.sprite(logo, ui.screen.fit(logo.size(), layout.logo));

        let mut transition = Transition::Stay;
        if let Some(latest) =
            latest.filter(|latest| cx.ui.button(layout.resume, menu::continue_button(latest)))
        {
            transition = menu::resume(cx, &latest.link);
        }
        for (module, &rect) in cx.games.iter().zip(&layout.cards) {
            if Self::card(&mut cx.ui, module, rect) {
                transition = Transition::Push((module.menu)(cx));
            }
        }
        let buttons: Vec<_> = Tool::ALL.iter().map(|tool| tool.button()).collect();
        for (index, tool) in Tool::ALL.iter().enumerate() {
            if cx.ui.button(place_in_row(layout.tools, &buttons, index), tool.button()) {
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
}

impl Title {
    fn card(ui: &mut Ui, module: &GameModule, rect: Rect) -> bool {
        let BlankButton { fired, face } = ui.blank_button(rect, &Button::new(game::name(module.game)));
        let mut window = face.inset(3.0);
        ui.canvas.label(game::name(module.game), window.cut_bottom(LINE - 2.0), Style::CENTER);
        ui.canvas.fill(window, INK);
        let seconds = ui.motion.ambient_seconds();
        ui.canvas.clipped(window, |canvas| (module.miniature)(canvas, window, seconds));
        fired
    }

    fn ask_what_to_open(&mut self, cx: &mut Context) -> Transition {
        let buttons = [
            Button::new(tr!("paste")).icon("icon.paste"),
            Button::new(tr!("menu.choose-file")).icon("icon.file"),
            Button::new(tr!("unfinished")).icon("icon.play").enabled(!cx.save.all_unfinished().is_empty()),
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

struct Layout {
    logo: Rect,
    cards: Vec<Rect>,
    resume: Rect,
    tools: Rect,
}

impl Layout {
    fn new(ui: &Ui, count: usize, latest: Option<&Unfinished>) -> Self {
        let can_resume = latest.is_some();
        let screen = ui.safe_area().inset(GAP);
        let is_portrait = ui.screen.is_portrait();
        let columns = if is_portrait { 2 } else { count };
        let rows = count.div_ceil(columns);
        let logo = Sprite::named("title.logo").size().y;
        let row = ROW.max(ui.screen.finger);
        let width = screen.w.min(LARGEST_CARD * columns as f32);
        let buttons = (row + GAP) * if can_resume && is_portrait { 2.0 } else { 1.0 };
        let cards = ((width / columns as f32 + LINE) * rows as f32).min(screen.h - buttons - logo - GAP);

        let mut area = screen.middle(vec2(width, screen.h.min(buttons + cards + 3.0 * logo)));
        let mut tools = area.cut_bottom(row);
        let resume = match (can_resume, is_portrait) {
            (false, _) => Rect::default(),
            (true, true) => area.cut_bottom(row),
            (true, false) => tools.cut_left(tools.column(0, 2).w),
        };
        let cards = area.cut_bottom(cards);
        let cards = (0..count)
            .map(|index| cards.row(index / columns, rows).column(index % columns, columns))
            .collect();
        Self {
            logo: area.middle(vec2(area.w * 0.9, area.h.min((area.h * 0.8).max(logo)))),
            cards,
            resume,
            tools,
        }
    }
}
