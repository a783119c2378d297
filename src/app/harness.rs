//! Plays the whole game in a test, with keys and taps and no window.

use super::{App, GAMES};
use crate::kit::{Context, Request};
use crate::platform::memory::Memory;
use crate::platform::{HostEvent, ImportedFile};
use crate::rules::day::Day;
use crate::rules::grid::Dir;
use crate::rules::id::PuzzleId;
use crate::save::Save;
use crate::ui::WorkShare;
use crate::ui::canvas::Quad;
use crate::ui::input::{Input, Key, KeyCode, Phase, Pointer, TimedInput};
use crate::ui::layout::{Rect, Screen, Vec2, vec2};
use crate::words;

pub const FRAME: f32 = 1.0 / 60.0;
const WORK_STEPS_A_FRAME: u32 = 20;
/// Noon on that day, in milliseconds.
const NOON: u64 = 1_798_200_000_000;
pub const TODAY: Day = Day(20_812);
const DISPLAYS: [Display; 7] = [
    Display { width: 390.0, height: 844.0, density: 3.0 },
    Display { width: 320.0, height: 568.0, density: 2.0 },
    Display { width: 320.0, height: 568.0, density: 1.0 },
    Display { width: 568.0, height: 320.0, density: 2.0 },
    Display { width: 844.0, height: 390.0, density: 3.0 },
    Display { width: 1280.0, height: 800.0, density: 1.0 },
    Display { width: 3840.0, height: 2160.0, density: 1.0 },
];

/// Measured in CSS pixels.
#[derive(Clone, Copy, Debug)]
struct Display {
    width: f32,
    height: f32,
    density: f32,
}

impl Display {
    fn screen(self) -> Screen {
        Screen::new(vec2(self.width, self.height) * self.density, self.density)
    }
}

pub struct Harness {
    pub app: App,
    pub screen: Screen,
    pub storage: Memory,
}

impl Harness {
    /// At the title, on a phone, with nothing saved.
    pub fn new() -> Self {
        Self::on(Memory::default())
    }

    pub fn on(storage: Memory) -> Self {
        let mut harness = Self::before_first_frame(storage);
        harness.frame(0.0, vec![]);
        harness
    }

    fn before_first_frame(storage: Memory) -> Self {
        let screen = DISPLAYS[0].screen();
        let cx = Context::new(GAMES, Save::open(Box::new(storage.clone())), 1, TODAY);
        let mut harness = Self { app: App::new(cx), screen, storage };
        harness.app.work_share = || WorkShare::Steps(WORK_STEPS_A_FRAME);
        harness.app.cx.save.now = NOON;
        // Painting it for every test and screen size would double their time.
        harness.app.cx.ui.motion.layers.backdrop.is_discarded = true;
        harness
    }

    pub fn opening(link: &str) -> Self {
        let mut harness = Self::new();
        harness.open(link);
        harness
    }

    /// As if the process were killed and started again.
    pub fn reloaded(&self) -> Self {
        let mut again = Self::on(self.storage.clone());
        again.app.cx.save.now = self.app.cx.save.now;
        again
    }

    /// Reloads the page, which comes back to the game on show.
    pub fn reload(&mut self) {
        self.input(Input::Away);
        let link = self.app.link().map(ToString::to_string).unwrap_or_default();
        let bookmark = self.app.bookmark();
        let now = self.app.cx.save.now;
        *self = Self::before_first_frame(self.storage.clone());
        self.app.cx.save.now = now;
        self.arrive(HostEvent::Reload { link, bookmark });
    }

    pub fn frame(&mut self, dt: f32, inputs: Vec<Input>) {
        let time = self.app.cx.ui.frame_stopwatch + f64::from(dt);
        self.timed_frame(dt, inputs.into_iter().map(|input| TimedInput { input, time }).collect());
    }

    /// With inputs that were made at different times since the last frame.
    pub fn timed_frame(&mut self, dt: f32, inputs: Vec<TimedInput>) {
        let millis = |seconds: f64| (seconds * 1000.0).round() as u64;
        let before = self.app.cx.ui.frame_stopwatch;
        self.app.cx.ui.frame_stopwatch += f64::from(dt);
        self.app.cx.save.now += millis(self.app.cx.ui.frame_stopwatch).saturating_sub(millis(before));
        self.app.frame(self.screen, dt, inputs, vec![]);
    }

    pub fn input(&mut self, input: Input) {
        self.frame(0.0, vec![input]);
    }

    pub fn arrive(&mut self, event: HostEvent) {
        self.app.frame(self.screen, 0.0, vec![], vec![event]);
    }

    pub fn open(&mut self, link: &str) {
        self.arrive(HostEvent::Link(link.into()));
    }

    /// Puts an unfinished game in the save, as if it had been played from its link.
    pub fn leave_midway(&mut self, link: &str, turns: &str) {
        let link = PuzzleId::parse(link).unwrap();
        let mut playthrough = self.app.cx.save.begin(link.game.origin_of(&link), link);
        playthrough.turns = turns.into();
        self.app.cx.save.keep_playthrough(&mut playthrough);
    }

    pub fn paste(&mut self, text: &str) {
        self.arrive(HostEvent::Paste(text.into()));
    }

    pub fn drop_file(&mut self, name: &str, bytes: &[u8]) {
        self.arrive(HostEvent::File(ImportedFile::new(name, bytes)));
    }

    pub fn wait(&mut self, seconds: f32) {
        (0..(seconds / FRAME).round() as usize).for_each(|_| self.frame(FRAME, vec![]));
    }

