//! Opens links and files, and answers the host's other events.

use super::{App, import};
use crate::kit::{Opened, Scene, Transition, playthrough, settings};
use crate::platform::{FileFilter, HostEvent, ImportedFile};
use crate::rules::fault::Fault;
use crate::rules::id::PuzzleId;
use crate::rules::origin::Origin;
use crate::save::is_save;
use crate::scenes::home::{Dailies, FileBrowser};
use crate::ui::input::Input;
use crate::ui::motion::Wake;
use crate::words::tr;

impl App {
    /// Opens what the command line names.
    pub fn start_with(&mut self, file: &ImportedFile) -> Result<(), Fault> {
        if is_save(&file.bytes) {
            return self.cx.save.import(&file.bytes).map(|imported| self.cx.ui.notify(imported));
        }
        self.cx.is_launching = true;
        let opened = import::open(&mut self.cx, file);
        self.cx.is_launching = false;
        opened.map(|scene| self.stack.push(scene))
    }

    /// Shows the game's own file browser, for a host that has no picker.
    pub fn browse(&mut self, filter: FileFilter) {
        self.show_between_frames(FileBrowser::new(&self.cx.save, filter));
    }

    pub(super) fn show_between_frames(&mut self, scene: impl Scene + 'static) {
        self.change_scene(Transition::push(scene));
        self.cx.ui.motion.wake(Wake::Redraw);
    }

    /// Goes to a scene, or stays and says why not.
    pub fn show(&mut self, opened: Opened) {
        let transition = self.cx.push(opened);
        self.change_scene(transition);
    }

    pub(super) fn handle_event(&mut self, event: HostEvent) {
        match event {
            HostEvent::File(file) => self.waiting_files.push_back(file),
            HostEvent::Paste(text) => self.handle_input(Input::Paste(text)),
            HostEvent::Copied => self.cx.ui.notify(tr!("copied")),
            HostEvent::Trouble(fault) => self.cx.ui.notify(fault),
            HostEvent::FocusWidget(widget) => _ = self.focus_widget(&widget),
            HostEvent::PressWidget(widget) => self.press_widget(&widget),
            HostEvent::Back => self.handle_input(Input::Back),
            HostEvent::Reload { link, bookmark } => {
                if self.come_back(&link, &bookmark).is_none() {
                    self.handle_event(HostEvent::Link(link));
                }
            }
            HostEvent::Link(link) if link.is_empty() => self.return_to_title(),
            HostEvent::Link(link) => {
                self.return_to_title();
                let opened = self.cx.open_link(&link);
                self.show(opened);
            }
        }
    }

    /// Opens the game that a page had on show, over the screens that it was opened from.
    fn come_back(&mut self, link: &str, bookmark: &str) -> Option<()> {
        let (depth, bookmark) = bookmark.split_once(' ')?;
        let depth: usize = depth.parse().ok()?;
        self.return_to_title();
        let cx = &mut self.cx;
        let playthrough = cx.save.recall(bookmark, PuzzleId::parse(link).ok()?)?;
        let module = cx.module(playthrough.link.game);
        let way_back: Vec<Box<dyn Scene>> = match playthrough.origin {
            Origin::Daily(day) => Dailies::way_back(day),
            _ => [(module.menu)(cx)].into_iter().chain((module.way_back)(cx, &playthrough)).collect(),
        };
        let opened = playthrough::open(cx, playthrough);
        way_back.into_iter().take(depth.saturating_sub(1)).for_each(|scene| self.stack.push(scene));
        self.show(opened);
        Some(())
    }

    /// Files wait while a loading screen shows: it may hold a photo from the same drop that is not yet saved.
    pub(super) fn open_waiting_files(&mut self) {
        while !self.stack.top().is_loading()
            && let Some(file) = self.waiting_files.pop_front()
        {
            self.open_file(&file);
        }
    }

    pub(super) fn open_file(&mut self, file: &ImportedFile) {
        // The game in progress is saved first, since the file may hold that very puzzle.
        self.interrupt();
        if is_save(&file.bytes) {
            return settings::import_progress(&mut self.cx, &file.bytes);
        }
        self.cx.importing_page = self.stack.top().unique_name();
        let opened = import::open(&mut self.cx, file);
        // Loading may yet fail, and then the player should still have the puzzle that was open.
        if opened.as_ref().is_ok_and(|scene| !scene.is_loading()) {
            self.stack.close_puzzle();
        }
        self.show(opened);
    }

    /// Lets the scene pause and save, as if the window had lost the focus for a moment.
    fn interrupt(&mut self) {
        self.pass(Some(Input::Away), 0.0);
        self.pass(Some(Input::Return), 0.0);
    }

    fn return_to_title(&mut self) {
        self.interrupt();
        if self.depth() > 0 {
            self.stack.return_to_title();
            self.cx.ui.end_notices();
            self.cx.ui.change_scene();
        }
    }
}
