use super::score::Instrument;
use super::*;
use crate::rules::game::Game;

const EFFECTS: [&str; 10] = ["step", "push", "slide", "bump", "goal", "eat", "undo", "win", "lose", "click"];

/// From -1 to 1, after checking the header against the length.
fn samples(wav: &[u8]) -> Vec<f32> {
    let number = |at: usize| u32::from_le_bytes(wav[at..at + 4].try_into().unwrap()) as usize;
    assert_eq!((&wav[..4], &wav[8..16], &wav[36..40]), (&b"RIFF"[..], &b"WAVEfmt "[..], &b"data"[..]));
    assert_eq!((number(4), number(24), number(40)), (wav.len() - 8, 44_100, wav.len() - 44));
    wav[44..].chunks(2).map(|pair| f32::from(i16::from_le_bytes([pair[0], pair[1]])) / 32_768.0).collect()
}

fn peak(samples: &[f32]) -> f32 {
    samples.iter().fold(0.0, |peak, sample| sample.abs().max(peak))
}

/// 1 for sounds of one shape, 0 for unrelated ones.
fn likeness(a: &[f32], b: &[f32]) -> f32 {
    let dot = |a: &[f32], b: &[f32]| a.iter().zip(b).map(|(a, b)| a * b).sum::<f32>();
    dot(a, b).abs() / (dot(a, a) * dot(b, b)).sqrt()
}

#[test]
fn every_effect_is_audible_and_starts_and_ends_without_a_click() {
    for name in EFFECTS {
        let sound = samples(&effect(name));
        assert!(peak(&sound) > 0.07, "{name} peaks at {}", peak(&sound));
        assert!(peak(&sound[..3]) < 0.005 && peak(&sound[sound.len() - 40..]) < 0.001, "{name}");
    }
}

#[test]
fn no_two_effects_are_alike() {
    let sounds = EFFECTS.map(|name| samples(&effect(name)));
    for (later, sound) in sounds.iter().enumerate() {
        for (earlier, other) in sounds[..later].iter().enumerate() {
            assert!(likeness(sound, other) < 0.5, "{} and {}", EFFECTS[earlier], EFFECTS[later]);
        }
    }
}

fn tunes() -> impl Iterator<Item = Tune> {
    Game::ALL.map(|game| game.keyword).into_iter().chain([TITLE_TUNE]).map(Tune::named)
}

/// Once through, with what still rings at the end heard at the beginning.
fn played(tune: &Tune) -> Vec<f32> {
    let length = tune.phrases.iter().map(|phrase| phrase.length as usize).sum();
    let mut whole = vec![0.0; length];
    let mut start = 0;
    for (index, phrase) in tune.phrases.iter().enumerate() {
        let sound = samples(&tune.phrase(index).finish());
        assert!(
            peak(&sound[..3]) < 0.005 && peak(&sound[sound.len() - 40..]) < 0.001,
            "{} clicks",
            tune.name
        );
        assert!(sound.len() < 2 * phrase.length as usize, "{} outlasts the next phrase", tune.name);
        sound.iter().enumerate().for_each(|(at, sample)| whole[(start + at) % length] += sample);
        start += phrase.length as usize;
    }
    whole
}

#[test]
fn every_tune_lasts_a_minute_never_falls_silent_and_cannot_clip_under_four_effects() {
    let loudest = EFFECTS.map(|name| peak(&samples(&effect(name)))).into_iter().fold(0.0, f32::max);
    for tune in tunes() {
        let music = played(&tune);
        assert!(music.len() >= 60 * SAMPLE_RATE as usize, "{}", tune.name);
        assert!(music.chunks_exact(2 * SAMPLE_RATE as usize).all(|part| peak(part) > 0.01), "{}", tune.name);
        assert!(peak(&music) + 4.0 * loudest < 1.0, "{} peaks at {}", tune.name, peak(&music));
    }
}

#[test]
fn each_game_has_a_tune_of_its_own_and_any_other_gets_the_titles() {
    let opening = |tune: &Tune| tune.phrases[0].notes.iter().map(|note| note.pitch).collect::<Vec<_>>();
    let openings: Vec<_> = tunes().map(|tune| opening(&tune)).collect();
    assert!((1..openings.len()).all(|later| !openings[..later].contains(&openings[later])));
    assert_eq!(opening(&Tune::named("chess")), opening(&Tune::named(TITLE_TUNE)));
}

#[test]
fn no_note_starts_so_late_in_a_phrase_that_a_late_next_phrase_would_stumble() {
    for tune in tunes() {
        for Score { notes, length } in &tune.phrases {
            assert!(
                notes.iter().all(|note| length - note.start > SAMPLE_RATE as i32 * 3 / 4),
                "{}",
                tune.name
            );
        }
    }
}

#[test]
fn a_string_is_in_tune() {
    let pitch = 880.0 / SAMPLE_RATE as f32;
    let ring = 2 * SAMPLE_RATE as i32;
    let note = Note {
        instrument: Instrument::String,
        level: 0.5,
        start: 0,
        hold: 0,
        ring,
        pitch,
        last_pitch: pitch,
    };
    let second = &samples(&Mixer::new(vec![note]).finish())[..SAMPLE_RATE as usize];
    let cycles = second.windows(2).filter(|pair| pair[0] < 0.0 && pair[1] >= 0.0).count();
    assert!((879..=881).contains(&cycles), "{cycles}");
}
