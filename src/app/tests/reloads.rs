//! Reloads and second windows change nothing that is kept.

use crate::app::harness::Harness;
use crate::kit::playthrough;
use crate::kit::records::{all_seals, longest_row};
use crate::platform::HostEvent;
use crate::rules::game::Game;
use crate::rules::random::Random;
use crate::rules::snake;
use crate::save::log::{Attempt, FIRST_TRIES, WINS};
use crate::ui::input::{Input, KeyCode};

/// Each is a link to follow, or else the buttons to press from the title.
const MODES: &[&[&str]] = &[
    &["Sokoban", "Campaign", "Play"],
    &["Sokoban", "Free play", "Cave challenge", "Start"],
    &["Sokoban", "Free play", "Random rooms", "Start"],
    &["Sokoban", "Workshop", "New level", "Test"],
    &["Sokoban", "Workshop", "My levels", "Yard", "Play"],
    &["sokoban:8#|#@-$--.#|8#;pack=pack.sok;level=1"],
    &["sokoban:8#|#@-$--.#|8#"],
    &["Huarong Dao", "Map", "Play"],
    &["Huarong Dao", "Free play", "Start"],
    &["Jigsaw", "3×3"],
    &["Jigsaw", "Pictures", "1. Panda's Lunch"],
    &["Jigsaw", "Numbers"],
    &["jigsaw:1,2,3/4,0,6/5,8,7;timed=yes"],
    &["Daily", "Jigsaw"],
    &["Daily", "Snake"],
    &["snake:6x6;speed=5"],
    &["snake:garden-first-peach"],
];

struct Player {
    game: Harness,
    /// A window that was left open on the same save.
    other: Option<Harness>,
    /// There are few seeds for deals, so that boards come round again.
    seed: u64,
}

impl Player {
    fn new() -> Self {
        let mut game = Harness::new();
        let save = &mut game.app.cx.save;
        for (name, value) in [
            ("sokoban.cave.width", 6),
            ("sokoban.cave.height", 6),
            ("sokoban.room.width", 5),
            ("sokoban.room.height", 5),
            ("sokoban.room.boxes", 2),
            ("huarong.length", 10),
            ("numbers.side", 3),
        ] {
            save.set(name, value);
        }
        save.add_item("sokoban.levels", "Yard", "########\n#@ $  .#\n########");
        game.drop_file("pack.sok", b"########\n#@ $  .#\n########\n\n#####\n#@$.#\n#####\n");
        Self { game, other: None, seed: 0 }
    }

    fn enter(&mut self, mode: &[&str]) {
        self.other = None;
        self.game.open("");
        self.game.app.cx.random = Random::new(self.seed);
        if let [link] = mode {
            self.game.open(link);
            return self.game.load();
        }
        for label in mode {
            self.game.press_all(&[label]);
            // The page of random layouts has a deal of its own to finish.
            (0..50).for_each(|_| self.game.frame(0.0, vec![]));
        }
    }

    fn act(&mut self, random: &mut Random) {
        let game = &mut self.game;
        game.app.cx.random = Random::new(self.seed);
        let is_snake = game.playthrough().link.game == snake::GAME;
        let is_timed = game.playthrough().link.option("timed").is_some();
        let arrow = random.pick(&["L", "U", "R", "D"]);
        match random.below(8) {
            _ if is_snake => {
                game.arrows(arrow);
                (0..10 * random.below(5)).for_each(|_| game.frame(0.125, vec![]));
            }
            0 | 1 => game.advance(2),
            2 => game.advance(usize::MAX),
            3 => game.key(KeyCode::Z),
            4 => game.key(KeyCode::R),
            5 if !is_timed && random.below(3) == 0 => {
                game.paste(random.pick(&["R", "L", "C:D"]));
            }
            _ => game.frame(1.0, vec![]),
        }
        // The window loses the focus for a moment, whether or not the player goes anywhere.
        game.input(Input::Away);
        game.input(Input::Return);
    }

