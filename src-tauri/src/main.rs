// Without this, a console window opens beside the game on Windows.
#![cfg_attr(not(debug_assertions), windows_subsystem = "windows")]

#[cfg(target_os = "linux")]
mod webkit;

fn main() {
    #[cfg(target_os = "linux")]
    webkit::configure();
    sheepfold_shell::run();
}
