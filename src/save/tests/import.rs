//! Export and import.

use super::*;

fn import(into: &mut Save, from: &mut Save) -> Imported {
    into.import(from.export().as_bytes()).unwrap()
}

/// Two devices that each have one unnamed level, whose ID is returned.
fn sharing_a_level() -> (Save, Save, String) {
    let [mut phone, mut desktop] = [(); 2].map(|()| open(&Memory::default()));
    let id = phone.add_item(LEVELS, "", "#");
    import(&mut desktop, &mut phone);
    (phone, desktop, id)
}

#[test]
fn a_game_gives_way_only_to_one_that_has_gone_on_from_it() {
    let [mut phone, mut desktop] = [(); 2].map(|()| open(&Memory::default()));
    let mut ours = play(&mut phone, "R");
    import(&mut desktop, &mut phone);
    let mut theirs = desktop.playthroughs()[0].clone();
    go_on(&mut desktop, &mut theirs, "D D");
    go_on(&mut phone, &mut ours, "D");
    assert_eq!(import(&mut phone, &mut desktop).games, 1);
    assert_eq!(turns(&phone), ["R D D"]);

    let mut ours = phone.playthroughs()[0].clone();
    go_on(&mut phone, &mut ours, "L");
    go_on(&mut desktop, &mut theirs, "U U");
    import(&mut phone, &mut desktop);
    assert!(turns(&phone).len() == 2 && turns(&phone).contains(&"R D D L"));

    desktop.end_playthrough(&mut theirs);
    assert_eq!(import(&mut phone, &mut desktop), Imported::default());
    assert_eq!(turns(&phone), ["R D D L"]);
}

#[test]
fn an_old_export_brings_no_finished_game_back_however_many_have_followed() {
    let mut save = open(&Memory::default());
    let mut game = play(&mut save, "R");
    let backup = save.export();
    for _ in 0..300 {
        save.end_playthrough(&mut game);
        game = play(&mut save, "L");
    }
    assert_eq!((save.import(backup.as_bytes()), turns(&save)), (Ok(Imported::default()), vec!["L"]));
}

#[test]
fn a_backup_restores_a_removed_level_each_time_but_no_retired_draft() {
    let mut save = open(&Memory::default());
    let (level, draft) = (save.add_item(LEVELS, "Yard", "#"), save.add_item("drafts", "", "##"));
    let backup = save.export();
    save.retire_item("drafts", &draft);
    for _ in 0..3 {
        save.set_item(LEVELS, &level, "Edited", "###");
        assert_eq!(save.import(backup.as_bytes()).unwrap().items, 0);
        save.remove_item(LEVELS, &level);
        assert_eq!(save.import(backup.as_bytes()).unwrap().items, 1);
        assert_eq!((titles(&save), save.items("drafts").len()), (vec!["Yard"], 0));
    }
}

#[test]
fn an_edit_replaces_our_level_and_a_removal_does_not() {
    let (mut phone, mut desktop, id) = sharing_a_level();
    desktop.set_item(LEVELS, &id, "Yard", "##");
    import(&mut phone, &mut desktop);
    assert_eq!(titles(&phone), ["Yard"]);
    desktop.remove_item(LEVELS, &id);
    assert_eq!((import(&mut phone, &mut desktop), titles(&phone)), (Imported::default(), vec!["Yard"]));
}

fn remove_and_restore(save: &mut Save, id: &str) {
    let backup = save.export();
    save.remove_item(LEVELS, id);
    assert_eq!(save.import(backup.as_bytes()).unwrap().items, 1);
}

#[test]
fn a_level_that_was_removed_and_restored_stays_one_level_whoever_edits_it() {
    // Each bit is a removal: before or after the edit, by the editor or by the other.
    for (removals, is_phone_the_editor) in (0..16).flat_map(|bits| [(bits, false), (bits, true)]) {
        let (mut editor, mut other, id) = sharing_a_level();
        if !is_phone_the_editor {
            std::mem::swap(&mut editor, &mut other);
        }
        let mut exports = vec![editor.export()];
        for bit in 0..4 {
            if bit == 2 {
                editor.set_item(LEVELS, &id, "Edited", "##");
            }
            let save = if bit % 2 == 0 { &mut editor } else { &mut other };
            if removals >> bit & 1 == 1 {
                remove_and_restore(save, &id);
            }
            exports.push(save.export());
        }
        import(&mut other, &mut editor);
        for save in [&mut editor, &mut other] {
            for export in &exports {
                save.import(export.as_bytes()).unwrap();
                assert_eq!(titles(save), ["Edited"], "{removals:04b}, {is_phone_the_editor}");
            }
        }
    }
}

#[test]
fn a_removal_on_one_side_and_an_edit_on_the_other_leave_one_level() {
    let (mut phone, mut desktop, id) = sharing_a_level();
    let backup = phone.export();
    phone.remove_item(LEVELS, &id);
    desktop.set_item(LEVELS, &id, "Edited", "##");
    import(&mut desktop, &mut phone);
    import(&mut phone, &mut desktop);
    for save in [&mut phone, &mut desktop] {
        save.import(backup.as_bytes()).unwrap();
        assert_eq!(titles(save), ["Edited"]);
    }
}

