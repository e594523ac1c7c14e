//! The previews of the editors and of packs.

use super::{Picture, Preview};
use crate::app::model::code::Code;
use crate::app::model::drawing::{Drawing, StackDrawing, TileDrawing};
use crate::app::model::progress::{KnownPack, Role};
use crate::app::text::{Name, counted};
use crate::app::ui::context::Context;
use crate::app::ui::screens::editor;

pub fn my_levels(picture: Picture) -> Preview {
    Preview::new(picture, "My levels", "Play the levels that you saved in the editor.")
}

pub fn level_editor(picture: Picture, context: &Context) -> Preview {
    let blurb = "Draw a level, and the solver tells you its par.";
    with_any_draft::<TileDrawing>(Preview::new(picture, "Level editor", blurb), context)
}

pub fn puzzle_editor(picture: Picture, context: &Context) -> Preview {
    let blurb = "Stack some digits, and the solver finds the best score.";
    with_any_draft::<StackDrawing>(Preview::new(picture, "Puzzle editor", blurb), context)
}

fn with_any_draft<D: Drawing>(blank: Preview, context: &Context) -> Preview {
    match editor::latest::<D>(context) {
        draft if draft.is_unsaved() => Preview::new(
            Picture::of(&draft.drawing),
            blank.heading,
            "Go on with your unsaved drawing.",
        ),
        _ => blank,
    }
}

pub fn packs(picture: Picture) -> Preview {
    Preview::new(picture, "Packs", "Play other people's levels, and make packs of your own.")
}

pub fn open_pack() -> Preview {
    Preview::new(
        Picture::None,
        "Open a pack",
        "Play a pack file or a folder of levels that you were sent.",
    )
}

pub fn new_pack() -> Preview {
    Preview::new(
        Picture::None,
        "New pack",
        "Gather levels or puzzles of your own, to send as one file.",
    )
}

pub fn pack(pack: &KnownPack, context: &Context) -> Preview {
    let picture = pack.first.as_ref().map_or(Picture::None, |it| Picture::of(&it.into()));
    let count = counted(pack.levels, pack.first.as_ref().map_or("level", Code::noun));
    let blurb = format!("{count}{}.", if pack.role == Role::Author { " of your own" } else { "" });
    let file = Some(Name::of(&pack.path)).filter(|file| *file != pack.name);
    Preview::new(picture, &pack.name, &blurb).and(file.map(|file| context.theme.dim(file).into()))
}
