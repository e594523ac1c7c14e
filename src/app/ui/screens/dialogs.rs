//! What opens over a screen: questions, prompts, help and sharing.

mod dialog;
mod help;
mod prompt;
mod share;
pub mod topics;

pub use self::dialog::{Dialog, Focus};
pub use self::help::HelpDialog;
pub use self::prompt::{Prompt, Question};
pub use self::share::ShareDialog;
