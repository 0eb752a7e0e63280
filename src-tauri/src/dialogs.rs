//! The system's file dialogs. They are opened from here, so the page needs no right to any file.
//! A phone's dialog gives a content URI and not a path, which is why the fs plugin opens it.

use std::fs;
use std::io::{self, Write};
use std::path::PathBuf;

use sheepfold_app::api::{ChosenFile, Platform, media_type};
use sheepfold_app::storage::atomic;
use tauri::{AppHandle, Manager, Runtime};
use tauri_plugin_dialog::{DialogExt, FileDialogBuilder};
use tauri_plugin_fs::{FilePath, FsExt, OpenOptions};

/// An app that manages one of these asks it for a file, and opens no dialog. The bridge does.
pub struct Chooser(pub Box<dyn Fn() -> Option<PathBuf> + Send + Sync>);

pub struct TauriPlatform<R: Runtime>(pub AppHandle<R>);

impl<R: Runtime> Platform for TauriPlatform<R> {
    fn open_file(&self) -> io::Result<Option<ChosenFile>> {
        let Some(path) = self.choose(FileDialogBuilder::blocking_pick_file) else {
            return Ok(None);
        };
        let name = match path.clone().into_path() {
            Ok(path) => path.file_name().map(|name| name.to_string_lossy().into_owned()),
            Err(_) => self.0.path().file_name(&path.to_string()),
        };
        let file = self.0.fs().open(path, OpenOptions::new().read(true).clone())?;
        Ok(Some(ChosenFile { name, reader: Box::new(file) }))
    }

    fn save_file(&self, name: &str, bytes: &[u8]) -> io::Result<bool> {
        let ask = || self.choose(|dialog| for_saving(dialog, name).blocking_save_file());
        if !cfg!(target_os = "ios") {
            return ask().map_or(Ok(false), |path| self.write(path, bytes).map(|()| true));
        }
        // iOS's dialog names no place to write to: it copies the app's document of that name.
        let staged = self.0.path().document_dir().map_err(io::Error::other)?.join(name);
        atomic::write(&staged, bytes)?;
        let chosen = ask().is_some();
        let _harmless_if_left = fs::remove_file(staged);
        Ok(chosen)
    }

    fn web_view_version(&self) -> Option<String> {
        tauri::webview_version().ok()
    }

    fn shows_data_folder(&self) -> bool {
        cfg!(desktop)
    }

    #[cfg(target_os = "ios")]
    fn today(&self) -> jiff::civil::Date {
        crate::ios::today()
    }
}

impl<R: Runtime> TauriPlatform<R> {
    fn write(&self, path: FilePath, bytes: &[u8]) -> io::Result<()> {
        match path.as_path().filter(|_| cfg!(desktop)) {
            Some(path) => atomic::write(path, bytes),
            None => {
                let options = OpenOptions::new().write(true).create(true).truncate(true).clone();
                self.0.fs().open(path, options)?.write_all(bytes)
            }
        }
    }

    fn choose(
        &self,
        show: impl FnOnce(FileDialogBuilder<R>) -> Option<FilePath>,
    ) -> Option<FilePath> {
        if let Some(chooser) = self.0.try_state::<Chooser>() {
            return chooser.0().map(FilePath::Path);
        }
        let dialog = self.0.dialog().file();
        #[cfg(desktop)]
        let dialog = dialog.set_parent(&self.0.get_webview_window("main")?);
        show(dialog)
    }
}

fn for_saving<R: Runtime>(dialog: FileDialogBuilder<R>, name: &str) -> FileDialogBuilder<R> {
    let dialog = dialog.set_file_name(name);
    // With no filter the plugin sends Android an empty list of types, and the picker offers no places.
    if cfg!(target_os = "android") { dialog.add_filter(name, &[media_type(name)]) } else { dialog }
}
