//! The screen on which the snake runs, inside the shell that every game has.

use super::controls::{Command, Controls};
use super::draw::{Coat, GardenLayout, Picture, Season, ghost, signs};
use super::input::{self, PAD, Pad, Steering};
use super::runner::{Phase, Runner};
use super::timed::RunTool;
use super::{hud, journey, records, report, wardrobe};
use crate::kit::campaign::CampaignLevel;
use crate::kit::records::end_game;
use crate::kit::shell::{BoardRoom, CommonCommand, EndCard, Hud, HudResponse, More, SaveMark, Shell};
use crate::kit::{Context, Opened, Scene, Transition};
use crate::rules::ghost::Ghost;
use crate::rules::origin::Origin;
use crate::rules::recording::Recording;
use crate::rules::snake::recorded::{RecordedRun, ghost_of};
use crate::rules::snake::{Autopilot, Challenge, Items, Run, Setup, Twist};
use crate::save::Playthrough;
use crate::ui::Ui;
use crate::ui::canvas::Canvas;
use crate::ui::layout::{Cut, Rect, Vec2, point, toward};
use crate::ui::motion::{Backdrop, DUST, PETALS, RING, Timeline, Wake};
use crate::ui::theme::Color;
use crate::words::tr;

/// The card waits until the player has stopped steering for this long, so that no late turn lands on Retry.
const QUIET_SECONDS: f32 = 0.8;
/// By then its stars have landed.
const CARD_SECONDS: f32 = 1.2;
/// In dots, so that a meal shows on a tiny cell too.
const SMALLEST_BURST: f32 = 16.0;
/// Over the scenery round a garden at night.
const NIGHTFALL: Color = Color::of('K').faded(0.68);
/// With the save's own delay, a crash loses under a second.
const MILLIS_PER_SAVE: u64 = 250;
/// A lower landscape has no room for both the advice and the pad.
const LOW_SCREEN: f32 = 260.0;

pub struct Play {
    runner: Runner,
    shell: Shell,
    ending: Option<Ending>,
    season: Season,
    /// What the link that opened it deals, and asks to be beaten.
    challenge: Challenge,
    ghost: Option<Ghost<RecordedRun>>,
    coat: Coat,
    steering: input::Controls,
    layout: GardenLayout,
}

struct Ending {
    card: EndCard,
    seconds_until_card: f32,
    stars_landing: Timeline,
}

impl Ending {
    fn new(card: EndCard) -> Self {
        Self { card, seconds_until_card: QUIET_SECONDS, stars_landing: Timeline::new(CARD_SECONDS) }
    }

    fn is_waiting(&self) -> bool {
        self.seconds_until_card > 0.0
    }
}

impl Play {
    /// Opens it paused where it was left, if it has begun.
    pub fn open(cx: &mut Context, playthrough: Playthrough, level: Option<CampaignLevel>) -> Opened {
        let setup = Setup::from_id(&playthrough.link)?;
        let challenge = Challenge::from_id(&playthrough.link)?;
        let mut play = Self {
            ghost: ghost_of(&playthrough.link)?,
            runner: runner_for(cx, setup, challenge, &playthrough),
            shell: Shell::new(&cx.save, playthrough, level),
            ending: None,
            season: journey::fixed_season(setup.mode).unwrap_or(Season::on(cx.today)),
            challenge,
            coat: wardrobe::worn(&cx.save),
            steering: input::Controls::default(),
            layout: GardenLayout::default(),
        };
        play.shell.count_as_saved(play.save_mark());
        Ok(Box::new(play))
    }

    fn save_mark(&self) -> SaveMark {
        SaveMark { revision: self.runner.revision, tick: self.runner.run.millis / MILLIS_PER_SAVE }
    }

    /// Puts on the board whatever the shell's playthrough now is.
    fn reload_run(&mut self, cx: &mut Context) {
        self.runner = runner_for(cx, self.runner.run.setup(), self.challenge, &self.shell.playthrough);
        self.shell.count_as_saved(self.save_mark());
        self.ending = None;
    }

    /// The score reached counts, even in a run that is given up. A garden that is dealt anew is a season later.
    fn restart(&mut self, cx: &mut Context) {
        let run = &self.runner.run;
        if !run.is_over() {
            let result = records::result(&cx.save, &self.runner);
            end_game(cx, &mut self.shell.playthrough, result);
        }
        cx.ui.motion.clear_particles();
        let seed = run.seed();
        self.shell.begin_again(&mut cx.save);
        self.reload_run(cx);
        self.steering = input::Controls::default();
        if self.runner.run.seed() != seed {
            self.season = self.season.next();
        }
    }

