//! My levels, or the drafts, as cards on a pinboard: each to be played, edited, named, moved or removed.

use std::collections::HashMap;

use super::shelves::title_of;
use super::{Credit, EditorModule, draw_maker};
use crate::kit::context::copy_link_label;
use crate::kit::game::{Draw, cost_in_words};
use crate::kit::library::Library;
use crate::kit::naming::{Named, Naming};
use crate::kit::pinboard::Pinboard;
use crate::kit::shell::{Choice, buttons};
use crate::kit::{Context, Scene, Transition, playthrough};
use crate::rules::game::Game;
use crate::rules::origin::Origin;
use crate::save::Bests;
use crate::save::shelf::{Item, drafts_of, levels_of};
use crate::ui::canvas::Canvas;
use crate::ui::layout::{Cut, Rect, Screen, vec2};
use crate::ui::motion::{Backdrop, Wake};
use crate::ui::theme::{CARD, COLUMN_WIDTH, PRIMARY};
use crate::ui::widgets::{Answer, Button, Card, Picker};
use crate::words::tr;

const COLUMNS_BESIDE_MAKER: usize = 3;
const WIDEST: f32 = 600.0;

#[derive(Clone, Copy, PartialEq)]
pub enum Shelf {
    Levels,
    Drafts,
}

impl Shelf {
    /// What it is filed under in the save.
    pub fn name(self, game: Game) -> String {
        if self == Shelf::Levels { levels_of(game) } else { drafts_of(game) }
    }

    pub fn title(self) -> &'static str {
        if self == Shelf::Levels { tr!("editor.my-levels") } else { tr!("editor.drafts") }
    }
}

#[derive(Clone, Copy)]
enum Command {
    Play,
    Edit,
    CopyLink,
    Name,
    Move,
    Remove,
}

/// What is being asked about the chosen card.
enum Question {
    WhatToDo,
    Name(Naming),
    WhereTo,
    SureToRemove,
}

/// A board that has been read for its card.
struct Board {
    draw: Draw,
    /// What its bests are filed under.
    record: String,
}

pub struct ShelfPage {
    editor: &'static EditorModule,
    shelf: Shelf,
    library: Library,
    /// By their text.
    boards: HashMap<String, Board>,
    chosen_id: String,
    question: Option<Question>,
    credit: Option<(Credit, Naming)>,
}

/// Opens My levels with the level of this index in view.
pub fn my_levels(editor: &'static EditorModule, index: usize) -> Box<dyn Scene> {
    Box::new(ShelfPage::new(editor, Shelf::Levels, index))
}

/// The board, and the room that it leaves for the maker: under it, or in landscape at its left.
fn lay_out(screen: Screen, mut area: Rect, cards: usize) -> (Pinboard, Rect) {
    if screen.is_portrait() {
        let mut pinboard = Pinboard::new(area, cards, Picker::MOST_COLUMNS);
        pinboard.rect.y = area.cut_top(pinboard.rect.h).y;
        return (pinboard, area);
    }
    if cards > COLUMNS_BESIDE_MAKER * Pinboard::rows_in(area.h) {
        return (Pinboard::new(area, cards, Picker::MOST_COLUMNS), Rect::default());
    }
    let mut pinboard = Pinboard::new(area, cards, COLUMNS_BESIDE_MAKER);
    area = area.no_wider_than(WIDEST);
    pinboard.rect.x = area.cut_right(pinboard.rect.w).x;
    (pinboard, area)
}

fn draw_pin(canvas: &mut Canvas, window: Rect) {
    canvas.sprite_at("almanac.eyelet", vec2(window.center().x, window.y - 2.0), 1.0);
}

fn draw_new_level(canvas: &mut Canvas, window: Rect) -> Card {
    canvas.slab(window.inset(-2.0), PRIMARY);
    canvas.sprite_at("icon.edit", window.center(), 3.0);
    Card { title: tr!("editor.new").into(), ..Card::default() }
}

