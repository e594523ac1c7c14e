//! A puzzle and a game on a list, as the review shows them: one turn in the Game grid alone.

use ratatui::layout::{Rect, Size};
use ratatui::text::Line;

use super::cascade::CascadeAnimation;
use super::list::{self, CoachShow, ListPlay};
use super::puzzle::{self, PuzzlePlay};
use super::replay::Replay;
use super::view::{first_lines, preview};
use crate::app::model::analysis::Job;
use crate::app::model::play::{ListSession, PuzzleSession, Session, Visibility};
use crate::app::text::{counted, joined};
use crate::app::ui::context::Context;
use crate::app::ui::screen::{Requests, refuse};
use crate::app::ui::screens::play::Playable;
use crate::app::ui::screens::play::review::{Reviewable, Turn, Words};
use crate::app::ui::widgets::Surface;
use crate::app::ui::widgets::stacks::{self, GridLayout, Scene};
use crate::history::{History, Step};
use crate::push_pop::coach::Advice;
use crate::push_pop::puzzle::Puzzle;
use crate::push_pop::{Game, Match, Position, Push, Rules, Score};

impl Reviewable for PuzzlePlay {
    const WORDS: Words = Words { turn: "push", graph: "best score in reach", best: "best way" };

    fn wanted_size(_: &PuzzleSession) -> Size {
        wanted_size(Rules::STANDARD)
    }

    fn draw_turn(turn: &Turn<'_, Self>, surface: &mut Surface, area: Rect, context: &Context) {
        draw_turn(turn, &[], surface, area, context);
    }

    fn standing(reading: u64) -> String {
        if reading == 0 {
            "No clearing is in reach".to_owned()
        } else {
            format!("Best in reach: {reading}")
        }
    }

    fn name(position: Position, _: &PuzzleSession, context: &Context) -> String {
        name(position, Rules::STANDARD, context)
    }

    fn facts(turn: &Turn<'_, Self>, context: &Context) -> Option<Line<'static>> {
        Some(context.theme.field("Question: ", joined(puzzle::hand(turn.game), " ")))
    }

    /// Only a proven one.
    fn watch(game: &Game, _: &PuzzleSession, context: &Context) -> Requests {
        let verdict = Puzzle::rest_of(game).and_then(|rest| context.analysis.of_puzzle(&rest));
        let Some(best) = verdict.filter(|it| it.best().is_some()).and_then(|it| it.clearing())
        else {
            return refuse("There is no best clearing to show");
        };
        let history =
            History::replay(game.clone(), best.positions().iter().copied().map(Step::Move), 0);
        history.map_or_else(refuse, |it| replay_puzzle(it, "A best clearing".to_owned(), context))
    }

    fn replay(history: History<Game>, session: &PuzzleSession, context: &Context) -> Requests {
        replay_puzzle(history, format!("Replay of {}", session.name()), context)
    }

    fn aim(&mut self, position: Position) {
        self.cursor.position = position;
    }
}

fn replay_puzzle(history: History<Game>, title: String, context: &Context) -> Requests {
    let (properties, visibility, cascade) =
        (puzzle::properties(), Visibility::Open, CascadeAnimation::default());
    Replay { title, properties, visibility, question: puzzle::hand, cascade }.open(history, context)
}

impl Reviewable for ListPlay {
    const WORDS: Words = Words { turn: "push", graph: "score", best: "watch coach" };

    fn wanted_size(session: &ListSession) -> Size {
        wanted_size(session.mode.rules())
    }

    fn draw_turn(turn: &Turn<'_, Self>, surface: &mut Surface, area: Rect, context: &Context) {
        draw_turn(turn, advice(turn, context).map_or(&[], Advice::lines), surface, area, context);
    }

    fn standing(reading: u64) -> String {
        format!("Score: {reading}")
    }

    fn name(position: Position, session: &ListSession, context: &Context) -> String {
        name(position, session.mode.rules(), context)
    }

