use std::path::Path;
use std::{env, fs};

#[test]
fn typescript_types_match_the_rust_ones() {
    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join("../ui/src/ipc/bindings.ts");
    let generated = sheepfold_app::bindings::typescript();
    if env::var_os("UPDATE_BINDINGS").is_some() {
        fs::write(&path, &generated).unwrap();
    }
    let committed = fs::read_to_string(&path).unwrap().replace("\r\n", "\n");
    assert!(committed == generated, "ui/src/ipc/bindings.ts is stale: run scripts/bindings");
}
