//! A finished game of either kind, to step through: its graph, its mistakes, and a retry of any move.

mod commentary;
mod retry;

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect, Size};
use ratatui::text::Line;

use self::retry::Retry;
use super::help::topics;
use crate::app::model::job::Job;
use crate::app::model::review::{Cost, Judgement, Move, Review, Reviewed};
use crate::app::settings::action::{Action, Scope};
use crate::app::text::Name;
use crate::app::ui::context::Context;
use crate::app::ui::screen::{
    Chrome, Input, Pending, Properties, Request, Requests, Screen, Stroke, Title, open, refuse,
};
use crate::app::ui::widgets::graph::Graph;
use crate::app::ui::widgets::key_hint::{KeyHint, Rank};
use crate::app::ui::widgets::{Surface, centred};
use crate::history::{History, Step};

const LEAST_GRAPH: u16 = 3;
const LEAST_TEXT: u16 = 25;
/// What a picture may take even if that leaves the text less.
const WIDEST_PICTURE: u16 = 36;

/// What the review needs from a game.
pub trait Reviewable: Reviewed {
    /// The screen that it is played on.
    type Screen: Screen;
    const WORDS: Words;

    /// Room for every detail of what [`Self::draw`] draws.
    fn wanted_size(&self) -> Size;

    fn draw(&self, turn: &Turn<'_, Self>, surface: &mut Surface, area: Rect, context: &Context);

    /// The words for a reading of the graph.
    fn standing(reading: u64) -> String;

    /// Short enough for a column of a list.
    fn name(&self, choice: Move<Self>, context: &Context) -> String;

    /// What the picture leaves out.
    fn facts(&self, _: &Self::State, _: &Context) -> Option<Line<'static>> {
        None
    }

    /// Why the better move is better, and the job that would say more.
    fn reasons(&self, _: &Turn<'_, Self>, _: &Context) -> (Vec<Line<'static>>, Option<Job>) {
        (Vec::new(), None)
    }

    /// The best play from `game` on.
    fn watch(&self, game: &Self::State, name: &Name, context: &Context) -> Requests;

    /// From where `history` stands.
    fn replay(&self, history: History<Self::State>, name: &Name, context: &Context) -> Requests;

    /// Goes on from `history` with the cursor on what was `played` there, and counts for nothing.
    fn retry(
        &self,
        history: History<Self::State>,
        played: Move<Self>,
        context: &Context,
    ) -> Self::Screen;

    fn history(screen: &Self::Screen) -> &History<Self::State>;
}

pub struct Words {
    pub game: &'static str,
    /// "move" or "push".
    pub turn: &'static str,
    pub graph: &'static str,
    /// What [`Reviewable::watch`] shows.
    pub best: &'static str,
}

pub struct Turn<'a, R: Reviewed> {
    pub game: &'a R::State,
    pub played: Option<Move<R>>,
    pub better: Option<Move<R>>,
}

/// The two ways to look at a game again.
#[derive(Clone, Copy)]
pub enum Viewing {
    Review,
    Replay,
}

impl Viewing {
    pub const fn of(action: Action) -> Option<Self> {
        match action {
            Action::Review => Some(Self::Review),
            Action::Replay => Some(Self::Replay),
            _ => None,
        }
    }

    pub fn open<R: Reviewable>(
        self,
        start: R,
        name: Name,
        history: &History<R::State>,
        context: &Context,
    ) -> Requests {
        let moves = history.moves().map(Step::Move);
        let Ok(mut history) = History::replay(history.start().clone(), moves, usize::MAX) else {
            return Vec::new();
        };
        match self {
            _ if history.cursor() == 0 => refuse(format!("No {} was made", R::WORDS.turn)),
            Self::Review => {
                let review = Review::of(&history);
                open(ReviewScreen { start, name, history, review, turn: None, is_scrubbing: false })
            }
            Self::Replay => {
                history.seek(0);
                start.replay(history, &name, context)
            }
        }
    }
}

struct ReviewScreen<R: Reviewable> {
    start: R,
    name: Name,
    history: History<R::State>,
    review: Review<R>,
    /// `None` until the player picks one.
    turn: Option<usize>,
    /// The left button went down on the graph.
    is_scrubbing: bool,
}

struct Areas {
    picture: Rect,
    text: Rect,
    graph: Rect,
}

impl<R: Reviewable> ReviewScreen<R> {
    /// The first mistake, once that is certain, unless the player has gone elsewhere.
    fn shown(&self) -> usize {
        let first =
            || Some(self.review.mistakes().first().filter(|_| self.review.is_complete())?.0);
        self.turn.or_else(first).unwrap_or(0)
    }