    /// Until nothing moves and no task runs.
    pub fn settle(&mut self) {
        for _ in 0..20_000 {
            self.frame(FRAME, vec![]);
            if self.app.cx.ui.motion.is_still() && !self.app.cx.ui.motion.awaits_job() {
                return;
            }
        }
        panic!("never still: {}", self.status());
    }

    pub fn key(&mut self, code: KeyCode) {
        self.input(Input::Key(Key::plain(code)));
    }

    /// Arrow keys spelt as LURD, all inside one frame.
    pub fn arrows(&mut self, lurd: &str) {
        let code = |letter| {
            [KeyCode::Left, KeyCode::Up, KeyCode::Right, KeyCode::Down]
                [Dir::from_letter(letter).unwrap() as usize]
        };
        self.frame(0.0, lurd.chars().map(|letter| Input::Key(Key::plain(code(letter)))).collect());
    }

    /// A press is always meant, though no time has passed since the last tap.
    pub fn touch(&mut self, id: u64, phase: Phase, at: Vec2) {
        if phase == Phase::Press {
            self.app.cx.ui.forget_last_tap();
        }
        self.input(Input::Pointer(Pointer { id, phase, at }));
    }

    pub fn tap(&mut self, at: Vec2) {
        self.drag(&[at]);
    }

    /// A tap that comes `seconds` after the last one, and so may be the second half of a double tap.
    pub fn tap_after(&mut self, seconds: f32, at: Vec2) {
        self.wait(seconds);
        for phase in [Phase::Press, Phase::Release] {
            self.input(Input::Pointer(Pointer { id: 0, phase, at }));
        }
    }

    /// One finger through these points.
    pub fn drag(&mut self, points: &[Vec2]) {
        self.touch(0, Phase::Press, points[0]);
        points[1..].iter().for_each(|&at| self.touch(0, Phase::Move, at));
        self.touch(0, Phase::Release, points[points.len() - 1]);
    }

    /// Taps the widget with this label, scrolling down to it if need be.
    #[track_caller]
    pub fn press(&mut self, label: &str) {
        let at = self.find(label);
        self.tap(at);
    }

    /// The middle of the widget with this label, once it has been scrolled into sight.
    #[track_caller]
    pub fn find(&mut self, label: &str) -> Vec2 {
        for _ in 0..200 {
            let mut widgets = self.app.cx.ui.widgets.all.iter();
            if let Some(widget) = widgets.find(|widget| widget.label == label && widget.visible.h > 8.0) {
                return widget.visible.center();
            }
            self.input(Input::Wheel(-2.0));
        }
        panic!("no {label:?} among {:?}", self.labels());
    }

    /// Of the widgets that can be used.
    pub fn labels(&self) -> Vec<&str> {
        self.app.cx.ui.widgets.all.iter().map(|widget| widget.label.as_str()).collect()
    }

    #[track_caller]
    pub fn mark(&self, name: &str) -> Rect {
        let mark = self.app.cx.ui.marks.iter().find(|mark| mark.name == name);
        mark.unwrap_or_else(|| panic!("no mark {name}")).rect
    }

    /// What the scene has drawn under the widgets.
    pub fn board_quads(&self) -> &[Quad] {
        &self.app.cx.ui.motion.layers.board.quads
    }

    pub fn status(&self) -> String {
        self.app.status()
    }

    #[track_caller]
    pub fn expect(&self, words: &str) {
        assert!(self.status().contains(words), "no {words:?} in {:?}", self.status());
    }

    /// What was last put on the clipboard.
    pub fn copied(&self) -> Option<&str> {
        self.app
            .cx
            .requests
            .iter()
            .rev()
            .find_map(|request| if let Request::Copy(text) = request { Some(text.as_str()) } else { None })
    }

    /// Checks this screen at every size and in every language: no text cut, and no widget small, off screen or on another.
    #[track_caller]
    pub fn audit(&mut self) {
        let screen_before = self.screen;
        let language_before = words::language();
        for (display, language) in
            DISPLAYS.into_iter().flat_map(|display| words::LANGUAGES.map(|language| (display, language)))
        {
            words::set_language(language);
            self.screen = display.screen();
            self.wait(2.0 * FRAME);
            let ui = &self.app.cx.ui;
            let place = format!("{:?} on {display:?} in {language}", self.status());
            let cut = ui.layers().map(|layer| &layer.shortened[..]).concat();
            assert!(cut.is_empty(), "{cut:?} cut short: {place}");
            for (index, widget) in ui.widgets.all.iter().enumerate() {
                let label = &widget.label;
                let rect = widget.rect;
                assert!(
                    rect.size().min_element() * ui.screen.scale / display.density >= 43.9,
                    "{label:?} is small: {place}"
                );
                assert!(
                    rect.x >= 0.0 && rect.right() <= ui.screen.rect.w,
                    "{label:?} is off the side: {place}"
                );
                let is_scrolled = widget.is_in_a_list;
                assert!(
                    is_scrolled || (rect.y >= 0.0 && rect.bottom() <= ui.screen.rect.h),
                    "{label:?} is off the end: {place}"
                );
                for other in &ui.widgets.all[..index] {
                    let shared = widget.visible.intersect(other.visible).unwrap_or_default();
                    assert!(shared.size().min_element() < 0.1, "{label:?} is on {:?}: {place}", other.label);
                }
            }
        }
        words::set_language(language_before);
        self.screen = screen_before;
        self.wait(2.0 * FRAME);
    }
}
