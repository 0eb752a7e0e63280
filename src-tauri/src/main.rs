// Without this, a console window opens beside the game on Windows.
#![cfg_attr(not(debug_assertions), windows_subsystem = "windows")]

fn main() {
    #[cfg(target_os = "linux")]
    choose_renderer();
    sheepfold_shell::run();
}

/// WebKit's usual renderer composites with OpenGL. With NVIDIA's own driver it leaves the window blank
/// under X11 and ends the app under Wayland. With no GPU it is emulated, at twice the work and half as
/// much memory again. The plain renderer is slower everywhere else, so no one else gets it.
#[cfg(target_os = "linux")]
#[expect(unsafe_code, reason = "WebKit has no setting for it but the environment")]
fn choose_renderer() {
    use std::{env, fs, path::Path};

    const VARIABLE: &str = "WEBKIT_DISABLE_DMABUF_RENDERER";
    let mut devices = fs::read_dir("/dev/dri").into_iter().flatten().flatten();
    let has_gpu = devices.any(|device| device.file_name().to_string_lossy().starts_with("renderD"));
    if (!has_gpu || Path::new("/sys/module/nvidia").exists()) && env::var_os(VARIABLE).is_none() {
        // SAFETY: no other thread has started.
        unsafe { env::set_var(VARIABLE, "1") };
    }
}
