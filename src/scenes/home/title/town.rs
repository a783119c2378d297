//! The town on show. It has each new thing arrive once, and knows what a tap has landed on.

use super::draw;
use super::growth::{Growth, MOST_LANTERNS};
use super::layout::Layout;
use super::life::{ARRIVAL_SECONDS, Life};
use crate::kit::Context;
use crate::save::Save;
use crate::save::tally::{Keep, Tally};
use crate::ui::Ui;
use crate::ui::input::Phase;
use crate::ui::layout::{Cut, Rect, Vec2, rect_around};
use crate::ui::motion::Timeline;
use crate::ui::sound::Sound;
use crate::words::{language, tr};

/// Counts 1 for each thing that has been seen arriving, by its name, and the lanterns that have.
const SEEN: Tally = Tally { name: "town", keep: Keep::Most };
const LANTERNS: &str = "lanterns";
const FESTIVAL: &str = "festival";
/// The pause before the first arrival, the most between two, and the most for all of them.
const FIRST_DELAY: f32 = 0.3;
const LONGEST_GAP: f32 = 0.6;
const LONGEST_PARADE: f32 = 4.0;
/// The side of the square in which a lantern can be tapped.
const LANTERN_REACH: f32 = 14.0;

/// Something in the town that can be asked about.
#[derive(Clone, Copy, PartialEq)]
pub enum Sight {
    /// An index into `Growth::shown`.
    Thing(usize),
    Lanterns,
}

#[derive(Default)]
pub struct Town {
    pub growth: Growth,
    /// The save's revision and the language in which the growth was worked out.
    known_at: Option<(u64, &'static str)>,
    /// Indices of the earned things that are arriving, in their order.
    arriving: Vec<usize>,
    seen_lanterns: usize,
    parade: Timeline,
    seconds: f32,
}

impl Town {
    /// Catches up with the save. Returns what to say of anything that is new.
    pub fn refresh(&mut self, cx: &mut Context) -> Option<String> {
        let now = Some((cx.save.revision(), language()));
        if self.known_at == now {
            return None;
        }
        self.known_at = now;
        self.growth = Growth::of(cx.games, &cx.save);
        let is_new = |name| cx.save.tally(SEEN, name).is_none();
        let earned = &self.growth.earned;
        self.arriving = (0..earned.len()).filter(|&index| is_new(earned[index].addition.name)).collect();
        self.seen_lanterns = cx.save.tally(SEEN, LANTERNS).unwrap_or(0) as usize;
        let has_new_lanterns = self.growth.lanterns() > self.seen_lanterns;
        let news = match self.arriving[..] {
            _ if self.growth.is_festival && is_new(FESTIVAL) => Some(tr!("town.festival").into()),
            [] => (has_new_lanterns && self.seen_lanterns == 0).then(|| self.growth.lanterns_in_words()),
            [only] => Some(earned[only].in_words()),
            _ => Some(tr!("town.grown", count = self.arriving.len())),
        };
        let seconds = self.start_of(self.arriving.len().saturating_sub(1)) + ARRIVAL_SECONDS;
        self.parade =
            if news.is_some() || has_new_lanterns { Timeline::new(seconds) } else { Timeline::default() };
        news
    }

    /// Draws it with the games' places inside `view`.
    pub fn show(&mut self, cx: &mut Context, view: Rect) -> Layout {
        self.play_parade(&mut cx.ui, &mut cx.save);
        self.seconds = cx.ui.motion.ambient_seconds();
        let sites: Vec<_> = cx.games.iter().map(|module| module.place.site).collect();
        let layout = Layout::new(cx.ui.screen, view, &sites);
        if !cx.ui.canvas.is_discarded {
            let life = Life { ages: &|index| self.age_of(index), ..self.life(&layout) };
            draw::town(&mut cx.ui.canvas, cx.games, &life);
        }
        layout
    }

