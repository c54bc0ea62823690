# shellcheck shell=bash
# Sourced by every script: moves to the project's root and defines the need_* functions. Each checks
# a tool's version, and installs a good one if it is missing or too old.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/../.."
# shellcheck source=scripts/lib/install.sh
source scripts/lib/install.sh

OLDEST_RUST=$(sed -n 's/^rust-version = "\(.*\)"/\1/p' Cargo.toml)
RUST=1.96.0
TRUNK=0.21.14
# Debian's and Ubuntu's 108 corrupts the modules.
WASM_OPT=121
SPLITTER=0.2.4
# What ESLint's packages ask for.
OLDEST_NODE=20.19
NODE=22
OLDEST_CHROMIUM=120
OLDEST_SHELLCHECK=0.8

# Trunk takes only true or false, where the convention is any text.
if [ -n "${NO_COLOR:-}" ]; then export NO_COLOR=true; else unset NO_COLOR; fi

has_good_rust() {
  is_at_least rustc "$OLDEST_RUST" &&
    [ -d "$(rustc --print target-libdir --target wasm32-unknown-unknown 2>/dev/null)" ]
}

# The user's default toolchain stays as it is.
use_rustup() {
  if ! is_at_least "$(rustup which rustc 2>/dev/null)" "$OLDEST_RUST"; then
    export RUSTUP_TOOLCHAIN=$RUST
    rustup toolchain list | grep -q "^$RUST" ||
      { say "installing Rust $RUST with rustup" && rustup toolchain install "$RUST" --no-self-update; }
  fi
  # The system's own Rust may come before rustup's.
  PATH="$(dirname "$(rustup which rustc)"):$PATH"
  has_good_rust || { say "adding Rust's wasm32 target" && rustup target add wasm32-unknown-unknown; }
}

need_rust() {
  if ! has cc; then
    [ "$(uname)" != Darwin ] || fail "please run \`xcode-select --install\`, and then this again"
    apt_install build-essential
  fi
  has_good_rust && return
  if has micromamba; then
    conda_install "$TOOLS/env" "rust=$RUST" "rust-std-wasm32-unknown-unknown=$RUST" "trunk=$TRUNK" "binaryen>=$WASM_OPT"
  elif has rustup; then
    use_rustup
  fi
  has_good_rust || fail "Rust $OLDEST_RUST or later is needed, with its wasm32 target: see https://rustup.rs"
}

need_node() {
  is_at_least node "$OLDEST_NODE" && has npm && return
  if has micromamba; then
    conda_install "$TOOLS/extra" "nodejs>=$NODE"
  else
    has npm || system_install node nodejs npm
    # Debian's npm runs only on Debian's Node.js, so it is replaced too.
    is_at_least node "$OLDEST_NODE" || npm_install "node@$NODE" npm@10
  fi
  insist_on node "$OLDEST_NODE"
}

need_wasm_opt() {
  is_at_least wasm-opt "$WASM_OPT" && return
  if has micromamba; then
    conda_install "$TOOLS/extra" "binaryen>=$WASM_OPT"
  else
    need_node
    npm_install "binaryen@$WASM_OPT"
  fi
  insist_on wasm-opt "$WASM_OPT"
}

need_wasm_bindgen() {
  # The command-line tool must be exactly the version of the library.
  local version
  version=$(grep -A1 '^name = "wasm-bindgen"$' Cargo.lock | sed -n 's/^version = "\(.*\)"/\1/p')
  # Its default features only add TLS, which is half of the work to compile.
  [ "$(version_of wasm-bindgen)" = "$version" ] ||
    cargo_install wasm-bindgen-cli --version "$version" --bin wasm-bindgen --no-default-features
}

# What scripts/lib/split runs. Whatever need not be compiled comes first.
need_splitter() {
  need_rust
  need_wasm_opt
  need_wasm_bindgen
  grep -qs "^\"wasm_split_cli_support $SPLITTER " "$TOOLS/.crates.toml" ||
    cargo_install wasm_split_cli_support --version "$SPLITTER" --locked --features build-binary
}

need_trunk() {
  need_splitter
  # Trunk.toml and its hook are written for this release.
  [ "$(version_of trunk)" = "$TRUNK" ] ||
    cargo_install trunk --version "$TRUNK" --locked --no-default-features
}

need_node_packages() {
  need_node
  if ! [ tests/browser/node_modules/.package-lock.json -nt tests/browser/package-lock.json ]; then
    say "installing the browser tests' packages"
    npm ci --prefix tests/browser --no-audit --no-fund
  fi
}

playwright() { tests/browser/node_modules/.bin/playwright "$@"; }

playwrights_chromium() {
  (cd tests/browser && node --print 'require("@playwright/test").chromium.executablePath()')
}

find_chromium() {
  local name
  for name in chromium chromium-browser google-chrome \
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome" "$(playwrights_chromium)"; do
    is_at_least "$name" "$OLDEST_CHROMIUM" && command -v "$name" && return
  done
  return 1
}

need_chromium() {
  need_node_packages
  if [ -z "${CHROMIUM:-}" ] && ! find_chromium >/dev/null; then
    # Ubuntu's package only leads to a snap, and Homebrew's does not start.
    if has apt-get && grep -qs '^ID=debian' /etc/os-release; then
      apt_install chromium fonts-noto-cjk
    else
      say "installing Playwright's own Chromium"
      playwright install --with-deps chromium
    fi
  fi
  CHROMIUM=${CHROMIUM:-$(find_chromium)} || fail "Chromium $OLDEST_CHROMIUM or later is needed: name it in CHROMIUM"
  export CHROMIUM
}

need_shellcheck() {
  is_at_least shellcheck "$OLDEST_SHELLCHECK" && return
  if has micromamba; then conda_install "$TOOLS/extra" shellcheck; else system_install shellcheck shellcheck; fi
  insist_on shellcheck "$OLDEST_SHELLCHECK"
}

need_zip() {
  { has zip && has unzip; } || apt_install zip unzip
}

need_other_engines() {
  need_node_packages
  has firefox-esr || has firefox || apt_install firefox-esr
  has WebKitWebDriver || apt_install webkit2gtk-driver
  { has xvfb-run && has xauth; } || apt_install xvfb xauth
  has geckodriver && return
  if has micromamba; then conda_install "$TOOLS/extra" geckodriver; else cargo_install geckodriver --locked; fi
}
