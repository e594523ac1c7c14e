//! What the editor needs from a game: a way to show a drawing and to change it.

use std::fmt::Display;

use ratatui::layout::Size;

use crate::app::model::drawing::Drawing;
use crate::app::model::job::Job;
use crate::app::settings::action::Action;
use crate::app::ui::context::Context;
use crate::app::ui::screen::{Input, Requests, Topic, refuse};
use crate::app::ui::screens::level::Playable;
use crate::app::ui::widgets::Surface;
use crate::app::ui::widgets::key_hint::KeyHint;

pub type Start<C> = <<C as Canvas>::Drawing as Drawing>::Start;

/// It holds the cursor and the tools, but not the drawing.
pub trait Canvas: Default + 'static {
    type Drawing: Drawing<Start: Playable>;
    const NAME: &str;
    /// The heading over a code.
    const CODE: &str;
    const HELP: &Topic;
    const LEAST_SIZE: Size;
    /// Whether its verdict includes a best solution.
    const SHOWS_ANSWER: bool = false;

    fn hints() -> Vec<KeyHint>;

    /// For the title bar.
    fn measure(drawing: &Self::Drawing) -> String;

    fn draw(&self, drawing: &Self::Drawing, surface: &mut Surface, context: &Context);

    fn handle(
        &mut self,
        input: Input,
        drawing: &Self::Drawing,
        context: &Context,
    ) -> Response<Self::Drawing>;

    /// After any change to the drawing.
    fn follow(&mut self, _: &Self::Drawing) {}

    fn job(&self) -> Option<Job> {
        None
    }
}

pub enum Response<D> {
    Edit(D),
    Requests(Requests),
    /// It is for the editor.
    Pass(Action),
}

impl<D> Response<D> {
    pub const NOTHING: Self = Self::Requests(Vec::new());

    pub fn of(edited: Result<D, impl Display>) -> Self {
        edited.map_or_else(|why| Self::Requests(refuse(why)), Self::Edit)
    }
}
