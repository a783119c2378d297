//! Lists of levels: the built-in chapters, the extra rooms and the player's packs, each played as a campaign.

use std::rc::Rc;

use super::draw::{self, Setting, StillBoard};
use super::is_cave;
use super::menu::PackPicker;
use super::view::{Credits, SokobanView};
use crate::kit::campaign::{Campaign, CampaignLevel, Chapter, Ending, LevelPicker, MapStyle, Traveller};
use crate::kit::play::{Par, Play, PuzzleView, Rating, Setup};
use crate::kit::playthrough::LONGEST_CREDIT;
use crate::kit::{Context, Opened, Scene};
use crate::rules::fault::{Fault, plain_text};
use crate::rules::id::PuzzleId;
use crate::rules::origin::Origin;
use crate::rules::puzzle::Puzzle;
use crate::rules::sokoban::campaign::Listing;
use crate::rules::sokoban::pack::{Pack, PackLevel};
use crate::rules::sokoban::{GAME, Level, campaign};
use crate::rules::task::Verdict;
use crate::save::{Bests, Playthrough, Save};
use crate::ui::canvas::Canvas;
use crate::ui::layout::Rect;
use crate::ui::theme::Color;
use crate::words::{language, tr};

const MAP_STYLE: MapStyle = MapStyle {
    traveller: Traveller {
        standing: "sokoban.keeper.down.stand",
        walking: ["sokoban.keeper.right.walk.0", "sokoban.keeper.right.walk.1"],
        zoom: 2.0,
    },
    road: Color::of('t'),
    verge: Color::of('o'),
};

/// Where the extra rooms of each chapter's side path start, and where the last of them end.
const EXTRA_ROOM_STARTS: [usize; 11] = [0, 6, 9, 17, 27, 36, 46, 56, 66, 76, 86];

thread_local! {
    static BUILT_IN: Rc<Collection> = Rc::new(Collection {
        packs: campaign::chapters().into_iter().map(Rc::new).collect(),
        source: Source::Campaign,
    });
    static EXTRA_ROOMS: Rc<Collection> =
        Rc::new(Collection { packs: vec![campaign::extra_rooms().into()], source: Source::ExtraRooms });
}

pub fn bad_level(name: String, why: &Fault) -> Fault {
    Fault::new("sokoban.bad-level").with("name", name).because(why.clone())
}

/// Finds a level among the game's own.
pub fn find_level(link: &PuzzleId) -> Option<CampaignLevel> {
    Some(match campaign::find(link)? {
        Listing::Chapters(level) => CampaignLevel::new(Collection::built_in(), level),
        Listing::ExtraRooms(level) => CampaignLevel::new(Collection::extra_rooms(), level),
    })
}

/// `level` counts from 0.
pub fn numbered_title(level: usize, title: Option<&str>) -> String {
    let number = level + 1;
    match title {
        Some(title) if title != number.to_string() => format!("{number}. {title}"),
        _ => tr!("sokoban.level", number = number),
    }
}

pub struct Collection {
    /// One for each chapter.
    packs: Vec<Rc<Pack>>,
    source: Source,
}

#[derive(PartialEq)]
enum Source {
    Campaign,
    ExtraRooms,
    /// A player's pack, by its name in the save.
    File(String),
}

impl Collection {
    pub fn built_in() -> Rc<Self> {
        BUILT_IN.with(Rc::clone)
    }

    pub fn extra_rooms() -> Rc<Self> {
        EXTRA_ROOMS.with(Rc::clone)
    }

    pub fn saved(pack: Rc<Pack>, file_name: String) -> Rc<Self> {
        Rc::new(Self { packs: vec![pack], source: Source::File(file_name) })
    }

    pub fn packs(&self) -> &[Rc<Pack>] {
        &self.packs
    }

    pub fn entry(&self, level: usize) -> &PackLevel {
        self.entries().nth(level).expect("the level is in the collection")
    }