    fn facts(turn: &Turn<'_, Self>, context: &Context) -> Option<Line<'static>> {
        Some(context.theme.field("Question: ", joined(preview(turn.game), " ")))
    }

    fn reasons(turn: &Turn<'_, Self>, context: &Context) -> (Vec<Line<'static>>, Option<Job>) {
        let (Some(advice), theme) = (advice(turn, context), context.theme) else {
            return (Vec::new(), None);
        };
        let playout = context.analysis.coach_playout(turn.game);
        let outcome = playout.as_ref().map(|pushes| outcome(turn.game, pushes)).unwrap_or_default();
        let line = theme.dim("Coach: ") + theme.plain(format!("{}. {outcome}", advice.reason()));
        (vec![line], playout.err())
    }

    fn watch(game: &Game, session: &ListSession, context: &Context) -> Requests {
        CoachShow::open(game.clone(), session, context)
    }

    fn replay(history: History<Game>, session: &ListSession, context: &Context) -> Requests {
        let (title, visibility) =
            (format!("Replay of {}", session.name()), session.mode.visibility());
        let (properties, cascade) = (list::properties(session.mode), CascadeAnimation::default());
        Replay { title, properties, visibility, question: preview, cascade }.open(history, context)
    }

    fn aim(&mut self, position: Position) {
        self.cursor.position = position;
    }
}

/// The coach's, where it is better than the push that was made.
fn advice<'a>(turn: &Turn<'_, ListPlay>, context: &'a Context) -> Option<&'a Advice> {
    let assessment = context.analysis.of_push(turn.game, turn.better.and(turn.played)?).ok()??;
    Some(assessment.advice())
}

/// What comes of the coach's `pushes` from `game` on.
fn outcome(game: &Game, pushes: &[Push]) -> String {
    let numbered = pushes.iter().zip(game.pushes().get() + 1..);
    let last = numbered.clone().last().map_or(0, |(_, number)| number);
    let total = game.score() + pushes.iter().map(Push::points).sum::<Score>();
    let pops = numbered.filter(|(push, _)| !push.waves().is_empty());
    let biggest = pops.max_by_key(|(push, _)| push.points()).map(|(push, number)| {
        format!(
            "pops {} in {} at push {number} and ",
            push.points(),
            counted(push.waves().len(), "wave")
        )
    });
    let end = if game.pushes_left().is_some() {
        format!("ends on {total}")
    } else {
        format!("has {total} by push {last}")
    };
    format!("It then {}{end}.", biggest.unwrap_or_default())
}

/// The game is over, so Classic need keep no secrets, but only these stacks fit their cards.
fn visibility(rules: Rules) -> Visibility {
    let fits = rules.size() == Rules::STANDARD.size() && rules.depth() <= Rules::STANDARD.depth();
    if fits { Visibility::Open } else { Visibility::Tops }
}

fn wanted_size(rules: Rules) -> Size {
    let (width, height) = if visibility(rules) == Visibility::Open { (12, 4) } else { (6, 3) };
    Size::new(width * u16::from(rules.size()), height * u16::from(rules.size()))
}

fn name(position: Position, rules: Rules, context: &Context) -> String {
    format!("stack {}", context.config.numbering.under(rules).number(position))
}

/// `advised` has the lines that the coach speaks of.
fn draw_turn<P: Playable<Session: Session<Game = Game>>>(
    &Turn { game, played, better, .. }: &Turn<'_, P>,
    advised: &[Match],
    surface: &mut Surface,
    area: Rect,
    context: &Context,
) {
    let push = played.and_then(|position| game.clone().push(position).ok());
    let scene = Scene {
        cursor: played,
        ghost: push.as_ref().map(|push| (push.digit(), first_lines(push))),
        hint: better,
        advised,
        ..Scene::still(game.stacks(), context.config.numbering)
    };
    if let Some(grid) = GridLayout::picture(game.rules(), visibility(game.rules()), area) {
        stacks::draw_tops(surface, &grid.spread_in(area), &scene);
    }
}
