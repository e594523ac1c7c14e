//! The level or puzzle that is open in the editor.

use crate::app::model::content::{Challenge, Drawing};
use crate::app::model::progress::{Change, Draft, Place, Progress, Revision, Work};

pub struct Document<D: Drawing> {
    /// All that undo and redo lead to, and which of them is shown.
    versions: Vec<D>,
    cursor: usize,
    place: Option<Place>,
    /// The drawing as it was opened or last saved.
    base: D,
    /// Its draft as that was last recorded.
    kept: Option<Draft>,
}

/// A request to write a level or a puzzle.
#[derive(Clone)]
pub struct Saving {
    pub code: Challenge,
    pub to: Place,
    /// Where it was opened from, whose title and notes go with it, and what that held then.
    pub from: Option<Place>,
    pub base: Option<Challenge>,
    pub overwrite: Overwrite,
    /// The author has agreed to a UTF-8 copy of a file that is in a legacy code page.
    pub may_copy: bool,
}

/// Whether a file that is there already may be replaced without asking.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Overwrite {
    /// Only a level's own file, unless something else has changed it since it was read.
    IfUnchanged,
    Always,
}

impl<D: Drawing> Document<D> {
    /// Brings back the level's draft, if it has one. Undo then leads to what is in the file.
    pub fn open(opened: &Draft, progress: &Progress) -> Self {
        let drafts = || progress.drafts.iter().filter(|draft| draft.shares_slot_with(opened));
        let kept = drafts().find(|draft| *draft == opened).or_else(|| drafts().next());
        let base = D::of(&opened.base).unwrap_or_default();
        let (versions, cursor) = (vec![base.clone()], 0);
        let mut this = Self { versions, cursor, place: opened.place.clone(), base, kept: None };
        let drafts = kept.into_iter().chain(Some(opened).filter(|opened| opened.is_unsaved()));
        for drawing in drafts.filter_map(|draft| D::of(&draft.drawing)) {
            this.edit(drawing);
        }
        this.kept = kept.filter(|draft| draft.drawing == this.draft().drawing).cloned();
        this
    }

    pub const fn place(&self) -> Option<&Place> {
        self.place.as_ref()
    }

    pub fn drawing(&self) -> &D {
        &self.versions[self.cursor]
    }

    /// Whether the drawing is the one that was opened, and so perhaps not the author's own.
    pub fn is_as_opened(&self) -> bool {
        *self.drawing() == self.versions[0]
    }

    pub fn is_unsaved(&self) -> bool {
        *self.drawing() != self.base
    }

    pub fn draft(&self) -> Draft {
        let (base, drawing) = (self.base.clone().into(), self.drawing().clone().into());
        Draft { place: self.place.clone(), base, drawing }
    }

    /// Keeps the drawing as a draft if it is unsaved, and else forgets the draft.
    pub fn record(&mut self) -> Change {
        let draft = Some(self.draft()).filter(Draft::is_unsaved);
        Change::DraftChanged(Revision::advancing(&mut self.kept, draft).into())
    }

    pub fn forget_draft(&mut self) -> Change {
        Change::DraftChanged(Revision::advancing(&mut self.kept, None).into())
    }

    pub const fn can_undo(&self) -> bool {
        self.cursor > 0
    }

    pub const fn can_redo(&self) -> bool {
        self.cursor + 1 < self.versions.len()
    }

    /// Each of these three tells whether it changed the drawing.
    pub fn edit(&mut self, edited: D) -> bool {
        let is_change = edited != *self.drawing();
        if is_change {
            self.cursor += 1;
            self.versions.splice(self.cursor.., [edited]);
        }
        is_change
    }

    pub fn undo(&mut self) -> bool {
        self.can_undo().then(|| self.cursor -= 1).is_some()
    }

    pub fn redo(&mut self) -> bool {
        self.can_redo().then(|| self.cursor += 1).is_some()
    }

    /// Or else why the drawing cannot be saved yet.
    pub fn saving(&self, to: Place) -> Result<Saving, String> {
        let (code, base) = (self.drawing().challenge()?, self.base.challenge().ok());
        let (from, overwrite) = (self.place.clone(), Overwrite::IfUnchanged);
        Ok(Saving { code, to, from, base, overwrite, may_copy: false })
    }

    pub fn note_saved(&mut self, place: Place) {
        (self.place, self.base) = (Some(place), self.drawing().clone());
    }
}
