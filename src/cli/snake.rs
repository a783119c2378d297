//! The snake commands.

use super::args::Args;
use super::output::Outcome;

pub fn autoplay(args: Args) -> Outcome {
    Ok(args.finish()?)
}
