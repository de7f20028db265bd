# The parts of `./dev test`. Each installs and builds what it needs, so it can be run alone.

USUAL_PARTS="lint rust ui web shell window"
SLOWER_PARTS="soak browsers workflows taps arm wine orca"

WINDOW_TOOLS=(WebKitWebDriver:webkit2gtk-driver Xvfb:xvfb dbus-daemon:dbus-daemon)
WINDOW_TOOLS+=(openbox:openbox xdotool:xdotool xclip:xclip)

# Prints what need_programs takes for a Chromium, unless the machine has one by another name.
chromium_tools() {
  if [[ -n ${CHROMIUM:-} ]] || has chromium-browser || has google-chrome; then return; fi
  echo chromium:chromium
  if grep -qsx ID=debian /etc/os-release; then
    echo chromium-headless-shell:chromium-headless-shell
  fi
}

need_chromium() {
  # shellcheck disable=SC2046 # a list of words
  need_programs $(chromium_tools)
}

need_rust_linters() {
  need_rust
  { cargo fmt --version && cargo clippy --version; } >/dev/null 2>&1 ||
    rustup component add rustfmt clippy ||
    fail "rustfmt and clippy are missing. Install them in the same way as Rust."
}

# Everything for the usual parts, in one call of apt.
need_test_tools() {
  local tools=(shellcheck:shellcheck)
  if on_linux; then tools+=(cc:build-essential "${SHELL_LIBRARIES[@]}" "${WINDOW_TOOLS[@]}"); fi
  # shellcheck disable=SC2046 # a list of words
  need_programs "${tools[@]}" $(chromium_tools)
  need_shell_tools
}

need_web_build() {
  [[ -n ${WEB_IS_BUILT:-} ]] || build_web
  WEB_IS_BUILT=1
}

# Cargo with Clippy as the compiler of our own crates, so that building them also lints them.
# `cargo clippy` would compile every dependency once more.
linting_cargo() {
  RUSTC_WORKSPACE_WRAPPER=clippy-driver CLIPPY_ARGS=-Dwarnings CARGO_INCREMENTAL=0 \
    cargo "$1" --locked "${@:2}"
}

test_lint() {
  need_rust_linters
  need_programs shellcheck:shellcheck
  need_node_modules
  step "Formatting and linting"
  cargo fmt --all --check
  cargo fmt --check --manifest-path tests/fuzz/Cargo.toml
  shellcheck --external-sources --check-sourced dev .ci/run tests/fuzz/run \
    .github/{describe-release,export-secrets,launch}
  ui lint
}

test_rust() {
  need_rust_linters
  step "Linting and testing the rules, engine, session and CLI"
  linting_cargo build --profile test --all-features --all-targets
  linting_cargo test --all-features
}

test_ui() {
  need_rust_linters
  need_web_build
  linting_cargo build --package mancala-bindgen
  step "Type-checking and testing the UI's modules"
  ui typecheck
  ui test
}

test_web() {
  need_chromium
  need_web_build
  step "Testing the web app in Chromium"
  ui e2e:web
}

# The shell always gets a cargo command of its own. Built together with other packages, its
# dependencies would take on their features, and `./dev run` would compile them a second time.
shell_tests() { linting_cargo test --package mancala-kalah "$@"; }

# Builds the app that the window tests drive.
build_shell() {
  need_rust_linters
  need_shell_tools
  build_page
  step "Building and linting the shell"
  shell_tests --no-run
}

test_shell() {
  build_shell
  step "Testing the shell"
  shell_tests
}

need_window_tools() {
  on_linux || fail "this part needs Linux."
  need_programs "${WINDOW_TOOLS[@]}"
}

drive_window() {
  step "Testing the app in its own window"
  ui e2e:tauri
}

test_window() {
  need_window_tools
  # A game by link is played against the web app.
  need_chromium
  need_web_build
  build_shell
  drive_window
}

test_soak() {
  need_window_tools
  need_chromium
  need_web_build
  build_shell
  step "Random taps and keys, and kills at random moments"
  ui e2e:soak
}

test_taps() {
  need_chromium
  need_web_build
  step "A double tap on every control of every scene"
  ui e2e:taps
}

test_parts() {
  local part
  expect_parts "$USUAL_PARTS $SLOWER_PARTS" "$@"
  for part in "$@"; do "test_$part"; done
  step "Passed: $*"
}

test_usual_parts() {
  need_rust_linters
  start_in_background rust
  need_test_tools
  test_lint
  test_ui
  start_in_background shell
  test_web
  finish_background_jobs
  if on_linux; then
    drive_window
  else
    echo "The tests in the app's own window were not run: they need Linux."
  fi
  step "Every check passed"
}
