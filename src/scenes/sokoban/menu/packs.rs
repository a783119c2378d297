//! The player's packs as cards. A pack is read only once its card is in sight, and one at a time.

use std::collections::BTreeSet;

use super::workshop::open_pack;
use crate::kit::library::Library;
use crate::kit::pinboard::Pinboard;
use crate::kit::{Context, Scene, Transition};
use crate::platform::start_job;
use crate::rules::random::stable_hash;
use crate::rules::sokoban::pack::{Summarize, Summary};
use crate::rules::task::Task;
use crate::save::{FileKind, Save};
use crate::scenes::sokoban::draw::{Setting, StillBoard};
use crate::ui::canvas::Canvas;
use crate::ui::layout::Rect;
use crate::ui::motion::Wake;
use crate::ui::widgets::{Card, Picker};
use crate::words::tr;

struct KeptPack {
    name: String,
    summary: Option<Summary>,
    solved: usize,
}

impl KeptPack {
    /// Its title, or else its file's name, and its author.
    fn title(&self) -> String {
        let Some(Summary { tags, .. }) = &self.summary else { return self.name.clone() };
        let title = tags.title().unwrap_or(&self.name);
        tags.author().map_or(title.into(), |author| format!("{title} · {author}"))
    }

    fn card(&self, canvas: &mut Canvas, window: Rect) -> Card {
        let mut card = Card { title: self.title(), ..Card::default() };
        if let Some(Summary { cover: Some(cover), levels, .. }) = &self.summary {
            StillBoard::in_setting(cover, Setting::of_pack(&self.name, cover)).draw_thumbnail(canvas, window);
            card.detail = tr!("sokoban.packs.solved", solved = self.solved, count = levels.len());
        } else {
            canvas.sprite_at("icon.file", window.center(), 2.0);
        }
        card
    }
}

pub struct PackLibrary {
    library: Library,
    packs: Vec<KeptPack>,
    /// The revisions of the files and of the save that `packs` is true of.
    listed_at: Option<u64>,
    counted_at: Option<u64>,
    /// The index of the pack that is being read, and the job.
    reading: Option<(usize, Box<dyn Task<Output = Summary>>)>,
}

impl PackLibrary {
    pub fn new() -> Self {
        let library = Library::new(Picker::default().with_long_titles());
        Self { library, packs: Vec::new(), listed_at: None, counted_at: None, reading: None }
    }

    fn catch_up(&mut self, cx: &mut Context) {
        if self.listed_at.replace(cx.save.files_revision()) != Some(cx.save.files_revision()) {
            let names = cx.save.files(FileKind::Packs).into_iter();
            self.packs = names.map(|name| KeptPack { name, summary: None, solved: 0 }).collect();
            self.reading = None;
        }
        // Without a worker, a card keeps its file's name, and opening it says what is wrong.
        if let Some((index, job)) = &mut self.reading
            && let Some(summary) = cx.ui.work(job).or_else(|| job.failure().map(|_| Summary::default()))
        {
            self.packs[*index].summary = Some(summary);
            self.reading = None;
            self.counted_at = None;
        }
        if self.counted_at.replace(cx.save.revision()) != Some(cx.save.revision()) {
            self.count_solved(&cx.save);
        }
    }

    fn count_solved(&mut self, save: &Save) {
        let mut won = BTreeSet::new();
        won.extend(save.all_bests().map(|((_, id), _)| stable_hash(id.bytes())));
        for pack in &mut self.packs {
            let levels = pack.summary.iter().flat_map(|summary| &summary.levels);
            pack.solved = levels.filter(|level| won.contains(*level)).count();
        }
    }
}

impl Scene for PackLibrary {
    fn update(&mut self, cx: &mut Context) -> Transition {
        self.catch_up(cx);
        let packs = &self.packs;
        let mut area = cx.ui.safe_area();
        let is_leaving = self.library.header(&mut cx.ui, &mut area, tr!("sokoban.packs"), packs.len());
        let area = Pinboard::for_long_titles(area, packs.len()).draw(&mut cx.ui.canvas);
        let mut unread = None;
        let picked = self.library.cards(&mut cx.ui, area, packs.len(), &mut |canvas, index, window| {
            unread = unread.or(packs[index].summary.is_none().then_some(index));
            packs[index].card(canvas, window)
        });
        let names = |index: usize| format!("{}\n{}", packs[index].title(), packs[index].name);
        self.library.find(&mut cx.ui, packs.len(), &names);
        if let Some(index) = picked {
            self.reading = None;
            let opened = open_pack(cx, packs[index].name.clone());
            return cx.push(opened);
        }
        if let Some(index) = unread.filter(|_| self.reading.is_none()) {
            let bytes = cx.save.file(FileKind::Packs, &packs[index].name).unwrap_or_default();
            self.reading = Some((index, start_job(Summarize(bytes.into()))));
            cx.ui.motion.wake(Wake::Tick);
        }
        Transition::Stay.or_pop(is_leaving || packs.is_empty())
    }
}
