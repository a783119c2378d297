//! What scenes are made with.

pub mod synth;
