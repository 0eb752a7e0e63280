name: Toolchains
description: Installs Rust and Node.js, and restores what was compiled before.

runs:
  using: composite
  steps:
    # A fixed release, so that a new one's lints cannot fail an unchanged commit.
    - run: |
        rustup toolchain install 1.95 --profile minimal --component clippy,rustfmt
        rustup default 1.95
      shell: bash
    - uses: actions/setup-node@v5
      with:
        node-version: 22
        cache: npm
    - uses: Swatinem/rust-cache@v2
