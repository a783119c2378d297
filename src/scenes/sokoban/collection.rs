//! Lists of levels, be they the campaign's chapters or a player's packs, and a place in one.

use std::cell::Cell;
use std::rc::Rc;

use super::board::{Origin, SokobanView};
use super::opening::pushes_of;
use crate::kit::play::{self, Par, Setup};
use crate::kit::{Context, Opened};
use crate::rules::fault::Fault;
use crate::rules::id::PuzzleId;
use crate::rules::puzzle::Puzzle;
use crate::rules::sokoban::GAME;
use crate::rules::sokoban::campaign;
use crate::rules::sokoban::pack::{Pack, PackLevel};
use crate::rules::task::Verdict;
use crate::save::{Bests, FileKind, Save};
use crate::words::{language, tr};

thread_local! {
    static CHAPTERS: Vec<Rc<Collection>> = {
        let chapter = |(number, pack)| Rc::new(Collection { pack, source: Source::Chapter(number) });
        campaign::chapters().into_iter().enumerate().map(chapter).collect()
    };
}

pub fn chapters() -> Vec<Rc<Collection>> {
    CHAPTERS.with(Vec::clone)
}

pub fn bad_level(name: String, why: &Fault) -> Fault {
    Fault::new("sokoban.bad-level").with("name", name).because(why.clone())
}

pub enum Source {
    /// Counted from 0.
    Chapter(usize),
    /// Under this name on the shelf.
    Kept(String),
}

pub struct Collection {
    pub pack: Pack,
    pub source: Source,
}

impl Collection {
    pub fn kept(save: &Save, name: &str) -> Result<Rc<Self>, Fault> {
        let missing =
            || Fault::new("fault.unreadable").with("name", name).because(Fault::new("reason.not-found"));
        let pack = Pack::read(&save.file(FileKind::Packs, name).ok_or_else(missing)?)?;
        Ok(Rc::new(Self { pack, source: Source::Kept(name.into()) }))
    }

    pub fn title(&self) -> &str {
        let name = if let Source::Kept(name) = &self.source { name } else { "" };
        self.pack.tags.get_in("title", language()).unwrap_or(name)
    }

    pub fn count(&self) -> usize {
        self.pack.entries.len()
    }

    pub fn place(self: &Rc<Self>, index: usize) -> Place {
        Place { collection: self.clone(), index, bookmark: None }
    }

    pub fn places(self: &Rc<Self>) -> impl DoubleEndedIterator<Item = Place> {
        (0..self.count()).map(|index| self.place(index))
    }

    /// How many of its levels are solved, and the stars that they have earned.
    pub fn progress(self: &Rc<Self>, save: &Save) -> (usize, usize) {
        play::tally(&self.places().map(|place| place.stars(save)).collect::<Vec<_>>())
    }

    pub fn first_unsolved(self: &Rc<Self>, save: &Save) -> Option<Place> {
        self.places().find(|place| place.is_valid() && place.bests(save).is_none())
    }

    fn chapter(&self) -> Option<usize> {
        if let Source::Chapter(number) = self.source { Some(number) } else { None }
    }
}

/// Where play has moved on to, for the list of levels that lies under it.
pub type Bookmark = Rc<Cell<Option<(Rc<Collection>, usize)>>>;

#[derive(Clone)]
pub struct Place {
    pub collection: Rc<Collection>,
    pub index: usize,
    /// Present when Back leads to a list of levels.
    pub bookmark: Option<Bookmark>,
}

impl Place {
    /// The campaign's level with this ID, or the one of a kept pack that the ID names.
    pub fn find(save: &Save, plain: &PuzzleId, link: &PuzzleId) -> Option<Place> {
        let is_it = |place: &Place| place.entry().level.as_ref().is_ok_and(|level| level.id() == *plain);
        let in_pack = || {
            let collection = Collection::kept(save, link.option("pack")?).ok()?;
            let index = link.option("level")?.parse::<usize>().ok()?.checked_sub(1)?;
            (index < collection.count()).then(|| collection.place(index)).filter(is_it)
        };
        in_pack().or_else(|| chapters().iter().flat_map(Collection::places).find(is_it))
    }

    pub fn entry(&self) -> &PackLevel {
        &self.collection.pack.entries[self.index]
    }

    pub fn is_valid(&self) -> bool {
        self.entry().level.is_ok()
    }

    /// The campaign's levels are numbered straight through.
    pub fn number(&self) -> usize {
        let earlier = &chapters()[..self.collection.chapter().unwrap_or(0)];
        earlier.iter().map(|chapter| chapter.count()).sum::<usize>() + self.index + 1
    }

    pub fn title(&self) -> String {
        let number = self.number();
        match self.entry().tags.get_in("title", language()) {
            Some(title) if title != number.to_string() => format!("{number}. {title}"),
            _ => tr!("sokoban.level", number = number),
        }
    }

    pub fn author(&self) -> Option<&str> {
        self.entry().tags.author().or(self.collection.pack.tags.author())
    }

    /// What its file says.
    pub fn par(&self) -> Option<Par> {
        self.entry().par().map(|par| Par { cost: par.pushes, is_proven: par.is_proven })
    }

    pub fn bests<'a>(&self, save: &'a Save) -> Option<&'a Bests> {
        save.bests(GAME, &self.entry().level.as_ref().ok()?.id().to_string())
    }

    pub fn stars(&self, save: &Save) -> u8 {
        play::stars(self.bests(save), self.par())
    }

    pub fn ends_a_chapter(&self) -> bool {
        self.collection.chapter().is_some() && self.index + 1 == self.collection.count()
    }

    /// Bad levels are passed over, and one chapter leads into the next.
    pub fn next(&self) -> Option<Place> {
        let next = self
            .first_valid(self.index + 1..self.collection.count())
            .or_else(|| chapters().get(self.collection.chapter()? + 1)?.places().next())?;
        Some(Place { bookmark: self.bookmark.clone(), ..next })
    }

    pub fn previous(&self) -> Option<Place> {
        let previous = self
            .first_valid((0..self.index).rev())
            .or_else(|| chapters()[self.collection.chapter()?.checked_sub(1)?].places().next_back())?;
        Some(Place { bookmark: self.bookmark.clone(), ..previous })
    }

    fn first_valid(&self, indices: impl Iterator<Item = usize>) -> Option<Place> {
        indices.map(|index| self.collection.place(index)).find(Place::is_valid)
    }

    pub fn open(&self, cx: &Context) -> Opened {
        let level =
            self.entry().level.clone().map_err(|why| bad_level(self.entry().name(self.index + 1), &why))?;
        let mut setup = Setup { par: self.par(), ..Setup::new(level, self.title()) };
        if let Source::Kept(name) = &self.collection.source {
            setup.link = setup.link.with("pack", name).with("level", self.index + 1);
        }
        if let Some(solution) = self.entry().solution() {
            let (cost, pushes) = (solution.end.score().cost, pushes_of(&setup.puzzle, &solution.steps));
            let is_proven = setup.par == Some(Par { cost, is_proven: true });
            setup.par = setup.par.filter(|par| par.cost <= cost).or(Some(Par { cost, is_proven }));
            setup.solution = Some(if is_proven { Verdict::Optimal(pushes) } else { Verdict::Solved(pushes) });
        }
        if let Some(bookmark) = &self.bookmark {
            bookmark.set(Some((self.collection.clone(), self.index)));
        }
        Ok(SokobanView::open(cx, Origin::Listed(self.clone()), setup))
    }
}
