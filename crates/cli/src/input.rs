//! The `FILE` argument of every command.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use anyhow::{Context, Result, ensure};

const LIMIT_MIB: u64 = 8;

/// Reads a file, or standard input for `-`, and hands its bytes to `parse`.
/// Any error comes back with the file's name in front.
pub fn load<T, E>(path: &Path, parse: impl FnOnce(&[u8]) -> Result<T, E>) -> Result<T>
where
    E: Into<anyhow::Error>,
{
    let (name, bytes) = if path == Path::new("-") {
        ("standard input".to_owned(), read_limited(io::stdin()))
    } else {
        (path.display().to_string(), File::open(path).map_err(Into::into).and_then(read_limited))
    };
    bytes.and_then(|bytes| parse(&bytes).map_err(Into::into)).context(name)
}

fn read_limited(source: impl Read) -> Result<Vec<u8>> {
    let limit = LIMIT_MIB << 20;
    let mut bytes = Vec::new();
    let length = source.take(limit).read_to_end(&mut bytes)?;
    ensure!((length as u64) < limit, "too large: a file must be under {LIMIT_MIB} MiB");
    Ok(bytes)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn endless_input_is_refused_at_the_limit() {
        let error = read_limited(io::repeat(b' ')).expect_err("past the limit");
        assert!(error.to_string().contains("8 MiB"));
    }
}
