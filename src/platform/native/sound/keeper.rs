//! Decides when to open the sound device, when to give it up, and when to tell the player.

use crate::platform::SoundLoss;

/// The time between two looks at the output, and so the longest that sounds queue for one that has gone.
const LOOK_SECONDS: f64 = 1.0;
/// A search that finds nothing can hold up a frame, so the pause after it is at least this many times as long.
const PAUSE_PER_SEARCH: f64 = 100.0;
/// A mixer that dies sooner than this has never really worked.
const STARTING_SECONDS: f64 = 5.0;

pub trait System {
    type Mixer;

    fn seconds(&self) -> f64;

    /// Returns whether there is a default output.
    fn find_output(&mut self) -> bool;

    /// Whether the output that was last found still works, and is still the default.
    fn is_output_current(&self) -> bool;

    fn start_mixer(&mut self) -> Option<Self::Mixer>;

    fn has_mixer_died(&self) -> bool;

    /// Says that there is an output, but that it does not work.
    fn tell_player(&mut self);
}

pub struct Keeper<S> {
    system: S,
    next_look: f64,
    started: f64,
    /// Starts that have failed in a row.
    failures: i32,
    has_told: bool,
}

impl<S: System> Keeper<S> {
    pub fn new(system: S) -> Self {
        Self { system, next_look: 0.0, started: 0.0, failures: 0, has_told: false }
    }

    pub fn open(&mut self) -> Option<S::Mixer> {
        let now = self.system.seconds();
        if now < self.next_look {
            return None;
        }
        if !self.system.find_output() {
            let search = self.system.seconds() - now;
            self.next_look = now + LOOK_SECONDS.max(search * PAUSE_PER_SEARCH);
            return None;
        }
        self.started = self.system.seconds();
        self.next_look = self.started + LOOK_SECONDS;
        let mixer = self.system.start_mixer();
        if mixer.is_none() {
            self.note_failed_start();
        }
        mixer
    }

    pub fn loss(&mut self) -> Option<SoundLoss> {
        let now = self.system.seconds();
        let is_starting = now - self.started < STARTING_SECONDS;
        if !is_starting {
            self.failures = 0;
        }
        if self.system.has_mixer_died() {
            if is_starting {
                self.note_failed_start();
            }
            return Some(SoundLoss::MixerDied);
        }
        if now < self.next_look {
            return None;
        }
        if !self.system.is_output_current() {
            return Some(SoundLoss::OutputChanged);
        }
        self.next_look = now + LOOK_SECONDS;
        None
    }

    /// quad-snd leaks what a failed start has opened, so each pause is twice the last.
    fn note_failed_start(&mut self) {
        self.failures += 1;
        self.next_look = self.system.seconds() + LOOK_SECONDS * 2f64.powi(self.failures);
        if !std::mem::replace(&mut self.has_told, true) {
            self.system.tell_player();
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const FRAME_SECONDS: f64 = 0.125;

    #[derive(Default)]
    struct Fake {
        now: f64,
        default_output: Option<&'static str>,
        found: Option<&'static str>,
        search_seconds: f64,
        refuses_to_start: bool,
        dies_at_start: bool,
        has_died: bool,
        searches: u32,
        starts: u32,
        notices: u32,
    }

    impl System for Fake {
        /// The output that it plays on.
        type Mixer = &'static str;

        fn seconds(&self) -> f64 {
            self.now
        }

        fn find_output(&mut self) -> bool {
            self.searches += 1;
            self.now += self.search_seconds;
            self.found = self.default_output;
            self.found.is_some()
        }

        fn is_output_current(&self) -> bool {
            self.found == self.default_output
        }

        fn start_mixer(&mut self) -> Option<&'static str> {
            self.starts += 1;
            self.has_died = self.dies_at_start;
            self.found.filter(|_| !self.refuses_to_start)
        }

        fn has_mixer_died(&self) -> bool {
            self.has_died
        }

        fn tell_player(&mut self) {
            self.notices += 1;
        }
    }

    struct Game {
        keeper: Keeper<Fake>,
        mixer: Option<&'static str>,
        losses: Vec<SoundLoss>,
    }

    impl Game {
        fn on(system: Fake) -> Self {
            Self { keeper: Keeper::new(system), mixer: None, losses: Vec::new() }
        }

        /// Returns the output that is in use at the end.
        fn run(&mut self, seconds: f64) -> Option<&'static str> {
            let end = self.keeper.system.now + seconds;
            while self.keeper.system.now < end {
                self.keeper.system.now += FRAME_SECONDS;
                if let Some(loss) = self.mixer.and_then(|_| self.keeper.loss()) {
                    self.losses.push(loss);
                    self.mixer = None;
                }
                self.mixer = self.mixer.or_else(|| self.keeper.open());
            }
            self.mixer
        }
    }

    fn headphones() -> Fake {
        Fake { default_output: Some("headphones"), ..Fake::default() }
    }

    #[test]
    fn sound_follows_the_default_output_within_a_second_and_stops_while_there_is_none() {
        let mut game = Game::on(headphones());
        assert_eq!(game.run(60.0), Some("headphones"));
        for output in [Some("speakers"), None, Some("headphones")] {
            game.keeper.system.default_output = output;
            assert_eq!(game.run(1.0), output);
            assert_eq!(game.run(60.0), output);
        }
        assert_eq!(game.losses, [SoundLoss::OutputChanged; 2]);
        assert_eq!((game.keeper.system.starts, game.keeper.system.notices), (3, 0));
    }

    #[test]
    fn a_mixer_that_dies_in_mid_game_is_replaced_at_once_and_without_a_word() {
        let mut game = Game::on(headphones());
        game.run(60.0);
        game.keeper.system.has_died = true;
        assert_eq!(game.run(1.0), Some("headphones"));
        assert_eq!(game.losses, [SoundLoss::MixerDied]);
        assert_eq!((game.keeper.system.starts, game.keeper.system.notices), (2, 0));
    }

    #[test]
    fn sound_that_cannot_start_is_reported_once_and_tried_ever_more_rarely() {
        for system in
            [Fake { refuses_to_start: true, ..headphones() }, Fake { dies_at_start: true, ..headphones() }]
        {
            let mut game = Game::on(system);
            assert_eq!(game.run(3600.0), None);
            assert_eq!((game.keeper.system.starts, game.keeper.system.notices), (11, 1));
            game.keeper.system.refuses_to_start = false;
            game.keeper.system.dies_at_start = false;
            assert_eq!(game.run(3600.0), Some("headphones"));
        }
    }

    #[test]
    fn a_slow_search_for_a_missing_output_is_rare() {
        let mut game = Game::on(Fake { search_seconds: 0.5, ..Fake::default() });
        assert_eq!(game.run(490.0), None);
        assert_eq!((game.keeper.system.searches, game.keeper.system.notices), (10, 0));
    }
}
