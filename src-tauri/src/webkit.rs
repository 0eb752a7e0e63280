//! The settings that WebKitGTK takes only from the environment. The player's own values stand.

use std::path::Path;
use std::{env, fs};

/// Must run before any other thread starts.
pub fn configure() {
    if needs_plain_renderer() {
        set_default("WEBKIT_DISABLE_DMABUF_RENDERER", "1");
    }
    // A full collection waits for this much script garbage, 32 MiB by default. Ours is small, but
    // holds on to the elements of past games, which are not counted.
    set_default("JSC_largeHeapSize", &(4 << 20).to_string());
}

/// WebKit's usual renderer composites with OpenGL. With NVIDIA's own driver it leaves the window blank
/// under X11 and ends the app under Wayland. With no GPU it is emulated, at twice the work and half as
/// much memory again. The plain renderer is slower everywhere else, so no one else gets it.
fn needs_plain_renderer() -> bool {
    let mut devices = fs::read_dir("/dev/dri").into_iter().flatten().flatten();
    let has_gpu = devices.any(|device| device.file_name().to_string_lossy().starts_with("renderD"));
    !has_gpu || Path::new("/sys/module/nvidia").exists()
}

#[expect(unsafe_code, reason = "setting a variable races with other threads")]
fn set_default(name: &str, value: &str) {
    if env::var_os(name).is_none() {
        // SAFETY: no other thread has started.
        unsafe { env::set_var(name, value) };
    }
}
