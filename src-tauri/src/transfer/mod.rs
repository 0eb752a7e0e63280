//! Export, import, reset and restore. The last three are one act: a bundle is offered, the player
//! sees what it would replace, and on accepting it the present progress becomes a backup.

mod backups;
mod bundle;
mod error;
mod replace;
mod summary;

use std::sync::Mutex;

use serde::Serialize;
use tauri::{Runtime, Window};
use ts_rs::TS;

pub use backups::Backup;
pub use error::TransferError;
pub use replace::finish_interrupted;

use crate::error::Result;
use crate::files;
use crate::progress::Progress;
use crate::state::{Sheepfold, lock, today};
use crate::storage::{Folder, Unsaved};
use backups::{Backups, Cause};
use bundle::{Bundle, Creations};
use summary::Summary;

pub struct Transfer {
    folder: Folder,
    pub backups: Backups,
    offer: Mutex<Option<Offer>>,
}

/// What awaits the player's yes.
struct Offer {
    cause: Cause,
    bundle: Vec<u8>,
}

#[derive(Debug, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct Comparison {
    pub cause: Cause,
    /// When the offered progress was exported, where it says.
    pub exported: Option<String>,
    pub now: Summary,
    pub after: Summary,
    pub keeps_levels: bool,
}

impl Transfer {
    pub fn new(folder: &Folder) -> Self {
        let backups = Backups::new(folder.path().join("backups"));
        Self { folder: folder.clone(), backups, offer: Mutex::default() }
    }
}

/// Returns whether the player chose a file.
pub fn export<R: Runtime>(app: &Sheepfold, window: &Window<R>) -> Result<bool> {
    if matches!(app.unsaved(), Some(Unsaved::CannotRead | Unsaved::NewerVersion)) {
        return Err(TransferError::SaveNotLoaded.into());
    }
    let bundle = pack(app)?;
    bundle::check_size(&bundle)?;
    files::save(window, &format!("sheepfold-progress-{}.json", today()), &bundle)
}

/// `None` if the player chose no file.
pub fn offer_file<R: Runtime>(app: &Sheepfold, window: &Window<R>) -> Result<Option<Comparison>> {
    decline(app);
    let Some(file) = files::pick_up_to(window, bundle::limit)? else { return Ok(None) };
    bundle::check_size(&file.bytes)?;
    offer(app, Cause::Import, file.bytes).map(Some)
}

pub fn offer_backup(app: &Sheepfold, backup: Backup) -> Result<Comparison> {
    decline(app);
    offer(app, Cause::Restore, app.transfer.backups.read(backup)?)
}

/// Offers a fresh start with the same settings.
pub fn offer_reset(app: &Sheepfold, levels_too: bool) -> Result<Comparison> {
    let settings = app.read(|progress| progress.settings.clone());
    let fresh = Progress { settings, ..Progress::default() };
    offer(app, Cause::Reset, bundle::write(&fresh, levels_too.then(Creations::default).as_ref())?)
}

pub fn decline(app: &Sheepfold) {
    *lock(&app.transfer.offer) = None;
}

/// No other command may run meanwhile.
pub fn accept(app: &Sheepfold) -> Result<()> {
    let offer = &mut *lock(&app.transfer.offer);
    let Offer { cause, bundle } = offer.as_ref().ok_or(TransferError::NothingOffered)?;
    replace::replace(app, *cause, bundle)?;
    log::info!("progress was replaced: {cause:?}");
    *offer = None;
    Ok(())
}

fn offer(app: &Sheepfold, cause: Cause, bundle: Vec<u8>) -> Result<Comparison> {
    let Bundle { exported, progress, creations } = bundle::read(&bundle)?;
    let present = Creations::of(app);
    *lock(&app.transfer.offer) = Some(Offer { cause, bundle });
    Ok(Comparison {
        cause,
        exported: exported.map(|time| time.to_string()),
        now: app.read(|now| Summary::of(now, &present)),
        after: Summary::of(&progress, creations.as_ref().unwrap_or(&present)),
        keeps_levels: creations.is_none(),
    })
}

fn pack(app: &Sheepfold) -> Result<Vec<u8>> {
    let creations = Creations::of(app);
    app.read(|progress| bundle::write(progress, Some(&creations)))
}

impl Creations {
    fn of(app: &Sheepfold) -> Self {
        Self { levels: app.workshop.library.all(), draft: app.workshop.desk.draft() }
    }

    fn install(self, app: &Sheepfold) -> Result<()> {
        app.workshop.library.replace_all(self.levels)?;
        let unsaved = app.workshop.desk.replace(self.draft);
        unsaved.map_or(Ok(()), |why| Err(TransferError::CannotReplace { why }.into()))
    }
}
