//! The screen on which the snake runs: its layout, steering and saving.

use super::commands::Command;
use super::controls::{self, Controls, Order, PAD};
use super::life::{Life, Phase};
use super::plot::GardenLayout;
use super::{body, ground, report, signs};
use crate::kit::hud::{self, Counter, Hud, HudLayout, Outcome};
use crate::kit::play::{CONFETTI_SECONDS, draw_confetti};
use crate::kit::{Context, Scene, Transition};
use crate::rules::id::PuzzleId;
use crate::rules::snake::GAME;
use crate::rules::snake::{Run, Setup};
use crate::save::{Save, Unfinished};
use crate::ui::Ui;
use crate::ui::canvas::Canvas;
use crate::ui::layout::Rect;
use crate::words::tr;

/// The card waits until the player has stopped steering for this long, so that no late turn lands on Retry.
const QUIET_SECONDS: f32 = 0.8;
/// With the save's own delay, a crash loses under a second.
const KEEP_MILLIS: u64 = 250;
const MEALS_TO_LEARN: u32 = 2;
/// A lower landscape has no room for both the message and the pad.
const LOW_SCREEN: f32 = 260.0;

pub struct Play {
    pub(super) life: Life,
    pub(super) link: PuzzleId,
    pub(super) is_more_open: bool,
    ending: Option<Ending>,
    controls: Controls,
    plot: GardenLayout,
    /// How the run stood when it was last put in the save.
    kept: (u64, bool, Phase),
}

struct Ending {
    card: Outcome,
    /// Seconds until the card comes up.
    wait: f32,
    age: f32,
}

impl Play {
    /// Paused where it was left, if it is unfinished.
    pub fn open(cx: &mut Context, setup: Setup) -> Self {
        let saved = cx.save.unfinished(&setup.id().to_string()).map(|saved| Run::from_line(&saved.state));
        match saved {
            Some(Ok(run)) if run.setup() == setup => return Self::new(Life::new(run, Phase::Paused)),
            Some(Err(fault)) => cx.ui.notify(fault),
            _ => {}
        }
        Self::fresh(cx, setup)
    }

    pub(super) fn fresh(cx: &mut Context, setup: Setup) -> Self {
        Self::new(Life::new(Run::new(setup, &mut cx.random), Phase::Waiting))
    }

    fn new(life: Life) -> Self {
        let (link, controls, plot) = (life.run.setup().id(), Controls::default(), GardenLayout::default());
        Self {
            life,
            link,
            is_more_open: false,
            ending: None,
            controls,
            plot,
            kept: (0, false, Phase::Waiting),
        }
    }

    pub(super) fn card(&self) -> Option<&Outcome> {
        self.ending.as_ref().filter(|ending| ending.wait <= 0.0).map(|ending| &ending.card)
    }

    fn message(&self, cx: &mut Context) -> String {
        let has_learnt = self.life.run.meals() >= MEALS_TO_LEARN && !self.life.run.was_helped;
        let coaching = hud::coach(&cx.ui, &mut cx.save, GAME, has_learnt);
        match self.life.phase {
            Phase::Over(ending) => report::cause(ending).into(),
            Phase::Paused => tr!("snake.paused").into(),
            Phase::CountingIn(_) => tr!("snake.get-ready").into(),
            _ if self.life.is_piloted() => {
                tr!("snake.piloting", pace = self.life.step_seconds().recip().round())
            }
            Phase::Waiting if coaching.is_empty() => tr!("snake.waiting").into(),
            _ => coaching.into(),
        }
    }

    fn show_hud(&self, cx: &mut Context) -> (HudLayout, Option<Command>) {
        let (run, screen) = (&self.life.run, cx.ui.screen);
        let best = report::best(&cx.save, run.setup()).map_or("-".into(), |best| best.to_string());
        let counters = [
            Counter::new(tr!("snake.score"), run.score()),
            Counter::new(tr!("snake.length"), run.length()),
            Counter::new(tr!("snake.best"), best),
            Counter::time(run.millis as f64 / 1000.0),
        ];
        let is_cramped = cx.save.is_on(PAD) && !screen.is_portrait() && screen.rect.h < LOW_SCREEN;
        let message = if is_cramped { String::new() } else { self.message(cx) };
        let (commands, buttons): (Vec<_>, Vec<_>) = self.toolbar(&cx.save).into_iter().unzip();
        let (title, outcome) = (&report::title(run.setup()), self.card());
        let hud = Hud { title, counters: &counters, message: &message, buttons: &buttons, outcome }
            .show(&mut cx.ui);
        let command = hud.pressed.map(|index| commands[index]);
        (hud, command)
    }

