//! `fangge import` and `fangge export`.

use super::args::Args;
use super::output::{Outcome, Stop, complain, print};
use crate::platform::{ImportedFile, Storage};
use crate::rules::fault::Fault;
use crate::rules::sokoban::pack::Pack;
use crate::save::{FileKind, Save, is_save};
use crate::words::tr;

pub fn import(args: Args, storage: Box<dyn Storage>) -> Outcome {
    let file = ImportedFile::read(args.operand("FILE")?.as_ref()).map_err(Stop::Failed)?;
    let mut save = Save::open(storage);
    check_kept(&mut save)?;
    let report = if is_save(&file.bytes) {
        save.import(&file.bytes).map(|imported| imported.to_string())
    } else {
        keep_pack(&mut save, &file)
    };
    let report = report.map_err(Stop::Failed)?;
    check_kept(&mut save)?;
    print(report)
}

pub fn export(args: Args, storage: Box<dyn Storage>) -> Outcome {
    args.finish()?;
    let mut save = Save::peek(storage).map_err(Stop::Failed)?;
    let text = save.export();
    save.notices.iter().for_each(complain);
    print(text.trim_end())
}

/// Passes on the save's notices. A command has no sitting for unsaved things to last through, so they fail it.
fn check_kept(save: &mut Save) -> Outcome {
    let is_whole = save.is_kept() && !save.has_unsaved_files();
    let cause = if is_whole { None } else { save.notices.pop() };
    save.notices.drain(..).for_each(complain);
    cause.map_or(Ok(()), |cause| {
        Err(Stop::Failed(match cause.reason {
            Some(reason) => Fault::new("cli.cannot-import").because(*reason),
            None => cause,
        }))
    })
}

/// Returns what to tell the player.
fn keep_pack(save: &mut Save, file: &ImportedFile) -> Result<String, Fault> {
    let pack = Pack::read(&file.bytes).map_err(|fault| match fault.cause {
        "sokoban.no-level" => Fault::new("cli.nothing-to-import").with("name", &file.name),
        _ => fault,
    })?;
    let mut faults =
        pack.faults().map(|(name, reason)| tr!("sokoban.bad-level", name = name, reason = reason));
    let count = pack.entries.iter().filter(|entry| entry.level.is_ok()).count();
    if count == 0 {
        return Err(Fault::new("sokoban.no-sound-level").with("first", faults.next().unwrap_or_default()));
    }
    faults.for_each(complain);
    let given = Some(file.name.as_str()).filter(|&name| name != "-");
    let name = given.or(pack.tags.title()).unwrap_or(tr!("sokoban.pasted"));
    let name = save.keep_file(FileKind::Packs, name, &file.bytes);
    Ok(tr!("cli.pack-kept", name = name, count = count))
}
