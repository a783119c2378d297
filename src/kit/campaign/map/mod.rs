//! A campaign as a road through its chapters' countries. A traveller walks to whichever stop is chosen.

mod card;
mod draw;
mod layout;
mod road;

use std::rc::Rc;

use super::ending::EndingScene;
use super::level::Bookmark;
use super::{Campaign, CampaignLevel, Chapter, Ending, Lock};
use crate::kit::play::MOST_STARS;
use crate::kit::{Context, Scene, Transition};
use crate::rules::grid::Dir;
use crate::ui::Ui;
use crate::ui::canvas::Canvas;
use crate::ui::keymap::Action;
use crate::ui::layout::{Cut, Rect, Vec2, rect_around, vec2};
use crate::ui::motion::Wake;
use crate::ui::text::{self, Style};
use crate::ui::theme::{Color, GAP, INK, LINE, NOTICE};
use crate::ui::widgets::Scroll;
use crate::words::tr;
use layout::Layout;
use road::{COUNTRY_HEIGHT, Position, Road, Stop, StopKind};

/// The time that the traveller takes from one point of the road to the next: on his own, and when he is called.
const STROLL_SECONDS: f32 = 0.6;
const RUN_SECONDS: f32 = 0.16;
/// From further away, the traveller sets out this near.
const LONGEST_WALK: f32 = 6.0;
/// Dots of the map that show beyond the end of the road.
const TAIL: f32 = 64.0;

/// How a campaign's map looks, apart from its countries.
#[derive(Clone, Copy)]
pub struct MapStyle {
    pub traveller: Traveller,
    pub road: Color,
    pub verge: Color,
}

/// The names of sprites that face right.
#[derive(Clone, Copy)]
pub struct Traveller {
    pub standing: &'static str,
    pub walking: [&'static str; 2],
    pub zoom: f32,
}

pub(super) struct MapScene {
    campaign: Rc<dyn Campaign>,
    style: MapStyle,
    stops: Vec<Stop>,
    /// Indices into `stops`.
    chosen: usize,
    hovered: Option<usize>,
    /// Where the traveller is.
    walked: Position,
    /// He is on his way from one chapter to the next, and takes his time.
    is_strolling: bool,
    /// The view keeps to the traveller, until he arrives.
    is_following: bool,
    /// There is an entry for each level.
    stars: Vec<u8>,
    /// There is an entry for each chapter.
    locks: Vec<Option<Lock>>,
    /// The save's revision when the stars were counted.
    counted_revision: Option<u64>,
    bookmark: Bookmark,
    scroll: Scroll,
    /// Where the road could be pressed in the last pass.
    view: Rect,
    /// Back and the count of stars, which float over the map.
    header: [Rect; 2],
    road: Road,
    /// Ambient time.
    seconds: f32,
}

impl MapScene {
    pub fn new(campaign: Rc<dyn Campaign>, style: MapStyle, level: usize) -> Self {
        let stops = road::stops(&*campaign);
        let mut map = Self {
            stars: vec![0; campaign.levels().len()],
            locks: Vec::new(),
            counted_revision: None,
            campaign,
            style,
            stops,
            chosen: 0,
            hovered: None,
            walked: Position::default(),
            is_strolling: false,
            is_following: true,
            bookmark: Bookmark::default(),
            scroll: Scroll::default(),
            view: Rect::default(),
            header: Default::default(),
            road: Road::default(),
            seconds: 0.0,
        };
        map.go_to_level(level);
        map.walked = map.stops[map.chosen].position;
        map
    }

    /// Has the traveller start at the ending of this level's chapter.
    pub fn setting_out_from(self, level: usize) -> Self {
        let mut onward = self.stops.iter().skip_while(|stop| stop.kind != StopKind::Level(level));
        let ending = onward.find(|stop| stop.kind == StopKind::Ending);
        Self { walked: ending.map_or(self.walked, |stop| stop.position), is_strolling: true, ..self }
    }

    fn go_to_level(&mut self, level: usize) {
        self.chosen = self.stops.iter().position(|stop| stop.kind == StopKind::Level(level)).unwrap_or(0);
        self.is_following = true;
    }

