# shellcheck shell=bash
# Sourced by every script: moves to the project's root and defines the need_* functions,
# each of which installs what is missing and says so.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/../.."

TOOLS="${FIFTEEN_TOOLS:-${XDG_CACHE_HOME:-$HOME/.cache}/fifteen-tools}"
export PATH="$TOOLS/env/bin:$TOOLS/bin:$TOOLS/extra/bin:$PATH:$HOME/.cargo/bin"

has() { command -v "$1" >/dev/null 2>&1; }
say() { printf 'fifteen: %s\n' "$*" >&2; }
fail() { say "$*" && exit 1; }

has_wasm_target() {
  has rustc && [ -d "$(rustc --print target-libdir --target wasm32-unknown-unknown 2>/dev/null)" ]
}

# conda_install PREFIX PACKAGE...
conda_install() {
  local prefix=$1 verb=create
  shift
  [ ! -d "$prefix/conda-meta" ] || verb=install
  say "installing $* in $prefix"
  micromamba "$verb" --yes --quiet --prefix "$prefix" --channel conda-forge "$@"
  hash -r
}

system_install() {
  local as_root=()
  [ "$(id -u)" = 0 ] || as_root=(sudo)
  say "installing $* with the system's package manager"
  if has apt-get; then
    "${as_root[@]}" apt-get update -qq
    "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq "$@"
  elif has brew; then
    brew install "$@"
  else
    fail "please install $* and run this again"
  fi
}

need_rust() {
  has_wasm_target && return
  if has micromamba; then
    conda_install "$TOOLS/env" rust=1.96.0 rust-std-wasm32-unknown-unknown=1.96.0 trunk binaryen
  elif has rustup; then
    say "adding Rust's wasm32 target"
    rustup target add wasm32-unknown-unknown
  else
    fail "please install Rust from https://rustup.rs and run this again"
  fi
}

# cargo_install CRATE ARGUMENT...
cargo_install() {
  say "installing $1 in $TOOLS"
  # Optimising it would take minutes, to save seconds.
  CARGO_PROFILE_DEV_DEBUG=false CARGO_PROFILE_DEV_DEBUG_ASSERTIONS=false \
    cargo install "$@" --debug --root "$TOOLS" --force
}

need_wasm_bindgen() {
  # The command-line tool must be exactly the version of the library.
  local version
  version=$(grep -A1 '^name = "wasm-bindgen"$' Cargo.lock | sed -n 's/^version = "\(.*\)"/\1/p')
  # Its default features only add TLS, which is half of the work to compile.
  [ "$(wasm-bindgen --version 2>/dev/null)" = "wasm-bindgen $version" ] ||
    cargo_install wasm-bindgen-cli --version "$version" --bin wasm-bindgen --no-default-features
}

# What scripts/lib/split runs.
need_splitter() {
  local version=0.2.4
  need_wasm_bindgen
  grep -qs "^\"wasm_split_cli_support $version " "$TOOLS/.crates.toml" ||
    cargo_install wasm_split_cli_support --version "$version" --locked --features build-binary
  has wasm-opt && return
  if has micromamba; then conda_install "$TOOLS/extra" binaryen; else system_install binaryen; fi
}

need_trunk() {
  need_rust
  if ! has trunk; then
    say "installing Trunk in $TOOLS"
    cargo install trunk --locked --root "$TOOLS"
  fi
  need_splitter
}

need_node_packages() {
  if ! has npm; then
    if has micromamba; then conda_install "$TOOLS/extra" nodejs; else system_install nodejs npm; fi
  fi
  if ! [ tests/browser/node_modules/.package-lock.json -nt tests/browser/package-lock.json ]; then
    say "installing the browser tests' packages"
    npm ci --prefix tests/browser --no-audit --no-fund
  fi
}

find_chromium() {
  local name
  for name in chromium chromium-browser google-chrome "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome"; do
    command -v "$name" && return
  done
  return 1
}

need_chromium() {
  need_node_packages
  [ -n "${CHROMIUM:-}" ] || find_chromium >/dev/null || system_install chromium fonts-noto-cjk
  CHROMIUM=${CHROMIUM:-$(find_chromium)}
  export CHROMIUM
}

need_shellcheck() {
  has shellcheck && return
  if has micromamba; then conda_install "$TOOLS/extra" shellcheck; else system_install shellcheck; fi
}

need_other_engines() {
  need_node_packages
  has firefox-esr || has firefox || system_install firefox-esr
  has WebKitWebDriver || system_install webkit2gtk-driver
  { has xvfb-run && has xauth; } || system_install xvfb xauth
  has geckodriver && return
  if has micromamba; then conda_install "$TOOLS/extra" geckodriver; else cargo install geckodriver --locked --root "$TOOLS"; fi
}