    /// Ends the game the moment that the run is over, and until then saves whatever is new.
    fn settle(&mut self, cx: &mut Context) {
        let mark = self.save_mark();
        let Runner { run, phase, .. } = &self.runner;
        self.shell.playthrough.was_helped = run.was_helped;
        match *phase {
            Phase::Over(event) if self.ending.is_none() => {
                let card = report::conclude(
                    cx,
                    &mut self.shell.playthrough,
                    &self.runner,
                    event,
                    self.challenge.score,
                );
                self.ending = Some(Ending::new(card));
            }
            Phase::Running | Phase::Paused if self.shell.is_save_due(mark) => {
                self.shell.playthrough.turns = run.to_line().unwrap_or_default();
                self.shell.playthrough.clock =
                    self.runner.recording.as_ref().map(Recording::to_string).unwrap_or_default();
                self.shell.save(&mut cx.save, mark);
            }
            _ => {}
        }
    }

    fn controls(&self) -> Controls<'_> {
        let can_advance = self.runner.run.is_won() && self.shell.can_advance();
        let is_daily = matches!(self.shell.playthrough.origin, Origin::Daily(_));
        let is_daily_result = is_daily && self.runner.run.stars() > Some(0);
        Controls { runner: &self.runner, has_card: self.card().is_some(), can_advance, is_daily_result }
    }

    fn show_hud(&self, cx: &mut Context) -> HudResponse<Command> {
        let run = &self.runner.run;
        let screen = cx.ui.screen;
        let is_cramped = cx.save.is_on(PAD) && !screen.is_portrait() && screen.rect.h < LOW_SCREEN;
        let advice = (!is_cramped).then(|| hud::advice(cx, &self.runner));
        let lines: Vec<_> = hud::score_to_win(&self.runner).into_iter().chain(advice).collect();
        let hud = Hud {
            title: &self.shell.title(cx),
            counters: &hud::counters(&cx.save, run, self.challenge.score),
            message: &lines.join("\n"),
            readout: Some(tr!("snake.length", length = run.length())),
            card: self.card(),
        };
        cx.ui.has_won = run.is_won() || (run.is_over() && run.stars() > Some(0));
        hud.show(&mut cx.ui, &self.controls().toolbar(&cx.save))
    }

    fn obey(&mut self, cx: &mut Context, command: Command) -> Transition {
        let run = &self.runner.run;
        let is_daily_result = matches!(self.shell.playthrough.origin, Origin::Daily(day) if day.has_begun_somewhere(cx.today) && run.stars() > Some(0));
        match command {
            Command::Pause => self.runner.pause(),
            Command::Resume => self.runner.resume(),
            Command::Restart => self.restart(cx),
            Command::Next => return self.shell.advance(cx),
            Command::Share if is_daily_result => return self.shell.obey(cx, CommonCommand::ShareDaily),
            // The link is to this very run, with its score to beat.
            Command::Share | Command::Common(CommonCommand::CopyLink) => {
                cx.copy_link(&Challenge::of(run).link(run.setup()));
            }
            Command::Common(CommonCommand::Share) => cx.share_link(&Challenge::of(run).link(run.setup())),
            Command::ToggleAutopilot if !self.runner.is_piloted() && !Autopilot::is_sure_to_win(run) => {
                self.runner.pause();
                cx.ui.notify(tr!("snake.too-tangled"));
            }
            Command::ToggleAutopilot => self.runner.toggle_autopilot(),
            Command::ChangePace(notches) => self.runner.change_pace(notches),
            Command::Tool(tool) => return tool.obey(cx, &self.runner, self.season),
            Command::TogglePad => cx.save.flip(PAD),
            Command::Common(command) => {
                if matches!(command, CommonCommand::More | CommonCommand::Help) {
                    self.runner.pause();
                }
                return self.shell.obey(cx, command);
            }
        }
        Transition::Stay
    }

    fn card(&self) -> Option<&EndCard> {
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
        ui.place_board(self.layout.lawn);
        ui.mark("head", self.layout.rect(state.head()));
        ui.mark("neck", self.layout.rect(state.body[1]));
        if let Some(food) = state.food() {
            ui.mark("food", self.layout.rect(food));
        }
    }

    /// It keeps to the run's own clock, so it waits for the first turn and through every pause.
    fn move_ghost(&mut self, ui: &mut Ui) {
        let Some(ghost) = &mut self.ghost else { return };
        if self.runner.phase == Phase::Waiting {
            ghost.seek(0)
        } else {
            ghost.run_until(self.runner.run.millis)
        }
        ui.mark("ghost", self.layout.rect(ghost.now.0.state().head()));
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
        if let Some(exit) = state.items.exit.filter(|_| before.exit.is_none()) {
            burst(RING, exit);
        }
        state.items.grown.iter().skip(before.grown.len()).for_each(|&hedge| burst(RING, hedge));
    }

    fn bring_up_card(&mut self, ui: &mut Ui) {
        let Some(ending) = &mut self.ending else { return };
        if ending.is_waiting() {
            ending.seconds_until_card -= ui.dt;
            ui.motion.wake(Wake::Tick);
        } else if ending.card.stamp.is_some() {
            ui.motion.play(&mut ending.stars_landing);
            ending.card.set_age(ui, ending.stars_landing.elapsed());
        }
    }
}

