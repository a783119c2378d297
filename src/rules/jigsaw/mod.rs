//! Jigsaw.
