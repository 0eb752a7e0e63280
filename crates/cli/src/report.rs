//! What every command gives back.

use std::io::{self, Write};

use anyhow::Result;
use serde::Serialize;

/// A command's answer, in both of its forms.
pub struct Report {
    json: String,
    text: String,
}

impl Report {
    pub fn new(json: &impl Serialize, text: String) -> Result<Self> {
        Ok(Self { json: serde_json::to_string(json)?, text })
    }

    pub fn print(&self, json: bool) -> Result<()> {
        Ok(writeln!(io::stdout(), "{}", if json { &self.json } else { &self.text })?)
    }
}

/// Text from a file must not be able to send the terminal commands.
pub fn printable(text: &str) -> String {
    text.replace(char::is_control, " ")
}
