//! The Numbers screen: the board, its stopwatch, and the moves that reach them.

use super::link;
use super::par::ParFinder;
use super::results::{self, Outcome};
use super::solve::Solve;
use super::trace::{HOVER, Tracer};
use crate::kit::shell::{self, Autosave, SaveMark, Shell};
use crate::kit::{Context, Scene, Transition};
use crate::rules::grid::{Cell, Dir};
use crate::rules::id::PuzzleId;
use crate::rules::jigsaw::{self, Board};
use crate::rules::puzzle::Puzzle;
use crate::save::Save;
use crate::save::tally::Par;
use crate::scenes::jigsaw::input::ARROWS_MOVE_GAP;
use crate::scenes::jigsaw::tiles::{self, Tile, TileSet};
use crate::scenes::jigsaw::{draw, studio};
use crate::ui::Ui;
use crate::ui::canvas::Canvas;
use crate::ui::layout::{Rect, Vec2};
use crate::ui::motion::{Backdrop, Wake, ease};
use crate::ui::sound::Sound;
use crate::words::{size_in_words, tr};

/// Only the latest move glides, and it starts well on its way: the picture is never a move behind.
const GLIDE_SECONDS: f32 = 0.06;
const HEAD_START: f32 = 0.3;

struct Glide {
    from: Board,
    progress: f32,
}

pub struct Win {
    pub outcome: Outcome,
    /// From 0 to 1, as the last tile drops in.
    pub progress: f32,
}

pub struct Numbers {
    pub(super) solve: Solve,
    pub(super) shell: Shell,
    pub(super) autosave: Autosave,
    pub(super) is_choosing_size: bool,
    pub(super) is_asking_how_to_copy: bool,
    pub(super) title: String,
    pub(super) win: Option<Win>,
    pub(super) par: Option<Par>,
    pub(super) board: Rect,
    tracer: Tracer,
    last_hover: Option<Vec2>,
    was_away: bool,
    glide: Option<Glide>,
    par_finder: ParFinder,
}

impl Numbers {
    pub fn new(save: &Save, solve: Solve) -> Self {
        let link = link(&solve.start);
        let title = format!("{} {}", tr!("numbers.name"), size_in_words(solve.size()));
        Self {
            autosave: Autosave::new(link.to_string(), &link, title.clone()),
            shell: Shell::new(link),
            is_choosing_size: false,
            is_asking_how_to_copy: false,
            title,
            tracer: Tracer::default(),
            last_hover: None,
            was_away: false,
            glide: None,
            win: None,
            par: save.par(&solve.start.id().to_string()),
            par_finder: ParFinder::default(),
            board: Rect::default(),
            solve,
        }
    }

    /// Gives up the solve, if one is under way.
    pub(super) fn abandon(&mut self, cx: &mut Context) {
        if self.solve.is_running() {
            self.autosave.forget(&mut cx.save);
            results::record(cx, &self.solve);
        }
    }

    /// In place, since a change of scene would fade, and would guard against the first quick tap.
    pub(super) fn begin(&mut self, cx: &mut Context, solve: Solve) {
        self.abandon(cx);
        cx.ui.motion.clear_particles();
        *self = Self { board: self.board, last_hover: self.last_hover, ..Self::new(&cx.save, solve) };
    }

    fn take_moves(&mut self, cx: &mut Context) {
        let ui = &mut cx.ui;
        let lattice = tiles::lattice(self.board, self.solve.size());
        let board = &self.solve.now.board;
        let has_mouse_moved = ui.hover != self.last_hover && !ui.is_covered();
        self.last_hover = ui.hover;
        let mut cells = Vec::new();
        if let Some((dir, _)) = ui.arrow() {
            // A focused button would take Space.
            ui.drop_focus();
            self.tracer.let_go();
            self.slide(ui, if cx.save.is_on(ARROWS_MOVE_GAP) { dir.opposite() } else { dir }, 1);
        } else if let Some(pointer) = ui.pointer(self.board) {
            cells = self.tracer.follow(pointer, lattice, board);
        } else if let Some(mouse) = ui.hover.filter(|_| has_mouse_moved && cx.save.is_on(HOVER)) {
            cells = self.tracer.hover(mouse, lattice, board);
        }
        for cell in cells {
            if let Some((dir, length)) = self.solve.now.board.run_from(cell) {
                self.slide(ui, dir, length);
            }
        }
    }

    fn slide(&mut self, ui: &mut Ui, dir: Dir, tiles: usize) {
        let from = self.solve.now.board.clone();
        if (0..tiles).filter_map(|_| self.solve.slide(dir, ui.input_stopwatch)).count() > 0 {
            self.glide = Some(Glide { from, progress: HEAD_START });
            ui.play(Sound::Slide);
        }
    }

