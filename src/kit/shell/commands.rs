//! The commands that every play screen has, with their buttons and keys.

use super::Choice;
use crate::kit::context::copy_link_label;
use crate::ui::keymap::Action;
use crate::words::tr;

/// A screen's own command type wraps these, and passes them to `Shell::obey`.
#[derive(Clone, Copy, PartialEq)]
pub enum CommonCommand {
    More,
    AllLevels,
    CopyLink,
    Share,
    ShareDaily,
    SharePicture,
    Paste,
    Help,
    Settings,
}

impl CommonCommand {
    pub fn choice<C: From<Self>>(self) -> Choice<C> {
        let command = self.into();
        match self {
            Self::More => Choice::new(command, tr!("more"), "icon.more"),
            Self::AllLevels => Choice::new(command, tr!("all-levels"), "icon.grid"),
            Self::Share | Self::ShareDaily => Choice::new(command, tr!("daily.share"), "icon.share"),
            Self::CopyLink => Choice::new(command, copy_link_label(), "icon.link"),
            Self::SharePicture => Choice::new(command, tr!("share.picture"), "icon.share"),
            Self::Paste => Choice::new(command, tr!("paste"), "icon.paste"),
            Self::Help => Choice::new(command, tr!("help"), "icon.help"),
            Self::Settings => Choice::new(command, tr!("settings"), "icon.settings"),
        }
    }

    /// For a key that the screen has no use of its own for.
    pub fn for_action(action: Action) -> Option<Self> {
        match action {
            Action::CopyLink => Some(Self::CopyLink),
            Action::Help => Some(Self::Help),
            _ => None,
        }
    }
}