    /// Returns what has just been pressed inside `view`. The plan comes first, and then the smaller thing.
    pub fn pressed(&self, ui: &mut Ui, layout: &Layout, view: Rect) -> Option<Sight> {
        let at = ui.press_position().filter(|&at| view.contains(at))?;
        // The middle of a place opens its game, whatever stands there.
        if layout.areas().any(|area| area.middle(Vec2::splat(ui.screen.finger)).contains(at)) {
            return None;
        }
        let life = self.life(layout);
        let is_on_a_place = layout.areas().any(|area| area.contains(at));
        let things = self.growth.earned.iter().enumerate();
        let places =
            things.flat_map(|(index, thing)| life.places(thing).map(move |(rect, _)| (index, thing, rect)));
        let under = places.filter(|(_, thing, rect)| match is_on_a_place {
            // A game's door is not to be missed for something behind it.
            true => rect.contains(at) && thing.addition.is_at_its_place(),
            false => rect.inset(-4.0).contains(at),
        });
        let thing =
            under.min_by_key(|(.., rect)| (rect.w * rect.h) as u32).map(|(index, ..)| Sight::Thing(index));
        let is_near = |lantern| rect_around(lantern, Vec2::splat(LANTERN_REACH)).contains(at);
        let reach = |plan: Rect| rect_around(plan.center(), plan.size().max(Vec2::splat(ui.screen.finger)));
        let plan = life.plan().filter(|&plan| reach(plan).contains(at));
        let sight = plan
            .map(|_| Sight::Thing(self.growth.earned.len()))
            .or(thing)
            .or((!is_on_a_place && life.lantern_places().any(is_near)).then_some(Sight::Lanterns))?;
        ui.pointer(view).filter(|pointer| pointer.phase == Phase::Press)?;
        ui.play(Sound::Click);
        Some(sight)
    }

    pub fn rect_of(&self, sight: Sight, layout: &Layout) -> Option<Rect> {
        let life = self.life(layout);
        match sight {
            Sight::Thing(index) => match self.growth.earned.get(index) {
                Some(thing) => life.places(thing).next().map(|(rect, _)| rect),
                None => life.plan(),
            },
            Sight::Lanterns => {
                life.lantern_places().next().map(|at| rect_around(at, Vec2::splat(LANTERN_REACH)))
            }
        }
    }

    pub fn words_for(&self, sight: Sight) -> String {
        match sight {
            Sight::Thing(index) => {
                self.growth.shown().nth(index).map(|thing| thing.in_words()).unwrap_or_default()
            }
            Sight::Lanterns => self.growth.lanterns_in_words(),
        }
    }

    /// The thing that is arriving alone, if one is.
    pub fn newcomer(&self) -> Option<Sight> {
        (self.arriving.len() == 1).then(|| Sight::Thing(self.arriving[0]))
    }

    fn life<'a>(&'a self, layout: &'a Layout) -> Life<'a> {
        let lit = if self.growth.is_festival { MOST_LANTERNS } else { self.growth.lanterns() } as f32;
        let unlit = (lit - self.seen_lanterns as f32).max(0.0) * (1.0 - self.parade.progress());
        Life {
            layout,
            growth: &self.growth,
            seconds: self.seconds,
            ages: &|_| f32::INFINITY,
            lanterns: lit - unlit,
        }
    }

    /// Nothing counts as seen until the parade is over, so a player who hurries past gets it again.
    fn play_parade(&mut self, ui: &mut Ui, save: &mut Save) {
        if self.parade.is_done() {
            return;
        }
        let before = self.parade.elapsed();
        ui.motion.play(&mut self.parade);
        if (0..self.arriving.len()).any(|turn| (before..self.parade.elapsed()).contains(&self.start_of(turn)))
        {
            ui.play(Sound::Goal);
        }
        if self.parade.is_done() {
            let names = self.growth.earned.iter().map(|thing| thing.addition.name);
            for name in names.chain(self.growth.is_festival.then_some(FESTIVAL)) {
                save.improve(SEEN, name, 1);
            }
            save.improve(SEEN, LANTERNS, self.growth.lanterns() as u32);
        }
    }

    fn start_of(&self, turn: usize) -> f32 {
        FIRST_DELAY + turn as f32 * LONGEST_GAP.min(LONGEST_PARADE / self.arriving.len().max(1) as f32)
    }

    fn age_of(&self, thing: usize) -> f32 {
        let turn = self.arriving.iter().position(|&index| index == thing).filter(|_| !self.parade.is_done());
        turn.map_or(f32::INFINITY, |turn| self.parade.elapsed() - self.start_of(turn))
    }
}
