//! The workshop: the way to the editor, the packs that are kept, and the ways to bring in more.

use super::pack::ask_to_remove;
use crate::kit::campaign::Place;
use crate::kit::editor::{Bench, show_doors};
use crate::kit::{Context, Opened, Request, Scene, Transition};
use crate::platform::FileFilter;
use crate::rules::fault::Fault;
use crate::save::FileKind;
use crate::scenes::sokoban::collection::Collection;
use crate::scenes::sokoban::editor::SokobanBench;
use crate::scenes::sokoban::loading::{Outcome, PackReading, from_first_unwon};
use crate::scenes::sokoban::solutions;
use crate::ui::layout::Cut;
use crate::ui::motion::Backdrop;
use crate::ui::text::Style;
use crate::ui::widgets::{Button, Scroll};
use crate::words::tr;

#[derive(Default)]
pub struct Workshop {
    scroll: Scroll,
    pack_names: Vec<String>,
    /// The revision of the saved files that `pack_names` was listed at.
    listed_at: Option<u64>,
}

/// A pack that would not open. Having no list of levels, it is removed from here.
struct UnreadablePack {
    name: String,
    why: Fault,
}

impl Scene for UnreadablePack {
    fn update(&mut self, cx: &mut Context) -> Transition {
        Transition::Stay.or_pop(ask_to_remove(cx, &self.name, Some(&self.why)).is_some())
    }
}

fn open_pack(cx: &mut Context, name: String) -> Opened {
    let reading = PackReading::of_kept(&cx.save, &name);
    let show = move |cx: &mut Context, pack: Outcome| match pack {
        Ok(pack) => {
            let first = Place::new(Collection::saved(pack, name.clone()), 0);
            from_first_unwon(cx, first, |_, place| Ok(place.picker()))
        }
        Err(why) => Ok(Box::new(UnreadablePack { name: name.clone(), why }) as _),
    };
    reading.then(cx, Box::new(show))
}

impl Scene for Workshop {
    fn update(&mut self, cx: &mut Context) -> Transition {
        let revision = Some(cx.save.files_revision());
        if self.listed_at != revision {
            self.pack_names = cx.save.files(FileKind::Packs);
            self.listed_at = revision;
        }
        let extra_rooms = Collection::extra_rooms();
        let mut wants_extra_rooms = false;
        let mut wants_export = false;
        let mut chosen = None;
        let mut opened = None;
        let is_leaving = cx.ui.page(tr!("sokoban.workshop"), &mut self.scroll, |ui, rows| {
            opened = show_doors::<SokobanBench>(ui, rows, &cx.save);
            rows.heading(ui, tr!("sokoban.packs"));
            for name in &self.pack_names {
                if ui.button(rows.normal(), Button::new(name).icon("icon.grid").listed()) {
                    chosen = Some(name.clone());
                }
            }
            wants_extra_rooms = ui.button(rows.normal(), Button::new(extra_rooms.title()).icon("icon.grid"));
            rows.paragraph(ui, tr!("sokoban.packs.about"), Style::CENTER);
            let row = rows.normal();
            if ui.button(row.column(0, 2), Button::new(tr!("sokoban.import")).icon("icon.folder")) {
                cx.requests.push(Request::Pick(FileFilter::Anything));
            }
            if ui.button(row.column(1, 2), Button::new(tr!("paste")).icon("icon.paste")) {
                cx.requests.push(Request::Paste);
            }
            wants_export = ui.button(rows.normal(), Button::new(tr!("solutions.export-campaign")));
        });
        if wants_export {
            solutions::export(cx, tr!("solutions.campaign"), Collection::built_in().packs());
        }
        if wants_extra_rooms {
            return Transition::Push(Place::first_unwon(extra_rooms, &cx.save).picker());
        }
        let Some(name) = chosen else { return opened.unwrap_or(Transition::Stay).or_pop(is_leaving) };
        let opened = open_pack(cx, name);
        cx.push(opened)
    }

    fn backdrop(&self) -> Option<Backdrop> {
        Some(SokobanBench::BACKDROP)
    }
}
