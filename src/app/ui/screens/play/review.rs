//! A finished game of either kind, to step through: its graph, its mistakes, and a retry of any move.

mod commentary;
mod retry;

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect, Size};
use ratatui::text::Line;

use self::retry::Retry;
use super::screen::Playable;
use crate::app::model::analysis::Job;
use crate::app::model::play::{
    Answer, Assistance, Cost, Judgement, Move, Review, Reviewed, Session,
};
use crate::app::settings::{Action, Scope};
use crate::app::ui::context::Context;
use crate::app::ui::screen::{
    self, Chrome, Input, Pending, Properties, Request, Requests, Screen, Stroke, Title, Viewing,
    record, refuse,
};
use crate::app::ui::screens::dialogs::topics;
use crate::app::ui::widgets::{Graph, KeyHint, Rank, Surface, centred};
use crate::history::{History, Step};

const LEAST_GRAPH: u16 = 3;
const LEAST_TEXT: u16 = 25;
/// What a picture may take even if that leaves the text less.
const WIDEST_PICTURE: u16 = 36;

type Game<R> = <<R as Playable>::Session as Session>::Game;
type Choice<R> = Move<<R as Playable>::Session>;

/// What a mode adds to the review.
pub trait Reviewable: Playable<Session: Reviewed> {
    const WORDS: Words;

