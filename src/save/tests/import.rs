//! Export and import.

use super::*;

fn import(into: &mut Save, from: &mut Save) -> Imported {
    into.import(from.export().as_bytes()).unwrap()
}

fn state<'a>(save: &'a Save, id: &str) -> Option<&'a str> {
    Some(&save.unfinished(id)?.state)
}

/// Few names, so that two of these have many in common.
fn random_save(random: &mut Random, storage: &Memory) -> Save {
    let mut save = open(storage);
    for _ in 0..random.below(60) {
        let key = random.below(6).to_string();
        let [a, b, c] = [(); 3].map(|()| random.below(9) as u32);
        match random.below(11) {
            0 | 1 => _ = save.record(sokoban::GAME, &key, run(a, b, c.into())),
            2 | 3 => save.set_unfinished(&key, game(&format!("alone {b} {}", "R ".repeat(a as usize)))),
            4 => save.set_unfinished(&key, None),
            5 => save.drop_unfinished(&key),
            6 => _ = save.keep_file(FileKind::ALL[a as usize % 2], &key, &[b as u8]),
            7 => save.set(["language", "sound", "other"][a as usize % 3], b),
            8 => save.set_item("levels", &key, "", &a.to_string()),
            9 => save.remove_item("levels", &key),
            _ => _ = save.improve(STARS, &key, a),
        }
    }
    save.flush();
    save
}

/// Every best, game, level and file of `part` is in `whole`, or bettered there.
fn assert_holds(whole: &Save, part: &Save, files: &[(FileKind, String, Vec<u8>)]) {
    for ((game, key), bests) in part.all_bests() {
        let kept = &whole.bests(*game, key).unwrap().runs;
        for run in &bests.runs {
            assert!(kept.iter().any(|kept| kept.score.cost <= run.score.cost));
            assert!(kept.iter().any(|kept| kept.score.steps <= run.score.steps));
            assert!(kept.iter().any(|kept| kept.millis <= run.millis));
        }
    }
    for key in (0..6).map(|key| key.to_string()) {
        let moves = |save| state(save, &key).map(|state| state.matches('R').count());
        assert!(moves(whole) >= moves(part));
        assert!(whole.tally(STARS, &key) >= part.tally(STARS, &key));
    }
    assert!(part.items("levels").iter().all(|item| whole.items("levels").contains(item)));
    assert!(files.iter().all(|(kind, name, bytes)| whole.file(*kind, name).as_ref() == Some(bytes)));
}

#[test]
fn importing_any_progress_into_any_other_loses_nothing_of_the_importers() {
    let mut random = Random::new(13);
    for _ in 0..300 {
        let storage = Memory::default();
        let mut ours = random_save(&mut random, &storage);
        let mut theirs = random_save(&mut random, &Memory::default());
        let before = open(&storage);
        let mut files = Vec::new();
        for kind in FileKind::ALL {
            files.extend(
                ours.files(kind)
                    .into_iter()
                    .map(|name| (kind, name.clone(), ours.file(kind, &name).unwrap())),
            );
        }

        import(&mut ours, &mut theirs);
        let after = open(&storage);
        assert_holds(&after, &before, &files);
        assert!(["language", "sound"].iter().all(|name| after.setting(name) == before.setting(name)));
        assert!(theirs.all_bests().all(|((game, key), _)| after.bests(*game, key).is_some()));
        assert_eq!(import(&mut ours, &mut theirs), Imported::default(), "a second import adds nothing");
    }
}

#[test]
fn the_game_that_is_further_on_is_kept_whichever_is_later() {
    let pairs = [
        ("alone 9000 R D L", "alone 0 "),
        ("alone 10 R DD", "alone 99999 R"),
        ("alone 5,5 ! R D", "alone 5,5 R D L ! R | D L"),
        ("snake:8x8 3,3 LLL 5,5 - 900 7 alone", "snake:8x8 3,3 L 5,5 - 5000 7 alone"),
        ("snake:8x8 3,3 L 5,5 - 900 7 alone", "snake:8x8 3,3 L 5,5 - 300 7 alone"),
    ];
    let linked = |state: &str| {
        let link = if state.starts_with("snake") { "snake:8x8" } else { "jigsaw:1,2/0,3" };
        Some(Unfinished { link: link.into(), ..game(state)? })
    };
    for (further, lesser) in pairs {
        for (ours, theirs) in [(further, lesser), (lesser, further)] {
            let [mut phone, mut desktop] = [(); 2].map(|()| open(&Memory::default()));
            phone.set_unfinished("a", linked(ours));
            desktop.set_unfinished("a", linked(theirs));
            import(&mut phone, &mut desktop);
            assert_eq!(state(&phone, "a"), Some(further));
        }
    }
}

#[test]
fn an_older_game_replaces_one_that_was_only_looked_at_but_not_one_that_was_won() {
    let mut phone = open(&Memory::default());
    for id in ["won", "seen"] {
        phone.set_unfinished(id, game("alone 0 "));
    }
    phone.set_unfinished("won", None);
    phone.drop_unfinished("seen");
    let old =
        "fangge-save 1\nunfinished\twon\t1\t=\tA\talone 1 R\nunfinished\tseen\t1\t=\tB\talone 1 R\nend\n";
    phone.import(old.as_bytes()).unwrap();
    assert_eq!(["won", "seen"].map(|id| state(&phone, id)), [None, Some("alone 1 R")]);
}

#[test]
fn an_import_counts_what_it_adds_and_keeps_two_files_of_one_name() {
    let mut phone = full_save(&Memory::default());
    phone.keep_file(FileKind::Pictures, "猫.jpg", &[0, 255, 10]);
    let mut desktop = open(&Memory::default());
    desktop.record(sokoban::GAME, "a", run(11, 999, 99_999));
    desktop.keep_file(FileKind::Pictures, "猫.jpg", b"another");
    let added =
        Imported { bests: 4, games: 1, dailies: 1, items: 1, pictures: 1, others: 5, ..Imported::default() };
    assert_eq!(import(&mut desktop, &mut phone), added);
    assert_eq!(desktop.files(FileKind::Pictures), ["(2) 猫.jpg", "猫.jpg"]);
    assert_eq!(desktop.bests(sokoban::GAME, "a").unwrap().runs.len(), 3);
    assert_eq!(desktop.file(FileKind::Pictures, "(2) 猫.jpg").unwrap(), [0, 255, 10]);
}

#[test]
fn an_export_stays_within_what_import_takes_and_says_what_it_left_out() {
    let mut save = full_save(&Memory::default());
    save.keep_file(FileKind::Pictures, "large", &[0; 9000]);
    save.keep_file(FileKind::Pictures, "small", &[0; 900]);
    let export = save.export_within(5000);
    assert!(export.len() <= 5000);
    assert_eq!(causes(&save), ["save.left-out"]);
    let imported = open(&Memory::default()).import(export.as_bytes()).unwrap();
    assert_eq!((imported.pictures, imported.is_damaged), (1, false));
}

#[test]
fn a_replaced_pack_keeps_its_name() {
    let mut save = open(&Memory::default());
    let name = save.keep_file(FileKind::Packs, "a.sok", b"old");
    save.keep_pack(&name, b"new", Namesake::Replace, None);
    assert_eq!(save.files(FileKind::Packs), ["a.sok"]);
    assert_eq!(save.file(FileKind::Packs, &name).unwrap(), b"new");
}
