//! Every screen and dialog. `launcher` alone knows all the games, so the others need not.

pub mod browse;
pub mod dialogs;
pub mod edit;
pub mod launcher;
pub mod pipes;
pub mod play;
pub mod push_pop;
