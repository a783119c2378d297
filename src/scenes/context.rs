//! All that a scene can reach. What needs the platform is a request, which the loop carries out.

use super::{Opened, Transition};
use crate::platform::{self, Parcel, Wanted};
use crate::rules::day::Day;
use crate::rules::id::PuzzleId;
use crate::rules::random::Random;
use crate::save::Save;
use crate::ui::Ui;
use crate::words::tr;

pub struct Context {
    pub ui: Ui,
    pub save: Save,
    pub random: Random,
    pub today: Day,
    pub requests: Vec<Request>,
    /// Files and pasted text, to be opened after this pass by whichever game knows them.
    pub parcels: Vec<Parcel>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Request {
    Copy(String),
    /// The text comes back as an input.
    Paste,
    /// The file comes back as a parcel.
    Pick(Wanted),
    Export,
    Quit,
}

impl Context {
    pub fn new(save: Save, seed: u64, today: Day) -> Self {
        Self {
            ui: Ui::default(),
            save,
            random: Random::new(seed),
            today,
            requests: Vec::new(),
            parcels: Vec::new(),
        }
    }

    pub fn copy(&mut self, text: String) {
        self.requests.push(Request::Copy(text));
        self.ui.notify(tr!("copied"));
    }

    pub fn copy_link(&mut self, id: &PuzzleId) {
        self.copy(
            platform::address()
                .map_or_else(|| id.to_string(), |address| format!("{address}#{}", id.fragment())),
        );
    }

    /// Goes to a scene, or stays and says why not.
    pub fn push(&mut self, opened: Opened) -> Transition {
        opened.map(Transition::Push).unwrap_or_else(|fault| {
            self.ui.notify(fault);
            Transition::Stay
        })
    }

    /// A generator of its own, for a task to keep.
    pub fn fork_random(&mut self) -> Random {
        Random::new(self.random.bits())
    }
}

/// The label of the button that copies a link, or in a window an ID.
pub fn copy_link_label() -> &'static str {
    if platform::IS_WEB { tr!("copy-link") } else { tr!("copy-id") }
}
