//! The levels of a player's pack, with its author and a way to remove it.

use crate::kit::campaign::LevelPicker;
use crate::kit::{Context, Scene, Transition};
use crate::rules::fault::Fault;
use crate::rules::sokoban::pack::Pack;
use crate::save::FileKind;
use crate::ui::layout::Cut;
use crate::ui::text::{self, Style};
use crate::ui::theme::{LINE, MIST};
use crate::ui::widgets::{Answer, Button};
use crate::words::tr;

pub struct PackPicker {
    levels: LevelPicker,
    file_name: String,
    level_count: usize,
    /// What the file says of itself: its title and its author.
    credits: Vec<String>,
    is_asking_to_remove: bool,
}

impl PackPicker {
    pub fn new(levels: LevelPicker, file_name: &str, pack: &Pack) -> Self {
        let title = pack.tags.title().filter(|title| !file_name.contains(title));
        Self {
            levels,
            file_name: file_name.into(),
            level_count: pack.entries.len(),
            credits: title.into_iter().chain(pack.tags.author()).map(String::from).collect(),
            is_asking_to_remove: false,
        }
    }
}

impl Scene for PackPicker {
    fn update(&mut self, cx: &mut Context) -> Transition {
        let transition = self.levels.show(cx, |cx, area| {
            let mut row = area.cut_bottom(cx.ui.screen.finger);
            let label = tr!("sokoban.remove");
            let rect = row.cut_right(text::width(label) + 2.0 * LINE);
            self.is_asking_to_remove |= cx.ui.button(rect, Button::new(label).icon("icon.remove"));
            let mut words = tr!("sokoban.level-count", count = self.level_count);
            for credit in &self.credits {
                words += &format!(" · {credit}");
            }
            cx.ui.canvas.paragraph(&words, row, Style::LEFT.color(MIST));
        });
        if self.is_asking_to_remove {
            match ask_to_remove(cx, &self.file_name, None) {
                Some(Removal::Removed) => return Transition::Pop,
                Some(Removal::Cancelled) => self.is_asking_to_remove = false,
                None => {}
            }
        }
        transition
    }
}

pub enum Removal {
    Removed,
    Cancelled,
}

/// Returns `None` until the player has answered. `why` says what is wrong with the pack, if anything is.
pub fn ask_to_remove(cx: &mut Context, name: &str, why: Option<&Fault>) -> Option<Removal> {
    let question = tr!("sokoban.remove.sure", name = name);
    let question = why.map_or(question.clone(), |why| format!("{why}\n{question}"));
    let answer = cx.ui.dialog(&question, &[Button::new(tr!("sokoban.remove"))], tr!("cancel"))?;
    if answer == Answer::Dismissed {
        return Some(Removal::Cancelled);
    }
    cx.save.remove_file(FileKind::Packs, name);
    Some(Removal::Removed)
}
