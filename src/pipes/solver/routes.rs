//! A *route* is one way to lay the board's pipes from the starter to the end. These modules list
//! the routes that could be built, and give each a lower bound on the moves that it takes.

mod candidate_routes;
mod goal;
mod listing;
mod matching;
mod route_graph;

pub use candidate_routes::{CandidateRoute, CandidateRoutes, Rank, Status};
pub use goal::Goal;
pub use listing::{Route, are_ruled_out, routes_within};
pub use matching::Matching;
