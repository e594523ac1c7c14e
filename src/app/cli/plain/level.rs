//! A level of Roll the Ball, in words.

use super::solver::Solver;
use super::turns::{Narrated, Spoken, solved};
use crate::app::marking::{Fault, moves, replay};
use crate::app::model::analysis::AnalysisCache;
use crate::app::model::content::tile_words::{described, legend};
use crate::app::model::play::{Hint, LevelSession};
use crate::app::text::{capitalised, counted, joined};
use crate::pipes::{Cell, Game, Slide, Tile};

const RULES: &str = "Slide tiles into free cells until pipes join the starter to the end. A plain tile has \
    no pipe, and a pipe is named by the sides that it joins. The par is the fewest moves that will do. A \
    hint costs the third star.";

fn place(cell: Cell) -> String {
    format!("row {}, column {}", cell.row() + 1, cell.column() + 1)
}

impl Spoken for Game {
    const PROMPT: &str = "Move";
    const HOW_TO_MOVE: &str = "Type a row, a column and a direction, such as 3 2 down or 32d.";

    fn board_lines(&self) -> Vec<String> {
        let tiles: Vec<_> = self.board().grid().tiles().map(|(_, tile)| described(tile)).collect();
        let rows = (1..).zip(tiles.chunks(self.board().size().get().into()));
        rows.map(|(number, row)| format!("Row {number}: {}.", row.join(", "))).collect()
    }

    fn legal_moves(&self) -> String {
        let slides = joined(self.board().slides().map(Self::name_of), "; ");
        if slides.is_empty() {
            "No tile can slide.".to_owned()
        } else {
            format!("You can slide {slides}.")
        }
    }

    fn read(&self, line: &str) -> Result<Vec<Result<Slide, String>>, Fault> {
        let claimed = moves::slides(line, "")?.moves.into_iter();
        Ok(claimed.map(|it| replay::slide_of(it, self.board().size())).collect())
    }

    fn name_of(slide: Slide) -> String {
        format!("{} {} {}", slide.from().row() + 1, slide.from().column() + 1, slide.towards())
    }

    fn account(&self, slide: Slide, (): &()) -> Vec<String> {
        let tile = self.board().grid()[slide.to()];
        let before = tile.slid(slide.towards().opposite());
        let turned = if tile == before {
            String::new()
        } else {
            format!(", and is now a {}", described(tile))
        };
        let (from, to) = (place(slide.from()), place(slide.to()));
        vec![format!(
            "{} slid {} from {from} to {to}{turned}.",
            capitalised(described(before)),
            slide.towards()
        )]
    }
}

impl Narrated for LevelSession {
    fn rules(&self) -> Vec<String> {
        let is_unusual = |tile: &Tile| tile.twist().is_some() || matches!(tile, Tile::Bolted(_));
        let start = [self.start()];
        let tiles = legend(&start).filter(|(tile, ..)| is_unusual(tile));
        [RULES.to_owned()]
            .into_iter()
            .chain(tiles.map(|(_, name, rule)| format!("{name}: {rule}.")))
            .collect()
    }

    fn goal(&mut self, solver: &mut Solver) -> String {
        solver.work(|it| self.searches(it), |_| false, Solver::A_MOMENT);
        self.learn(&solver.analysis);
        match (self.info.par, solver.analysis.obstacle(self.start())) {
            (Some(par), _) => format!("The par is {}.", par.in_words()),
            (_, Some(obstacle)) => format!("It cannot be solved: {obstacle}."),
            _ => "The par is not known yet.".to_owned(),
        }
    }

    fn standing(&self) -> String {
        let (board, moves) = (self.board(), counted(self.moves(), "move"));
        let route = match (board.grid().missed_gems(), board.path().last()) {
            (Some(0), _) | (_, None) => String::new(),
            (Some(gems), _) => {
                format!(" The path reaches the end, but misses {}.", counted(gems, "gem"))
            }
            (None, Some(last)) => {
                let way = last.exit.map(|it| format!(", open {it}")).unwrap_or_default();
                format!(" The path stops at {}{way}.", place(last.cell))
            }
        };
        format!("{moves} made.{route}")
    }

    fn advice(&mut self, solver: &mut Solver) -> String {
        self.ask_for_hint();
        let is_known = |it: &AnalysisCache| !self.is_seeking_hint(it);
        solver.work(|it| self.searches(it), is_known, Solver::UNTIL_DONE);
        self.learn(&solver.analysis);
        match self.hint(&solver.analysis).and_then(Hint::way) {
            Some(way @ [slide, ..]) => {
                format!(
                    "Hint: {}. That way takes {}.",
                    Game::name_of(*slide),
                    counted(way.len(), "move")
                )
            }
            _ => "No way to solve it was found.".to_owned(),
        }
    }

    fn verdict(&mut self, solver: &mut Solver) -> String {
        solver.work(|it| self.searches(it), |_| false, Solver::UNTIL_DONE);
        self.learn(&solver.analysis);
        solved(self, "in")
    }

    fn farewell(&self) -> String {
        format!("Not solved, after {}.", counted(self.moves(), "move"))
    }
}
