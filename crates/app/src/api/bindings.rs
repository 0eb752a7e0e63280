//! The TypeScript of every command, and of all that crosses to the UI. A test keeps the files in
//! `ui/src/ipc` equal to it.

use std::collections::BTreeSet;

use super::commands::signatures;
use super::error::CommandError;
use super::signature::{Declarations, Signature};

const HEADER: &str = "// Generated from the Rust source by scripts/bindings. Do not edit.\n";

/// Each file's name and contents.
pub fn typescript() -> [(&'static str, String); 2] {
    let signatures = signatures();
    let mut errors = Declarations::default();
    errors.add::<CommandError>();
    // Two types of one name are both declared, so that TypeScript reports the clash.
    let all = signatures.iter().map(|command| &command.types).chain([&errors]);
    let types: BTreeSet<_> = all.flat_map(|types| &types.by_name).collect();
    let bindings: String = types.iter().map(|(_, type_)| format!("\nexport {type_}\n")).collect();

    let table: String = signatures.iter().map(Signature::typescript).collect();
    let code = table.lines().filter(|line| !line.contains("/**"));
    let words: BTreeSet<_> =
        code.flat_map(|line| line.split(|c: char| !c.is_alphanumeric())).collect();
    let used = types.iter().map(|(name, _)| name).filter(|name| words.contains(name.as_str()));
    let imports: String = used.map(|name| format!("  {name},\n")).collect();
    let commands = format!(
        "\nimport type {{\n{imports}}} from \"./bindings.ts\";\n\nexport interface Commands {{\n{table}}}\n"
    );
    [("bindings.ts", bindings), ("commands.ts", commands)]
        .map(|(file, body)| (file, HEADER.to_owned() + &body))
}
