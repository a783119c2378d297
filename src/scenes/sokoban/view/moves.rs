//! What each gesture does to the level.

use crate::kit::play::Session;
use crate::rules::grid::{Cell, Dir};
use crate::rules::sokoban::Level;
use crate::scenes::sokoban::draw::marks::SelectedBox;
use crate::scenes::sokoban::input::Intent;
use crate::scenes::sokoban::is_cave;
use crate::ui::Ui;
use crate::ui::layout::{heading, point};
use crate::ui::sound::Sound;
use crate::words::tr;

#[derive(Default)]
pub struct Mover {
    pub selected: Option<SelectedBox>,
    /// The last swipe pushed a box, so holding it may push on.
    is_pushing: bool,
}

impl Mover {
    pub fn act_on(&mut self, ui: &mut Ui, session: &mut Session<Level>, intent: Intent) {
        let level = session.puzzle();
        let would_push = |dir: Dir| level.box_at(level.player().step(dir)).is_some();
        match intent {
            Intent::Step(dir) => {
                self.is_pushing = would_push(dir);
                self.selected = None;
                if !session.play(&[dir]) {
                    session.bump(ui, dir);
                }
            }
            // A finger that set out to walk stops at a box.
            Intent::Hold(dir) if would_push(dir) && !self.is_pushing => {}
            Intent::Hold(dir) | Intent::Repeat(dir) => _ = session.play(&[dir]),
            Intent::Tap(cell) => self.tap(ui, session, cell),
            Intent::Lift(cell) => self.selected = Some(select(session, cell)),
            Intent::Drop(cell) => {
                if let Some(selected) = self.selected.take() {
                    send_box(ui, session, &selected, cell);
                }
            }
        }
    }

    fn tap(&mut self, ui: &mut Ui, session: &mut Session<Level>, cell: Cell) {
        let level = session.puzzle();
        let has_box = level.box_at(cell).is_some();
        match self.selected.take() {
            Some(selected) if selected.cell == cell || !has_box => send_box(ui, session, &selected, cell),
            _ if has_box && is_cave(level) => match level.player().dir_to(cell) {
                Some(dir) => self.act_on(ui, session, Intent::Step(dir)),
                None => ui.notify(tr!("sokoban.cave.too-far")),
            },
            _ if has_box => {
                self.selected = Some(select(session, cell));
                ui.play(Sound::Click);
            }
            _ if !level.map().size().contains(cell) => {}
            _ => match level.map().is_floor(cell).then(|| level.walk_to(cell)).flatten() {
                Some(steps) => _ = session.play(&steps),
                None => session.bump(ui, heading(point(cell) - point(level.player()))),
            },
        }
    }
}

/// In a campaign or a daily a box goes only straight, or finding its way would solve the puzzle.
fn select(session: &Session<Level>, cell: Cell) -> SelectedBox {
    let level = session.puzzle();
    let reach =
        if session.is_curated() { level.straight_destinations(cell) } else { level.destinations(cell) };
    SelectedBox { cell, reach }
}

/// Pushes the box to `to` as one turn, if it can get there.
fn send_box(ui: &mut Ui, session: &mut Session<Level>, selected: &SelectedBox, to: Cell) {
    let Some(steps) = session.puzzle().trip(selected.cell, to).filter(|_| to != selected.cell) else {
        return;
    };
    if selected.reach.contains(&to) {
        session.play(&steps);
    } else {
        ui.notify(tr!("sokoban.only-straight"));
    }
}
