//! `fangge records`.

use super::args::Args;
use super::output::{Outcome, Stop, complain, print};
use crate::platform::Storage;
use crate::rules::fault::plain_text;
use crate::save::Save;

pub fn print_table(args: Args, storage: Box<dyn Storage>) -> Outcome {
    args.finish()?;
    let mut save = Save::peek(storage).map_err(Stop::Failed)?;
    let failure = if save.has_unreadable_part() { save.notices.pop() } else { None };
    save.notices.iter().for_each(complain);
    print("game\tpuzzle\tbest\tseconds")?;
    for ((game, puzzle), bests) in save.all_bests() {
        if let Some(best) = bests.best() {
            let puzzle = plain_text(puzzle, usize::MAX);
            let seconds = bests.fastest().map(|run| format!("{:.1}", run.millis as f64 / 1000.0));
            print(format_args!(
                "{}\t{puzzle}\t{}\t{}",
                game.keyword,
                best.score.cost,
                seconds.unwrap_or_default()
            ))?;
        }
    }
    failure.map_or(Ok(()), |fault| Err(Stop::Failed(fault)))
}
