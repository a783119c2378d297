//! Three devices with wrong clocks, which play, edit, remove and import in any order.

use std::collections::BTreeSet;

use super::*;

const DRAFTS: &str = "drafts";
const YEAR: Stamp = 365 * 24 * 60 * 60 * 1000;

struct Device {
    storage: Memory,
    save: Save,
}

/// What a player would miss. Each move and each stroke is a word that is used once.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Thing {
    Game(String),
    Item { shelf: &'static str, title: String, body: String },
    Best(String),
    Win(u32),
    Pack(Vec<u8>),
}

impl Thing {
    fn item(shelf: &'static str, item: &Item) -> Self {
        Thing::Item { shelf, title: item.title.clone(), body: item.body.clone() }
    }

    /// Whether it is `other`, or has grown out of it.
    fn holds(&self, other: &Thing) -> bool {
        match (self, other) {
            (Thing::Game(ours), Thing::Game(theirs)) => ours.starts_with(theirs),
            (Thing::Item { title, body, .. }, Thing::Item { title: old_title, body: old_body, .. }) => {
                title.starts_with(old_title) && body.starts_with(old_body)
            }
            _ => self == other,
        }
    }
}

fn things(save: &Save) -> BTreeSet<Thing> {
    let mut things: BTreeSet<_> = turns(save).into_iter().map(|turns| Thing::Game(turns.into())).collect();
    for shelf in [DRAFTS, LEVELS] {
        things.extend(save.items(shelf).into_iter().map(|item| Thing::item(shelf, item)));
    }
    things.extend(save.all_bests().map(|((_, key), _)| Thing::Best(key.clone())));
    things.extend(save.attempts(jigsaw::GAME, WINS).iter().map(|win| Thing::Win(win.cost)));
    let packs = save.files(FileKind::Packs);
    things.extend(packs.iter().map(|name| Thing::Pack(save.file(FileKind::Packs, name).unwrap())));
    things
}

/// Makes one change, and returns the game or item that it has ended or removed, if any.
fn change(save: &mut Save, random: &mut Random, number: u32) -> Option<Thing> {
    let word = format!("<{number}>");
    let shelf = random.pick(&[DRAFTS, LEVELS]);
    let (games, items) = (save.playthroughs(), save.items(shelf));
    let game = (!games.is_empty()).then(|| random.pick(&games).clone());
    let item = (!items.is_empty()).then(|| random.pick(&items).clone());
    match (random.below(12), game, item) {
        (0, ..) => _ = play(save, &word),
        (1 | 2, Some(mut game), _) => go_on(save, &mut game, &word),
        (3, Some(mut game), _) => {
            save.end_playthrough(&mut game);
            save.log(jigsaw::GAME, WINS, Attempt { cost: number, ..Attempt::new(Day(1), "a") });
            save.record(jigsaw::GAME, &word, run(1, 1, 1));
            return Some(Thing::Game(game.turns));
        }
        (4, ..) => _ = save.add_item(shelf, "", &word),
        (5 | 6, _, Some(item)) => save.set_item(shelf, &item.id, &item.title, &(item.body + &word)),
        (7, _, Some(item)) if shelf == LEVELS => {
            save.set_item(shelf, &item.id, &(item.title + &word), &item.body)
        }
        (7, _, Some(draft)) if save.item(LEVELS, &draft.id).is_none() => {
            save.set_item(LEVELS, &draft.id, "", &draft.body);
            save.retire_item(DRAFTS, &draft.id);
        }
        (8, _, Some(item)) => {
            save.remove_item(shelf, &item.id);
            return Some(Thing::item(shelf, &item));
        }
        (9, _, Some(item)) => save.move_item(shelf, &item.id, random.below(3)),
        (10, ..) => _ = save.keep_file(FileKind::Packs, "p.sok", &[random.below(4) as u8]),
        _ => {}
    }
    None
}

#[test]
fn nothing_that_either_side_had_is_missing_after_an_import_and_a_second_changes_nothing() {
    for seed in 0..150 {
        let mut random = Random::new(seed);
        let mut devices = [(); 3].map(|()| {
            let storage = Memory::default();
            Device { save: open(&storage), storage }
        });
        // Every export is kept, so that old ones are imported too.
        let mut exports: Vec<(String, BTreeSet<Thing>)> = Vec::new();
        let mut ended: Vec<Thing> = Vec::new();
        for number in 0..200 {
            let Device { storage, save } = &mut devices[random.below(3)];
            save.now = random.below(4) as Stamp * 20 * YEAR;
            match random.below(10) {
                0 => {
                    save.flush();
                    *save = open(storage);
                }
                1 | 2 => exports.push((save.export(), things(save))),
                3 | 4 if !exports.is_empty() => {
                    let age = random.below(exports.len()).min(random.pick(&[1, usize::MAX]));
                    let (file, theirs) = &exports[exports.len() - 1 - age];
                    let ours = things(save);
                    save.import(file.as_bytes()).unwrap();
                    let after = open(storage);
                    let kept = things(&after);
                    for thing in ours.union(theirs) {
                        let is_kept = kept.iter().any(|kept| kept.holds(thing));
                        // A game stays ended. An item is missing only if it was edited and the result removed.
                        let has_ended = ended.iter().any(|ended| match thing {
                            Thing::Game(_) => ended.holds(thing),
                            _ => !ours.contains(thing) && ended != thing && ended.holds(thing),
                        });
                        assert!(is_kept || has_ended, "seed {seed}, step {number}: {thing:?} is lost");
                    }
                    assert!(after.files(FileKind::Packs).len() <= 4, "seed {seed}: packs have multiplied");
                    assert_eq!(
                        save.import(file.as_bytes()),
                        Ok(Imported::default()),
                        "seed {seed}, step {number}"
                    );
                    assert_eq!(save.progress(), after.progress(), "seed {seed}, step {number}");
                }
                _ => ended.extend(change(save, &mut random, number)),
            }
        }
    }
}
