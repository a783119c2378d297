//! Solves in words: the counters, the line of advice, and the card.

use std::cmp::Ordering;

use super::solve::Solve;
use super::trace::HOVER;
use crate::kit::Context;
use crate::kit::game::cost_in_words;
use crate::kit::play::Par;
use crate::kit::records::solves::{self, AVERAGES};
use crate::kit::records::{Measure, Recorded};
use crate::kit::shell::{Counter, EndCard};
use crate::rules::averages::SolveTime;
use crate::rules::jigsaw::GAME;
use crate::rules::kind::Kind;
use crate::save::{Playthrough, Save};
use crate::ui::input::Device;
use crate::words::tr;

/// How many of the latest times stand beside the board, once there are so many.
const TIMES_SHOWN: usize = 5;

/// Each appears once it has a value. The longer averages are in the ledger.
fn figures(save: &Save, kind: Kind) -> impl Iterator<Item = (&'static str, SolveTime)> {
    let best = solves::best(save, GAME, kind).map(|best| (tr!("numbers.best"), best));
    let labelled = [tr!("numbers.average-5"), tr!("numbers.average-12")].into_iter().zip(&AVERAGES);
    best.into_iter()
        .chain(labelled.filter_map(move |(label, average)| Some((label, average.current(save, GAME, kind)?))))
}

pub fn counters(save: &Save, kind: Kind, ghost: Option<SolveTime>) -> Vec<Counter> {
    match ghost {
        Some(time) => vec![Counter::new(tr!("ghost.name"), time)],
        None => figures(save, kind).map(|(label, time)| Counter::new(label, time)).collect(),
    }
}

/// A player who has done five solves needs no coaching, and gets their times instead.
pub fn message(cx: &Context, solve: &Solve, playthrough: &Playthrough, has_ghost: bool) -> String {
    if has_ghost {
        return if solve.moves() == 0 { tr!("ghost.waiting") } else { "" }.into();
    }
    let set = solves::current_set(&cx.save, GAME, solve.start.kind());
    match set.last_chunk::<TIMES_SHOWN>().filter(|_| playthrough.is_fresh_deal() && !playthrough.was_helped) {
        Some(latest) => {
            let times = latest.map(|solve| solves::time_of(solve).to_string());
            tr!("numbers.last-five", times = times.join(" "))
        }
        None => advice(cx, solve, playthrough).into(),
    }
}

fn race_result(time: SolveTime, ghost: SolveTime) -> Option<String> {
    let lead = SolveTime::Hundredths(time.hundredths()?.abs_diff(ghost.hundredths()?));
    Some(match time.cmp(&ghost) {
        Ordering::Less => tr!("ghost.beaten", time = lead),
        Ordering::Equal => tr!("ghost.level").into(),
        Ordering::Greater => tr!("ghost.ahead", time = lead),
    })
}

fn advice(cx: &Context, solve: &Solve, playthrough: &Playthrough) -> &'static str {
    match cx.ui.device {
        _ if solve.is_solved() => "",
        _ if !playthrough.is_fresh_deal() || playthrough.was_helped => tr!("numbers.practice"),
        _ if solve.is_running() => "",
        Device::Touch => tr!("numbers.coach.touch"),
        _ if cx.save.is_on(HOVER) => tr!("numbers.coach.hover"),
        Device::Mouse => tr!("numbers.coach.mouse"),
        Device::Keys => tr!("numbers.coach.keys"),
    }
}

/// Names the record that a solve has broken.
pub fn record_broken(recorded: &Recorded) -> Option<&'static str> {
    let is_listed = recorded.counts_for_kind && !recorded.attempt.was_helped;
    if is_listed && recorded.earlier.is_beaten(Measure::Time, &recorded.attempt) {
        return Some(tr!("numbers.best-time"));
    }
    recorded.has_best_average.then(|| tr!("numbers.best-average"))
}

/// It takes the counters' place, so it repeats them unless it has news.
pub fn card(
    save: &Save,
    solve: &Solve,
    recorded: &Recorded,
    par: Option<Par>,
    ghost: Option<SolveTime>,
) -> EndCard {
    let time = SolveTime::from_millis(recorded.attempt.millis);
    let moves = recorded.attempt.cost;
    let record = record_broken(recorded);
    let remark = match record {
        _ if !recorded.counts_for_kind || recorded.attempt.was_helped => tr!("numbers.practice").into(),
        _ if !save.is_kept() => tr!("save.not-kept").into(),
        Some(record) => record.into(),
        None => {
            Vec::from_iter(figures(save, solve.start.kind()).map(|(label, time)| format!("{label} {time}")))
                .join(" · ")
        }
    };
    let race = ghost.filter(|_| !recorded.attempt.was_helped).and_then(|ghost| race_result(time, ghost));
    let mut cost = cost_in_words(GAME, moves);
    if !solve.start.is_relay() {
        cost = format!("{cost} · {}", par_in_words(par));
    }
    let figures = format!("{time} · {}", pace(moves, time));
    let text = format!("{cost}\n{}", race.unwrap_or(remark));
    let stamp = if record.is_some() { tr!("numbers.stamp.record") } else { tr!("win.stamp") };
    EndCard { stamp: Some(stamp), figures, ..EndCard::new(tr!("win.solved"), text) }
}

pub fn par_in_words(par: Option<Par>) -> String {
    match par {
        Some(Par { cost, is_proven: true }) => tr!("numbers.par", par = cost),
        Some(Par { cost, .. }) => tr!("numbers.best-known", par = cost),
        None => tr!("numbers.seeking-par").into(),
    }
}

pub fn time_or_dash(time: Option<SolveTime>) -> String {
    time.map_or("-".into(), |time| time.to_string())
}

/// Gives tiles a second, worked out from the time as it is shown.
pub fn pace(moves: u32, time: SolveTime) -> String {
    let hundredths = time.hundredths().filter(|&hundredths| hundredths > 0);
    let pace = hundredths.map_or(0.0, |hundredths| 100.0 * f64::from(moves) / f64::from(hundredths));
    tr!("numbers.pace", pace = format!("{pace:.1}"))
}
