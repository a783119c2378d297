//! The workshop: the way to the editor, the packs that are kept, and the ways to bring in more.

use super::door;
use super::pack::ask_to_remove;
use super::packs::PackLibrary;
use crate::kit::campaign::CampaignLevel;
use crate::kit::editor::{EditorView, Entered, draw_maker, show_doors};
use crate::kit::{Context, Opened, Request, Scene, Transition};
use crate::platform::FileFilter;
use crate::rules::fault::Fault;
use crate::save::FileKind;
use crate::scenes::sokoban::collection::Collection;
use crate::scenes::sokoban::editor::SokobanEditorView;
use crate::scenes::sokoban::loading::{Outcome, from_first_unwon, read_kept_pack};
use crate::scenes::sokoban::solutions;
use crate::ui::layout::{Cut, Rect, Screen};
use crate::ui::motion::Backdrop;
use crate::ui::widgets::{Answer, Button, Scroll};
use crate::words::tr;

/// How far down the screen the bench stands.
const PORTRAIT_FLOOR: f32 = 0.56;
const LANDSCAPE_FLOOR: f32 = 0.9;
/// It is a share of a landscape's width.
const STAGE_SHARE: f32 = 0.48;
const WIDEST: f32 = 600.0;

#[derive(Default)]
pub struct Workshop {
    scroll: Scroll,
    pack_count: usize,
    /// The revision of the saved files that the packs were counted at.
    listed_at: Option<u64>,
    is_asking_about_files: bool,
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

pub fn open_pack(cx: &mut Context, name: String) -> Opened {
    let kept_as = name.clone();
    let show = move |cx: &mut Context, pack: Outcome| match pack {
        Ok(pack) => {
            let first = CampaignLevel::new(Collection::saved(pack, name.clone()), 0);
            from_first_unwon(cx, first, |_, place| Ok(place.picker()))
        }
        Err(why) => Ok(Box::new(UnreadablePack { name: name.clone(), why }) as _),
    };
    read_kept_pack(cx, &kept_as, Box::new(show))
}

/// The keeper's room: on the floor behind the page, or in landscape at its left.
fn cut_stage(screen: Screen, area: &mut Rect) -> Rect {
    if screen.is_portrait() {
        return Rect { h: PORTRAIT_FLOOR * screen.rect.h - area.y, ..*area };
    }
    *area = area.no_wider_than(WIDEST);
    let stage = area.cut_left((STAGE_SHARE * area.w).floor());
    Rect { h: LANDSCAPE_FLOOR * screen.rect.h - stage.y, ..stage }
}

/// Returns `None` for as long as the question stands.
fn ask_about_files(cx: &mut Context) -> Option<()> {
    let buttons = [tr!("sokoban.import"), tr!("paste"), tr!("solutions.export-campaign")].map(Button::new);
    match cx.ui.dialog(tr!("sokoban.packs.about"), &buttons, tr!("close"))? {
        Answer::Button(0) => cx.requests.push(Request::Pick(FileFilter::Anything)),
        Answer::Button(1) => cx.requests.push(Request::Paste),
        Answer::Button(_) => solutions::export_campaign(cx),
        Answer::Dismissed => {}
    }
    Some(())
}

impl Scene for Workshop {
    fn update(&mut self, cx: &mut Context) -> Transition {
        let revision = Some(cx.save.files_revision());
        if self.listed_at != revision {
            self.pack_count = cx.save.files(FileKind::Packs).len();
            self.listed_at = revision;
        }
        let mut area = cx.ui.safe_area();
        let is_leaving = cx.ui.header(&mut area, tr!("sokoban.workshop"));
        let stage = cut_stage(cx.ui.screen, &mut area);
        draw_maker(SokobanEditorView::MODULE, &mut cx.ui.canvas, stage);

        let count = self.pack_count.to_string();
        let mut entered = None;
        cx.ui.rows(area, &mut self.scroll, |ui, rows| {
            let mut own = vec![door(tr!("sokoban.files"), "workshop.files")];
            if self.pack_count > 0 {
                own.push(door(tr!("sokoban.packs"), "sokoban.granary").detail(&count));
            }
            entered = show_doors(SokobanEditorView::MODULE, ui, rows, &cx.save, own);
        });
        if self.is_asking_about_files {
            self.is_asking_about_files = ask_about_files(cx).is_none();
        }
        match entered {
            Some(Entered::Scene(transition)) => return transition,
            Some(Entered::Own(0)) => self.is_asking_about_files = true,
            Some(Entered::Own(_)) => return Transition::push(PackLibrary::new()),
            None => {}
        }
        Transition::Stay.or_pop(is_leaving)
    }

    fn backdrop(&self) -> Option<Backdrop> {
        Some(SokobanEditorView::BACKDROP)
    }
}
