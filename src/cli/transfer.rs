//! `fangge import` and `fangge export`.

use super::args::Args;
use super::output::{Outcome, Stop, complain, print};
use super::packs;
use crate::platform::{self, Storage};
use crate::rules::fault::Fault;
use crate::save::{Namesake, Owner, Save, is_save};

pub fn import(mut args: Args, storage: Box<dyn Storage>) -> Outcome {
    let owner = if args.flag("--mine") { Owner::Player } else { Owner::Other };
    let namesake = if args.flag("--replace") { Namesake::Replace } else { Namesake::Keep };
    let file = platform::read_file(args.operand("FILE")?.as_ref()).map_err(Stop::Failed)?;
    if is_save(&file.bytes) && namesake == Namesake::Replace {
        return Err(Fault::new("cli.needs-level-file").with("option", "--replace").into());
    }
    let mut save = Save::open(storage);
    if !save.is_kept() {
        check_kept(&mut save)?;
    }
    let report = if is_save(&file.bytes) {
        save.import(&file.bytes).map(|imported| imported.to_string())
    } else {
        packs::keep(&mut save, &file, owner, namesake)
    };
    let report = report.map_err(Stop::Failed)?;
    check_kept(&mut save)?;
    print(report)
}

pub fn export(mut args: Args, storage: Box<dyn Storage>) -> Outcome {
    let pack = args.raw("--pack")?;
    args.finish()?;
    let mut save = Save::peek(storage).map_err(Stop::Failed)?;
    let text = match pack {
        Some(name) => packs::export(&save, &name.to_string_lossy()).map_err(Stop::Failed)?,
        None => save.export(),
    };
    print(text.trim_end())?;
    // Each notice tells of something that the export lacks.
    let last = save.notices.pop();
    save.notices.iter().for_each(complain);
    last.map_or(Ok(()), |fault| Err(Stop::Failed(fault)))
}

/// Passes on the save's notices. A command has no sitting for unsaved things to last through, so they fail it.
fn check_kept(save: &mut Save) -> Outcome {
    let is_whole = save.is_kept() && !save.has_unsaved_files();
    let cause = if is_whole { None } else { save.notices.pop() };
    // Storage that has failed gives the same reason many times over.
    save.notices.retain(|notice| is_whole || notice.reason.is_none());
    // Nor is it news that each of its files fails for the reason that the whole does.
    let reason = cause.as_ref().filter(|_| !save.is_kept()).and_then(|cause| cause.reason.as_ref());
    save.notices.retain(|notice| reason.is_none() || notice.reason.as_ref() != reason);
    save.notices.drain(..).for_each(complain);
    cause.map_or(Ok(()), |cause| {
        Err(Stop::Failed(match cause.reason {
            Some(reason) => Fault::new("cli.cannot-import").because(*reason),
            None => cause,
        }))
    })
}
