//! A puzzle and a game on a list, as the review shows them.

use ratatui::layout::{Margin, Rect, Size};
use ratatui::text::Line;

use super::cascade::CascadeAnimation;
use super::list::{self, CoachShow, ListPlay};
use super::panel;
use super::puzzle::{self, PuzzlePlay};
use super::replay::Replay;
use super::view::preview;
use crate::app::model::analysis::Job;
use crate::app::model::play::{Cost, ListSession, PuzzleSession, Session, Visibility};
use crate::app::text::{counted, joined};
use crate::app::ui::context::Context;
use crate::app::ui::screen::{Requests, refuse};
use crate::app::ui::screens::play::Playable;
use crate::app::ui::screens::play::review::{Reviewable, Turn, Words};
use crate::app::ui::widgets::stacks::{self, Ghost, GridLayout, Scene};
use crate::app::ui::widgets::{Surface, concat};
use crate::history::{History, Step};
use crate::push_pop::cascades::{self, Fate, Loss};
use crate::push_pop::coach::{Advice, Assessment};
use crate::push_pop::puzzle::Puzzle;
use crate::push_pop::{Game, Position, Push, Rules};

impl Reviewable for PuzzlePlay {
    const WORDS: Words = Words { turn: "push", graph: "best score in reach", best: "best way" };

    fn wanted_size(_: &PuzzleSession) -> Size {
        wanted_size(Rules::STANDARD)
    }