    /// Room for every detail of what [`Self::draw_turn`] draws.
    fn wanted_size(session: &Self::Session) -> Size;
    fn draw_turn(turn: &Turn<'_, Self>, surface: &mut Surface, area: Rect, context: &Context);
    /// The words for a reading of the graph.
    fn standing(reading: u64) -> String;
    /// Short enough for a column of a list.
    fn name(choice: Choice<Self>, session: &Self::Session, context: &Context) -> String;

    /// What the picture leaves out.
    fn caption(_: &Turn<'_, Self>, _: &Context) -> Option<Line<'static>> {
        None
    }

    /// What a mistake was, where the mode can say more than its cost.
    fn mistake(_: &Turn<'_, Self>, _: &Context) -> Option<Vec<Line<'static>>> {
        None
    }

    /// Why the better move is better, and the job that would say more.
    fn reasons(_: &Turn<'_, Self>, _: &Context) -> (Vec<Line<'static>>, Option<Job>) {
        (Vec::new(), None)
    }

    /// The best play from `game` on.
    fn watch(game: &Game<Self>, session: &Self::Session, context: &Context) -> Requests;
    /// From where `history` stands.
    fn replay(history: History<Game<Self>>, session: &Self::Session, context: &Context)
    -> Requests;
    /// Puts the cursor where `choice` would be made.
    fn aim(&mut self, choice: Choice<Self>);
}

pub struct Words {
    /// "move" or "push".
    pub turn: &'static str,
    pub graph: &'static str,
    /// What [`Reviewable::watch`] shows.
    pub best: &'static str,
}

pub struct Turn<'a, R: Playable> {
    pub session: &'a R::Session,
    pub game: &'a Game<R>,
    pub played: Option<Choice<R>>,
    /// These two are `None` unless it was a mistake.
    pub better: Option<Choice<R>>,
    pub cost: Option<Cost>,
}

/// Whatever shows a challenge's answer is noted as seen.
pub fn open<R: Reviewable>(viewing: Viewing, session: R::Session, context: &Context) -> Requests {
    let (start, moves) = (session.history().start(), session.history().moves().map(Step::Move));
    let Ok(mut history) = History::replay(start.clone(), moves, usize::MAX) else {
        return Vec::new();
    };
    let shows_answer = viewing != Viewing::Replay || session.assistance() == Assistance::Assisted;
    let answer = session.answer().filter(|it| shows_answer && matches!(it, Answer::To(_)));
    let opening = match viewing {
        Viewing::Best => R::watch(start, &session, context),
        _ if history.cursor() == 0 => refuse(format!("No {} was made", R::WORDS.turn)),
        Viewing::Review => {
            let review = Review::of(&history);
            screen::open(ReviewScreen::<R> {
                session,
                history,
                review,
                turn: None,
                is_scrubbing: false,
            })
        }
        Viewing::Replay => {
            history.seek(0);
            R::replay(history, &session, context)
        }
    };
    let is_shown = opening.iter().any(|request| matches!(request, Request::Open(_)));
    let mark =
        answer.filter(|_| is_shown).and_then(|answer| context.progress.mark_for_seeing(answer));
    record(mark).into_iter().chain(opening).collect()
}

struct ReviewScreen<R: Reviewable> {
    session: R::Session,
    /// Its moves alone, without restarts or undone steps.
    history: History<Game<R>>,
    review: Review<R::Session>,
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
        let (better, cost) = match review.judgement(turn) {
            Some(Judgement::Mistake { better, cost }) => (Some(better), Some(cost)),
            _ => (None, None),
        };
        Turn {
            session: &self.session,
            game: review.position(turn),
            played: review.choice(turn),
            better,
            cost,
        }
    }

    /// The graph goes under all the rest, unless the picture needs that room.
    fn areas(&self, context: &Context) -> Areas {
        let body = context.body;
        let page = centred(body, body.width.saturating_sub(2).min(150), body.height.min(52));
        let (spare, rows) = (
            page.height.saturating_sub(R::wanted_size(&self.session).height),
            (page.height * 2 / 7).min(10),
        );
        let split = |area: Rect, rows| Layout::vertical([Fill(1), Length(rows)]).areas::<2>(area);
        let side_by_side = |area: Rect| {
            let width = (5 * area.height / 2)
                .min(area.width.saturating_sub(LEAST_TEXT.max(area.width / 4 + 12) + 1));
            let width = width.max(R::wanted_size(&self.session).width.min(WIDEST_PICTURE));
            let gap = 1 + u16::from(area.width > 70);
            Layout::horizontal([Length(width), Fill(1)]).spacing(gap).areas::<2>(area)
        };
        if spare >= LEAST_GRAPH {
            let [above, graph] = split(page, rows.min(spare));
            let [picture, text] = side_by_side(above);
            Areas { picture, text, graph }
        } else {
            let [picture, beside] = side_by_side(page);
            let [text, graph] = split(beside, rows.min(5));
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
    fn history_at(&self, turn: usize) -> History<Game<R>> {
        let mut history = self.history.clone();
        history.seek(self.review.moves_before(turn));
        history
    }

    /// Up or down the list of mistakes; from a turn that is not in it, to the nearest that way.
    fn jump(&mut self, steps: isize, direction: &str) -> Requests {
        let (shown, mistakes) = (self.shown(), self.review.mistakes());
        let turns = || mistakes.iter().map(|&(turn, _)| turn);
        let mistake = match turns().position(|turn| turn == shown) {
            Some(index) => index.checked_add_signed(steps).and_then(|index| turns().nth(index)),
            None if steps < 0 => turns().filter(|&turn| turn < shown).max(),
            None => turns().filter(|&turn| turn > shown).min(),
        };
        self.turn = mistake.or(self.turn);
        match mistake {
            Some(_) => Vec::new(),
            None if self.review.is_complete() => refuse(format!("There is no {direction} mistake")),
            None => refuse(format!("No {direction} mistake is found yet")),
        }
    }

    fn act(&mut self, action: Action, context: &Context) -> Requests {
        let (turn, end) = (self.shown(), self.review.end());
        self.turn = Some(turn);
        match action {
            Action::Left => self.turn = Some(turn.saturating_sub(1)),
            Action::Right => self.turn = Some((turn + 1).min(end)),
            Action::First => self.turn = Some(0),
            Action::Last => self.turn = Some(end),
            Action::Up => return self.jump(-1, "previous"),
            Action::Down => return self.jump(1, "further"),
            Action::Choose | Action::PickUp if let Some(played) = self.review.choice(turn) => {
                return screen::open(Retry::<R>::new(
                    &self.session,
                    self.history_at(turn),
                    played,
                    context,
                ));
            }
            Action::Choose | Action::PickUp | Action::Watch if turn == end => {
                return refuse("The game is over here; step back first");
            }
            Action::Watch => {
                return R::watch(self.review.position(turn), &self.session, context);
            }
            Action::Replay => {
                let history = self.history_at(if turn == end { 0 } else { turn });
                return R::replay(history, &self.session, context);
            }
            Action::Back => return vec![Request::Close],
            _ => {}
        }
        Vec::new()
    }
}

impl<R: Reviewable> Screen for ReviewScreen<R> {
    fn properties(&self, _: &Context) -> Properties {
        let least_size = Size::new(58, R::wanted_size(&self.session).height.min(14));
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
        Chrome {
            status,
            ..Chrome::new(Title::new(R::PROFILE.game, "Review", self.session.name()), hints)
        }
    }

    fn draw(&self, surface: &mut Surface, context: &Context) {
        let areas = self.areas(context);
        R::draw_turn(&self.shown_turn(), surface, areas.picture, context);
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
        self.review.learn(&context.analysis);
        Vec::new()
    }

    fn pending(&self, context: &Context) -> Pending {
        let mut jobs = self.review.jobs(self.shown(), &context.analysis);
        jobs.extend(R::reasons(&self.shown_turn(), context).1);
        Pending { jobs, redraw_in: None }
    }
}
