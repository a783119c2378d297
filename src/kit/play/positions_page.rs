//! A puzzle's kept positions, as cards on a pinboard: each to be gone back to or removed.

use std::cell::Cell;
use std::rc::Rc;

use crate::kit::game::Draw;
use crate::kit::pinboard::Pinboard;
use crate::kit::shell::Counter;
use crate::kit::{Context, Scene, Transition};
use crate::rules::id::PuzzleId;
use crate::save::{Kept, Playthrough};
use crate::ui::motion::Wake;
use crate::ui::widgets::{Answer, Button, Card, Figure, Picker};
use crate::words::tr;

/// In the question about a position, its picture takes this share of the screen's height.
const FIGURE_SHARE: f32 = 0.3;

/// The page leaves the position that was picked here, for the play screen under it.
pub type Picked = Rc<Cell<Option<Playthrough>>>;

struct Entry {
    position: Playthrough,
    draw: Draw,
    counters: Vec<Counter>,
}

pub struct PositionsPage {
    entries: Vec<Entry>,
    picker: Picker,
    /// The index of the entry that is being asked about.
    asked: Option<usize>,
    is_removing: bool,
    picked: Picked,
}

impl Entry {
    fn counts(&self) -> impl Iterator<Item = String> {
        self.counters.iter().filter_map(Counter::spoken).take(2)
    }

    fn kind(&self) -> &'static str {
        match self.position.kept {
            _ if self.position.was_helped => tr!("positions.helped"),
            Some(Kept::Abandoned) => tr!("positions.abandoned"),
            _ => tr!("positions.chosen"),
        }
    }
}

impl PositionsPage {
    /// `counters` gives those that a position would show on the play screen.
    pub fn open(
        cx: &mut Context,
        link: &PuzzleId,
        counters: &dyn Fn(&Playthrough) -> Vec<Counter>,
        picked: Picked,
    ) -> Transition {
        let entry = |position: &Playthrough| {
            // It is drawn as the game on show is dressed.
            let mut dressed = position.clone();
            dressed.link = link.clone();
            let preview = (cx.module(link.game).preview)(&cx.save, &dressed, cx.today);
            let draw = preview.map_or(Box::new(|_: &mut _, _| {}) as Draw, |preview| preview.draw);
            Entry { position: position.clone(), draw, counters: counters(position) }
        };
        let entries: Vec<_> = cx.save.positions(link).into_iter().map(entry).collect();
        if entries.is_empty() {
            cx.ui.notify(tr!("positions.none"));
            return Transition::Stay;
        }
        Transition::push(Self {
            entries,
            picker: Picker::default().with_long_titles(),
            asked: None,
            is_removing: false,
            picked,
        })
    }

    /// Returns whether the page is done with.
    fn ask(&mut self, cx: &mut Context, index: usize) -> bool {
        let entry = &self.entries[index];
        let figure = Figure { height: FIGURE_SHARE * cx.ui.screen.rect.h, draw: &entry.draw };
        let remove = Button::new(tr!("editor.remove"));
        let answer = if self.is_removing {
            cx.ui.dialog_with(tr!("positions.remove"), Some(figure), &[remove], tr!("cancel"))
        } else {
            let question = entry.counts().chain([entry.kind().into()]).collect::<Vec<_>>().join(" · ");
            let buttons = [Button::new(tr!("positions.go-back")).primary(), remove];
            cx.ui.dialog_with(&question, Some(figure), &buttons, tr!("close"))
        };
        let Some(answer) = answer else { return false };
        cx.ui.motion.wake(Wake::Redraw);
        match (answer, std::mem::take(&mut self.is_removing)) {
            (Answer::Button(0), false) => {
                self.picked.set(Some(entry.position.clone()));
                return true;
            }
            (Answer::Button(_), false) => self.is_removing = true,
            (Answer::Button(_), true) => cx.save.drop_playthrough(&self.entries.remove(index).position),
            (Answer::Dismissed, _) => {}
        }
        self.asked = self.is_removing.then_some(index);
        self.entries.is_empty()
    }
}

impl Scene for PositionsPage {
    fn update(&mut self, cx: &mut Context) -> Transition {
        let mut area = cx.ui.safe_area();
        let is_leaving = cx.ui.header(&mut area, tr!("positions"));
        let area = Pinboard::for_long_titles(area, self.entries.len()).draw(&mut cx.ui.canvas);
        let pressed = self.picker.show(&mut cx.ui, area, self.entries.len(), &mut |canvas, index, window| {
            let entry = &self.entries[index];
            (entry.draw)(canvas, window);
            let title = entry.counts().collect::<Vec<_>>().join("\n");
            Card { title, detail: entry.kind().into(), stars: None }
        });
        let is_done = self.asked.is_some_and(|index| self.ask(cx, index));
        self.asked = pressed.or(self.asked);
        Transition::Stay.or_pop(is_leaving || is_done)
    }
}