    fn draw_turn(turn: &Turn<'_, Self>, surface: &mut Surface, area: Rect, context: &Context) {
        draw_turn(turn, None, surface, area, context);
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

    fn caption(turn: &Turn<'_, Self>, context: &Context) -> Option<Line<'static>> {
        Some(context.theme.field("Next: ", joined(puzzle::hand(turn.game), " ")))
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
        self.cursor.picker.aim_at(position);
    }
}

fn replay_puzzle(history: History<Game>, title: String, context: &Context) -> Requests {
    let (properties, visibility, cascade) =
        (puzzle::properties(), Visibility::Open, CascadeAnimation::default());
    Replay { title, properties, visibility, queue: puzzle::hand, cascade }.open(history, context)
}

impl Reviewable for ListPlay {
    const WORDS: Words = Words { turn: "push", graph: "score", best: "watch coach" };

    fn wanted_size(session: &ListSession) -> Size {
        wanted_size(session.mode.rules())
    }

    fn draw_turn(turn: &Turn<'_, Self>, surface: &mut Surface, area: Rect, context: &Context) {
        let Some(loss) = loss(turn) else {
            let advice = assessment(turn, context).ok().flatten().map(Assessment::advice);
            return draw_turn(turn, advice, surface, area, context);
        };
        let ghost = Some(Ghost::Cascade { set_up: loss.set_up(), trigger: loss.trigger() });
        draw_scene(
            &Scene { ghost, ..Scene::still(turn.game.stacks(), context.config.numbering) },
            surface,
            area,
        );
    }

    fn standing(reading: u64) -> String {
        format!("Score: {reading}")
    }

    fn name(position: Position, session: &ListSession, context: &Context) -> String {
        name(position, session.mode.rules(), context)
    }

    fn caption(turn: &Turn<'_, Self>, context: &Context) -> Option<Line<'static>> {
        Some(context.theme.field("Next: ", joined(preview(turn.game), " ")))
    }

    fn mistake(turn: &Turn<'_, Self>, context: &Context) -> Option<Vec<Line<'static>>> {
        let (loss, theme) = (loss(turn)?, context.theme);
        let on =
            |digit, position| format!("{digit} on {}", name(position, turn.game.rules(), context));
        let spelled = |push: &Push| on(push.digit(), push.position());
        let (trigger, played) = (loss.trigger(), on(turn.game.preview().next()?, turn.played?));
        let worth = format!("{} for {}", counted(trigger.waves().len(), "wave"), trigger.points());
        let rest = match trigger.points().get() - loss.cost().get() {
            0 => String::new(),
            points => format!(", which was good for {points} at most"),
        };
        let (what, how, instead) = if let Some(Cost::Missed(_)) = turn.cost {
            let way = joined(loss.set_up().iter().chain([trigger]).map(spelled), ", then ");
            (
                format!("You missed {worth}."),
                format!("Push {way}."),
                format!("You pushed {played}{rest}."),
            )
        } else {
            let how = format!("It waited for {}.", spelled(trigger));
            (format!("You had built {worth}."), how, format!("Your {played} broke it{rest}."))
        };
        let mut lines =
            vec![theme.gold(what).into(), theme.plain(how).into(), theme.bad(instead).into()];
        if context.body.height >= 32 {
            let waves = panel::waves(Some(trigger), theme).into_iter();
            lines.push(Line::default());
            lines.extend(waves.map(|(line, points)| concat([line, theme.plain("  ") + points])));
            lines.push(Line::default());
        }
        Some(lines)
    }

    fn reasons(turn: &Turn<'_, Self>, context: &Context) -> (Vec<Line<'static>>, Option<Job>) {
        let (theme, assessment) = (context.theme, assessment(turn, context));
        let lines = match (&assessment, turn.cost) {
            (Ok(Some(it)), Some(Cost::Estimate(_))) => {
                let points =
                    |position| turn.game.clone().push(position).map_or(0, |it| it.points().get());
                let haste = match turn.played.map(points) {
                    Some(taken @ 1..) if points(it.advice().position()) == 0 => {
                        format!("Your {taken} could have waited, to grow. ")
                    }
                    _ => String::new(),
                };
                let reason =
                    theme.dim("Coach: ") + theme.plain(format!("{haste}{}.", it.advice().reason()));
                [reason].into_iter().chain(list::aims(it.advice(), turn.game, context)).collect()
            }
            (Ok(Some(it)), _) if it.loss().get() == 0 => {
                vec![theme.dim("The coach thinks your push as good, in the long run.").into()]
            }
            _ => Vec::new(),
        };
        (lines, assessment.err())
    }

    fn watch(game: &Game, session: &ListSession, context: &Context) -> Requests {
        CoachShow::open(game.clone(), session, context)
    }

    fn replay(history: History<Game>, session: &ListSession, context: &Context) -> Requests {
        let (title, visibility) =
            (format!("Replay of {}", session.name()), session.mode.visibility());
        let (properties, cascade) = (list::properties(session.mode), CascadeAnimation::default());
        Replay { title, properties, visibility, queue: preview, cascade }.open(history, context)
    }

    fn aim(&mut self, position: Position) {
        self.cursor.picker.aim_at(position);
    }
}

/// The coach's, on a turn with a mistake, or else the job that finds it out.
fn assessment<'a>(
    turn: &Turn<'_, ListPlay>,
    context: &'a Context,
) -> Result<Option<&'a Assessment>, Job> {
    turn.better
        .and(turn.played)
        .map_or(Ok(None), |played| context.analysis.of_push(turn.game, played))
}

/// The cascade that the turn's mistake let go.
fn loss(turn: &Turn<'_, ListPlay>) -> Option<Loss> {
    let played =
        turn.played.filter(|_| matches!(turn.cost, Some(Cost::Missed(_) | Cost::Broken(_))))?;
    match cascades::fate(turn.game, played)? {
        Fate::Missed(loss) | Fate::Broken(loss) => Some(loss),
        Fate::Kept => None,
    }
}

/// The game is over, so Classic need keep no secrets, but only these stacks fit their cards.
fn visibility(rules: Rules) -> Visibility {
    let fits = rules.size() == Rules::STANDARD.size() && rules.depth() <= Rules::STANDARD.depth();
    if fits { Visibility::Open } else { Visibility::Tops }
}

fn wanted_size(rules: Rules) -> Size {
    let side = u16::from(rules.size());
    if visibility(rules) == Visibility::Open {
        Size::new(36, 19)
    } else {
        Size::new(6 * side, 3 * side)
    }
}

fn name(position: Position, rules: Rules, context: &Context) -> String {
    format!("stack {}", context.config.numbering.under(rules).number(position))
}

/// The ghost is of the push that was made, unless the coach has `advice` to picture.
fn draw_turn<P: Playable<Session: Session<Game = Game>>>(
    &Turn { game, played, better, .. }: &Turn<'_, P>,
    advice: Option<&Advice>,
    surface: &mut Surface,
    area: Rect,
    context: &Context,
) {
    let push = advice.map(Advice::position).or(played).and_then(|it| game.clone().push(it).ok());
    let scene = Scene {
        cursor: played,
        ghost: push.as_ref().map(Ghost::Push),
        hint: better,
        advised: advice.map_or(&[], Advice::lines),
        ..Scene::still(game.stacks(), context.config.numbering)
    };
    draw_scene(&scene, surface, area);
}

fn draw_scene(scene: &Scene<'_>, surface: &mut Surface, area: Rect) {
    let rules = scene.stacks.rules();
    let room = area.inner(Margin::new(0, (area.height > 18).into()));
    if let Some(grid) = GridLayout::picture(rules, visibility(rules), room) {
        stacks::draw(surface, &grid.centred_in(area), scene);
    }
}
