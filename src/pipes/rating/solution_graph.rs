//! Every shortest solution of a level at once, and each player's chance of keeping to one.
//!
//! A breadth-first search from the start finds the solved positions. Working back from those, a
//! position's chance is the sum over its right moves: the chance to pick it, times the chance after.

use std::collections::BTreeMap;

use rustc_hash::FxHashMap;

use super::players;
use super::position::{Position, Routes};
use crate::pipes::packed::Edge;
use crate::pipes::solver::{Key, Meter};
use crate::pipes::{Board, Moves};
use crate::rating::{Chances, Motif, Rating};

const MIDPOINT: f64 = 13.0;
/// The simulated players stumble on a step back, where a person has to think of it.
const STEP_BACK_BITS: f64 = 2.0;
/// They never misread a twist, either.
const TWIST_BITS: f64 = 0.4;

/// A position on a shortest solution.
pub struct Node {
    pub position: Position,
    onward: Vec<Onward>,
    /// Of making par, for a player who starts here.
    chances: Chances,
}

/// A move that keeps to a shortest solution.
struct Onward {
    edge: Edge,
    to: Key,
    /// Of making par, once it is made.
    chances: Chances,
    /// The fewest of any solution that begins with it.
    steps_back: u8,
}

impl Node {
    const fn new(position: Position) -> Self {
        Self { position, onward: Vec::new(), chances: Chances::CERTAIN }
    }

    fn clearest_move(&self) -> Option<&Onward> {
        self.onward.iter().min_by(|one, other| {
            let by_chance = || one.chances.surprisal().total_cmp(&other.chances.surprisal());
            one.steps_back.cmp(&other.steps_back).then_with(by_chance)
        })
    }

    fn steps_back(&self) -> u8 {
        self.onward.iter().map(|it| it.steps_back).min().unwrap_or(0)
    }

    /// `board` is any position of the level.
    pub fn rating(&self, board: &Board) -> Rating {
        let twists: f64 = board.grid().twists().map(|_| TWIST_BITS).sum();
        let steps_back = STEP_BACK_BITS * f64::from(self.steps_back());
        Rating::of_surprisal(self.chances.surprisal() + steps_back + twists, MIDPOINT)
    }
}

pub struct SolutionGraph {
    /// By the moves that are left.
    layers: Vec<BTreeMap<Key, Node>>,
}

impl SolutionGraph {
    /// `None` if it is too large.
    pub fn new(routes: &mut Routes, par: Moves, meter: &Meter) -> Option<Self> {
        let par = u8::try_from(par.get()).ok().filter(|&par| par > 0)?;
        let (depths, solved) = search(routes, par, meter)?;
        let mut layer: BTreeMap<_, _> =
            solved.into_iter().map(|it| (it.key, Node::new(it))).collect();
        let (mut layers, mut nodes) = (Vec::new(), 0);
        for depth in (0..=par).rev() {
            nodes = Some(nodes + layer.len()).filter(|&nodes| fits(depths.len(), nodes, meter))?;
            let mut earlier = BTreeMap::new();
            for node in layer.values_mut() {
                let is_earlier = |key| depths.get(&key).is_some_and(|&it| it + 1 == depth);
                weigh(node, routes, is_earlier, &mut earlier, meter)?;
            }
            layers.push(std::mem::replace(&mut layer, earlier));
        }
        Some(Self { layers })
    }

    pub fn start(&self) -> Option<&Node> {
        self.layers.last()?.values().next()
    }

    /// The unsolved ones, from the start on, each with its par.
    pub fn nodes(&self) -> impl Iterator<Item = (&Node, Moves)> {
        let layers = self.layers.iter().zip(0..).skip(1).collect::<Vec<_>>().into_iter().rev();
        layers.flat_map(|(layer, par)| layer.values().map(move |node| (node, Moves::new(par))))
    }

    /// Of the solutions with the fewest steps back, one that players are likely to find.
    pub fn clearest_solution(&self) -> Vec<Edge> {
        let mut node = self.start();
        let follow = |layer| {
            let onward = node?.clearest_move()?;
            node = BTreeMap::get(layer, &onward.to);
            Some(onward.edge)
        };
        self.layers.iter().rev().skip(1).map_while(follow).collect()
    }

    /// Those that only all of the solutions together can tell.
    pub fn motifs(&self) -> impl Iterator<Item = Motif> {
        let motifs = self.start().zip(self.layers.first()).map(|(start, solved)| {
            let is_nearest = |finish: &Node| start.position.is_nearest_to(&finish.position);
            [
                (start.steps_back() > 0).then_some(Motif::StepBack),
                (!solved.values().any(is_nearest)).then_some(Motif::WrongRoute),
            ]
        });
        motifs.into_iter().flatten().flatten()
    }
}

/// Whether there is room for the `keys` of so many positions, and for so many `whole` ones.
fn fits(keys: usize, whole: usize, meter: &Meter) -> bool {
    /// These allow for the spare room of tables, and for their growing.
    const BYTES_PER_KEY: usize = 128;
    const BYTES_PER_WHOLE: usize = 640;
    const MOST_BYTES: usize = 128 << 20;
    keys * BYTES_PER_KEY + whole * BYTES_PER_WHOLE <= meter.budget().memory().min(MOST_BYTES)
}

/// The depth of each position that might be on a solution of `par` moves, and those that end one.
fn search(
    routes: &mut Routes,
    par: u8,
    meter: &Meter,
) -> Option<(FxHashMap<Key, u8>, Vec<Position>)> {
    let mut layer = vec![routes.start()];
    let mut depths = FxHashMap::from_iter([(layer[0].key, 0)]);
    for depth in 1..=par {
        for position in &std::mem::take(&mut layer) {
            meter.count(2 * position.holes.len()).ok()?;
            for edge in routes.moves(position) {
                if !depths.contains_key(&routes.key_after(position, edge)) {
                    let next = routes.after(position, edge);
                    if next.estimate() <= par - depth {
                        depths.insert(next.key, depth);
                        layer.push(next);
                    }
                }
            }
            if !fits(depths.len(), layer.len(), meter) {
                return None;
            }
        }
    }
    Some((depths, layer))
}

/// Works out the chances at `node`, and hands them to the positions that come before it.
fn weigh(
    node: &mut Node,
    routes: &mut Routes,
    is_earlier: impl Fn(Key) -> bool,
    earlier: &mut BTreeMap<Key, Node>,
    meter: &Meter,
) -> Option<()> {
    let (position, is_solved) = (node.position, node.onward.is_empty());
    let choices = players::choices(routes, &position);
    meter.count(players::COST * choices.len()).ok()?;
    let right = |&(edge, weight): &(Edge, Chances)| {
        node.onward.iter().find(|it| it.edge == edge).map(|onward| weight * onward.chances)
    };
    let right: Chances = choices.iter().filter_map(right).sum();
    let all: Chances = choices.iter().map(|&(_, weight)| weight).sum();
    node.chances = right / all;
    for (back, weight) in choices {
        if is_earlier(routes.key_after(&position, back)) {
            let before = routes.after(&position, back);
            // Nobody takes back the move that they have just made.
            let chances = if is_solved { Chances::CERTAIN } else { right / (all - weight) };
            let is_step_back = position.naive_distance() > before.naive_distance();
            let steps_back = node.steps_back() + u8::from(is_step_back);
            let onward = Onward { edge: back.reversed(), to: position.key, chances, steps_back };
            earlier.entry(before.key).or_insert_with(|| Node::new(before)).onward.push(onward);
        }
    }
    Some(())
}
