//! `sheepfold-cli gomoku`.

use std::path::PathBuf;

use anyhow::Result;

#[derive(clap::Subcommand)]
pub enum Command {
    /// Print a record.
    Show { file: PathBuf },
}

pub fn run(command: Command, _json: bool) -> Result<()> {
    let Command::Show { file } = command;
    println!("{}", crate::input::load(&file, |bytes| String::from_utf8(bytes.to_vec()))?);
    Ok(())
}
