# shellcheck shell=bash
# How tools are found, and the places that they are installed from. Written for bash 3.2, as on macOS.

TOOLS="${FIFTEEN_TOOLS:-${XDG_CACHE_HOME:-$HOME/.cache}/fifteen-tools}"
# What was installed here comes before the system's, which may be too old.
export PATH="$TOOLS/bin:$TOOLS/npm/node_modules/.bin:$TOOLS/extra/bin:$TOOLS/env/bin:$PATH:$HOME/.cargo/bin"

has() { command -v "$1" >/dev/null 2>&1; }
say() { printf 'fifteen: %s\n' "$*" >&2; }
fail() { say "$*" && exit 1; }

# version_of TOOL: the first number that it prints, or nothing.
version_of() {
  { "$1" --version 2>/dev/null || true; } | awk 'match($0, /[0-9]+(\.[0-9]+)*/) && !found++ { print substr($0, RSTART, RLENGTH) }'
}

# is_at_least TOOL VERSION
is_at_least() {
  local found
  found=$(version_of "$1")
  [ -n "$found" ] && printf '%s\n' "$2" "$found" | sort -c -s -t . -k 1,1n -k 2,2n -k 3,3n 2>/dev/null
}

# insist_on TOOL VERSION: for after an install, so that nothing is compiled for a tool that will fail.
insist_on() {
  hash -r
  is_at_least "$1" "$2" || fail "$1 $2 or later is needed, but the one on the path is $(version_of "$1")"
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

# cargo_install CRATE ARGUMENT...
cargo_install() {
  say "installing $1 in $TOOLS, which takes a few minutes"
  # Optimising it would take many more, to save seconds.
  CARGO_PROFILE_DEV_DEBUG=false CARGO_PROFILE_DEV_DEBUG_ASSERTIONS=false \
    CARGO_RESOLVER_INCOMPATIBLE_RUST_VERSIONS=fallback \
    cargo install "$@" --debug --root "$TOOLS" --force
  hash -r
}

# npm_install PACKAGE...
npm_install() {
  say "installing $* in $TOOLS"
  mkdir -p "$TOOLS/npm"
  npm install --prefix "$TOOLS/npm" --no-audit --no-fund "$@"
  hash -r
}

as_root() {
  if [ "$(id -u)" = 0 ]; then "$@"; else sudo "$@"; fi
}

# apt_install PACKAGE...
apt_install() {
  has apt-get || fail "please install what Debian calls $*, and run this again"
  say "installing $* with apt"
  as_root apt-get update -qq
  as_root env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq "$@"
  hash -r
}

# system_install FORMULA PACKAGE...: Homebrew's name for it, then Debian's.
system_install() {
  local formula=$1
  shift
  if has brew && ! has apt-get; then
    say "installing $formula with Homebrew"
    brew install "$formula"
    hash -r
  else
    apt_install "$@"
  fi
}
