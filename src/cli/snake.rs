//! `fangge autoplay snake`: the autopilot's games as a table.

use std::time::{Duration, Instant};

use super::args::Args;
use super::output::{Outcome, print, show_progress};
use crate::rules::grid::Cell;
use crate::rules::snake::{Autopilot, Event, Run, Setup};
use crate::words::tr;

pub fn autoplay(mut args: Args) -> Outcome {
    let size = args.size()?;
    let mut random = args.random()?;
    let games = args.count("--games")?;
    let is_traced = args.flag("--trace");
    let is_timed = args.flag("--timing");
    args.finish()?;
    let setup = Setup::for_autopilot(size)?;
    let row = |always: String, trace: &str, timing: &str| {
        let columns = [Some(always.as_str()), is_traced.then_some(trace), is_timed.then_some(timing)];
        print(columns.into_iter().flatten().collect::<Vec<_>>().join("\t"))
    };
    row("game\tresult\tsteps\tlength".into(), "body\tfoods\tmoves", "slowest_ms")?;
    for game in 1..=games {
        show_progress(tr!("snake.autoplaying", number = game));
        let mut run = Run::new(setup, &mut random);
        let body = spell(&run.state().body);
        let Log { foods, moves, slowest } = play_out(&mut run);
        let result = if run.is_won() { "won" } else { "lost" };
        row(
            format!("{game}\t{result}\t{}\t{}", moves.len(), run.length()),
            &format!("{body}\t{}\t{moves}", spell(&foods)),
            &format!("{:.3}", slowest.as_secs_f64() * 1000.0),
        )?;
    }
    Ok(())
}

#[derive(Default)]
struct Log {
    foods: Vec<Cell>,
    moves: String,
    /// The longest that the autopilot took to choose a step.
    slowest: Duration,
}

fn play_out(run: &mut Run) -> Log {
    let mut autopilot = Autopilot::new(run.state());
    let mut log = Log::default();
    log.foods.extend(run.state().food());
    while !run.is_over() {
        let started = Instant::now();
        let dir = autopilot.steer(run.state());
        log.slowest = log.slowest.max(started.elapsed());
        log.moves.push(dir.letter());
        if run.step(dir) == Some(Event::Ate) {
            log.foods.extend(run.state().food());
        }
    }
    log
}

fn spell<'a>(cells: impl IntoIterator<Item = &'a Cell>) -> String {
    cells.into_iter().map(Cell::to_string).collect::<Vec<_>>().join(" ")
}
