# shellcheck shell=bash
# Sourced by the scripts that compile for other systems, from the root of the checkout.

has() { command -v "$1" >/dev/null; }

# Leaves a Rust on the PATH that has clippy, and the libraries of the targets named.
add_targets() {
  has rustup && rustup target add "$@" && rustup component add clippy && return
  if ! has micromamba; then
    echo "This needs Rust's libraries for $*." >&2
    echo "Install rustup, which adds them, or micromamba, which takes them from conda-forge." >&2
    exit 1
  fi
  echo "rustup could not add the targets, so Rust comes from conda-forge."
  use_conda_forge "$@"
}

# Puts the oldest Rust that Sheepfold supports first on the PATH, with the targets' libraries.
use_conda_forge() {
  local version prefix target action=create packages=()
  version=$(sed -n 's/^rust-version = "\(.*\)"/\1/p' Cargo.toml)
  prefix=$(mkdir -p "${CARGO_TARGET_DIR:-target}" && cd "${CARGO_TARGET_DIR:-target}" && pwd)/conda-rust
  for target in "$(rustc --print host-tuple)" "$@"; do packages+=("rust-std-$target=$version"); done
  [ ! -d "$prefix/conda-meta" ] || action=install
  micromamba "$action" --yes --quiet --no-deps --prefix "$prefix" --channel conda-forge \
    "rust=$version" "${packages[@]}"
  export PATH="$prefix/bin:$PATH"
}