impl ShelfPage {
    /// The card of this index is in view at first.
    pub fn new(editor: &'static EditorModule, shelf: Shelf, index: usize) -> Self {
        let library = Library::new(Picker::starting_at(index));
        Self {
            editor,
            shelf,
            library,
            boards: HashMap::new(),
            chosen_id: String::new(),
            question: None,
            credit: None,
        }
    }

    /// Returns the index of the one that was pressed. After the last comes the card for a new level.
    fn show_cards(&mut self, cx: &mut Context, area: Rect) -> Option<usize> {
        let items = cx.save.items(&self.shelf.name(self.editor.game));
        let (pinboard, stage) = lay_out(cx.ui.screen, area, items.len() + 1);
        draw_maker(self.editor, &mut cx.ui.canvas, stage);
        let area = pinboard.draw(&mut cx.ui.canvas);
        self.library.cards(&mut cx.ui, area, items.len() + 1, &mut |canvas, index, window| {
            if index == items.len() {
                return draw_new_level(canvas, window);
            }
            let board = self.boards.entry(items[index].body.clone()).or_insert_with_key(|body| Board {
                draw: (self.editor.thumbnail)(body),
                record: (self.editor.link)(body).map(|link| link.to_string()).unwrap_or_default(),
            });
            if !canvas.is_discarded {
                (board.draw)(canvas, window);
            }
            draw_pin(canvas, window);
            let best = cx.save.bests(self.editor.game, &board.record).and_then(Bests::best);
            let detail =
                best.map(|best| cost_in_words(self.editor.game, best.score.cost)).unwrap_or_default();
            Card { title: title_of(&cx.save, self.editor.game, &items[index].id), detail, stars: None }
        })
    }

    fn show_footer(&mut self, cx: &mut Context, mut row: Rect) {
        if let Some(Question::WhereTo) = self.question {
            if cx.ui.button(row.cut_right(row.w / 4.0), Button::new(tr!("cancel"))) {
                self.question = None;
            }
            return cx.ui.canvas.plaque(tr!("editor.move.where"), row);
        }
        if self.shelf == Shelf::Drafts || cx.save.items(&self.shelf.name(self.editor.game)).is_empty() {
            return;
        }
        let credits = [
            (Credit::Title, tr!("editor.export-title"), tr!("editor.export-title.ask")),
            (Credit::Author, tr!("editor.export-author"), tr!("editor.export-author.ask")),
        ];
        for (index, (credit, label, question)) in credits.into_iter().enumerate() {
            if cx.ui.button(row.column(index, 3), Button::new(label)) {
                self.credit = Some((credit, Naming::start(question, credit.of(self.editor.game, &cx.save))));
            }
        }
        if cx.ui.button(row.column(2, 3), Button::new(tr!("settings.export")).finish(CARD)) {
            (self.editor.export)(cx);
        }
    }

    fn ask_for_credit(&mut self, cx: &mut Context) -> Option<()> {
        let (credit, naming) = self.credit.as_mut()?;
        if let Named::As(words) = naming.update(&mut cx.ui)? {
            cx.save.set(&credit.setting(self.editor.game), words);
        }
        self.credit = None;
        cx.ui.motion.wake(Wake::Redraw);
        Some(())
    }

    fn choices(&self) -> Vec<Choice<Command>> {
        let edit = Choice::new(Command::Edit, tr!("editor.edit"), "icon.edit");
        let remove = Choice::new(Command::Remove, tr!("editor.remove"), "icon.remove");
        match self.shelf {
            Shelf::Drafts => vec![edit.primary(), remove],
            Shelf::Levels => vec![
                Choice::new(Command::Play, tr!("campaign.play"), "icon.play").primary(),
                edit,
                Choice::new(Command::CopyLink, copy_link_label(), "icon.link"),
                Choice::new(Command::Name, tr!("editor.name"), "icon.file"),
                Choice::new(Command::Move, tr!("editor.move"), "icon.shift"),
                remove,
            ],
        }
    }

