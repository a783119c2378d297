//! The levels of a player's pack, with its author and what can be done with it as a whole.

use std::rc::Rc;

use crate::kit::campaign::LevelPicker;
use crate::kit::{Context, Scene, Transition};
use crate::rules::fault::Fault;
use crate::rules::sokoban::pack::Pack;
use crate::save::FileKind;
use crate::scenes::sokoban::solutions::{self, Sequel};
use crate::ui::layout::Cut;
use crate::ui::theme::{COLUMN_WIDTH, GAP, LINE};
use crate::ui::widgets::{Answer, Button};
use crate::words::tr;

/// With less room beside the buttons, the credits go above them.
const NARROWEST_CREDITS: f32 = 120.0;

pub struct PackPicker {
    levels: LevelPicker,
    file_name: String,
    pack: Rc<Pack>,
    /// What the file says of itself: its title and its author.
    credits: Vec<String>,
    has_moves: bool,
    dialog: Option<Dialog>,
}

#[derive(Clone, Copy)]
enum Dialog {
    More,
    Remove,
}

#[derive(Clone, Copy)]
enum Command {
    Export,
    ClaimSolutions,
    Remove,
}

impl PackPicker {
    pub fn new(levels: LevelPicker, file_name: &str, pack: Rc<Pack>) -> Self {
        let title = pack.tags.title().filter(|title| !file_name.contains(title));
        Self {
            levels,
            file_name: file_name.into(),
            credits: title.into_iter().chain(pack.tags.author()).map(String::from).collect(),
            has_moves: pack.has_moves(),
            pack,
            dialog: None,
        }
    }

    fn show_more(&mut self, cx: &mut Context) -> Transition {
        let mut choices = vec![(Command::Export, Button::new(tr!("solutions.export")).icon("icon.export"))];
        if self.has_moves {
            choices.push((Command::ClaimSolutions, Button::new(tr!("solutions.claim")).icon("icon.seal")));
        }
        choices.push((Command::Remove, Button::new(tr!("sokoban.remove")).icon("icon.remove")));
        let (commands, buttons): (Vec<_>, Vec<_>) = choices.into_iter().unzip();
        let Some(answer) = cx.ui.dialog(tr!("solutions.export.about"), &buttons, tr!("close")) else {
            return Transition::Stay;
        };
        self.dialog = None;
        let Answer::Button(index) = answer else { return Transition::Stay };
        match commands[index] {
            Command::Export => solutions::export(cx, &self.file_name, &self.pack),
            Command::ClaimSolutions => {
                return Transition::Push(solutions::ask_whose(self.pack.clone(), Sequel::Back));
            }
            Command::Remove => self.dialog = Some(Dialog::Remove),
        }
        Transition::Stay
    }
}

impl Scene for PackPicker {
    fn unique_name(&self) -> Option<&'static str> {
        Some("levels")
    }

    fn update(&mut self, cx: &mut Context) -> Transition {
        let mut wants_next = false;
        let transition = self.levels.show(cx, &mut |cx, area| {
            let ui = &mut cx.ui;
            let mut row = area.cut_bottom(ui.screen.finger);
            let mut buttons = row.cut_right(row.w.min(COLUMN_WIDTH));
            let more = Button::new(tr!("more")).icon("icon.more");
            if ui.button(buttons.cut_right(more.one_line_width() + 4.0 * GAP), more) {
                self.dialog = Some(Dialog::More);
            }
            wants_next = ui.button(buttons, Button::new(tr!("picker.next-unwon")).icon("icon.next"));
            let mut words = tr!("sokoban.level-count", count = self.pack.entries.len());
            for credit in &self.credits {
                words += &format!(" · {credit}");
            }
            let room = if row.w >= NARROWEST_CREDITS { row } else { area.cut_bottom(2.0 * LINE) };
            ui.canvas.plaque(&words, room);
        });
        if wants_next {
            self.levels.show_next_unwon(cx);
        }
        match self.dialog {
            Some(Dialog::More) => return self.show_more(cx),
            Some(Dialog::Remove) => match ask_to_remove(cx, &self.file_name, None) {
                Some(Removal::Removed) => return Transition::Pop,
                Some(Removal::Cancelled) => self.dialog = None,
                None => {}
            },
            None => {}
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
