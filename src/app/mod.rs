//! The scene stack, and what a frame does to it. It needs no window, so tests play the whole game through it.

#[cfg(test)]
pub mod harness;
mod import;
#[cfg(test)]
mod tests;
pub mod window;

use std::collections::VecDeque;
use std::fmt::Write;

use crate::kit::game::GameModule;
use crate::kit::{Context, Opened, Route, Scene, Transition, settings};
use crate::platform::{FileFilter, HostEvent, ImportedFile};
use crate::rules::fault::Fault;
use crate::rules::game::from_each_game;
use crate::rules::id::PuzzleId;
use crate::scenes::home::{FileBrowser, Settings, Title};
use crate::scenes::*;
use crate::ui::input::{Input, KeyCode, Phase};
use crate::ui::layout::Screen;

pub const GAMES: &[GameModule] = &from_each_game!(MODULE);

/// The least time between two writes of the save, and so about the most that a crash can lose.
const SAVE_SECONDS: f32 = 0.5;

pub struct App {
    pub cx: Context,
    /// The menu is always at the bottom.
    stack: Vec<Box<dyn Scene>>,
    /// Files that have arrived and wait for their turn to be opened.
    files: VecDeque<ImportedFile>,
    since_save: f32,
}

impl App {
    pub fn new(cx: Context) -> Self {
        Self { cx, stack: vec![Box::new(Title::default())], files: VecDeque::new(), since_save: 0.0 }
    }

    pub fn depth(&self) -> usize {
        self.stack.len() - 1
    }

    /// The puzzle being played, even under a help page.
    pub fn link(&self) -> Option<&PuzzleId> {
        self.stack.iter().rev().find_map(|scene| scene.link())
    }

    /// For a screen reader.
    pub fn status(&self) -> String {
        // Scripts look for the word that announces a win, so a title or a quoted file must not fake it.
        let notices = self.cx.ui.notices().map(|notice| format!(" {}", notice.replace("Solved", "solved")));
        self.cx.ui.status.clone() + &notices.collect::<String>()
    }

    pub fn frame(&mut self, screen: Screen, dt: f32, inputs: Vec<Input>, events: Vec<HostEvent>) {
        self.cx.ui.screen = screen;
        self.cx.ui.reduced_motion = self.cx.save.is_on(settings::reduced_motion());
        self.cx.ui.motion.set_reduced(self.cx.ui.reduced_motion);
        let mut dt = dt.max(0.0);
        self.since_save += dt;
        self.cx.ui.canvas.is_discarded = true;
        // Time slept came before the input that woke the loop; in a running animation the input counts first.
        if (self.cx.ui.motion.is_still() || self.cx.ui.is_away) && !(inputs.is_empty() && events.is_empty()) {
            self.pass(None, std::mem::take(&mut dt));
        }
        inputs.into_iter().for_each(|input| self.take(input));
        events.into_iter().for_each(|event| self.receive(event));
        self.open_files();
        self.cx.ui.canvas.is_discarded = false;
        self.cx.ui.allow_work();
        if self.pass(None, dt) {
            self.pass(None, 0.0);
        }
        if !self.files.is_empty() {
            self.cx.ui.animate();
        }
        self.keep_saved();
        self.draw();
    }

    /// Before the window closes.
    pub fn close(&mut self) {
        self.take(Input::Away);
    }

    /// Opens what the command line names.
    pub fn start_with(&mut self, file: &ImportedFile) -> Result<(), Fault> {
        import::open(&mut self.cx, file).map(|scene| self.stack.push(scene))
    }

    pub fn browse(&mut self, filter: FileFilter) {
        let browser = FileBrowser::new(&self.cx.save, filter);
        self.go(Transition::push(browser));
        self.cx.ui.animate();
    }

    fn take(&mut self, input: Input) {
        let is_move = matches!(input, Input::Pointer(pointer) if pointer.phase == Phase::Move);
        let is_focus = matches!(input, Input::Away | Input::Return);
        self.pass(Some(input), 0.0);
        if is_focus {
            self.cx.save.flush();
        }
        // So that the next input meets the widgets that this one has brought up.
        if !is_move {
            self.pass(None, 0.0);
        }
    }

    fn receive(&mut self, event: HostEvent) {
        match event {
            HostEvent::File(file) => self.files.push_back(file),
            HostEvent::Paste(text) => self.take(Input::Paste(text)),
            HostEvent::Trouble(fault) => self.cx.ui.notify(fault),
            HostEvent::Back if self.depth() == 0 => {}
            HostEvent::Back => {
                self.interrupt();
                self.go(Transition::Pop);
            }
            HostEvent::Link(link) if link.is_empty() => self.return_to_menu(),
            HostEvent::Link(link) => {
                self.return_to_menu();
                let opened = self.cx.open_link(&link);
                self.show(opened);
            }
        }
    }

