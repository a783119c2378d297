//! The screen on which the snake runs, inside the shell that every game has.

use super::draw::{Coat, GardenLayout, Picture, Season, signs};
use super::input::{Controls, PAD, Pad, Steering};
use super::runner::{Phase, Runner};
use super::{journey, report, wardrobe};
use crate::kit::campaign::Place;
use crate::kit::shell::{Autosave, BoardRoom, CommonCommand, EndCard, More, Shell};
use crate::kit::{Context, Scene, Transition};
use crate::rules::id::PuzzleId;
use crate::rules::snake::{Challenge, Items, Run, Setup, Twist};
use crate::ui::Ui;
use crate::ui::canvas::Canvas;
use crate::ui::layout::{Cut, Rect, Vec2, point, toward};
use crate::ui::motion::{Backdrop, DUST, PETALS, RING, Timeline, Wake};
use crate::ui::theme::Color;

/// The card waits until the player has stopped steering for this long, so that no late turn lands on Retry.
const QUIET_SECONDS: f32 = 0.8;
/// By then its stars have landed.
const CARD_SECONDS: f32 = 1.2;
/// In dots, so that a meal shows on a tiny cell too.
const SMALLEST_BURST: f32 = 16.0;
/// Over the scenery round a garden at night.
const NIGHTFALL: Color = Color::of('K').faded(0.68);

pub struct Play {
    pub(super) runner: Runner,
    pub(super) shell: Shell,
    pub(super) autosave: Autosave,
    pub(super) ending: Option<Ending>,
    pub(super) season: Season,
    /// What the link that opened it deals, and asks to be beaten.
    pub(super) challenge: Challenge,
    /// On the journey.
    pub(super) place: Option<Place>,
    coat: Coat,
    controls: Controls,
    layout: GardenLayout,
}

pub struct Ending {
    card: EndCard,
    seconds_until_card: f32,
    stars_landing: Timeline,
}

impl Ending {
    pub fn new(card: EndCard) -> Self {
        Self { card, seconds_until_card: QUIET_SECONDS, stars_landing: Timeline::new(CARD_SECONDS) }
    }

    fn is_waiting(&self) -> bool {
        self.seconds_until_card > 0.0
    }
}

impl Play {
    /// Paused where it was left, if it is unfinished.
    pub fn open(cx: &mut Context, setup: Setup, challenge: Challenge) -> Self {
        let mut play = Self::fresh(cx, setup, challenge);
        match play.autosave.read(&cx.save).map(Run::from_line) {
            Some(Ok(run)) if run.setup() == setup => play.runner = Runner::new(run, Phase::Paused),
            Some(Err(fault)) => cx.ui.notify(fault),
            _ => {}
        }
        play
    }

