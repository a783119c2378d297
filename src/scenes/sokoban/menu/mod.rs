//! Sokoban's own menu: the three ways to play, and the player's packs.

mod order_form;
mod pack;

use std::rc::Rc;

use order_form::OrderForm;
pub use pack::PackPicker;
use pack::ask_to_remove;

use super::collection::Collection;
use super::draw::miniature;
use crate::kit::campaign::{Campaign, Place};
use crate::kit::{Context, Request, Scene, Transition, menu};
use crate::platform::FileFilter;
use crate::rules::fault::Fault;
use crate::rules::sokoban::GAME;
use crate::save::FileKind;
use crate::ui::layout::Cut;
use crate::ui::theme::MIST;
use crate::ui::widgets::{Button, Scroll};
use crate::words::tr;

const CARD_HEIGHT: f32 = 66.0;
/// The middle of each of these is the picture on a button.
const CAMPAIGN_GLIMPSE: &str = "sokoban:7#|7#|2#*#*2#|2#-@-2#|2#-*-2#|7#|7#";
const CAVE_GLIMPSE: &str = "sokoban:7#|3#-3#|3#-.2#|#-@$-2#|2#2-3#|7#|7#;budget=2";
const ROOM_GLIMPSE: &str = "sokoban:7#|7#|2#.$-2#|#2-@$-#|2#-#.2#|7#|7#";

#[derive(Default)]
pub struct Menu {
    scroll: Scroll,
    pack_names: Vec<String>,
    /// The revision of the saved files that `pack_names` was listed at.
    listed_at: Option<u64>,
    unreadable: Option<UnreadablePack>,
}

/// A pack that would not open. Having no list of levels, it is removed from the menu.
struct UnreadablePack {
    name: String,
    why: Fault,
}

enum Choice {
    Campaign,
    Cave,
    Room,
    Pack(String),
    Request(Request),
}

impl Scene for Menu {
    fn update(&mut self, cx: &mut Context) -> Transition {
        let revision = Some(cx.save.files_revision());
        if self.listed_at != revision {
            self.pack_names = cx.save.files(FileKind::Packs);
            self.listed_at = revision;
        }
        let campaign: Rc<dyn Campaign> = Collection::built_in();
        let mut choice = None;
        let transition = menu::page(cx, GAME, &mut self.scroll, |ui, rows, save, can_continue| {
            let progress = campaign.progress(campaign.levels(), save).in_words();
            let modes = [
                (Choice::Campaign, tr!("sokoban.campaign"), progress.as_str(), CAMPAIGN_GLIMPSE),
                (Choice::Cave, tr!("sokoban.caves"), tr!("sokoban.caves.detail"), CAVE_GLIMPSE),
                (Choice::Room, tr!("sokoban.rooms"), tr!("sokoban.rooms.detail"), ROOM_GLIMPSE),
            ];
            for (mode, label, detail, glimpse) in modes {
                let takes_enter = matches!(mode, Choice::Campaign) && !can_continue;
                let button = Button::new(label).detail(detail).takes_enter(takes_enter);
                if ui.picture_button(rows.of_height(CARD_HEIGHT), button, MIST, |canvas, window| {
                    miniature::draw_glimpse(canvas, window, glimpse)
                }) {
                    choice = Some(mode);
                }
            }
            rows.heading(ui, tr!("sokoban.your-levels"));
            for name in &self.pack_names {
                if ui.button(rows.normal(), Button::new(name).icon("icon.grid").listed()) {
                    choice = Some(Choice::Pack(name.clone()));
                }
            }
            let row = rows.normal();
            if ui.button(row.column(0, 2), Button::new(tr!("sokoban.import")).icon("icon.folder")) {
                choice = Some(Choice::Request(Request::Pick(FileFilter::Anything)));
            }
            if ui.button(row.column(1, 2), Button::new(tr!("paste")).icon("icon.paste")) {
                choice = Some(Choice::Request(Request::Paste));
            }
        });
        self.unreadable.take_if(|pack| ask_to_remove(cx, &pack.name, Some(&pack.why)).is_some());
        match choice {
            None => transition,
            Some(Choice::Campaign) => Transition::Push(Place::first_unwon(campaign, &cx.save).picker()),
            Some(Choice::Cave) => Transition::push(OrderForm::cave()),
            Some(Choice::Room) => Transition::push(OrderForm::room()),
            Some(Choice::Pack(name)) => match Collection::load(&cx.save, &name) {
                Ok(pack) => Transition::Push(Place::first_unwon(pack, &cx.save).picker()),
                Err(why) => {
                    self.unreadable = Some(UnreadablePack { name, why });
                    Transition::Stay
                }
            },
            Some(Choice::Request(request)) => {
                cx.requests.push(request);
                Transition::Stay
            }
        }
    }
}