/// A saved run that cannot be read gives way to a new one, with a word.
fn runner_for(cx: &mut Context, setup: Setup, challenge: Challenge, playthrough: &Playthrough) -> Runner {
    match playthrough.has_begun().then(|| Run::from_line(&playthrough.turns)) {
        Some(Ok(run)) if run.setup() == setup => {
            let mut runner = Runner::new(run, Phase::Paused);
            runner.recording = Recording::parse(&playthrough.clock).ok();
            return runner;
        }
        Some(Err(fault)) => cx.ui.notify(fault),
        _ => {}
    }
    let seed = setup.mode.seed().or(challenge.seed).unwrap_or_else(|| cx.random.bits() as u32);
    Runner::new(Run::dealt(setup, seed), Phase::Waiting)
}

/// A camera would hide what waits beyond a wrapping edge or a moon gate.
pub fn can_be_followed(run: &Run) -> bool {
    let garden = &run.state().garden;
    !garden.wraps && garden.gates().is_empty() && !run.setup().mode.turns_with_screen()
}

impl Scene for Play {
    fn update(&mut self, cx: &mut Context) -> Transition {
        let is_standing_by = matches!(self.runner.phase, Phase::Waiting | Phase::Paused);
        if is_standing_by && self.shell.follow_other_windows(&mut cx.save) {
            self.reload_run(cx);
        }
        let items = self.runner.run.state().items.clone();
        self.runner.tick(&mut cx.ui);
        self.settle(cx);

        let keyed = self.controls().key_command(&mut cx.ui);
        let mut hud = self.show_hud(cx);
        let pad = self.place_pad(cx, &mut hud.room);
        self.place_garden(&mut cx.ui, hud.room.board);
        if let Some(steering) = self.steering.read(&mut cx.ui, pad) {
            self.steer(&mut cx.ui, steering);
        }
        self.move_ghost(&mut cx.ui);
        self.show_changes(&mut cx.ui, &items);
        signs::draw(&mut cx.ui.canvas, &self.layout, &self.runner, self.season);
        self.bring_up_card(&mut cx.ui);
        if self.runner.is_moving() {
            cx.ui.motion.wake(Wake::Tick);
        }

        let command = if self.shell.is_more_open() {
            let has_picture = cx.can_share_pictures && self.card().is_some();
            let tools = RunTool::choices(&cx.save, &self.runner, Command::Tool);
            self.shell.show_more(&mut cx.ui, More { has_picture, tools, ..More::default() })
        } else {
            keyed.or(hud.command)
        };
        let transition = match command {
            _ if hud.is_leaving => {
                self.runner.pause();
                self.shell.back(&cx.save)
            }
            Some(command) => self.obey(cx, command),
            None if !self.runner.is_moving() => self.shell.handle_page_keys(cx),
            None => Transition::Stay,
        };
        self.settle(cx);
        transition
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
        if let Some(ghost) = &self.ghost {
            ghost::draw(canvas, &self.layout, &ghost.now.0);
        }
    }

    fn backdrop(&self) -> Option<Backdrop> {
        Some(self.season.backdrop())
    }

    fn playthrough(&self) -> Option<&Playthrough> {
        Some(&self.shell.playthrough)
    }
}
