//! Answers that the player has been shown. Each makes the next try assisted, however much later.

use crate::app::model::code::Code;
use crate::push_pop::Questions;

/// What an answer was to.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Answer {
    /// A level or a puzzle, of which a hint, a review or a best solution was seen.
    To(Code),
    /// A list on which the coach was watched in a sprint.
    Sprint(Questions),
}
