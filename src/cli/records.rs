//! `fangge records`.

use super::args::Args;
use super::output::{Outcome, Stop, complain, print};
use crate::platform::Storage;
use crate::rules::fault::plain_text;
use crate::save::Save;

pub fn print_table(args: Args, storage: &dyn Storage) -> Outcome {
    args.finish()?;
    let (progress, damage) = Save::peek(storage).map_err(Stop::Failed)?;
    damage.into_iter().for_each(complain);
    print("game\tpuzzle\tbest\tseconds")?;
    for ((game, puzzle), bests) in &progress.bests {
        if let (Some(best), Some(fastest)) = (bests.best(), bests.fastest()) {
            let puzzle = plain_text(puzzle, usize::MAX);
            let seconds = fastest.millis as f64 / 1000.0;
            print(format_args!("{}\t{puzzle}\t{}\t{seconds:.1}", game.keyword, best.score.cost))?;
        }
    }
    Ok(())
}
