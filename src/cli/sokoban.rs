//! The sokoban commands.

use std::ffi::OsStr;

use super::args::Args;
use super::output::{Outcome, Stop, complain, print, show_progress};
use super::solve::{Solution, print_table};
use crate::platform;
use crate::rules::fault::Fault;
use crate::rules::puzzle::Puzzle;
use crate::rules::sokoban::generate::{DIFFICULTIES, Generator, Order, ROOM_BOXES};
use crate::rules::sokoban::improve::{Improver, Measure};
use crate::rules::sokoban::pack::{self, Pack, PackLevel};
use crate::rules::sokoban::solver::{Aim, solver};
use crate::rules::sokoban::{Level, Push, notation};
use crate::rules::task::Task;
use crate::words::tr;

pub fn levels(args: Args) -> Outcome {
    let pack = read_pack(&args.operand("FILE")?)?;
    report_faults(&pack).map_err(Stop::Failed)?;
    let header = Some(pack.header()).filter(|header| !header.is_empty());
    let levels = (1..).zip(&pack.entries).filter_map(|(number, entry)| entry.write(number));
    header.into_iter().chain(levels).try_for_each(print)
}

/// Names each bad level, each stored solution that does not work, and a doubtful encoding. It fails if no level is sound.
pub fn report_faults(pack: &Pack) -> Result<(), Fault> {
    let mut faults =
        pack.faults().map(|(name, reason)| tr!("sokoban.bad-level", name = name, reason = reason));
    if pack.entries.iter().all(|entry| !entry.is_sound()) {
        return Err(Fault::new("sokoban.no-sound-level").with("first", faults.next().unwrap_or_default()));
    }
    faults.for_each(complain);
    if pack.is_encoding_doubtful {
        complain(tr!("sokoban.doubtful-encoding"));
    }
    for (number, entry) in (1..).zip(&pack.entries) {
        if let Some(reason) = entry.solution_fault() {
            complain(tr!("sokoban.bad-level", name = entry.name(number), reason = reason));
        }
    }
    Ok(())
}

pub fn solve(mut args: Args) -> Outcome {
    let aim = if args.flag("--optimal") { Aim::FewestPushes } else { Aim::Any };
    let time_limit = args.time_limit()?;
    let levels =
        chosen_levels(args)?.map(|(number, entry)| (number, entry.level().cloned().map_err(Fault::clone)));
    print_table(
        levels,
        time_limit,
        |level| if level.budget().is_some() { level.solver() } else { solver(level, aim) },
        |level, pushes| spell(level, pushes, Measure::Pushes),
    )
}

/// A level, and a solution to start from.
struct Given {
    level: Level,
    pushes: Vec<Push>,
}

pub fn improve(mut args: Args) -> Outcome {
    let measure = if args.flag("--moves") { Measure::Moves } else { Measure::Pushes };
    let time_limit = args.time_limit()?;
    let given = |entry: PackLevel| {
        let level = entry.level().map_err(Fault::clone)?.clone();
        let none = || entry.solution_fault().unwrap_or(Fault::new("cli.no-solution"));
        let pushes = level.pushes_of(&entry.best_solution(measure).ok_or_else(none)?.steps);
        Ok(Given { level, pushes })
    };
    print_table(
        chosen_levels(args)?.map(|(number, entry)| (number, given(entry))),
        time_limit,
        |given| Box::new(Improver::new(&given.level, given.pushes.clone(), measure)),
        |given, pushes| spell(&given.level, pushes, measure),
    )
}

/// All the levels of FILE with their numbers, or the one that `--level` names.
fn chosen_levels(mut args: Args) -> Result<impl Iterator<Item = (usize, PackLevel)>, Stop> {
    let only = args.number("--level", 1..=pack::MAX_LEVELS)?;
    let entries = read_pack(&args.operand("FILE")?)?.entries;
    if let Some(number) = only.filter(|&number| number > entries.len()) {
        return Err(Fault::new("sokoban.no-such-level")
            .with("number", number)
            .with("count", entries.len())
            .into());
    }
    Ok((1..).zip(entries).filter(move |(number, _)| only.is_none_or(|only| only == *number)))
}

fn spell(level: &Level, pushes: &[Push], measure: Measure) -> Solution {
    let steps = level.steps_for_all(pushes);
    let cost = if measure == Measure::Moves { steps.len() } else { pushes.len() };
    Solution { cost, notation: notation::write(level, &steps) }
}

pub fn generate(mut args: Args) -> Outcome {
    let order = Order {
        size: args.size()?,
        boxes: args.required_number("--boxes", 1..=*ROOM_BOXES.end())?,
        difficulty: args.required_number("--difficulty", DIFFICULTIES)?,
    };
    let mut random = args.random()?;
    let count = args.count("--count")?;
    args.finish()?;
    for number in 1..=count {
        show_progress(tr!("sokoban.making", number = number));
        let deal = Generator::new(order, random.bits())?.finish();
        let title = if order.is_cave() {
            tr!("sokoban.cave-number", number = number)
        } else {
            tr!("sokoban.room-number", number = number)
        };
        let mut tags = vec![("Title", title), ("Par", deal.par.to_string())];
        tags.extend(deal.note.map(|note| ("Note", note.to_string())));
        print(pack::write_level(&deal.level, &tags, Some(&notation::write(&deal.level, &deal.solution))))?;
    }
    Ok(())
}

fn read_pack(path: &OsStr) -> Result<Pack, Stop> {
    platform::read_file(path.as_ref()).and_then(|file| Pack::read(&file.bytes)).map_err(Stop::Failed)
}
