use std::path::Path;
use std::{env, fs};

#[test]
fn the_typescript_matches_the_rust() {
    for (name, generated) in sheepfold_app::api::bindings::typescript() {
        let path = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../ui/src/ipc").join(name);
        if env::var_os("UPDATE_BINDINGS").is_some() {
            fs::write(&path, &generated).unwrap();
        }
        let committed = fs::read_to_string(&path).unwrap().replace("\r\n", "\n");
        assert!(committed == generated, "ui/src/ipc/{name} is stale: run scripts/bindings");
    }
}