    /// Each chapter of the campaign has its own. Other levels have none.
    pub fn setting(&self, level: usize) -> Option<Setting> {
        let mut chapter_of_each_level = self
            .packs
            .iter()
            .enumerate()
            .flat_map(|(chapter, pack)| pack.entries.iter().map(move |_| chapter));
        chapter_of_each_level.nth(level).filter(|_| self.is_campaign()).map(Setting::of_chapter)
    }

    pub fn setting_of(&self, level: usize, start: &Level) -> Setting {
        if let Source::File(name) = &self.source {
            return Setting::of_pack(name, start);
        }
        self.setting(level).filter(|_| !is_cave(start)).unwrap_or_else(|| Setting::of_level(start))
    }

    fn entries(&self) -> impl Iterator<Item = &PackLevel> {
        self.packs.iter().flat_map(|pack| &pack.entries)
    }

    fn is_campaign(&self) -> bool {
        self.source == Source::Campaign
    }

    /// That of its first chapter.
    pub fn title(&self) -> &str {
        self.pack_title(&self.packs[0])
    }

    /// A player's pack goes by the name that it is kept under, which no other has.
    fn pack_title<'a>(&'a self, pack: &'a Pack) -> &'a str {
        match &self.source {
            Source::File(name) => name,
            Source::Campaign | Source::ExtraRooms => {
                pack.tags.get_in("title", language()).unwrap_or_default()
            }
        }
    }

    fn author(&self, level: usize) -> Option<&str> {
        let mut pack_of_each_level =
            self.packs.iter().flat_map(|pack| pack.entries.iter().map(move |_| pack));
        self.entry(level).tags.author().or_else(|| pack_of_each_level.nth(level)?.tags.author())
    }

    /// What its file says. Only the game's own proofs are believed: a search soon checks anybody else's.
    fn stated_par(&self, level: usize) -> Option<Par> {
        let is_ours = !matches!(self.source, Source::File(_));
        self.entry(level).par().map(|par| Par { cost: par.pushes, is_proven: par.is_proven && is_ours })
    }

    /// None for a faulty level.
    fn id(&self, level: usize) -> Option<String> {
        Some(self.entry(level).level().ok()?.id().to_string())
    }

    fn start(&self, level: usize) -> Result<&Level, Fault> {
        let entry = self.entry(level);
        entry.level().map_err(|why| bad_level(entry.name(level + 1), why))
    }

    fn rating<'a>(&self, level: usize, id: &'a str) -> Rating<'a> {
        Rating { game: GAME, scale: SokobanView::TUNING.stars, id, stated_par: self.stated_par(level) }
    }
}