    fn count_stars(&mut self, cx: &Context) {
        let save = &cx.save;
        if self.counted_revision != Some(save.revision()) {
            self.counted_revision = Some(save.revision());
            self.stars = self.campaign.progress(self.campaign.levels(), save).earned;
            self.locks =
                (0..self.campaign.chapters().len()).map(|chapter| self.campaign.lock(chapter, cx)).collect();
        }
    }

    /// Before the ending at this stop is earned.
    fn levels_to_win(&self, stop: Stop, chapter: &Chapter) -> usize {
        let levels = if stop.kind == StopKind::Finale { 0..self.stars.len() } else { chapter.levels.clone() };
        self.campaign.main_levels(levels).filter(|&level| self.stars[level] == 0).count()
    }

    fn ending_at(&self, stop: Stop) -> Option<Ending<'_>> {
        match stop.kind {
            StopKind::Level(_) | StopKind::Annex => None,
            StopKind::Ending => self.campaign.chapters().swap_remove(stop.chapter).ending,
            StopKind::Finale => self.campaign.finale(),
        }
    }

    fn title_of(&self, stop: Stop, chapter: &Chapter) -> String {
        match stop.kind {
            StopKind::Level(level) => self.campaign.level_title(level),
            StopKind::Annex => tr!("campaign.annex").into(),
            StopKind::Ending => tr!("campaign.ending-of", chapter = chapter.title),
            StopKind::Finale => tr!("campaign.finale").into(),
        }
    }

    /// Arrows go from stop to stop, and the page keys from chapter to chapter.
    fn read_keys(&mut self, ui: &mut Ui) {
        let last = self.stops.len() - 1;
        let chapter = self.stops[self.chosen].chapter;
        let start_of = |chapter: usize| self.stops.partition_point(|stop| stop.chapter < chapter);
        let wanted = ui.map_action(|action, _| match action {
            Action::Move(Dir::Left | Dir::Up) => Some(self.chosen.saturating_sub(1)),
            Action::Move(Dir::Right | Dir::Down) => Some(self.chosen + 1),
            Action::PageUp => Some(start_of(chapter.saturating_sub(1))),
            Action::PageDown => Some(start_of(chapter + 1)),
            Action::ToTop => Some(0),
            Action::ToBottom => Some(last),
            _ => None,
        });
        if let Some(wanted) = wanted {
            self.chosen = wanted.min(last);
            self.is_following = true;
            self.is_strolling = false;
            ui.drop_focus();
        }
    }

    fn walk(&mut self, ui: &mut Ui, view: Rect) {
        let goal = self.stops[self.chosen].position;
        let distance = self.walked.distance(goal);
        if distance > 0.0 {
            let seconds = if self.is_strolling {
                STROLL_SECONDS
            } else {
                RUN_SECONDS / distance.clamp(1.0, LONGEST_WALK)
            };
            let skipped = (distance - LONGEST_WALK).max(0.0);
            self.walked = self.walked.toward(goal, skipped + ui.motion.advance(seconds));
        }
        self.is_strolling &= self.walked != goal;
        if self.is_following || view != self.view {
            let y = self.road.at(self.walked).y - self.road.origin.y;
            self.scroll.center_on(y, self.height(), view);
        }
        self.is_following &= self.walked != goal;
        self.view = view;
    }

    fn height(&self) -> f32 {
        self.stops.last().map_or(0, |stop| stop.chapter + 1) as f32 * COUNTRY_HEIGHT + TAIL
    }

