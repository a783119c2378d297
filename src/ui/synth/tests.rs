use super::score::Instrument;
use super::*;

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

#[test]
fn the_tune_and_any_four_effects_together_cannot_clip() {
    let loudest = EFFECTS.map(|name| peak(&samples(&effect(name)))).into_iter().fold(0.0, f32::max);
    let music = peak(&samples(&tune().finish()));
    assert!(music + 4.0 * loudest < 1.0, "{music} and {loudest}");
}

#[test]
fn the_tune_never_falls_silent_and_loops_without_a_seam() {
    let once = samples(&tune().finish());
    let Score { notes, length } = Score::named("tune");
    assert!((30..40).contains(&(once.len() / SAMPLE_RATE as usize)));
    assert!(once.chunks(SAMPLE_RATE as usize).all(|second| peak(second) > 0.01));

    let repeat = notes.iter().map(|note| Note { start: note.start + length, ..*note });
    let played_on = Mixer::new(repeat.chain(notes.iter().copied()).collect(), length + length / 8).finish();
    let gap: Vec<_> = samples(&played_on)[once.len()..].iter().zip(&once).map(|(a, b)| a - b).collect();
    assert!(peak(&gap) < 1e-4);
}

#[test]
fn a_string_is_in_tune() {
    let pitch = 880.0 / SAMPLE_RATE as f32;
    let ring = 2 * SAMPLE_RATE as i32;
    let note = Note { instrument: Instrument::String, level: 0.5, start: 0, ring, pitch, last_pitch: pitch };
    let second = samples(&Mixer::new(vec![note], ring / 2).finish());
    let cycles = second.windows(2).filter(|pair| pair[0] < 0.0 && pair[1] >= 0.0).count();
    assert!((879..=881).contains(&cycles), "{cycles}");
}
