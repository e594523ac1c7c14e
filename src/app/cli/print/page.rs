//! The handout's HTML. The templates escape all text.

use maud::{DOCTYPE, Markup, PreEscaped, html};

use super::{level_picture, puzzle_picture};
use crate::app::model::content::tile_words;
use crate::app::text::{Name, counted, joined};
use crate::pipes::solver::Verdict;
use crate::pipes::{Board, Slide};
use crate::push_pop::Wave;
use crate::push_pop::puzzle::{Puzzle, solver};

const STYLE: &str = include_str!("page.css");
/// Beyond par, for a longer solution.
const SPARE_BLANKS: usize = 3;

pub struct Handout<'a> {
    pub title: Option<Name>,
    pub author: Option<Name>,
    pub exercises: &'a [Exercise],
}

pub struct Exercise {
    pub title: Option<Name>,
    pub tip: Option<Name>,
    pub problem: Problem,
}

pub enum Problem {
    Level(Board, Verdict),
    Puzzle(Box<Puzzle>, solver::Verdict),
}

impl Handout<'_> {
    pub fn questions(&self, has_key: bool) -> Markup {
        let (boards, title) = (self.boards(), self.title());
        // A chapter's idea is said once.
        let earlier_tips = [&None].into_iter().chain(self.exercises.iter().map(|it| &it.tip));
        let body = html! {
            header {
                h1 { (title) }
                p {
                    @if self.title.is_some() { (self.games()) }
                    @if let Some(author) = &self.author { ", by " bdi { (author) } }
                }
                p.name { "Name" }
            }
            @if !boards.is_empty() { (pipes_legend(&boards)) }
            @if boards.len() < self.exercises.len() { (puzzle_legend()) }
            div.exercises {
                @for ((number, exercise), earlier) in (1..).zip(self.exercises).zip(earlier_tips) {
                    (exercise.question(number, exercise.tip.as_ref().filter(|_| exercise.tip != *earlier)))
                }
            }
            @if has_key { (self.solutions()) }
        };
        document(&title, &body)
    }

    pub fn key(&self) -> Markup {
        document(&format!("Solutions: {}", self.title()), &self.solutions())
    }

    fn solutions(&self) -> Markup {
        html! {
            section.solutions {
                header { h1 { "Solutions" } p { (self.title()) } }
                @for (number, exercise) in (1..).zip(self.exercises) { (exercise.answer(number)) }
            }
        }
    }

    fn boards(&self) -> Vec<&Board> {
        self.exercises.iter().filter_map(Exercise::board).collect()
    }

    fn games(&self) -> String {
        let levels = self.boards().len();
        let games =
            [("Roll the Ball", levels > 0), ("Push and Pop", levels < self.exercises.len())];
        joined(games.into_iter().filter(|game| game.1).map(|game| game.0), " · ")
    }

    fn title(&self) -> String {
        self.title.as_ref().map_or_else(|| self.games(), Name::to_string)
    }
}

fn document(title: &str, body: &Markup) -> Markup {
    html! {
        (DOCTYPE)
        html lang="en" {
            head {
                meta charset="utf-8";
                meta name="generator" content="popnroll";
                meta name="viewport" content="width=device-width, initial-scale=1";
                title { (title) }
                style { (PreEscaped(STYLE)) }
            }
            body { (body) }
        }
    }
}

fn pipes_legend(boards: &[&Board]) -> Markup {
    html! {
        section.legend {
            p {
                "Slide tiles into free cells until pipes join " b { "S" } " to " b { "E" } ". A move takes one tile "
                "one cell up, down, left or right; write it as " code { "[row,column] down" } ". "
                i { "Par" } " is the fewest moves that will do."
            }
            ul {
                @for (tile, name, rule) in tile_words::legend(boards) {
                    li { (level_picture::sample(tile)) span { b { (name) } br; (rule) } }
                }
            }
        }
    }
}

fn puzzle_legend() -> Markup {
    html! {
        section.legend {
            p {
                "Push the hand's digits in order, each onto any stack with fewer than five, so that the last leaves "
                "the board empty. A row, column or diagonal of tops pops for 10 points if they are the same (5 5 5), "
                "and for 30 if they run up or down (3 4 5). What is uncovered may pop too: the second wave scores "
                "double, the third triple, and so on. " i { "Best" } " is the highest score of any clearing."
            }
            ul {
                li.wide { (puzzle_picture::sample()) span { b { "A stack" } br; "This is number 4. Its top is 5; under that lies 2, and then 7." } }
            }
        }
    }
}

