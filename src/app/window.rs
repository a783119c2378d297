//! The one loop: gather input, run a frame, carry out its requests, paint, and rest.

use std::ops::ControlFlow;

use macroquad::conf::{Conf, UpdateTrigger};
use macroquad::input::{is_quit_requested, prevent_quit};
use macroquad::miniquad::window::screen_size;
use macroquad::window::next_frame;

use super::App;
use super::export::{export_file, export_progress};
use super::safekeeping::Safekeeping;
use crate::kit::{Request, settings};
use crate::platform::{self, Frame, Host};
use crate::ui::layout::Screen;
use crate::ui::listener::Listener;
use crate::ui::motion::Wake;
use crate::ui::painter::{BATCH, Painter};
use crate::ui::sound::Speaker;
use crate::words::{self, tr};

pub fn run(app: App) {
    let mut conf = Conf {
        update_on: Some(UpdateTrigger::default()),
        draw_call_vertex_capacity: 4 * BATCH + 8,
        draw_call_index_capacity: 6 * BATCH + 8,
        ..Conf::default()
    };
    let window = &mut conf.miniquad_conf;
    window.window_title = "Fangge 方格".into();
    window.high_dpi = true;
    platform::prepare_window(window, app.cx.save.storage(), tr!("fault.no-display").into());
    macroquad::Window::from_config(conf, play(app));
}

async fn play(mut app: App) {
    let mut frame = Frame::new(app.cx.save.storage());
    let mut host = Host::new();
    let mut listener = Listener::new();
    let mut painter = Painter::new();
    let mut speaker = Speaker::default();
    let mut last_frame = platform::now();
    let mut safekeeping = Safekeeping::default();
    prevent_quit();
    loop {
        let start = platform::now();
        let dt = (start - last_frame) as f32;
        last_frame = start;
        let screen = Screen::new(screen_size().into(), host.density());
        app.cx.today = platform::today();
        app.cx.save.now = (start * 1000.0) as u64;
        let inputs = listener.take(screen.scale);
        app.cx.ui.frame_stopwatch = platform::stopwatch();
        let has_input = !inputs.is_empty();
        app.frame(screen, dt, inputs, host.events());
        if carry_out_requests(&mut app, &mut host).is_break() || is_quit_requested() {
            return app.close();
        }
        safekeeping.watch(&mut app);
        frame.set_full_screen(app.cx.save.is_on(settings::FULL_SCREEN));
        frame.remember_size(app.cx.save.storage());

        if let Some(millis) = app.cx.vibration_millis() {
            platform::vibrate(millis);
        }
        let volumes = app.cx.volumes();
        speaker.play(&mut app.cx.ui, volumes, app.stack.tune());
        painter.paint(app.cx.ui.layers());
        host.show_place(&app.status(), words::language(), app.steps_back(), app.link(), &app.bookmark());
        host.show_widgets(|| app.list_widgets());
        host.probe(platform::now() - start, || app.describe());
        // A window shows a frame only after the sleep, so a frame that answers an input sleeps least.
        host.rest(start, if has_input { 0.0 } else { app.cx.ui.motion.max_sleep() }, app.cx.ui.is_away);
        next_frame().await;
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
