//! One beam along one route.

use super::heuristic::{Heuristic, Priority};
use crate::budget::Limit;
use crate::pipes::packed::Edge;
use crate::pipes::solver::instance::Instance;
use crate::pipes::solver::meter::{Meter, MeteredVec};
use crate::pipes::solver::routes::{Goal, Matching, Route};

/// A position in the beam.
#[derive(Clone, Copy)]
struct BeamNode {
    matching: Matching,
    /// The last move, as a place in the trail.
    entry: Option<usize>,
}

#[derive(Clone, Copy)]
struct TrailEntry {
    edge: Edge,
    previous: Option<usize>,
}

/// A move that a node could make next.
#[derive(Clone, Copy)]
struct Successor {
    priority: Priority,
    node: usize,
    edge: Edge,
}

/// A breadth-first search that keeps only the most promising positions at each depth.
#[derive(Clone, Copy)]
pub struct Beam {
    /// How many positions it keeps.
    pub width: usize,
    /// How deep it looks.
    pub moves: usize,
}

impl Beam {
    pub fn search<'a>(
        self,
        instance: &Instance,
        route: Route,
        meter: &'a Meter<'a>,
    ) -> Result<Option<Vec<Edge>>, Limit> {
        let (graph, goal) = (&instance.graph, Goal::new(instance, route));
        let Some(mut next) = Matching::new(&goal) else { return Ok(None) };
        let mut heuristic = Heuristic::new(&goal, meter);
        let mut trail = MeteredVec::new(meter);
        let mut successors = MeteredVec::new(meter);
        let (mut nodes, mut next_nodes) = (MeteredVec::new(meter), MeteredVec::new(meter));
        nodes.push(BeamNode { matching: next, entry: None })?;
        for ceiling in (0..self.moves).rev() {
            successors.clear();
            for (node, BeamNode { matching, .. }) in nodes.iter().enumerate() {
                for edge in graph.edges_into(matching.holes) {
                    meter.tick()?;
                    if next.follow(matching, edge, ceiling, &goal)
                        && let Some(priority) = heuristic.priority(&next, edge)?
                    {
                        successors.push(Successor { priority, node, edge })?;
                    }
                }
            }
            if successors.is_empty() {
                break;
            }
            next_nodes.clear();
            for Successor { node, edge, .. } in best_of(&successors, self.width) {
                meter.tick()?;
                let BeamNode { matching, entry: previous } = &nodes[node];
                next.follow(matching, edge, ceiling, &goal);
                trail.push(TrailEntry { edge, previous: *previous })?;
                if next.meets(&goal) {
                    return Ok(Some(retrace(&trail)));
                }
                next_nodes.push(BeamNode { matching: next, entry: Some(trail.len() - 1) })?;
            }
            std::mem::swap(&mut nodes, &mut next_nodes);
        }
        Ok(None)
    }
}

/// The `count` successors with the lowest priorities. Those span a narrow range, so a pass for each
/// beats a sort.
fn best_of(successors: &[Successor], count: usize) -> impl Iterator<Item = Successor> {
    let priorities = successors.iter().map(|successor| successor.priority);
    let range = priorities.clone().min().unwrap_or(0)..=priorities.max().unwrap_or(0);
    let having = |priority| successors.iter().copied().filter(move |it| it.priority == priority);
    range.flat_map(having).take(count)
}

/// The moves that lead to the last entry.
fn retrace(trail: &[TrailEntry]) -> Vec<Edge> {
    let entries = std::iter::successors(trail.last(), |last| trail.get(last.previous?));
    let mut edges: Vec<_> = entries.map(|entry| entry.edge).collect();
    edges.reverse();
    edges
}
