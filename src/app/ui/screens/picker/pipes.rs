//! Roll the Ball in the picker.

use std::path::PathBuf;
use std::sync::Arc;

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};

use super::{Pickable, Picker};
use crate::app::model::pack::{LevelIndex, Pack};
use crate::app::model::progress::Draft;
use crate::app::text::{FileError, capitalised};
use crate::app::ui::context::Context;
use crate::app::ui::screen::{FileRequest, Request, Requests, Then, Topic, refuse, then};
use crate::app::ui::screens::editor::Editor;
use crate::app::ui::screens::help::topics;
use crate::app::ui::screens::pipes::{self, PipesScreen};
use crate::app::ui::screens::summaries::solve_summary;
use crate::app::ui::widgets::{Surface, board, wrapped};
use crate::pipes::{Board, Moves};

impl Pickable for Board {
    const GAME: &str = pipes::NAME;
    const HELP: &Topic = &topics::PIPES;

    fn play(pack: Arc<Pack<Self>>, index: LevelIndex, context: &Context) -> Requests {
        PipesScreen::in_pack(pack, index, context)
    }

    fn edit(file: PathBuf) -> Requests {
        let path = file.clone();
        let edit = |_: &mut Picker<Self>, board: Result<Self, FileError>, context: &Context| {
            board.map_or_else(refuse, |it| {
                Editor::open(Draft::unchanged(Some(file), *it.grid()), context)
            })
        };
        vec![Request::File(FileRequest::ReadLevel(path, then(edit)))]
    }

    fn read_pack(folder: PathBuf, then: Then<Result<Pack<Self>, FileError>>) -> FileRequest {
        FileRequest::ReadPack(folder, then)
    }

    fn preview(&self, par: Option<Moves>, surface: &mut Surface, area: Rect, context: &Context) {
        let (theme, solve) = (context.theme, context.progress.solves.get(self));
        let room = Rect { height: area.height.saturating_sub(3), ..area };
        let picture = board::draw_picture(surface, room, *self.grid());
        let text = if let Some(obstacle) = context.verdicts.obstacle(self) {
            vec![theme.bad("Unsolvable").into(), theme.dim(capitalised(obstacle)).into()]
        } else {
            let par = par.or(context.verdicts.par(self)).or(solve.and_then(|solve| solve.par));
            let mut text =
                vec![theme.field("Par: ", par.map_or("?".to_owned(), |it| it.to_string()))];
            text.extend(solve.map(|solve| solve_summary(solve, theme)));
            text.extend(
                context.progress.unfinished_level(self).map(|_| theme.accent("Under way").into()),
            );
            text
        };
        let [_, below] = Layout::vertical([Length(picture.height + 1), Fill(1)]).areas(area);
        surface.render(wrapped(text), below);
    }
}
