//! The level that is open in the editor.

use std::path::{Path, PathBuf};

use super::drawing::Drawing;
use super::progress::{Change, Draft, Progress, Revision, Work};
use crate::history::History;
use crate::pipes::{Board, BoardError, Grid};

pub struct Document {
    history: History<Drawing>,
    file: Option<PathBuf>,
    /// The drawing as it was opened or last saved.
    base: Grid,
    /// Its draft as that was last recorded.
    kept: Option<Draft>,
    last_scramble: Option<Scramble>,
}

#[derive(Clone, Copy)]
struct Scramble {
    path: Board,
    result: Board,
}

/// Whether a file that is there already may be replaced without asking.
#[derive(Clone, Copy)]
pub enum Overwrite {
    Never,
    /// The level's own file, unless something else has changed it since it was read.
    IfItHolds(Grid),
    Always,
}

impl Document {
    /// Brings back the level's draft, if it has one. Undo then leads to what is in the file.
    pub fn open(opened: Draft, progress: &Progress) -> Self {
        let versions = || progress.drafts.iter().filter(|draft| draft.shares_slot_with(&opened));
        let kept = versions().find(|draft| **draft == opened).or_else(|| versions().next());
        let mut history = History::new(Drawing(opened.base));
        for draft in kept.into_iter().chain(Some(&opened).filter(|opened| opened.is_unsaved())) {
            let _unchanged = history.play(draft.drawing);
        }
        let kept = kept.filter(|draft| draft.drawing == history.current().0).cloned();
        Self { history, file: opened.file, base: opened.base, kept, last_scramble: None }
    }

    pub const fn history(&self) -> &History<Drawing> {
        &self.history
    }

    pub fn file(&self) -> Option<&Path> {
        self.file.as_deref()
    }

    pub fn drawing(&self) -> Drawing {
        *self.history.current()
    }

    pub fn board(&self) -> Result<Board, BoardError> {
        Board::new(self.drawing().0)
    }

    pub fn is_unsaved(&self) -> bool {
        self.drawing().0 != self.base
    }

    /// Keeps the drawing as a draft if it is unsaved, and else forgets the draft.
    pub fn record(&mut self) -> Change {
        let draft = Draft { file: self.file.clone(), base: self.base, drawing: self.drawing().0 };
        Change::Drew(
            Revision::advancing(&mut self.kept, Some(draft).filter(Draft::is_unsaved)).into(),
        )
    }

    pub fn forget_draft(&mut self) -> Change {
        Change::Drew(Revision::advancing(&mut self.kept, None).into())
    }

    /// Each of these three tells whether it changed the drawing.
    pub fn edit(&mut self, edited: Grid) -> bool {
        self.history.play(edited).is_ok()
    }

    pub fn undo(&mut self) -> bool {
        self.history.undo().is_some()
    }

    pub fn redo(&mut self) -> bool {
        self.history.redo().is_some()
    }

    /// What a scramble starts from: the drawing, or the path that it is a scramble of.
    pub fn finished_path(&self) -> Option<Board> {
        let board = self.board().ok()?;
        let source = self.last_scramble.filter(|scramble| scramble.result == board);
        source.map(|scramble| scramble.path).or(board.is_solved().then_some(board))
    }

    pub fn note_scramble(&mut self, result: Board) {
        self.last_scramble = self.finished_path().map(|path| Scramble { path, result });
    }

    pub fn overwrite(&self, path: &Path) -> Overwrite {
        if self.file() == Some(path) { Overwrite::IfItHolds(self.base) } else { Overwrite::Never }
    }

    pub fn note_saved(&mut self, path: PathBuf) {
        (self.file, self.base) = (Some(path), self.drawing().0);
    }
}
