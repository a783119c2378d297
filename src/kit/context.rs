//! All that a scene can reach. What needs the platform is a request, which the loop carries out.

use super::game::GameModule;
use super::records::RecordBook;
use super::{Opened, Transition, playthrough};
use crate::platform::{self, FileFilter, ImportedFile};
use crate::rules::day::Day;
use crate::rules::game::Game;
use crate::rules::id::PuzzleId;
use crate::rules::random::Random;
use crate::save::Save;
use crate::ui::Ui;
use crate::words::tr;

pub struct Context {
    /// In the order of `Game::ALL`.
    pub games: &'static [GameModule],
    pub ui: Ui,
    pub save: Save,
    pub random: Random,
    pub today: Day,
    pub has_share_sheet: bool,
    pub can_share_pictures: bool,
    /// No window is open yet: no frame can be late, and a fault goes to the terminal.
    pub is_launching: bool,
    pub requests: Vec<Request>,
    /// Files and pasted text, to be opened after this pass by whichever game knows them.
    pub imports: Vec<ImportedFile>,
    /// What each import of progress has added. It is told once that is stored.
    pub import_news: Vec<String>,
    /// The `Scene::unique_name` of the page that was on show when the latest file came.
    pub importing_page: Option<&'static str>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Request {
    Copy(String),
    /// Opens the share sheet with a text.
    Share(String),
    /// The same with a picture of this frame.
    SharePicture(String),
    /// The text comes back as an input.
    Paste,
    /// The file comes back as a host event.
    Pick(FileFilter),
    /// All progress.
    Export,
    ExportFile {
        name: String,
        text: String,
    },
    Quit,
}

impl Context {
    pub fn new(games: &'static [GameModule], save: Save, seed: u64, today: Day) -> Self {
        Self {
            games,
            ui: Ui::default(),
            save,
            random: Random::new(seed),
            today,
            has_share_sheet: platform::has_share_sheet(),
            can_share_pictures: platform::IS_WEB,
            is_launching: false,
            requests: Vec::new(),
            imports: Vec::new(),
            import_news: Vec::new(),
            importing_page: None,
        }
    }

    pub fn module(&self, game: Game) -> &'static GameModule {
        &self.games[game.index()]
    }

    /// Lists the games that have a daily puzzle.
    pub fn daily_games(&self) -> Vec<Game> {
        self.games.iter().filter(|module| module.daily.is_some()).map(|module| module.game).collect()
    }

    /// Lists the games that have a part in the Records page, each with that part.
    pub fn record_books(&self) -> impl Iterator<Item = (&'static GameModule, &'static RecordBook)> + use<> {
        self.games.iter().filter_map(|module| Some((module, module.records.as_ref()?)))
    }

    pub fn open_link(&mut self, link: &str) -> Opened {
        playthrough::open_link(self, &PuzzleId::parse(link)?)
    }

    /// The host says later whether it has worked.
    pub fn copy(&mut self, text: String) {
        self.requests.push(Request::Copy(text));
    }

    pub fn copy_link(&mut self, id: &PuzzleId) {
        self.copy(link_to(id));
    }

    pub fn share_link(&mut self, id: &PuzzleId) {
        self.share(link_to(id));
    }

    /// By the clipboard, where there is no share sheet.
    pub fn share(&mut self, text: String) {
        if self.has_share_sheet { self.requests.push(Request::Share(text)) } else { self.copy(text) }
    }

    /// Has the win on show pose for one frame, to be shared along with its link.
    pub fn share_picture(&mut self, id: &PuzzleId) {
        self.capture(link_to(id));
    }

    /// The same for a screen that is no puzzle, with some words and the game's address.
    pub fn share_view(&mut self, words: String) {
        self.capture([words].into_iter().chain(platform::address()).collect::<Vec<_>>().join("\n"));
    }

    fn capture(&mut self, text: String) {
        self.ui.is_capturing = true;
        self.ui.end_notices();
        self.requests.push(Request::SharePicture(text));
    }

    /// Goes to a scene, or stays and says why not.
    pub fn push(&mut self, opened: Opened) -> Transition {
        opened.map(Transition::Push).unwrap_or_else(|fault| {
            self.ui.notify(fault);
            Transition::Stay
        })
    }

    /// Gives way to a scene, or stays and says why not.
    pub fn replace_or_stay(&mut self, opened: Opened) -> Transition {
        match opened {
            Ok(scene) => Transition::Replace(scene),
            failed => self.push(failed),
        }
    }

    /// Gives way to a scene, or goes back and says why not.
    pub fn replace(&mut self, opened: Opened) -> Transition {
        opened.map(Transition::Replace).unwrap_or_else(|fault| {
            self.ui.notify(fault);
            Transition::Pop
        })
    }

    /// A generator of its own, for a task to keep.
    pub fn fork_random(&mut self) -> Random {
        Random::new(self.random.bits())
    }
}

pub(super) fn link_to(id: &PuzzleId) -> String {
    platform::address().map_or_else(|| id.to_string(), |address| format!("{address}#{}", id.fragment()))
}

/// The label of the button that copies a link, or in a window an ID.
pub fn copy_link_label() -> &'static str {
    if platform::IS_WEB { tr!("copy-link") } else { tr!("copy-id") }
}
