//! The level editor. Its commands answer with the whole draft, once that is saved.

use jiff::Timestamp;
use sheepfold_tiles::levels;
use sheepfold_tiles::sketch::{Edit, EditOutcome, Pen, Point, Spot};

use super::app::App;
use super::error::Result;
use super::saving::Saved;
use crate::editor::{
    self, Draft, DraftGrade, DraftStore, EditorStart, EditorView, LevelDetails, SaveMode,
};
use crate::tiles::{LayoutRef, assess};

type Reply = Result<Saved<EditorView>>;

impl App {
    pub(super) fn editor_current(&self) -> Reply {
        self.change_draft(|_| Ok(EditOutcome::default()))
    }

    pub(super) fn editor_start(&self, from: EditorStart) -> Reply {
        let new = match from {
            EditorStart::Blank => Draft::default(),
            EditorStart::BuiltIn(of) => {
                let level = if let LayoutRef::Level(id) = &of { levels::find(id) } else { None };
                Draft::of_layout(&self.layout(&of)?, level)
            }
            EditorStart::Level(id) => Draft::of_design(self.library().get(id)?.design, Some(id))?,
            EditorStart::Opened => {
                self.with_board(|board| Ok(Draft::of_design(board.design(), board.kept())?))?
            }
        };
        self.change_draft(|draft| {
            draft.replace(new);
            Ok(EditOutcome::default())
        })
    }

    pub(super) fn editor_edit(&self, edit: Edit) -> Reply {
        self.change_draft(|draft| Ok(draft.edit(&edit)?))
    }

    pub(super) fn editor_aim(&self, pen: Pen, at: Point) -> Result<Vec<Spot>> {
        Ok(self.draft().editor().aim(pen, at))
    }

    pub(super) fn editor_set_details(&self, details: LevelDetails) -> Reply {
        self.change_draft(|draft| {
            Ok(draft.set_details(details).map(|()| EditOutcome::default())?)
        })
    }

    pub(super) fn editor_measure(&self) -> Result<DraftGrade> {
        let (design, revision, token) = {
            let draft = self.draft();
            (draft.design()?, draft.revision(), self.work.measuring.restart())
        };
        Ok(editor::measure(&design, revision, token)?)
    }

    pub(super) fn editor_stop_measuring(&self) -> Result<()> {
        self.work.measuring.cancel();
        Ok(())
    }

    /// A level with every face is then judged, so that it is listed with its grade.
    pub(super) fn editor_save(&self, how: SaveMode) -> Reply {
        let id = editor::save(&mut self.draft(), &mut self.library(), how, Timestamp::now())?;
        self.saved(());
        let deal = self.library().get(id)?.design.fixed_deal();
        if let Some(unjudged) = deal.ok().filter(|deal| deal.solution().is_none()) {
            let token = self.work.judging.token();
            let judged = assess(unjudged, token);
            if token.check().is_ok() {
                self.library().note_win(id, &judged.deal, judged.grade.difficulty);
            }
        }
        self.editor_current()
    }

    fn change_draft(&self, change: impl FnOnce(&mut DraftStore) -> Result<EditOutcome>) -> Reply {
        let (view, read_only) = {
            let draft = &mut *self.draft();
            let revision = draft.revision();
            let outcome = change(draft)?;
            if draft.revision() != revision {
                self.work.measuring.cancel();
            }
            (EditorView::of(draft, outcome), draft.read_only())
        };
        let Saved { reply, unsaved } = self.saved(view);
        Ok(Saved { reply, unsaved: unsaved.or(read_only) })
    }
}
