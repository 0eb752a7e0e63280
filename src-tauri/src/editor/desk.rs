//! The draft in hand. It has a lock and a file of its own, so drawing and playing never wait for
//! each other.

use std::sync::{Mutex, MutexGuard, OnceLock};

use sheepfold_tiles::limits::MAX_KINDS;
use sheepfold_tiles::sketch::{Edit, EditOutcome, Editor, Pen, Point, Sketch, Spot};

use super::{Details, Draft, EditorError, EditorView};
use crate::error::Result;
use crate::state::{Saved, Sheepfold, lock};
use crate::storage::{Folder, SafeFile, Unsaved};
use crate::workshop::{Design, LevelId, LevelName};

/// The draft's file is not read until it is wanted.
pub struct Desk {
    folder: Folder,
    work: OnceLock<Mutex<Work>>,
}

pub(super) struct Work {
    pub editor: Editor,
    pub details: Details,
    pub level: Option<LevelId>,
    /// What was last started from or saved, unless that was before changes in an earlier run.
    clean: Option<(Sketch, Details)>,
    /// Counts the changes that could alter the grade.
    pub revision: u32,
    pub file: SafeFile<Draft>,
}

impl Desk {
    pub fn new(folder: Folder) -> Self {
        Self { folder, work: OnceLock::new() }
    }

    /// The draft as a level, if its board can be dealt.
    pub fn design(&self) -> Result<Design> {
        self.work().design()
    }

    pub fn draft(&self) -> Draft {
        self.work().draft()
    }

    /// Takes up another draft, with no way back through undo. Returns why it is not saved, if so.
    pub fn replace(&self, draft: Draft) -> Option<Unsaved> {
        let work = &mut *self.work();
        work.take_up(draft);
        work.revision = work.revision.wrapping_add(1);
        work.write();
        work.file.unsaved()
    }

    /// Follows a level's new name, if the draft is of that level, so that Save does not undo it.
    pub fn rename(&self, level: LevelId, to: &LevelName) {
        let work = &mut *self.work();
        if work.level == Some(level) {
            work.details.name.clone_from(to);
            if let Some((_, details)) = &mut work.clean {
                details.name.clone_from(to);
            }
            work.write();
        }
    }

    pub(super) fn work(&self) -> MutexGuard<'_, Work> {
        lock(self.work.get_or_init(|| {
            let (file, draft) = self.folder.file("draft");
            let (editor, details) = Default::default();
            let mut work = Work { editor, details, level: None, clean: None, revision: 0, file };
            work.take_up(draft.unwrap_or_default());
            Mutex::new(work)
        }))
    }
}

impl Work {
    pub fn take_up(&mut self, Draft { sketch, details, level, changed }: Draft) {
        self.clean = (!changed).then(|| (sketch.clone(), details.clone()));
        (self.editor, self.details, self.level) = (sketch.into(), details, level);
    }

    pub fn design(&self) -> Result<Design> {
        Ok(self.details.clone().with(self.editor.sketch().layout()?.into()))
    }

    pub fn is_changed(&self) -> bool {
        let now = (self.editor.sketch(), &self.details);
        self.clean.as_ref().is_none_or(|(sketch, details)| (sketch, details) != now)
    }

    pub fn mark_saved_as(&mut self, level: LevelId) {
        self.level = Some(level);
        self.clean = Some((self.editor.sketch().clone(), self.details.clone()));
    }

    pub fn draft(&self) -> Draft {
        let (sketch, details) = (self.editor.sketch().clone(), self.details.clone());
        Draft { sketch, details, level: self.level, changed: self.is_changed() }
    }

    pub fn write(&mut self) {
        self.file.save(&self.draft());
    }

    /// Stops any measuring of the draft as it was.
    pub fn outdate(&mut self, app: &Sheepfold) {
        self.revision = self.revision.wrapping_add(1);
        app.measuring.advance();
    }
}

/// Runs `change` on the draft, and replies with the draft as it then is.
pub(super) fn with_work(
    app: &Sheepfold,
    change: impl FnOnce(&mut Work) -> Result<EditOutcome>,
) -> Result<Saved<EditorView>> {
    let progress_unsaved = app.unsaved();
    let work = &mut *app.workshop.desk.work();
    let outcome = change(work)?;
    let unsaved = progress_unsaved.or(work.file.unsaved());
    Ok(Saved { reply: EditorView::of(work, outcome), unsaved })
}

pub fn current(app: &Sheepfold) -> Result<Saved<EditorView>> {
    with_work(app, |_| Ok(EditOutcome::default()))
}

pub fn edit(app: &Sheepfold, edit: &Edit) -> Result<Saved<EditorView>> {
    with_work(app, |work| {
        let outcome = work.editor.apply(edit)?;
        if outcome.layers.is_some() {
            work.outdate(app);
            work.write();
        }
        Ok(outcome)
    })
}

pub fn aim(app: &Sheepfold, pen: Pen, at: Point) -> Vec<Spot> {
    app.workshop.desk.work().editor.aim(pen, at)
}

pub fn set_details(app: &Sheepfold, details: Details) -> Result<Saved<EditorView>> {
    if details.kinds.is_some_and(|kinds| !(1..=MAX_KINDS).contains(&kinds)) {
        return Err(EditorError::KindsOutOfRange { limit: MAX_KINDS }.into());
    }
    with_work(app, |work| {
        if (details.kinds, details.difficulty) != (work.details.kinds, work.details.difficulty) {
            work.outdate(app);
        }
        work.details = details;
        work.write();
        Ok(EditOutcome::default())
    })
}
