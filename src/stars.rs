//! The grade of a solved level, in either game.

/// How well a level was solved.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum Stars {
    /// Solved.
    One = 1,
    /// Close to the best there is.
    Two,
    /// As well as it can be.
    Three,
}
