// Without this, a console window opens beside the game on Windows.
#![cfg_attr(not(debug_assertions), windows_subsystem = "windows")]

fn main() {
    sheepfold_shell::run();
}