    /// A game that has ended comes back from a reload at its start, which is where Again leads too.
    fn start_again_if_ended(&mut self) {
        let game = &mut self.game;
        if game.app.cx.save.has_ended_elsewhere(game.playthrough()) || game.app.cx.ui.has_won {
            game.app.cx.random = Random::new(self.seed);
            game.key(KeyCode::R);
        }
    }

    fn open_again(&mut self) -> Harness {
        self.game.input(Input::Away);
        let link = self.game.app.link().unwrap().to_string();
        let mut again = self.game.reloaded();
        again.app.cx.random = Random::new(self.seed);
        again.arrive(HostEvent::Reload { link, bookmark: self.game.app.bookmark() });
        again.load();
        again
    }

    fn reload(&mut self) {
        self.game = self.open_again();
    }

    fn change_window(&mut self) {
        self.game.input(Input::Away);
        let is_following = |other: &Harness| other.playthrough().id == self.game.playthrough().id;
        let mut next = self.other.take().filter(is_following).unwrap_or_else(|| self.open_again());
        // A real window's stopwatch runs on while it waits.
        let waited = self.game.app.cx.save.now - next.app.cx.save.now;
        next.app.cx.ui.frame_stopwatch += waited as f64 / 1000.0;
        next.app.cx.save.now = self.game.app.cx.save.now;
        next.app.cx.random = Random::new(self.seed);
        next.input(Input::Return);
        self.other = Some(std::mem::replace(&mut self.game, next));
    }

    /// Lists all that is kept, without the IDs and stamps that differ by chance.
    fn kept(&mut self) -> Vec<String> {
        self.game.input(Input::Away);
        let cx = &self.game.reloaded().app.cx;
        let save = &cx.save;
        let mut kept: Vec<_> = save.all_bests().map(|best| format!("{best:?}")).collect();
        for game in Game::ALL {
            let logs = [WINS, FIRST_TRIES, "3x3"].map(|log| save.attempts(game, log)).concat();
            kept.extend(logs.into_iter().map(|attempt| format!("{:?}", Attempt { stamp: 0, ..attempt })));
            kept.push(format!("{} {:?}", longest_row(save, game), save.daily(cx.today, game)));
        }
        kept.extend(all_seals(cx).filter(|seal| save.seal(seal.name).is_some()).map(|seal| seal.name.into()));
        let mut games: Vec<_> = (save.unfinished().into_iter())
            .map(|game| {
                let counts = (game.is_fresh_deal(), game.was_helped);
                format!("{} {} {counts:?} {}", playthrough::title(cx, game), game.link, game.turns)
            })
            .collect();
        games.sort();
        kept.into_iter().chain(games).collect()
    }
}

fn play(seed: u64, is_disturbed: bool) -> Vec<String> {
    let mut script = Random::new(seed);
    let mut chance = Random::new(!seed);
    let mut modes = [MODES, MODES].concat();
    script.shuffle(&mut modes);
    let mut player = Player::new();
    for mode in modes {
        player.seed = script.below(2) as u64;
        player.enter(mode);
        for _ in 0..script.below(7) {
            match chance.below(4) {
                0 if is_disturbed => player.reload(),
                1 if is_disturbed => player.change_window(),
                _ => {}
            }
            player.act(&mut script);
            if is_disturbed && chance.below(3) == 0 {
                player.reload();
            }
            player.start_again_if_ended();
        }
        player.game.arrive(HostEvent::Back);
    }
    player.kept()
}

#[test]
fn records_seals_and_unfinished_games_are_the_same_with_reloads_and_a_second_window() {
    for seed in 0..4 {
        let plain = play(seed, false);
        let disturbed = play(seed, true);
        assert!(plain.len() > 20, "too little was played: {plain:#?}");
        let lost: Vec<_> = plain.iter().filter(|line| !disturbed.contains(line)).collect();
        let gained: Vec<_> = disturbed.iter().filter(|line| !plain.contains(line)).collect();
        assert!(plain == disturbed, "seed {seed} lost {lost:#?} and gained {gained:#?}");
    }
}
