# Finds or installs what the other parts need. Each `need_*` is quick when nothing is missing.

TARGET_DIR=${CARGO_TARGET_DIR:-target}
[[ $TARGET_DIR == /* ]] || TARGET_DIR=$PWD/$TARGET_DIR
# The Tauri CLI and npm run cargo from other folders.
export CARGO_TARGET_DIR=$TARGET_DIR
PATH=$PWD/ui/node_modules/.bin:$PATH:${CARGO_HOME:-$HOME/.cargo}/bin

TOOLS_DIR=${XDG_CACHE_HOME:-$HOME/.cache}/mancala-kalah

# For targets that rustup cannot add. The compiler and its libraries must be the same version.
CONDA_RUST=1.93.1
CONDA_RUST_DIR=$TOOLS_DIR/rust-$CONDA_RUST

step() { printf '\n==> %s (at %d:%02d)\n' "$1" $((SECONDS / 60)) $((SECONDS % 60)); }

# Ends the script, printing each argument as a line.
fail() {
  printf '%s\n' "./dev: $1" "${@:2}" >&2
  exit 1
}

# Ends the script unless each later argument is one of the words of $1.
expect_parts() {
  local part
  for part in "${@:2}"; do
    [[ " $1 " == *" $part "* && $part != *" "* ]] ||
      fail "there is no part '$part'. There are: ${1// /, }."
  done
}

has() { command -v "$1" >/dev/null; }

on_linux() { [[ $OSTYPE == linux* ]]; }

ui() { npm --prefix ui run --silent "$@"; }

install_packages() {
  local install="apt-get install -y --no-install-recommends $*" as_root=()
  has apt-get || fail "install what Debian calls: $*" \
    "Other systems' names are at https://v2.tauri.app/start/prerequisites/"
  step "Installing $*"
  if [[ $EUID -ne 0 ]]; then
    as_root=(sudo)
    [[ -t 0 ]] || as_root+=(--non-interactive)
  fi
  # One unreachable source fails `update`, though the others may have all that is needed.
  ${as_root[@]+"${as_root[@]}"} sh -c "apt-get update -qq; DEBIAN_FRONTEND=noninteractive $install" ||
    fail "could not install the packages. Run this, then try again:" \
      "  sudo apt-get update && sudo $install"
}

# Arguments are PROGRAM:PACKAGE, /FILE:PACKAGE, or LIBRARY.pc:PACKAGE for what pkg-config finds.
need_programs() {
  local pair missing=()
  for pair in "$@"; do
    case ${pair%:*} in
      *.pc) pkg-config --exists "${pair%.pc:*}" 2>/dev/null ;;
      /*) [[ -e ${pair%:*} ]] ;;
      *) has "${pair%:*}" ;;
    esac || missing+=("${pair#*:}")
  done
  [[ ${#missing[@]} -eq 0 ]] || install_packages "${missing[@]}"
}

need_rust() {
  has cargo || fail "Rust is missing. Get it from https://rustup.rs"
  if on_linux; then need_programs cc:build-essential; fi
}

need_node_modules() {
  has npm || fail "Node is missing. Get 22.12 or later from https://nodejs.org"
  # npm writes this file last, so it also tells an install that was cut short.
  if [[ ! ui/node_modules/.package-lock.json -nt ui/package-lock.json ]]; then
    step "Installing the UI's packages"
    npm --prefix ui ci --no-audit --no-fund
  fi
}

SHELL_LIBRARIES=(pkg-config:pkg-config webkit2gtk-4.1.pc:libwebkit2gtk-4.1-dev dbus-1.pc:libdbus-1-dev)

need_shell_tools() {
  need_rust
  if on_linux; then need_programs "${SHELL_LIBRARIES[@]}"; fi
  need_node_modules
}

has_target() { [[ -d $("$1" --print target-libdir --target "$2" 2>/dev/null) ]]; }

# Installs conda-forge's packages into the folder $1. False if there is nothing to do it with.
install_from_conda() {
  local conda action=create
  conda=$(command -v micromamba || command -v mamba || command -v conda) || return 1
  [[ ! -d $1/conda-meta ]] || action=install
  step "Installing ${*:2} from conda-forge"
  "$conda" "$action" --yes --quiet --prefix "$1" --override-channels --channel conda-forge "${@:2}"
}

add_conda_target() {
  install_from_conda "$CONDA_RUST_DIR" "rust=$CONDA_RUST" "rust-std-$1=$CONDA_RUST" ||
    fail "Rust's $1 target is missing. With rustup, run:" "  rustup target add $1" \
      "Or install micromamba, and this script takes the target from conda-forge."
}

# Runs a command with a Rust that can compile for the target $1.
with_target() {
  local target=$1
  shift
  if has_target rustc "$target" || { has rustup && rustup target add "$target"; }; then
    "$@"
  else
    has_target "$CONDA_RUST_DIR/bin/rustc" "$target" || add_conda_target "$target"
    PATH=$CONDA_RUST_DIR/bin:$PATH "$@"
  fi
}