    fn save_mark(&self, ui: &Ui) -> SaveMark {
        let seconds = self.solve.millis(ui.frame_stopwatch) / 1000;
        SaveMark { revision: self.solve.moves.len() as u64, tick: seconds }
    }

    fn save_solve(&mut self, cx: &mut Context) {
        if self.solve.is_running() {
            let mark = self.save_mark(&cx.ui);
            self.autosave.write(&mut cx.save, mark, self.solve.write(cx.ui.frame_stopwatch));
        }
    }

    fn save_progress(&mut self, cx: &mut Context) {
        if self.autosave.is_due(self.save_mark(&cx.ui)) {
            self.save_solve(cx);
        }
        if self.solve.is_solved() && self.win.is_none() {
            self.autosave.forget(&mut cx.save);
            let outcome = results::record(cx, &self.solve);
            match outcome {
                Outcome::BestTime | Outcome::BestAverage => shell::celebrate(&mut cx.ui),
                _ => cx.ui.play(Sound::Win),
            }
            self.win = Some(Win { outcome, progress: 0.0 });
        }
    }

    /// Never while the clock runs, when the frames are the player's.
    fn seek_par(&mut self, cx: &mut Context) {
        if self.par.is_none() && !self.solve.is_running() {
            self.par = self.par_finder.work(&mut cx.ui, &self.solve.start.board);
        }
        if let Some(par) = self.par.filter(|_| self.win.is_some()) {
            cx.save.keep_par(&self.solve.start.id().to_string(), par);
        }
    }

    fn animate(&mut self, ui: &mut Ui) {
        if self.solve.is_running() && !ui.is_away {
            ui.motion.wake(Wake::Tick);
        }
        if let Some(glide) = &mut self.glide {
            glide.progress += ui.motion.advance(GLIDE_SECONDS);
        } else if let Some(win) = self.win.as_mut().filter(|win| win.progress < 1.0) {
            win.progress += ui.motion.advance(draw::WIN_SECONDS);
        }
        self.glide.take_if(|glide| glide.progress >= 1.0);
    }

    fn tiles(&self) -> Vec<Tile> {
        let board = &self.solve.now.board;
        let lattice = tiles::lattice(self.board, board.size());
        let place = |(number, cell): (u8, Cell)| {
            let gliding = self.glide.as_ref().and_then(|glide| {
                let (_, from) = glide.from.placed().find(|&(tile, _)| tile == number)?;
                Some(lattice.between(from, cell, ease(glide.progress)))
            });
            Tile { number, rect: gliding.unwrap_or(lattice.rect(cell)) }
        };
        board.placed().map(place).collect()
    }
}

impl Scene for Numbers {
    /// Moves come before the HUD, so that it shows them in the same pass.
    fn update(&mut self, cx: &mut Context) -> Transition {
        if self.is_choosing_size {
            self.save_progress(cx);
            self.show_sizes(cx);
            return Transition::Stay;
        }
        self.take_paste(cx);
        let keyed = self.key_command(&mut cx.ui);
        self.take_moves(cx);
        self.save_progress(cx);
        self.seek_par(cx);
        self.animate(&mut cx.ui);

        let hud = self.show_hud(cx);
        if hud.is_leaving || (cx.ui.is_away && !self.was_away) {
            self.save_solve(cx);
        }
        self.was_away = cx.ui.is_away;

        let command = self.show_dialog(cx).or(keyed).or(hud.command);
        command.map_or(Transition::Stay, |command| self.obey(cx, command)).or_pop(hud.is_leaving)
    }

    fn draw(&self, canvas: &mut Canvas) {
        if self.is_choosing_size {
            return;
        }
        let board = &self.solve.now.board;
        let set = TileSet::new(None, board.size());
        studio::easel(canvas, self.board, studio::TABLE * canvas.screen.rect.h);
        draw::tray(canvas, self.board, board.size(), board.home_of(jigsaw::GAP));
        match self.win.as_ref().filter(|_| self.glide.is_none()) {
            Some(win) => draw::win(
                canvas,
                &set,
                self.board,
                board.missing(),
                win.progress.min(1.0) * draw::WIN_SECONDS,
            ),
            None => draw::tiles(canvas, &set, self.board, &self.tiles()),
        }
    }

    fn backdrop(&self) -> Option<Backdrop> {
        Some(studio::CAT_BACKDROP)
    }

    fn link(&self) -> Option<&PuzzleId> {
        Some(&self.shell.link)
    }
}