impl Exercise {
    const fn board(&self) -> Option<&Board> {
        if let Problem::Level(board, _) = &self.problem { Some(board) } else { None }
    }

    fn heading(&self, number: usize) -> Markup {
        let target = match &self.problem {
            Problem::Level(_, Verdict::Optimal(slides)) => format!("Par {}", slides.len()),
            Problem::Puzzle(_, solver::Verdict::Optimal { best, .. }) => {
                format!("Best {}", best.score())
            }
            Problem::Level(_, Verdict::Unsolvable(_))
            | Problem::Puzzle(_, solver::Verdict::Unsolvable) => "Unsolvable".into(),
            Problem::Level(..) => "Par unknown".into(),
            Problem::Puzzle(..) => "Best unknown".into(),
        };
        html! {
            h2 {
                span.number { (number) }
                bdi { @if let Some(title) = &self.title { (title) } }
                span.target { (target) }
            }
        }
    }

    fn question(&self, number: usize, tip: Option<&Name>) -> Markup {
        let (picture, code) = match &self.problem {
            Problem::Level(board, _) => (level_picture::picture(board), board.to_string()),
            Problem::Puzzle(puzzle, _) => (puzzle_picture::picture(puzzle), puzzle.to_string()),
        };
        html! {
            article {
                div { (self.heading(number)) @if let Some(tip) = tip { p.tip dir="auto" { (tip) } } }
                div { (picture) code { (code) } }
                (self.room_to_answer())
            }
        }
    }

    fn room_to_answer(&self) -> Markup {
        match &self.problem {
            Problem::Level(_, verdict) => {
                let moves = verdict.solution().map_or(0, <[Slide]>::len) + SPARE_BLANKS;
                html! { ol.blanks { @for _ in 0..moves.next_multiple_of(2) { li {} } } }
            }
            Problem::Puzzle(puzzle, _) => html! {
                ul.blanks {
                    @for digit in puzzle.hand() { li { (digit) " onto" } }
                    li { "Score" }
                }
            },
        }
    }

    fn answer(&self, number: usize) -> Markup {
        let answer = match &self.problem {
            Problem::Level(board, verdict) => {
                verdict.solution().map(|it| slides(*board, it, verdict.par().is_some()))
            }
            Problem::Puzzle(puzzle, verdict) => {
                verdict.clearing().map(|it| pushes(puzzle, it, verdict.best().is_some()))
            }
        };
        html! {
            article {
                (self.heading(number))
                div.answer { @if let Some(answer) = answer { (answer) } @else { p { "No solution was found." } } }
            }
        }
    }
}

fn slides(mut board: Board, slides: &[Slide], is_proven: bool) -> Markup {
    let made: Vec<_> = slides.iter().take_while(|&&slide| board.slide(slide).is_ok()).collect();
    html! {
        (level_picture::picture(&board))
        div {
            ol.slides { @for slide in made { li { (slide.from()) " " (slide.towards()) } } }
            @if slides.is_empty() { p { "It starts solved." } }
            @if !is_proven { p { "There may be a shorter way." } }
        }
    }
}

fn pushes(puzzle: &Puzzle, clearing: &solver::Clearing, is_proven: bool) -> Markup {
    let mut game = puzzle.game();
    html! {
        (puzzle_picture::picture(puzzle))
        div {
            ol {
                @for push in clearing.positions().iter().filter_map(|&it| game.push(it).ok()) {
                    li {
                        (push.digit()) " onto stack " (push.position())
                        @if !push.waves().is_empty() {
                            ": +" (push.points()) " in " (counted(push.waves().len(), "wave"))
                            div.waves { @for wave in push.waves() { (wave_figure(wave)) } }
                        }
                    }
                }
            }
            @if !is_proven { p { "There may be a better clearing." } }
        }
    }
}

fn wave_figure(wave: &Wave) -> Markup {
    let terms =
        wave.matches().iter().map(|it| format!("{}×{}", it.pattern().points(), wave.combo()));
    html! {
        figure { (puzzle_picture::wave(wave)) figcaption { "Wave " (wave.combo()) br; (joined(terms, " + ")) } }
    }
}
