//! The sokoban commands.

use super::args::Args;
use super::output::Outcome;

pub fn levels(args: Args) -> Outcome {
    Ok(args.finish()?)
}

pub fn solve(args: Args) -> Outcome {
    Ok(args.finish()?)
}

pub fn generate(args: Args) -> Outcome {
    Ok(args.finish()?)
}
