//! The jigsaw commands.

use super::args::Args;
use super::output::Outcome;

pub fn solve(args: Args) -> Outcome {
    Ok(args.finish()?)
}

pub fn generate(args: Args) -> Outcome {
    Ok(args.finish()?)
}
