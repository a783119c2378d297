//! The one loop: gather input, run a frame, carry out its requests, paint, and rest.

use std::ops::ControlFlow;

use macroquad::miniquad::conf::Conf;
use macroquad::miniquad::{self, window};

use super::App;
use super::export::{export_file, export_progress};
use super::safekeeping::Safekeeping;
use crate::kit::{Request, settings};
use crate::platform::{self, Frame, Host};
use crate::ui::layout::Screen;
use crate::ui::listener::{Events, Listener};
use crate::ui::motion::Wake;
use crate::ui::painter::Painter;
use crate::ui::sound::Speaker;
use crate::words::{self, tr};

/// The game talks to miniquad, macroquad's own lower layer. macroquad's loop would bring a font, a PNG decoder and
/// widgets into the download, and the game uses none of them.
pub fn run(mut app: App) {
    let mut conf = Conf { window_title: "Fangge 方格".into(), high_dpi: true, ..Conf::default() };
    platform::prepare_window(&mut conf, app.cx.save.storage(), tr!("fault.no-display").into());
    let mut open_window = None;
    let frame = move |events: &mut Events| {
        open_window.get_or_insert_with(|| Window::new(&app)).run_frame(&mut app, events)
    };
    miniquad::start(conf, || Box::new(Listener::new(Box::new(frame))));
}

struct Window {
    frame: Frame,
    host: Host,
    painter: Painter,
    speaker: Speaker,
    safekeeping: Safekeeping,
    last_frame: f64,
}

impl Window {
    fn new(app: &App) -> Self {
        Self {
            frame: Frame::new(app.cx.save.storage()),
            host: Host::new(),
            painter: Painter::new(),
            speaker: Speaker::default(),
            safekeeping: Safekeeping::default(),
            last_frame: platform::now(),
        }
    }

    fn run_frame(&mut self, app: &mut App, events: &mut Events) -> ControlFlow<()> {
        let Self { frame, host, painter, speaker, safekeeping, last_frame } = self;
        let start = platform::now();
        let dt = (start - *last_frame) as f32;
        *last_frame = start;
        let screen = Screen::new(window::screen_size().into(), host.density());
        app.cx.today = platform::today();
        app.cx.save.now = (start * 1000.0) as u64;
        let inputs = events.take_inputs(screen.scale);
        app.cx.ui.frame_stopwatch = platform::stopwatch();
        let has_input = !inputs.is_empty();
        app.frame(screen, dt, inputs, host.events());
        if carry_out_requests(app, host).is_break() || events.is_quit_requested {
            app.close();
            return ControlFlow::Break(());
        }
        safekeeping.watch(app);
        frame.set_full_screen(app.cx.save.is_on(settings::FULL_SCREEN));
        frame.remember_size(app.cx.save.storage());

        if let Some(millis) = settings::vibration_millis(&app.cx) {
            platform::vibrate(millis);
        }
        let volumes = settings::volumes(&app.cx);
        speaker.play(&mut app.cx.ui, volumes, app.stack.tune());
        painter.paint(app.cx.ui.layers());
        host.show_place(&app.status(), words::language(), app.steps_back(), app.link(), &app.bookmark());
        host.show_widgets(|| app.list_widgets());
        host.probe(platform::now() - start, || app.describe());
        // A window shows a frame only after the sleep, so a frame that answers an input sleeps least.
        host.rest(start, if has_input { 0.0 } else { app.cx.ui.motion.max_sleep() }, app.cx.ui.is_away);
        ControlFlow::Continue(())
    }
}

/// Breaks if the player has asked to quit.
fn carry_out_requests(app: &mut App, host: &mut Host) -> ControlFlow<()> {
    for request in std::mem::take(&mut app.cx.requests) {
        match request {
            Request::Copy(text) => host.copy(&text),
            Request::Share(text) => platform::share_text(&text),
            Request::SharePicture(text) => {
                platform::share_picture(&text);
                app.cx.ui.is_capturing = false;
                app.cx.ui.motion.wake(Wake::Redraw);
            }
            Request::Paste => host.paste(),
            Request::Pick(filter) if host.pick(filter) => {}
            Request::Pick(filter) => app.browse(filter),
            Request::Export => export_progress(app, host),
            Request::ExportFile { name, text } => export_file(app, host, name, text),
            Request::Quit => return ControlFlow::Break(()),
        }
    }
    ControlFlow::Continue(())
}
