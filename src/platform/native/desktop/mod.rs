//! What each desktop needs beyond miniquad. The three files give the same functions, and sizes are in CSS pixels.
//!
//! | Function | Job |
//! |---|---|
//! | `opening_size` | The size to ask miniquad for |
//! | `before_opening`, `after_opening` | Set-up on either side of miniquad's own |
//! | `correct_opening_size` | For where the density is known only once the window is open |
//! | `report_no_window` | Tells the player, instead of `after_opening` |
//! | `enter_full_screen`, `leave_full_screen` | The second is given the size to go back to |
//! | `is_wayland` | Whether the window is on Wayland, with no X server |
//! | `wheel_notches` | From what miniquad reports of a wheel |
//! | `has_really_left` | Whether to believe miniquad that the window is hidden or out of focus |

#[cfg_attr(windows, path = "windows.rs")]
#[cfg_attr(target_os = "macos", path = "macos.rs")]
#[cfg_attr(not(any(windows, target_os = "macos")), path = "linux.rs")]
mod this;

pub use this::*;
