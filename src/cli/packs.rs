//! Level files in and out of the save: `fangge import` of a pack, and `fangge export --pack`.

use crate::platform::ImportedFile;
use crate::rules::fault::Fault;
use crate::rules::sokoban::pack::{Pack, SolutionCheck};
use crate::rules::sokoban::{GAME, campaign};
use crate::rules::task::Task;
use crate::save::shelf::levels_of;
use crate::save::{FileKind, Namesake, Owner, Save};
use crate::words::{language, tr};

const CAMPAIGN: &str = "campaign";
const MY_LEVELS: &str = "my-levels";

/// Returns what to tell the player.
pub fn keep(save: &mut Save, file: &ImportedFile, owner: Owner, namesake: Namesake) -> Result<String, Fault> {
    let pack = Pack::read(&file.bytes).map_err(|fault| match fault.cause {
        "sokoban.no-level" => Fault::new("cli.nothing-to-import").with("name", &file.name),
        _ => fault,
    })?;
    super::sokoban::report_faults(&pack)?;
    let count = pack.entries.iter().filter(|entry| entry.is_sound()).count();

    let given = Some(file.name.as_str()).filter(|&name| name != "-");
    let name = given.or(pack.tags.title()).unwrap_or(tr!("sokoban.pasted"));
    let is_taken = save.holds(FileKind::Packs, name, &file.bytes) == Some(false);
    let kept_as = save.keep_pack(name, &file.bytes, namesake);
    let mut report = vec![tr!("cli.pack-kept", name = kept_as, count = count)];
    if is_taken && namesake == Namesake::Keep {
        report.push(tr!("cli.pack-namesake").into());
    }
    let solved = save.take_in_moves(GAME, SolutionCheck::new(pack.into()).finish(), owner);
    report.extend(match owner {
        Owner::Player => Some(tr!("solutions.taken", count = solved)),
        Owner::Other => (solved > 0).then(|| tr!("cli.solutions-give-par", count = solved)),
    });
    Ok(report.join("\n"))
}

pub fn export(save: &Save, wanted: &str) -> Result<String, Fault> {
    let (name, pack) = match wanted {
        CAMPAIGN => (tr!("solutions.campaign").into(), Pack::of_chapters(&campaign::chapters(), language())),
        _ if [MY_LEVELS, "my levels", tr!("editor.my-levels")]
            .iter()
            .any(|name| name.eq_ignore_ascii_case(wanted)) =>
        {
            (tr!("editor.my-levels").into(), my_levels(save)?)
        }
        _ => find(save, wanted)?,
    };
    Ok(pack.write_sok(&name, &|id| save.own_moves(GAME, id)))
}

fn my_levels(save: &Save) -> Result<Pack, Fault> {
    let items = save.items(&levels_of(GAME));
    if items.is_empty() {
        return Err(Fault::new("cli.no-own-levels"));
    }
    Ok(Pack::of_boards(items.iter().map(|item| (&*item.title, &*item.body))))
}

/// By its file name, or failing that by its title or its name without the ending, in any case.
fn find(save: &Save, wanted: &str) -> Result<(String, Pack), Fault> {
    if let Some(bytes) = save.file(FileKind::Packs, wanted) {
        return Ok((wanted.into(), Pack::read(&bytes)?));
    }
    let is_wanted = |name: &str| name.to_lowercase() == wanted.to_lowercase();
    let names = save.files(FileKind::Packs);
    let mut matches = Vec::new();
    for name in &names {
        let Some(Ok(pack)) = save.file(FileKind::Packs, name).map(|bytes| Pack::read(&bytes)) else {
            continue;
        };
        let stem = name.rsplit_once('.').map(|(stem, _)| stem);
        if [Some(name.as_str()), stem, pack.tags.title()].into_iter().flatten().any(is_wanted) {
            matches.push((name.clone(), pack));
        }
    }
    if matches.len() > 1 {
        let names: Vec<_> = matches.into_iter().map(|(name, _)| name).collect();
        return Err(Fault::new("cli.several-packs").with("name", wanted).with("names", names.join(", ")));
    }
    let names = [&[CAMPAIGN.into(), MY_LEVELS.into()], &names[..]].concat().join(", ");
    matches.pop().ok_or_else(|| Fault::new("cli.no-such-pack").with("name", wanted).with("names", names))
}