    /// Returns `None` for as long as the question stands.
    fn ask(&mut self, cx: &mut Context, item: &Item) -> Option<Transition> {
        let shelf = self.shelf.name(self.editor.game);
        let title = title_of(&cx.save, self.editor.game, &item.id);
        match self.question.as_mut()? {
            Question::WhereTo => return None,
            Question::WhatToDo => {
                let choices = self.choices();
                if let Answer::Button(index) = cx.ui.dialog(&title, &buttons(&choices), tr!("close"))? {
                    self.question = None;
                    return Some(self.obey(cx, choices[index].command, item));
                }
            }
            Question::Name(naming) => {
                if let Named::As(name) = naming.update(&mut cx.ui)? {
                    cx.save.set_item(&shelf, &item.id, &name, &item.body);
                }
            }
            Question::SureToRemove => {
                let question = tr!("editor.remove.sure", name = title);
                if cx.ui.dialog(&question, &[Button::new(tr!("editor.remove"))], tr!("cancel"))?
                    != Answer::Dismissed
                {
                    cx.save.remove_item(&shelf, &item.id);
                }
            }
        }
        self.question = None;
        cx.ui.motion.wake(Wake::Redraw);
        Some(Transition::Stay)
    }

    fn obey(&mut self, cx: &mut Context, command: Command, item: &Item) -> Transition {
        let link = (self.editor.link)(&item.body).map(|link| match item.title.as_str() {
            "" => link,
            name => link.with_words("title", name),
        });
        match (command, link) {
            (Command::Edit, _) => return Transition::Push((self.editor.edit)(&cx.save, &item.id)),
            (Command::Name, _) => {
                self.question = Some(Question::Name(Naming::start(tr!("editor.name.ask"), &item.title)))
            }
            (Command::Move, _) => self.question = Some(Question::WhereTo),
            (Command::Remove, _) => self.question = Some(Question::SureToRemove),
            (Command::Play, Ok(link)) => {
                let opened = playthrough::open_from(cx, Origin::MyLevel(item.id.clone()), link);
                return cx.push(opened);
            }
            (Command::CopyLink, Ok(link)) => cx.copy_link(&link),
            (Command::Play | Command::CopyLink, Err(fault)) => cx.ui.notify(fault),
        }
        Transition::Stay
    }
}

impl Scene for ShelfPage {
    fn update(&mut self, cx: &mut Context) -> Transition {
        let shelf = self.shelf.name(self.editor.game);

        let mut area = cx.ui.safe_area();
        let count = cx.save.items(&shelf).len();
        let is_leaving = self.library.header(&mut cx.ui, &mut area, self.shelf.title(), count);
        let footer = area.cut_bottom(cx.ui.screen.finger);
        let pressed = self.show_cards(cx, area);
        self.show_footer(cx, footer.no_wider_than(COLUMN_WIDTH));

        self.library.find(&mut cx.ui, count, &|index| {
            title_of(&cx.save, self.editor.game, &cx.save.items(&shelf)[index].id)
        });
        self.ask_for_credit(cx);
        match (pressed, &self.question) {
            (Some(index), Some(Question::WhereTo)) => {
                cx.save.move_item(&shelf, &self.chosen_id, index.min(count.saturating_sub(1)));
                self.question = None;
            }
            (Some(index), _) if index == count => return (self.editor.new_level)(),
            (Some(index), _) => {
                self.chosen_id = cx.save.items(&shelf)[index].id.clone();
                self.question = Some(Question::WhatToDo);
            }
            (None, _) => {}
        }
        let chosen = cx.save.item(&shelf, &self.chosen_id).cloned();
        let answered = chosen.and_then(|item| self.ask(cx, &item));
        answered.unwrap_or(Transition::Stay).or_pop(is_leaving)
    }

    fn backdrop(&self) -> Option<Backdrop> {
        Some(self.editor.backdrop)
    }

    fn game(&self) -> Option<Game> {
        Some(self.editor.game)
    }

    fn unique_name(&self) -> Option<&'static str> {
        Some("shelf")
    }
}
