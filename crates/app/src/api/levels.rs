//! My levels.

use jiff::Timestamp;

use super::app::App;
use super::error::Result;
use crate::library::{Design, LevelId, LevelList, LevelName};
use crate::tiles::Origin;

impl App {
    pub(super) fn list_levels(&self) -> Result<LevelList> {
        Ok(self.library().list())
    }

    /// Renames its game in progress and its draft in the editor too.
    pub(super) fn rename_level(&self, id: LevelId, name: String) -> Result<()> {
        let to = LevelName::new(&name)?;
        self.change(|state| {
            self.library().rename(id, to.clone())?;
            self.draft().rename(id, &to);
            for session in state.progress.get_mut().games.all_mut() {
                if let Origin::Custom { id: level, name, .. } = &mut session.origin
                    && *level == id
                {
                    name.clone_from(&to);
                }
            }
            Ok(())
        })?;
        Ok(())
    }

    pub(super) fn duplicate_level(&self, id: LevelId, name: LevelName) -> Result<LevelId> {
        let library = &mut *self.library();
        let design = Design { name, ..library.get(id)?.design };
        Ok(library.add(design, Timestamp::now())?)
    }

    pub(super) fn delete_level(&self, id: LevelId) -> Result<()> {
        Ok(self.library().delete(id)?)
    }

    pub(super) fn undelete_level(&self, id: LevelId) -> Result<()> {
        Ok(self.library().undelete(id)?)
    }

    pub(super) fn purge_level(&self, id: LevelId) -> Result<()> {
        Ok(self.library().purge(id)?)
    }
}