    /// A press chooses a stop. Returns whether the one that was chosen already was pressed.
    fn show_stops(&mut self, ui: &mut Ui, view: Rect, back: Rect) -> bool {
        let chapters = self.campaign.chapters();
        let height = self.height();
        let mut scroll = std::mem::take(&mut self.scroll);
        let mut road = self.road;
        let mut chosen = self.chosen;
        let mut hovered = None;
        let mut is_pressed_again = false;
        ui.scroll(view, &mut scroll, |ui, top| {
            road.origin = vec2(0.0, top.round());
            for (index, &stop) in self.stops.iter().enumerate() {
                let rect = rect_around(road.at(stop.position), Vec2::splat(ui.screen.finger));
                let is_under_back = back.overlaps(&rect) && back.overlaps(&view.inset(1.0));
                // Those just out of sight give Tab somewhere to go.
                if view.inset(-COUNTRY_HEIGHT / 2.0).overlaps(&rect) && !is_under_back {
                    let spot = ui.hotspot(rect, &self.title_of(stop, &chapters[stop.chapter]), index);
                    is_pressed_again |= spot.fired && index == self.chosen;
                    hovered = hovered.or(spot.is_hovered.then_some(index));
                    if spot.fired || spot.gained_focus {
                        chosen = index;
                        ui.motion.wake(Wake::Redraw);
                    }
                }
            }
            top + height
        });
        self.scroll = scroll;
        self.road = road;
        self.chosen = chosen;
        self.hovered = hovered;
        is_pressed_again
    }

    /// Back, and the count of stars. Returns whether the player wants to go back.
    fn show_header(&mut self, ui: &mut Ui, back: Rect, tally: Rect) -> bool {
        let stars: usize = self.stars.iter().copied().map(usize::from).sum();
        let words = format!("{stars}/{}", usize::from(MOST_STARS) * self.stars.len());
        let width = text::width(&words) + 2.0 * LINE;
        let mut plate = Rect { x: tally.right() - width, w: width, h: LINE + 2.0 * GAP, ..tally };
        self.header = [back, plate];
        ui.canvas.slab(plate, NOTICE);
        plate.h -= 2.0;
        ui.canvas.sprite_at("ui.star", plate.cut_left(LINE + GAP).center() + Vec2::X, 1.0);
        ui.canvas.label(&words, plate, Style::LEFT.color(INK));
        ui.back_button(back)
    }

    fn open_chosen(&self, cx: &mut Context) -> Transition {
        let stop = self.stops[self.chosen];
        let chapter = &self.campaign.chapters()[stop.chapter];
        let place = |level| CampaignLevel::new(self.campaign.clone(), level).with_bookmark(&self.bookmark);
        if let Some(lock) = &self.locks[stop.chapter] {
            return Transition::Push((cx.module(lock.game).menu)(cx));
        }
        match stop.kind {
            StopKind::Annex => {
                let Some((annex, chapter)) = self.campaign.annex(stop.chapter) else {
                    return Transition::Stay;
                };
                let levels = annex.chapters().swap_remove(chapter).levels;
                let level = annex.first_unwon(levels.clone(), &cx.save).unwrap_or(levels.start);
                Transition::Push(CampaignLevel::new(annex, level).picker())
            }
            StopKind::Level(level) => {
                let opened = place(level).open(cx);
                cx.push(opened)
            }
            _ if self.levels_to_win(stop, chapter) > 0 => Transition::Stay,
            StopKind::Ending => Transition::push(EndingScene::revisited(place(chapter.levels.start))),
            StopKind::Finale => Transition::push(EndingScene::finale(place(chapter.levels.start))),
        }
    }
}

impl Scene for MapScene {
    fn unique_name(&self) -> Option<&'static str> {
        Some("levels")
    }

    fn update(&mut self, cx: &mut Context) -> Transition {
        if let Some(level) = self.bookmark.take() {
            self.go_to_level(level);
        }
        self.count_stars(cx);
        self.seconds = cx.ui.motion.ambient_seconds();
        let layout = Layout::of(&cx.ui);
        self.road.width = layout.road_width;
        self.read_keys(&mut cx.ui);
        self.walk(&mut cx.ui, layout.view);
        let is_pressed_again = self.show_stops(&mut cx.ui, layout.view, layout.back);
        let is_played = self.show_card(cx, layout.card);
        let is_leaving = self.show_header(&mut cx.ui, layout.back, layout.tally);
        if is_played || is_pressed_again { self.open_chosen(cx) } else { Transition::Stay.or_pop(is_leaving) }
    }

    fn draw(&self, canvas: &mut Canvas) {
        self.draw_map(canvas);
    }
}