    /// Never over a loading screen, which may be a photo from the same drop that is not yet kept.
    fn open_files(&mut self) {
        while !self.stack.last().is_some_and(|scene| scene.is_loading())
            && let Some(file) = self.files.pop_front()
        {
            self.open(&file);
        }
    }

    fn open(&mut self, file: &ImportedFile) {
        // The game in progress is saved first, since the file may hold that very puzzle.
        self.interrupt();
        if crate::save::is_save(&file.bytes) {
            return settings::import_progress(&mut self.cx, &file.bytes);
        }
        let opened = import::open(&mut self.cx, file);
        if opened.as_ref().is_ok_and(|scene| !scene.is_loading()) {
            self.drop_puzzle();
        }
        self.show(opened);
    }

    /// What has been opened takes the place of the puzzle being played or loaded, but only once it is sure to open.
    fn drop_puzzle(&mut self) {
        if let Some(puzzle) = self.stack.iter().position(|scene| scene.link().is_some() || scene.is_loading())
        {
            self.stack.truncate(puzzle);
        }
    }

    pub fn show(&mut self, opened: Opened) {
        let transition = self.cx.push(opened);
        self.go(transition);
    }

    /// Lets the scene pause and save, as if the window had lost the focus for a moment.
    fn interrupt(&mut self) {
        self.pass(Some(Input::Away), 0.0);
        self.pass(Some(Input::Return), 0.0);
    }

    fn return_to_menu(&mut self) {
        self.interrupt();
        if self.depth() > 0 {
            self.stack.truncate(1);
            self.begin_scene();
        }
    }

    /// Returns whether the scene has changed.
    fn pass(&mut self, input: Option<Input>, dt: f32) -> bool {
        let cx = &mut self.cx;
        cx.ui.begin_pass(input, dt);
        std::mem::take(&mut cx.save.notices).into_iter().for_each(|fault| cx.ui.notify(fault));
        let transition = self.stack.last_mut().expect("the menu stays").update(cx);
        match cx.ui.end_pass() {
            Some(Input::Paste(text)) => cx.imports.push(ImportedFile::pasted(text)),
            Some(Input::Key(key)) if key.code == KeyCode::M && !key.repeat && !key.command => {
                settings::flip_mute(cx)
            }
            _ => {}
        }
        let has_changed = self.go(transition);
        std::mem::take(&mut self.cx.imports).iter().for_each(|file| self.open(file));
        has_changed
    }

    fn go(&mut self, transition: Transition) -> bool {
        if matches!(transition, Transition::Pop | Transition::Replace(_)) {
            self.stack.last().expect("the menu stays").leave(&mut self.cx.save);
        }
        match transition {
            Transition::Stay => return false,
            Transition::Push(scene) => self.stack.push(scene),
            Transition::Open(Route::Settings) => self.stack.push(Box::new(Settings::default())),
            Transition::Replace(scene) => {
                if self.stack.pop().is_some_and(|old| old.is_loading()) {
                    self.drop_puzzle();
                }
                self.stack.push(scene);
            }
            Transition::Pop => self.stack.truncate(self.depth().max(1)),
        }
        self.begin_scene();
        true
    }

    fn begin_scene(&mut self) {
        self.cx.ui.change_scene();
    }

    fn keep_saved(&mut self) {
        if self.cx.save.is_dirty() && self.since_save >= SAVE_SECONDS {
            self.cx.save.flush();
            self.since_save = 0.0;
        }
        if self.cx.save.is_dirty() || !self.cx.save.notices.is_empty() {
            self.cx.ui.wake_in(SAVE_SECONDS - self.since_save);
        }
    }

    fn draw(&mut self) {
        let ui = &mut self.cx.ui;
        let backdrop = self.stack.iter().rev().find_map(|scene| scene.backdrop()).unwrap_or_default();
        let scene = self.stack.last().expect("the menu stays");
        ui.motion.draw(ui.screen, backdrop, |canvas| scene.draw(canvas));
        ui.max_sleep = ui.motion.max_sleep();
    }

    /// The screen as lines of text, for end-to-end tests to find their way by.
    pub fn describe(&self) -> String {
        let ui = &self.cx.ui;
        let mut text =
            format!("status\t{}\nstill\t{}\n", self.status().replace('\n', " "), ui.motion.is_still());
        let widgets = ui.widgets.all.iter().map(|widget| ("widget", widget.label.as_str(), widget.visible));
        let focus = ui.widgets.focused().map(|widget| ("focus", widget.label.as_str(), widget.visible));
        for (kind, name, rect) in
            widgets.chain(focus).chain(ui.marks.iter().map(|&(name, rect)| ("mark", name, rect)))
        {
            let [x, y, w, h] = [rect.x, rect.y, rect.w, rect.h].map(|dots| dots * ui.screen.scale);
            writeln!(text, "{kind}\t{name}\t{x}\t{y}\t{w}\t{h}").ok();
        }
        text.extend(self.link().map(|link| format!("link\t{link}\n")));
        text
    }
}
