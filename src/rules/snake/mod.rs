//! Snake.
