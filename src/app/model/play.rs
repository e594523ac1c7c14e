//! Games under way: their sessions, hints and dates, and their review.

mod any_session;
mod challenge_session;
pub mod daily;
mod exercise;
mod gauntlet_session;
pub mod gauntlet_words;
mod hints;
pub mod invitation;
mod judges;
mod list_session;
mod question_list;
mod review;
mod session;

pub use self::any_session::AnySession;
pub use self::challenge_session::{LevelSession, PuzzleSession, Tries};
pub use self::daily::{Daily, FutureDate, Part, Timing};
pub use self::exercise::{Assignment, Ending, Exercise, motif_idea};
pub use self::gauntlet_session::{Counting, GauntletSession};
pub use self::hints::{Hint, PuzzleHint};
pub use self::invitation::Invitation;
pub use self::list_session::{Attempt, ListSession, running_totals};
pub use self::question_list::{ListSeed, ListSource, Mode, QuestionList, Visibility};
pub use self::review::{Cost, Judgement, Marked, Reading, Review, Reviewed};
pub use self::session::{
    Answer, Assistance, ChallengeInfo, GameId, Move, Origin, Outcome, Refusal, Session,
};
