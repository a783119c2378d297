//! Huarong.
