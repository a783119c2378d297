//! The screen on which the snake runs, inside the shell that every game has.

use super::draw::{GardenLayout, Picture, Season, signs};
use super::input::{Controls, PAD, Pad, Steering};
use super::report;
use super::runner::{Phase, Runner};
use crate::kit::shell::{Autosave, BoardRoom, EndCard, More, Shell};
use crate::kit::{Context, Scene, Transition};
use crate::rules::grid::Cell;
use crate::rules::id::PuzzleId;
use crate::rules::snake::{Run, Setup};
use crate::ui::Ui;
use crate::ui::canvas::Canvas;
use crate::ui::layout::{Cut, Rect, Vec2};
use crate::ui::motion::{Backdrop, PETALS, Wake};

/// The card waits until the player has stopped steering for this long, so that no late turn lands on Retry.
const QUIET_SECONDS: f32 = 0.8;
/// In dots, so that a meal shows on a tiny cell too.
const SMALLEST_BURST: f32 = 16.0;

pub struct Play {
    pub(super) runner: Runner,
    pub(super) shell: Shell,
    pub(super) autosave: Autosave,
    pub(super) ending: Option<Ending>,
    pub(super) season: Season,
    controls: Controls,
    layout: GardenLayout,
}

pub struct Ending {
    card: EndCard,
    seconds_until_card: f32,
}

impl Ending {
    pub fn new(card: EndCard) -> Self {
        Self { card, seconds_until_card: QUIET_SECONDS }
    }

    fn is_waiting(&self) -> bool {
        self.seconds_until_card > 0.0
    }
}

impl Play {
    /// Paused where it was left, if it is unfinished.
    pub fn open(cx: &mut Context, setup: Setup) -> Self {
        let mut play = Self::fresh(cx, setup);
        match play.autosave.read(&cx.save).map(Run::from_line) {
            Some(Ok(run)) if run.setup() == setup => play.runner = Runner::new(run, Phase::Paused),
            Some(Err(fault)) => cx.ui.notify(fault),
            _ => {}
        }
        play
    }

    pub(super) fn fresh(cx: &mut Context, setup: Setup) -> Self {
        let link = setup.id();
        Self {
            runner: Runner::new(Run::new(setup, &mut cx.random), Phase::Waiting),
            autosave: Autosave::new(link.to_string(), &link, report::title(setup)),
            shell: Shell::new(link),
            ending: None,
            season: Season::on(cx.today),
            controls: Controls::default(),
            layout: GardenLayout::default(),
        }
    }

    pub(super) fn card(&self) -> Option<&EndCard> {
        self.ending.as_ref().filter(|ending| !ending.is_waiting()).map(|ending| &ending.card)
    }

    fn place_pad(&self, cx: &Context, room: &mut BoardRoom) -> Option<Pad> {
        let has_pad = cx.save.is_on(PAD) && self.card().is_none();
        has_pad.then(|| Pad::place(cx.ui.screen.finger, room))
    }

    fn place_garden(&mut self, ui: &mut Ui, room: Rect) {
        let state = self.runner.run.state();
        let fitted = GardenLayout::fit(ui.screen, state.garden.size, room);
        // The card moves the garden only if it must.
        let still_fits = room.combine_with(self.layout.outer).size().abs_diff_eq(room.size(), 0.5);
        if self.card().is_none() || !still_fits || fitted.lattice.side != self.layout.lattice.side {
            self.layout = fitted;
        }
        let lattice = self.layout.lattice;
        ui.mark("board", self.layout.lawn);
        ui.mark("head", lattice.rect(state.head()));
        ui.mark("neck", lattice.rect(state.body[1]));
        if let Some(food) = state.food {
            ui.mark("food", lattice.rect(food));
        }
    }

    fn steer(&mut self, ui: &mut Ui, steering: Steering) {
        let is_repeat = matches!(steering, Steering::Repeat(_));
        match &mut self.ending {
            None => steering.apply(ui, &mut self.runner, &self.layout),
            Some(ending) if ending.is_waiting() && !is_repeat => ending.seconds_until_card = QUIET_SECONDS,
            Some(_) => {}
        }
    }

    fn burst_if_eaten(&self, ui: &mut Ui, food: Option<Cell>) {
        if let Some(cell) = food.filter(|&cell| cell == self.runner.run.state().head()) {
            let square = self.layout.lattice.rect(cell);
            ui.motion.emit(PETALS, square.middle(square.size().max(Vec2::splat(SMALLEST_BURST))));
        }
    }

    fn wait_for_card(&mut self, ui: &mut Ui) {
        if let Some(ending) = self.ending.as_mut().filter(|ending| ending.is_waiting()) {
            ending.seconds_until_card -= ui.dt;
            ui.motion.wake(Wake::Tick);
        }
    }
}

impl Scene for Play {
    fn update(&mut self, cx: &mut Context) -> Transition {
        self.catch_up(&cx.save);
        let food = self.runner.run.state().food;
        self.runner.tick(&mut cx.ui);
        self.save_progress(&mut cx.save);

        let keyed = self.key_command(&mut cx.ui);
        let mut hud = self.show_hud(cx);
        let pad = self.place_pad(cx, &mut hud.room);
        self.place_garden(&mut cx.ui, hud.room.board);
        if let Some(steering) = self.controls.read(&mut cx.ui, pad) {
            self.steer(&mut cx.ui, steering);
        }
        self.burst_if_eaten(&mut cx.ui, food);
        signs::draw(&mut cx.ui.canvas, &self.layout, &self.runner);
        self.wait_for_card(&mut cx.ui);
        if self.runner.is_moving() {
            cx.ui.motion.wake(Wake::Tick);
        }

        let command = if self.shell.is_more_open() {
            self.shell.show_more(&mut cx.ui, More::default())
        } else {
            keyed.or(hud.command)
        };
        let transition = command.map_or(Transition::Stay, |command| self.obey(cx, command));
        if hud.is_leaving {
            self.runner.pause();
        }
        self.save_progress(&mut cx.save);
        transition.or_pop(hud.is_leaving)
    }

    fn draw(&self, canvas: &mut Canvas) {
        let mut picture = Picture::of(self.runner.run.state(), &self.runner.glide);
        picture.season = self.season;
        // Under the autopilot it would only flicker.
        if self.layout.is_tiny() && !self.runner.is_piloted() {
            picture.crosshair = picture.food;
        }
        picture.draw(canvas, &self.layout);
    }

    fn backdrop(&self) -> Option<Backdrop> {
        Some(self.season.backdrop())
    }

    fn link(&self) -> Option<&PuzzleId> {
        Some(&self.shell.link)
    }
}
