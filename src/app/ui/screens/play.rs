//! The one play screen, with its result, its review and playback. Each game adds a [`Playable`].

mod awaited_hint;
mod celebration;
mod challenge;
mod playback;
pub mod review;
mod screen;

pub use self::awaited_hint::AwaitedHint;
pub use self::celebration::{Celebration, Occasion};
pub use self::playback::{Animating, NextMove, Playback, Show};
pub use self::screen::{Intent, OwnKeys, PlayScreen, Playable, Profile, Taken, Venue, Warning};