    pub(super) fn fresh(cx: &mut Context, setup: Setup, challenge: Challenge) -> Self {
        let link = challenge.link(setup);
        let seed = setup.mode.seed().or(challenge.seed).unwrap_or_else(|| cx.random.bits() as u32);
        let season = journey::fixed_season(setup.mode).unwrap_or(Season::on(cx.today));
        Self {
            runner: Runner::new(Run::dealt(setup, seed), Phase::Waiting),
            autosave: Autosave::new(link.to_string(), &link, report::title(setup)),
            shell: Shell::new(link),
            ending: None,
            season,
            challenge,
            place: None,
            coat: wardrobe::worn(&cx.save),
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
        let mut fitted = GardenLayout::shaped(ui.screen, self.runner.run.setup(), room);
        if fitted.needs_camera(ui.screen) && can_be_followed(&self.runner.run) && !self.runner.is_fast() {
            let head = point(state.head()) - toward(state.heading()) * self.runner.glide.lag().head;
            fitted = GardenLayout::following(ui.screen, state.garden.size, room, head);
        }
        // The card moves the garden only if it must.
        let still_fits = room.combine_with(self.layout.outer).size().abs_diff_eq(room.size(), 0.5);
        if self.card().is_none() || !still_fits || fitted.lattice.side != self.layout.lattice.side {
            self.layout = fitted;
        }
        ui.mark("board", self.layout.lawn);
        ui.mark("head", self.layout.rect(state.head()));
        ui.mark("neck", self.layout.rect(state.body[1]));
        if let Some(food) = state.food() {
            ui.mark("food", self.layout.rect(food));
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

    /// Bursts wherever something has been collected, broken or grown.
    fn show_changes(&self, ui: &mut Ui, before: &Items) {
        let state = self.runner.run.state();
        let head = state.head();
        let mut burst = |effect, cell| {
            let square = self.layout.rect(cell);
            ui.motion.emit(effect, square.middle(square.size().max(Vec2::splat(SMALLEST_BURST))));
        };
        if before.peaches.contains(&head) && !state.items.peaches.contains(&head) {
            burst(PETALS, head);
        }
        if before.key == Some(head) || before.golden.is_some_and(|golden| golden.cell == head) {
            burst(RING, head);
        }
        if let Some(old) = before.delivery
            && state.items.delivery.is_none_or(|new| new.mat != old.mat)
        {
            let is_delivered = old.cell == head && head.step(state.heading()) == old.mat;
            if is_delivered { burst(RING, old.mat) } else { burst(DUST, old.cell) }
        }
        state.items.grown.iter().skip(before.grown.len()).for_each(|&hedge| burst(RING, hedge));
    }

    fn bring_up_card(&mut self, ui: &mut Ui) {
        let Some(ending) = &mut self.ending else { return };
        if ending.is_waiting() {
            ending.seconds_until_card -= ui.dt;
            ui.motion.wake(Wake::Tick);
        } else if ending.card.stars.is_some() {
            ui.motion.play(&mut ending.stars_landing);
            ending.card.set_age(ui, ending.stars_landing.elapsed());
        }
    }
}

/// A camera would hide what waits beyond a wrapping edge or a moon gate.
pub(super) fn can_be_followed(run: &Run) -> bool {
    let garden = &run.state().garden;
    !garden.wraps && garden.gates().is_empty() && !run.setup().mode.turns_with_screen()
}

impl Scene for Play {
    fn update(&mut self, cx: &mut Context) -> Transition {
        self.catch_up(&cx.save);
        let items = self.runner.run.state().items.clone();
        self.runner.tick(&mut cx.ui);
        self.save_progress(cx);

        let keyed = self.key_command(&mut cx.ui);
        let mut hud = self.show_hud(cx);
        let pad = self.place_pad(cx, &mut hud.room);
        self.place_garden(&mut cx.ui, hud.room.board);
        if let Some(steering) = self.controls.read(&mut cx.ui, pad) {
            self.steer(&mut cx.ui, steering);
        }
        self.show_changes(&mut cx.ui, &items);
        signs::draw(&mut cx.ui.canvas, &self.layout, &self.runner, self.season);
        self.bring_up_card(&mut cx.ui);
        if self.runner.is_moving() {
            cx.ui.motion.wake(Wake::Tick);
        }

        let command = if self.shell.is_more_open() {
            let can_pose = cx.can_share_pictures && self.card().is_some();
            let copies = Vec::from_iter(can_pose.then(|| CommonCommand::SharePicture.choice()));
            self.shell.show_more(&mut cx.ui, More { copies, ..More::default() })
        } else {
            keyed.or(hud.command)
        };
        let transition = match (command, &self.place) {
            (Some(command), _) => self.obey(cx, command),
            (None, Some(place)) if !self.runner.is_moving() => place.handle_page_keys(cx),
            (None, _) => Transition::Stay,
        };
        if hud.is_leaving {
            self.runner.pause();
        }
        self.save_progress(cx);
        transition.or_pop(hud.is_leaving)
    }

    fn draw(&self, canvas: &mut Canvas) {
        let mut picture = Picture::of(&self.runner.run, &self.runner.glide);
        picture.season = self.season;
        picture.coat = self.coat;
        // Under the autopilot it would only flicker.
        if (self.layout.is_tiny() || self.layout.window.is_some()) && !self.runner.is_piloted() {
            picture.crosshair = self.runner.run.state().food();
        }
        if self.runner.run.setup().twists.has(Twist::Night) {
            canvas.fill(canvas.screen.rect, NIGHTFALL);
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