    fn shown_turn(&self) -> Turn<'_, R> {
        let (review, turn) = (&self.review, self.shown());
        let better = match review.judgement(turn) {
            Some(Judgement::Mistake { better, .. }) => Some(better),
            _ => None,
        };
        Turn { game: review.position(turn), played: review.choice(turn), better }
    }

    /// The graph goes under all the rest, unless the picture needs that room.
    fn areas(&self, context: &Context) -> Areas {
        let body = context.body;
        let page = centred(body, body.width.saturating_sub(2).min(124), body.height.min(44));
        let (spare, rows) =
            (page.height.saturating_sub(self.start.wanted_size().height), page.height * 2 / 7);
        let split = |area: Rect, rows| Layout::vertical([Fill(1), Length(rows)]).areas::<2>(area);
        let side_by_side = |area: Rect| {
            let width = (2 * area.height + 6).min(area.width.saturating_sub(LEAST_TEXT + 1));
            let width = width.max(self.start.wanted_size().width.min(WIDEST_PICTURE));
            let gap = 1 + 2 * u16::from(area.width > 70);
            Layout::horizontal([Length(width), Fill(1)]).spacing(gap).areas::<2>(area)
        };
        if spare >= LEAST_GRAPH {
            let [above, graph] = split(page, rows.min(spare));
            let [picture, text] = side_by_side(above);
            Areas { picture, text, graph }
        } else {
            let [picture, beside] = side_by_side(page);
            let [text, graph] = split(beside, rows);
            Areas { picture, text, graph }
        }
    }

    fn graph(&self, context: &Context) -> Graph<'_> {
        let mark = |(turn, cost)| match cost {
            Cost::Moves(moves) => (turn, format!("+{moves}")),
            _ => (turn, "×".to_owned()),
        };
        Graph {
            caption: R::WORDS.graph,
            readings: self.review.readings(),
            marks: self.review.mistakes().into_iter().map(mark).collect(),
            shown: self.shown(),
            area: self.areas(context).graph,
        }
    }

    /// The game as it stood at `turn`, with the rest still to redo.
    fn history_at(&self, turn: usize) -> History<R::State> {
        let mut history = self.history.clone();
        history.seek(self.review.moves_before(turn));
        history
    }

    fn jump(&mut self, mistake: Option<usize>, direction: &str) -> Requests {
        self.turn = mistake.or(self.turn);
        match mistake {
            Some(_) => Vec::new(),
            None if self.review.is_complete() => {
                refuse(format!("No {direction} mistake is marked"))
            }
            None => refuse(format!("No {direction} mistake is found yet")),
        }
    }

    fn act(&mut self, action: Action, context: &Context) -> Requests {
        let (turn, end) = (self.shown(), self.review.end());
        let mut mistakes = self.review.mistakes().into_iter().map(|(turn, _)| turn);
        self.turn = Some(turn);
        match action {
            Action::Left => self.turn = Some(turn.saturating_sub(1)),
            Action::Right => self.turn = Some((turn + 1).min(end)),
            Action::First => self.turn = Some(0),
            Action::Last => self.turn = Some(end),
            Action::Up => return self.jump(mistakes.rfind(|&it| it < turn), "earlier"),
            Action::Down => return self.jump(mistakes.find(|&it| it > turn), "later"),
            Action::Choose | Action::PickUp if let Some(played) = self.review.choice(turn) => {
                return open(Retry::new(
                    self.start.clone(),
                    self.history_at(turn),
                    played,
                    context,
                ));
            }
            Action::Choose | Action::PickUp | Action::Watch if turn == end => {
                return refuse("The game is over here; step back first");
            }
            Action::Watch => {
                return self.start.watch(self.review.position(turn), &self.name, context);
            }
            Action::Replay => {
                let history = self.history_at(if turn == end { 0 } else { turn });
                return self.start.replay(history, &self.name, context);
            }
            Action::Back => return vec![Request::Close],
            _ => {}
        }
        Vec::new()
    }
}

impl<R: Reviewable> Screen for ReviewScreen<R> {
    fn properties(&self, _: &Context) -> Properties {
        let least_size = Size::new(58, self.start.wanted_size().height.min(15));
        Properties {
            scope: Scope::Review,
            help: Some(&topics::REVIEW),
            least_size,
            ..Properties::PAGE
        }
    }

    fn chrome(&self, context: &Context) -> Chrome {
        let is_under_way = self.shown() < self.review.end();
        let hints = vec![
            KeyHint::group(&[Action::Left, Action::Right], "step", Rank::High),
            KeyHint::group(&[Action::Up, Action::Down], "mistakes", Rank::High)
                .when(!self.review.mistakes().is_empty()),
            KeyHint::new(Action::Choose, "retry", Rank::High).when(is_under_way),
            KeyHint::new(Action::Watch, R::WORDS.best, Rank::Middle).when(is_under_way),
            KeyHint::new(Action::Replay, "replay", Rank::Middle),
            KeyHint::group(&[Action::First, Action::Last], "start, end", Rank::Low),
        ];
        let status = Some(self.summary(context.theme));
        Chrome { status, ..Chrome::new(Title::new(R::WORDS.game, "Review", &self.name), hints) }
    }

    fn draw(&self, surface: &mut Surface, context: &Context) {
        let areas = self.areas(context);
        self.start.draw(&self.shown_turn(), surface, areas.picture, context);
        self.draw_commentary(surface, areas.text, context);
        self.graph(context).draw(surface);
    }

    fn handle(&mut self, input: Input, context: &Context) -> Requests {
        match input {
            Input::Action(action) => return self.act(action, context),
            Input::Item(turn) => self.turn = Some(turn),
            Input::Pointer(stroke, at) => {
                let graph = self.graph(context);
                let (turn, is_on_graph) = (graph.turn_at(at), graph.area.contains(at));
                self.is_scrubbing = match stroke {
                    Stroke::Press => is_on_graph,
                    Stroke::Drag => self.is_scrubbing,
                    Stroke::Release => false,
                };
                self.turn = self.is_scrubbing.then_some(turn).or(self.turn);
            }
            _ => {}
        }
        Vec::new()
    }

    fn update(&mut self, context: &Context) -> Requests {
        self.review.learn(&context.verdicts);
        Vec::new()
    }

    fn pending(&self, context: &Context) -> Pending {
        let mut jobs = self.review.jobs(self.shown(), &context.verdicts);
        jobs.extend(self.start.reasons(&self.shown_turn(), context).1);
        Pending { jobs, redraw_in: None }
    }
}