impl Campaign for Collection {
    fn chapters(&self) -> Vec<Chapter<'_>> {
        if self.source == Source::ExtraRooms {
            let annex = |ends: &[usize]| Chapter {
                title: self.title(),
                levels: ends[0]..ends[1],
                country: String::new(),
                ending: None,
            };
            return EXTRA_ROOM_STARTS.windows(2).map(annex).collect();
        }
        let mut chapters = Vec::new();
        let mut start = 0;
        for (index, pack) in self.packs.iter().enumerate() {
            let title = self.pack_title(pack);
            let ending = self.is_campaign().then(|| Ending {
                title,
                text: pack.tags.get_in("ending", language()).unwrap_or_default(),
                scenery: Setting::of_chapter(index).ending(),
            });
            let end = start + pack.entries.len();
            let country = format!("map.{}", Setting::of_chapter(index).backdrop().0);
            chapters.push(Chapter { title, levels: start..end, country, ending });
            start = end;
        }
        chapters
    }

    fn level_title(&self, level: usize) -> String {
        numbered_title(level, self.entry(level).tags.get_in("title", language()))
    }

    fn stars(&self, level: usize, save: &Save) -> u8 {
        self.id(level).map_or(0, |id| self.rating(level, &id).stars(save))
    }

    fn is_playable(&self, level: usize) -> bool {
        self.entry(level).is_sound()
    }

    fn annex(&self, chapter: usize) -> Option<(Rc<dyn Campaign>, usize)> {
        self.is_campaign().then(|| (Self::extra_rooms() as _, chapter))
    }

    fn begin(&self, save: &mut Save, level: usize) -> Result<Playthrough, Fault> {
        let id = self.start(level)?.id();
        let Source::File(name) = &self.source else { return Ok(save.begin(Origin::Campaign, id)) };
        // The credits are for a friend, who lacks the pack.
        let credits =
            [("title", self.entry(level).tags.get_in("title", language())), ("author", self.author(level))];
        let mut link = id.with("pack", name).with("level", level + 1);
        for (name, words) in credits.into_iter().filter_map(|(name, words)| Some((name, words?))) {
            link = link.with_words(name, &plain_text(words, LONGEST_CREDIT));
        }
        Ok(save.begin(Origin::Pack { name: name.clone(), level }, link))
    }

    fn open(&self, cx: &mut Context, place: CampaignLevel, playthrough: Playthrough) -> Opened {
        let level = place.level;
        let entry = self.entry(level);
        let mut setup = Setup::new(self.start(level)?.clone(), playthrough);
        setup.par = self.stated_par(level);
        setup.idea = entry.tags.get_in("idea", language()).map(String::from);
        if let Some(solution) = entry.solution() {
            let cost = solution.end.score().cost;
            let pushes = setup.puzzle.pushes_of(&solution.steps);
            let is_proven = setup.par == Some(Par { cost, is_proven: true });
            self.rating(level, &setup.puzzle.id().to_string())
                .learn_par(&mut cx.save, Par { cost, is_proven });
            setup.solution = Some(Verdict::of_solution(pushes, is_proven));
        }
        if let Some(fault) = entry.solution_fault() {
            cx.ui.notify(fault);
        }
        let mut view = SokobanView::new(&setup.puzzle, self.setting_of(level, &setup.puzzle));
        view.credits = Credits {
            collection: Some(place.chapter().title.into()),
            author: self.author(level).map(String::from),
            comments: if matches!(self.source, Source::File(_)) { entry.comments() } else { Vec::new() },
        };
        Ok(Play::open(cx, view, Setup { level: Some(place), ..setup }))
    }

    fn draw_thumbnail(&self, canvas: &mut Canvas, rect: Rect, level: usize) {
        match self.entry(level).level() {
            Ok(start) => {
                let setting = self.setting_of(level, start);
                if self.is_campaign() {
                    canvas.scenery(setting.backdrop().0, rect, 0.5, 0.0);
                }
                StillBoard::in_setting(start, setting).draw_thumbnail(canvas, rect);
            }
            Err(_) => canvas.sprite_at(draw::sprite("box.stuck"), rect.center(), 2.0),
        }
    }

    fn map_style(&self) -> Option<MapStyle> {
        self.is_campaign().then_some(MAP_STYLE)
    }

    fn finale(&self) -> Option<Ending<'_>> {
        let finale = Ending {
            title: tr!("sokoban.finale"),
            text: tr!("sokoban.finale.text"),
            scenery: "sokoban.finale",
        };
        self.is_campaign().then_some(finale)
    }

    fn card_detail(&self, level: usize, save: &Save) -> Option<String> {
        let Some(id) = self.id(level) else { return Some(tr!("sokoban.faulty").into()) };
        Some(match (save.bests(GAME, &id).and_then(Bests::best), self.rating(level, &id).par(save)) {
            // The map's card has more room than one in a list.
            (Some(best), Some(par)) if self.is_campaign() => {
                tr!("sokoban.card.both.long", best = best.score.cost, par = par.cost)
            }
            (Some(best), Some(par)) => tr!("sokoban.card.both", best = best.score.cost, par = par.cost),
            (Some(best), None) => tr!("sokoban.card.best", best = best.score.cost),
            (None, Some(par)) => tr!("sokoban.card.par", par = par.cost),
            (None, None) => self.entry(level).tags.author().unwrap_or_default().into(),
        })
    }

    fn picker_scene(&self, picker: LevelPicker) -> Box<dyn Scene> {
        match &self.source {
            Source::File(name) => Box::new(PackPicker::new(picker, name, self.packs[0].clone())),
            Source::Campaign | Source::ExtraRooms => Box::new(picker),
        }
    }
}
