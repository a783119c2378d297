//! Choosing a chapter, and a level of a chapter or a pack.

use std::rc::Rc;

use super::collection::{Bookmark, Collection, Place, Source, chapters};
use super::figures::draw_thumbnail;
use super::scenery::sprite;
use crate::kit::{Context, Scene, Transition, play};
use crate::rules::fault::Fault;
use crate::save::{FileKind, Save};
use crate::ui::canvas::Canvas;
use crate::ui::layout::{Cut, Rect};
use crate::ui::text::{self, Style};
use crate::ui::theme::{LINE, MIST};
use crate::ui::widgets::{Answer, Button, Card, Picker};
use crate::words::tr;

pub struct Chapters(Picker);

impl Chapters {
    pub fn new(save: &Save) -> Self {
        let current = chapters().iter().position(|chapter| chapter.first_unsolved(save).is_some());
        Self(Picker::starting_at(current.unwrap_or(0)).with_long_titles())
    }
}

impl Scene for Chapters {
    fn update(&mut self, cx: &mut Context) -> Transition {
        let (chapters, mut area) = (chapters(), cx.ui.safe_area());
        let is_leaving = cx.ui.header(&mut area, tr!("sokoban.campaign"));
        let picked = self.0.show(&mut cx.ui, area, chapters.len(), |canvas, index, rect| {
            let chapter = &chapters[index];
            let (solved, stars) = chapter.progress(&cx.save);
            if let Some(Ok(level)) = chapter.pack.entries.last().map(|entry| &entry.level) {
                draw_thumbnail(canvas, level, rect);
            }
            let detail = format!("{solved}/{}", chapter.count());
            Card { title: chapter.title().into(), detail, stars: Some((stars / chapter.count()) as u8) }
        });
        let open = |index: usize| Transition::push(Levels::new(chapters[index].clone(), &cx.save));
        picked.map_or(Transition::Stay, open).or_pop(is_leaving)
    }
}

pub fn progress_in_words(collections: &[Rc<Collection>], save: &Save) -> String {
    let places = collections.iter().flat_map(Collection::places);
    play::tally_in_words(&places.map(|place| place.stars(save)).collect::<Vec<_>>())
}

pub struct Levels {
    collection: Rc<Collection>,
    picker: Picker,
    bookmark: Bookmark,
    is_asking_to_remove: bool,
}

impl Levels {
    pub fn new(collection: Rc<Collection>, save: &Save) -> Self {
        let current = collection.first_unsolved(save).map_or(0, |place| place.index);
        Self::at(collection, current)
    }

    pub fn at(collection: Rc<Collection>, current: usize) -> Self {
        Self {
            collection,
            picker: Picker::starting_at(current).with_long_titles(),
            bookmark: Bookmark::default(),
            is_asking_to_remove: false,
        }
    }

    /// Under a pack's levels: whose it is, and the way to be rid of it.
    fn footer(&mut self, cx: &mut Context, area: &mut Rect) {
        let mut row = area.cut_bottom(cx.ui.screen.finger);
        let place = row.cut_right(text::width(tr!("sokoban.remove")) + 2.0 * LINE);
        self.is_asking_to_remove |=
            cx.ui.button(place, Button::new(tr!("sokoban.remove")).icon("icon.remove"));
        let count = tr!("sokoban.level-count", count = self.collection.count());
        let words =
            self.collection.pack.tags.author().map_or(count.clone(), |author| format!("{count} · {author}"));
        cx.ui.canvas.paragraph(&words, row, Style::LEFT.color(MIST));
    }
}

impl Scene for Levels {
    fn update(&mut self, cx: &mut Context) -> Transition {
        if let Some((collection, index)) = self.bookmark.take() {
            *self = Self::at(collection, index);
        }
        let (collection, mut area) = (self.collection.clone(), cx.ui.safe_area());
        let is_leaving = cx.ui.header(&mut area, collection.title());
        if let Source::Kept(_) = collection.source {
            self.footer(cx, &mut area);
        }
        let picked = self.picker.show(&mut cx.ui, area, collection.count(), |canvas, index, rect| {
            card(canvas, &collection.place(index), &cx.save, rect)
        });
        if let (true, Source::Kept(name)) = (self.is_asking_to_remove, &collection.source) {
            let is_removed = ask_to_remove(cx, name, None);
            self.is_asking_to_remove = is_removed.is_none();
            if is_removed == Some(true) {
                return Transition::Pop;
            }
        }
        let Some(index) = picked else { return Transition::Stay.or_pop(is_leaving) };
        let opened = Place { bookmark: Some(self.bookmark.clone()), ..collection.place(index) }.open(cx);
        // Unless play moves on to another level, the list stays as it was left.
        self.bookmark.set(None);
        cx.push(opened)
    }
}

/// Once answered, whether the pack is gone.
pub fn ask_to_remove(cx: &mut Context, name: &str, why: Option<&Fault>) -> Option<bool> {
    let question = tr!("sokoban.remove.sure", name = name);
    let question = why.map_or(question.clone(), |why| format!("{why}\n{question}"));
    let answer = cx.ui.dialog(&question, &[Button::new(tr!("sokoban.remove"))], tr!("cancel"))?;
    if answer != Answer::Dismissed {
        cx.save.remove_file(FileKind::Packs, name);
    }
    Some(answer != Answer::Dismissed)
}

fn card(canvas: &mut Canvas, place: &Place, save: &Save, rect: Rect) -> Card {
    let title = place.title();
    let Ok(level) = &place.entry().level else {
        canvas.sprite_at(sprite("box.stuck"), rect.center(), 2.0);
        return Card { title, detail: tr!("sokoban.faulty").into(), stars: None };
    };
    draw_thumbnail(canvas, level, rect);
    let bests = place.bests(save);
    let detail = match (bests.and_then(|bests| bests.best()), place.par()) {
        (Some(best), Some(par)) => tr!("sokoban.card.both", best = best.score.cost, par = par.cost),
        (Some(best), None) => tr!("sokoban.card.best", best = best.score.cost),
        (None, Some(par)) => tr!("sokoban.card.par", par = par.cost),
        (None, None) => place.entry().tags.author().unwrap_or_default().into(),
    };
    Card { title, detail, stars: Some(play::stars(bests, place.par())) }
}