    /// Returns the pad's place, if it is showing.
    fn lay_out(&mut self, cx: &mut Context, hud: &HudLayout) -> Option<Rect> {
        let (ui, mut room, state) = (&mut cx.ui, hud.board, self.life.run.state());
        let has_pad = cx.save.is_on(PAD) && self.card().is_none();
        let pad = has_pad.then(|| controls::place_pad(ui.screen.finger, &mut room, hud.aside));
        let fitted = GardenLayout::fit(ui.screen, state.garden.size, room);
        // The card moves the garden only if it must.
        let still_fits = room.combine_with(self.plot.outer).size().abs_diff_eq(room.size(), 0.5);
        if self.card().is_none() || !still_fits || fitted.lattice.side != self.plot.lattice.side {
            self.plot = fitted;
        }
        ui.mark("board", self.plot.lawn);
        ui.mark("head", self.plot.lattice.rect(state.head()));
        ui.mark("neck", self.plot.lattice.rect(state.body[1]));
        state.food.inspect(|&food| ui.mark("food", self.plot.lattice.rect(food)));
        pad
    }

    fn steer(&mut self, ui: &mut Ui, order: Order) {
        let life = &mut self.life;
        if let Some(ending) = &mut self.ending {
            if ending.wait > 0.0 && !matches!(order, Order::Repeat(_)) {
                ending.wait = QUIET_SECONDS;
            }
            return;
        }
        match order {
            Order::Press(dir) => life.turn(ui, dir, true),
            Order::Repeat(dir) if life.phase == Phase::Running && life.run.setup().steps_on_press() => {
                life.turn(ui, dir, true);
            }
            Order::Swipe(dir) => life.turn(ui, dir, false),
            Order::Click(_) | Order::Tap if life.phase == Phase::Paused => life.resume(),
            Order::Click(at) => {
                let offset = at - self.plot.center(life.run.state().head());
                life.turn(ui, controls::turn_toward(offset, life.aim(), life.phase != Phase::Running), false);
            }
            Order::Repeat(_) | Order::Tap => {}
        }
    }

    /// Records a run the moment that it ends, and until then keeps it in the save.
    fn keep(&mut self, cx: &mut Context) {
        let Life { run, phase, .. } = &self.life;
        let mark = (run.millis / KEEP_MILLIS, run.was_helped, *phase);
        match *phase {
            Phase::Over(event) if self.ending.is_none() => {
                let card = report::conclude(&mut cx.save, run, event);
                self.ending = Some(Ending { card, wait: QUIET_SECONDS, age: 0.0 });
            }
            Phase::Running | Phase::Paused if mark != self.kept => {
                let (link, title) = (self.link.to_string(), report::title(run.setup()));
                let saved = run.to_line().map(|state| Unfinished { link: link.clone(), title, state });
                cx.save.set_unfinished(&link, saved);
            }
            _ => {}
        }
        self.kept = mark;
    }

    /// A snake that stands still takes up what another window or an import has made of its run.
    fn catch_up(&mut self, save: &Save) {
        if matches!(self.life.phase, Phase::Waiting | Phase::Paused)
            && let Some(saved) = save.unfinished(&self.link.to_string())
            && self.life.run.to_line().as_ref() != Some(&saved.state)
            && let Ok(run) = Run::from_line(&saved.state)
            && run.setup() == self.life.run.setup()
        {
            self.life = Life::new(run, Phase::Paused);
        }
    }

    fn animate(&mut self, ui: &mut Ui) {
        if self.life.is_moving() {
            ui.animate();
        }
        let Some(ending) = &mut self.ending else { return };
        if ending.wait > 0.0 {
            ui.animate();
        }
        (ending.wait, ending.age) = (ending.wait - ui.dt, ending.age + ui.dt);
        if self.life.run.is_won() && ending.age < CONFETTI_SECONDS && !ui.reduced_motion {
            draw_confetti(&mut ui.canvas, ui.screen.rect, ending.age);
            ui.animate();
        }
    }
}

impl Scene for Play {
    fn update(&mut self, cx: &mut Context) -> Transition {
        self.life.tick(&mut cx.ui);
        self.keep(cx);
        self.catch_up(&cx.save);
        let keyed = self.key_command(&mut cx.ui);
        let (hud, pressed) = self.show_hud(cx);
        let pad = self.lay_out(cx, &hud);
        if let Some(order) = self.controls.read(&mut cx.ui, pad) {
            self.steer(&mut cx.ui, order);
        }
        signs::draw(&mut cx.ui.canvas, &self.plot, &self.life);
        self.animate(&mut cx.ui);
        let command = if self.is_more_open { self.more_dialog(&mut cx.ui) } else { keyed.or(pressed) };
        let transition = command.map_or(Transition::Stay, |command| self.obey(cx, command));
        if hud.is_leaving {
            self.life.pause();
        }
        self.keep(cx);
        transition.or_pop(hud.is_leaving)
    }

    fn draw(&self, canvas: &mut Canvas) {
        let state = self.life.run.state();
        ground::draw(canvas, &self.plot, &state.garden);
        // Under the autopilot they would only flicker.
        if let Some(food) = state.food.filter(|_| self.plot.is_tiny() && !self.life.is_piloted()) {
            ground::draw_sight_lines(canvas, &self.plot, food);
        }
        body::draw(canvas, &self.plot, state, &self.life.glide);
    }

    fn link(&self) -> Option<&PuzzleId> {
        Some(&self.link)
    }
}
