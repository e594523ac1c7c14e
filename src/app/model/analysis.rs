//! The jobs that the solvers, generators and coach are given, and their cached answers.

mod cache;
mod challenge;
mod endpoint_fix;
mod job;

pub use self::cache::{AnalysisCache, ParRange};
pub use self::endpoint_fix::EndpointFix;
pub use self::job::{Job, JobOutput, JobResult, TimeLimit};
