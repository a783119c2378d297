//! Shows a puzzle catching up with its rules, which never wait for it.

use std::collections::VecDeque;

use crate::rules::grid::Dir;
use crate::ui::sound::Sound;
use crate::ui::{Ui, ease};

const HOP_SECONDS: f32 = 0.1;
/// How much faster it goes for each hop that is waiting.
const HURRY: f32 = 0.4;
const BUMP_SECONDS: f32 = 0.14;

/// The picture lies `progress` of the way between two positions. At rest it is 1, and `from` is `to`.
pub struct Hop<'a, P> {
    pub from: &'a P,
    pub to: &'a P,
    pub progress: f32,
}

pub struct Motion<P> {
    shown: P,
    /// The positions still to reach, each with the sound of setting off for it.
    hops: VecDeque<(P, Option<Sound>)>,
    progress: f32,
    /// With its age.
    bump: Option<(Dir, f32)>,
}

impl<P> Motion<P> {
    pub fn new(shown: P) -> Self {
        Self { shown, hops: VecDeque::new(), progress: 0.0, bump: None }
    }

    pub fn hop_to(&mut self, position: P, sound: Option<Sound>) {
        self.hops.push_back((position, sound));
        self.bump = None;
    }

    pub fn bump(&mut self, dir: Dir) {
        self.bump = Some((dir, 0.0));
    }

    pub fn is_at_rest(&self) -> bool {
        self.hops.is_empty()
    }

    /// Arrives at once.
    pub fn skip(&mut self, ui: &mut Ui) {
        for (position, sound) in self.hops.drain(..) {
            self.shown = position;
            ui.sounds.extend(sound);
        }
        self.progress = 0.0;
    }

    pub fn update(&mut self, ui: &mut Ui) {
        // One frame beyond the end, for whatever follows the picture, as a camera does.
        if !self.is_at_rest() || self.bump.is_some() {
            ui.animate();
        }
        if ui.reduced_motion {
            self.bump = None;
            return self.skip(ui);
        }
        self.progress += ui.dt / HOP_SECONDS * (1.0 + HURRY * self.hops.len().saturating_sub(1) as f32);
        while let Some((_, sound)) = self.hops.front_mut() {
            ui.sounds.extend(sound.take());
            if self.progress < 1.0 {
                break;
            }
            self.progress -= 1.0;
            self.shown = self.hops.pop_front().expect("just seen").0;
        }
        if self.is_at_rest() {
            self.progress = 0.0;
        }
        self.bump = self.bump.map(|(dir, age)| (dir, age + ui.dt)).filter(|&(_, age)| age < BUMP_SECONDS);
    }

    /// Only the last hop slows down, so that a walk is smooth.
    pub fn hop(&self) -> Hop<'_, P> {
        match self.hops.front() {
            Some((to, _)) if self.hops.len() > 1 => Hop { from: &self.shown, to, progress: self.progress },
            Some((to, _)) => Hop { from: &self.shown, to, progress: ease(self.progress) },
            None => Hop { from: &self.shown, to: &self.shown, progress: 1.0 },
        }
    }

    pub fn lean(&self) -> Option<(Dir, f32)> {
        self.bump.map(|(dir, age)| (dir, 1.0 - (2.0 * age / BUMP_SECONDS - 1.0).abs()))
    }
}
