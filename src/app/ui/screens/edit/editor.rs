//! The editor of a level or a puzzle: its undo, drafts and saving. A canvas does the drawing.

pub mod level_canvas;
mod puzzle_canvas;
mod saving;

use std::fmt::Display;

use ratatui::layout::Size;
use ratatui::text::{Line, Span};

use self::level_canvas::LevelCanvas;
use self::puzzle_canvas::PuzzleCanvas;
use self::saving::Leaving;
use crate::app::model::analysis::Job;
use crate::app::model::authoring::{Document, PackChange};
use crate::app::model::content::{AnyDrawing, Challenge, Drawing, StackDrawing, TileDrawing};
use crate::app::model::play::Answer;
use crate::app::model::progress::Draft;
use crate::app::settings::{Action, Scope};
use crate::app::text::capitalised;
use crate::app::ui::context::Context;
use crate::app::ui::screen::{
    self, Chrome, Input, Launch, Pending, Properties, Request, Requests, Screen, Then, Title,
    Topic, launch, record, refuse, say,
};
use crate::app::ui::screens::dialogs::ShareDialog;
use crate::app::ui::widgets::{KeyHint, Rank, Surface, concat, ellipsized};
use crate::rating::Appraisal;

struct Editor<C: Canvas> {
    document: Document<C::Drawing>,
    canvas: C,
    /// Where the player was going when asked about unsaved work.
    leaving: Option<Leaving>,
    /// What its saves have changed, and who is told of that when it closes.
    changes: Vec<PackChange>,
    opener: Option<Then<Vec<PackChange>>>,
}

pub fn open(opened: &Draft, context: &Context) -> Requests {
    open_for(None, opened, context)
}

/// The `opener` hears what was saved, so that it can undo that.
pub fn open_for(
    opener: Option<Then<Vec<PackChange>>>,
    opened: &Draft,
    context: &Context,
) -> Requests {
    match opened.drawing {
        AnyDrawing::Tiles(_) => Editor::<LevelCanvas>::open(opener, opened, context),
        AnyDrawing::Stacks(_) => Editor::<PuzzleCanvas>::open(opener, opened, context),
    }
}

/// The latest unsaved drawing of a level, or else a blank one.
pub fn latest_level(context: &Context) -> Requests {
    open(&latest::<TileDrawing>(context), context)
}

pub fn latest_puzzle(context: &Context) -> Requests {
    open(&latest::<StackDrawing>(context), context)
}

pub fn latest<D: Drawing>(context: &Context) -> Draft {
    let latest = context.progress.drafts.iter().find(|draft| D::of(&draft.drawing).is_some());
    latest.cloned().unwrap_or_else(|| Draft::unchanged(None, D::default().into()))
}

impl<C: Canvas> Editor<C> {
    fn open(opener: Option<Then<Vec<PackChange>>>, opened: &Draft, context: &Context) -> Requests {
        let mut document = Document::open(opened, &context.progress);
        let mut requests = Vec::new();
        if document.can_undo() {
            let undo = context.config.keys.label(Action::Undo, Scope::Editor);
            requests.push(Request::Record(document.record()));
            requests.push(say(format!("Your unsaved drawing is here; {undo} undoes it")));
        }
        let (canvas, leaving, changes) = Default::default();
        requests.extend(screen::open(Self { document, canvas, leaving, changes, opener }));
        requests
    }

    /// Runs `work` on the drawing, or says why that cannot be played yet.
    fn with_start(&self, work: impl FnOnce(Challenge) -> Requests) -> Requests {
        self.document.drawing().challenge().map_or_else(refuse, work)
    }

    fn changed(&mut self) -> Requests {
        self.canvas.follow(self.document.drawing());
        vec![Request::Record(self.document.record())]
    }

    fn act(&mut self, action: Action) -> Requests {
        match action {
            Action::Undo if self.document.undo() => self.changed(),
            Action::Undo => refuse("Nothing to undo"),
            Action::Redo if self.document.redo() => self.changed(),
            Action::Redo => refuse("Nothing to redo"),
            Action::PlayTest => self.with_start(|start| launch(Launch::PlayTest(start))),
            Action::Code => self.with_start(|start| ShareDialog::of_code(&start)),
            Action::Save | Action::SaveAs => {
                self.leaving = None;
                if action == Action::Save { self.save() } else { self.ask_for_name() }
            }
            Action::Back => self.leave(Leaving::Back),
            Action::Quit => self.leave(Leaving::Quit),
            _ => Vec::new(),
        }
    }
}

