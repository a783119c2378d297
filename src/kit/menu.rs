//! What every game's menu has.

use super::reading::Reading;
use super::{Context, Transition, game};
use crate::rules::game::Game;
use crate::save::{Save, Unfinished};
use crate::ui::Ui;
use crate::ui::widgets::{Button, Rows, Scroll};
use crate::words::tr;

pub fn continue_button(game: &Unfinished) -> Button<'_> {
    Button::new(tr!("continue")).icon("icon.play").detail(&game.title).primary()
}

pub fn resume(cx: &mut Context, link: &str) -> Transition {
    let opened = cx.open_link(link);
    cx.push(opened)
}

/// A game's own menu: `content` between the Continue and Help that they all have.
/// It is told whether there is a Continue, which then takes Enter.
pub fn page(
    cx: &mut Context,
    game: Game,
    scroll: &mut Scroll,
    content: impl FnOnce(&mut Ui, &mut Rows, &mut Save, bool),
) -> Transition {
    let mut resumed = None;
    let mut wants_help = false;
    let is_leaving = cx.ui.page(game::name(game), scroll, |ui, rows| {
        let latest = cx.save.all_unfinished().into_iter().find(|latest| latest.game() == Some(game));
        let can_continue = latest.is_some();
        if let Some(latest) = latest {
            resumed = ui.button(rows.tall(), continue_button(latest)).then(|| latest.link.clone());
        }
        content(ui, rows, &mut cx.save, can_continue);
        wants_help = ui.button(rows.normal(), Button::new(tr!("help")).icon("icon.help"));
    });
    match resumed {
        Some(link) => resume(cx, &link),
        None if wants_help => Transition::push(Reading::help(cx, game)),
        None => Transition::Stay.or_pop(is_leaving),
    }
}
