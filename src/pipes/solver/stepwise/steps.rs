//! The steps that lead on from some layouts. Nothing here changes the search, so cores can share
//! the layouts out.

use super::area::{Area, Spot};
use super::ceiling::Ceiling;
use super::fetch::Fetch;
use super::ranking::{Priority, Ranking};
use super::targets::{Layout, Targets};

/// From a visit: one pipe has entered a gate, and the holes are as they are after that.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Step {
    pub visit: usize,
    pub pipe: u8,
    pub gate: Spot,
    pub holes: Area,
}

/// Those that the ceiling allows.
pub struct Steps<'t> {
    targets: &'t Targets<'t>,
    ceiling: &'t Ceiling,
    fetch: Fetch<'t>,
    /// Each with the moves that it takes to fetch its holes.
    pub onward: Vec<(usize, Priority, Step)>,
    /// The quickest that builds the route, likewise.
    pub finish: Option<(usize, Step)>,
    /// In nodes.
    pub work: usize,
}

impl<'t> Steps<'t> {
    pub fn new(targets: &'t Targets<'t>, ceiling: &'t Ceiling) -> Self {
        let fetch = Fetch::new(ceiling);
        Self { targets, ceiling, fetch, onward: Vec::new(), finish: None, work: 0 }
    }

    /// Adds those from the `layout` of a `visit`, which took so many `moves`.
    pub fn add(&mut self, visit: usize, layout: &Layout, moves: usize, ranking: Option<&Ranking>) {
        let Self { targets, ceiling, fetch, onward, finish, work } = self;
        let (pipes, holes) = (targets.pipes(layout), layout.holes);
        let taken: Area = pipes.iter().copied().collect();
        let (open, clearing) = (targets.board - taken, targets.clearing(holes | taken));
        let way: usize = targets.teams.iter().map(|team| targets.way(team, pipes)).sum();
        for team in &targets.teams {
            let way_of_others = way - targets.way(team, pipes);
            for (pipe, &spot) in (0_u8..).zip(pipes).take(team.end).skip(team.start) {
                for gate in (spot.area().beside() & open).iter() {
                    let mut moved = *layout;
                    moved.pipes[usize::from(pipe)] = gate;
                    let moved = targets.pipes(&moved);
                    let way = way_of_others + targets.way(team, moved);
                    // With no fetching and no clearing, the whole solution would be as long as this.
                    let least = moves + 1 + way;
                    if !ceiling.allows(least + clearing) {
                        continue;
                    }
                    let fetched = fetch.all([spot, gate], holes, open, least);
                    *work += 4 + fetched.len();
                    let rank = ranking.map(|it| it.of(moved, holes | spot.area(), targets));
                    for &(holes, length) in fetched {
                        let clearing = targets.clearing(holes | taken);
                        let holes = (holes - gate.area()) | spot.area();
                        let (fetching, step) = (length - least, Step { visit, pipe, gate, holes });
                        if way == 0 {
                            *finish = finish.iter().copied().chain([(fetching, step)]).min();
                        } else if ceiling.allows(length + clearing) {
                            let priority = rank.as_ref().map_or(0, |rank| rank(holes, clearing));
                            onward.push((fetching, priority, step));
                        }
                    }
                }
            }
        }
    }
}