#[test]
fn two_backups_of_a_removed_level_restore_the_later_in_either_order() {
    for order in [[0, 1], [1, 0]] {
        let (_, mut save, id) = sharing_a_level();
        let first = save.export();
        save.set_item(LEVELS, &id, "Edited", "##");
        let backups = [first, save.export()];
        save.remove_item(LEVELS, &id);
        order.into_iter().for_each(|index| _ = save.import(backups[index].as_bytes()).unwrap());
        assert_eq!(titles(&save), ["Edited"]);
    }
}

#[test]
fn a_restored_draft_that_became_a_level_is_not_restored_again() {
    let mut save = open(&Memory::default());
    let id = save.add_item("drafts", "", "#");
    let backup = save.export();
    save.remove_item("drafts", &id);
    save.import(backup.as_bytes()).unwrap();
    save.set_item(LEVELS, &id, "Yard", "#");
    save.retire_item("drafts", &id);
    assert_eq!(save.import(backup.as_bytes()), Ok(Imported::default()));
}

#[test]
fn a_game_follows_its_pack_to_the_name_that_it_has_here_and_back() {
    let place = |name: &str| {
        let link = PuzzleId::new(sokoban::GAME, "#").with("pack", name).with("level", 2);
        (Origin::Pack { name: name.into(), level: 1 }, link)
    };
    let places = |save: &Save| -> Vec<_> {
        save.playthroughs().iter().map(|game| (game.origin.clone(), game.link.clone())).collect()
    };
    for (name, bytes, kept_as) in [("a.sok", b"ours", "(2) a.sok"), ("b.sok", b"same", "b.sok")] {
        let [mut phone, mut desktop] = [(); 2].map(|()| open(&Memory::default()));
        desktop.keep_file(FileKind::Packs, name, bytes);
        phone.keep_file(FileKind::Packs, "a.sok", b"same");
        let (origin, link) = place("a.sok");
        let mut game = phone.begin(origin, link);
        go_on(&mut phone, &mut game, "R");
        import(&mut desktop, &mut phone);
        assert_eq!(places(&desktop), [place(kept_as)]);
        assert_eq!(import(&mut desktop, &mut phone), Imported::default());

        let mut game = desktop.playthroughs()[0].clone();
        go_on(&mut desktop, &mut game, "D");
        import(&mut phone, &mut desktop);
        assert_eq!((places(&phone), turns(&phone)), (vec![place("a.sok")], vec![" R D"]));
    }
}

#[test]
fn a_game_follows_its_level_to_the_twin_that_is_here() {
    let [mut phone, mut desktop] = [(); 2].map(|()| open(&Memory::default()));
    let shelf = shelf::levels_of(sokoban::GAME);
    let [theirs, ours] = [&mut phone, &mut desktop].map(|save| save.add_item(&shelf, "Yard", "#"));
    assert_ne!(theirs, ours);
    let mut game = phone.begin(Origin::MyLevel(theirs), PuzzleId::new(sokoban::GAME, "#"));
    go_on(&mut phone, &mut game, "R");
    assert_eq!(import(&mut desktop, &mut phone).items, 0);
    assert_eq!(desktop.playthroughs()[0].origin, Origin::MyLevel(ours));
}

#[test]
fn a_name_reaches_an_unnamed_copy_and_two_names_stay_two() {
    for (ours, theirs, count) in [("", "West", 1), ("West", "", 1), ("West", "West", 1), ("East", "West", 2)]
    {
        let (mut phone, mut desktop, id) = sharing_a_level();
        phone.set_item(LEVELS, &id, ours, "##");
        desktop.set_item(LEVELS, &id, theirs, "##");
        import(&mut phone, &mut desktop);
        assert!(titles(&phone).len() == count && titles(&phone).contains(&"West"), "{ours}, {theirs}");
    }
}

#[test]
fn our_settings_stay_and_language_never_arrives() {
    let [mut phone, mut desktop] = [(); 2].map(|()| open(&Memory::default()));
    let names = ["language", "shared", "new"];
    names.into_iter().for_each(|name| desktop.set(name, "theirs"));
    phone.set("shared", "ours");
    import(&mut phone, &mut desktop);
    assert_eq!(names.map(|name| phone.setting(name)), [None, Some("ours"), Some("theirs")]);
}

#[test]
fn a_picture_that_has_lost_a_line_is_damage() {
    let mut save = open(&Memory::default());
    save.record(jigsaw::GAME, "a", None);
    save.keep_file(FileKind::Pictures, "a", &[0; 200]);
    let export = save.export().replacen(&"A".repeat(76), "", 1);
    let imported = open(&Memory::default()).import(export.as_bytes());
    assert_eq!(imported, Ok(Imported { bests: 1, is_damaged: true, ..Imported::default() }));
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
    assert_eq!(causes(&save), ["save.left-out-for-size"]);
    let imported = open(&Memory::default()).import(export.as_bytes()).unwrap();
    assert_eq!((imported.pictures, imported.is_damaged), (1, false));
}

#[test]
fn a_replaced_pack_keeps_its_name() {
    let mut save = open(&Memory::default());
    let name = save.keep_file(FileKind::Packs, "a.sok", b"old");
    save.keep_pack(&name, b"new", Namesake::Replace);
    assert_eq!(save.files(FileKind::Packs), ["a.sok"]);
    assert_eq!(save.file(FileKind::Packs, &name).unwrap(), b"new");
}