impl<C: Canvas> Screen for Editor<C> {
    fn properties(&self, _: &Context) -> Properties {
        Properties {
            scope: Scope::Editor,
            help: Some(C::HELP),
            least_size: C::LEAST_SIZE,
            has_unsaved_work: self.document.is_unsaved(),
            ..Properties::PAGE
        }
    }

    fn chrome(&self, context: &Context) -> Chrome {
        let document = &self.document;
        let mut hints = C::hints();
        hints.extend([
            KeyHint::new(Action::PlayTest, "play-test", Rank::Low),
            KeyHint::new(Action::Save, "save", Rank::High),
            KeyHint::new(Action::SaveAs, "save as", Rank::Low),
            KeyHint::new(Action::Undo, "undo", Rank::High).when(document.can_undo()),
            KeyHint::new(Action::Redo, "redo", Rank::Middle).when(document.can_redo()),
            KeyHint::new(Action::Code, "code", Rank::Low),
        ]);
        let unsaved = if document.is_unsaved() { "Unsaved   " } else { "" };
        let aside = format!("{unsaved}{}", C::measure(document.drawing()));
        // Beside the par, there is room for only a few.
        let motifs = appraisal(document.drawing().challenge().ok(), context).map(|it| it.motifs);
        let status = motifs.filter(|it| it.iter().count() > 1).map(|it| {
            ellipsized(
                context.theme.dim(capitalised(it)).into(),
                context.body.width.saturating_sub(2),
            )
        });
        Chrome { status, ..Chrome::new(Title::new(C::NAME, document.draft().name(), aside), hints) }
    }

    fn draw(&self, surface: &mut Surface, context: &Context) {
        self.canvas.draw(self.document.drawing(), surface, context);
    }

    fn handle(&mut self, input: Input, context: &Context) -> Requests {
        match self.canvas.handle(input, self.document.drawing(), context) {
            Response::Edit(edited) => {
                if self.document.edit(edited) {
                    self.changed()
                } else {
                    Vec::new()
                }
            }
            Response::Requests(requests) => requests,
            Response::Pass(action) => self.act(action),
        }
    }

    fn update(&mut self, context: &Context) -> Requests {
        let shown = self.document.drawing().challenge().ok().filter(|start| {
            C::SHOWS_ANSWER
                && self.document.is_as_opened()
                && start.par(&context.analysis).is_some()
        });
        record(shown.and_then(|start| context.progress.mark_for_seeing(Answer::To(start))))
    }

    fn pending(&self, context: &Context) -> Pending {
        let start = self.document.drawing().challenge().ok();
        let search = start.and_then(|start| {
            start.search(&context.analysis).or_else(|| start.rating_job(&context.analysis))
        });
        Pending { jobs: search.into_iter().chain(self.canvas.job()).collect(), redraw_in: None }
    }
}

fn appraisal(start: Option<Challenge>, context: &Context) -> Option<Appraisal> {
    context.analysis.appraisal(&start?).ok()?
}

/// The `verdict` on a `start`, with its rating and a row of its themes once those are known.
fn appraised(
    verdict: Span<'static>,
    start: Option<Challenge>,
    width: u16,
    context: &Context,
) -> Vec<Line<'static>> {
    let Some(Appraisal { rating, motifs }) = appraisal(start, context) else {
        return vec![verdict.into()];
    };
    let motifs = (!motifs.is_empty()).then(|| ellipsized(context.theme.dim(motifs).into(), width));
    [concat([verdict.into(), context.theme.field("  rating ", rating)])]
        .into_iter()
        .chain(motifs)
        .collect()
}

/// What a game adds to the editor. It holds the cursor and the tools, but not the drawing.
pub trait Canvas: Default + 'static {
    type Drawing: Drawing;
    const NAME: &str;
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
