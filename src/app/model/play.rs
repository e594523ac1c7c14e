//! Games under way: their sessions, hints and dates, and their review.

mod challenge_session;
pub mod daily;
mod hints;
mod judges;
mod list_session;
mod question_list;
mod review;
mod session;

pub use self::challenge_session::{ChallengeInfo, LevelSession, Origin, PuzzleSession};
pub use self::daily::{Daily, FutureDate, Part, Timing};
pub use self::hints::{Hint, PuzzleHint};
pub use self::list_session::{Attempt, ListSession, running_totals};
pub use self::question_list::{ListSeed, ListSource, Mode, QuestionList, Visibility};
pub use self::review::{Cost, Judgement, Marked, Reading, Review, Reviewed};
pub use self::session::{Answer, AnySession, Assistance, GameId, Move, Outcome, Refusal, Session};
