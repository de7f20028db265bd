# The checks, the tests and the benchmarks.
#
# The shell always gets a cargo command of its own. Built together with other packages, its
# dependencies would take on their features and be compiled a second time.

need_test_tools() {
  local tools=(shellcheck:shellcheck)
  if on_linux; then
    tools+=(cc:build-essential "${SHELL_LIBRARIES[@]}" WebKitWebDriver:webkit2gtk-driver)
    tools+=(Xvfb:xvfb dbus-daemon:dbus-daemon openbox:openbox xdotool:xdotool xclip:xclip)
  fi
  [[ -n ${CHROMIUM:-} ]] || has chromium-browser || has google-chrome || tools+=(chromium:chromium)
  need_programs "${tools[@]}"
  need_shell_tools
  { cargo fmt --version && cargo clippy --version; } >/dev/null 2>&1 ||
    rustup component add rustfmt clippy ||
    fail "rustfmt and clippy are missing. Install them in the same way as Rust."
}

run_checks() {
  need_test_tools
  local core=(--locked --workspace --exclude mancala-kalah)
  local shell=(--locked --package mancala-kalah)

  step "Formatting and linting"
  cargo fmt --all --check
  cargo fmt --check --manifest-path tests/fuzz/Cargo.toml
  shellcheck --external-sources --check-sourced dev .ci/run .github/export-secrets tests/fuzz/run
  ui lint

  step "Testing the rules, engine, session and CLI"
  cargo test "${core[@]}"

  build_web
  build_page
  step "Type-checking and testing the UI's modules"
  ui typecheck
  ui test

  step "Building and testing the shell"
  cargo test "${shell[@]}"

  step "Clippy"
  cargo clippy "${core[@]}" --all-targets --features mancala-engine/workshop -- --deny warnings
  cargo clippy "${shell[@]}" --all-targets -- --deny warnings

  step "Testing the web app in Chromium"
  ui e2e:web

  if on_linux; then
    step "Testing the app in its own window"
    MANCALA_APP=$TARGET_DIR/debug/mancala-kalah ui e2e:tauri
  else
    echo "The tests in the app's own window were not run: they need Linux."
  fi
  step "Every check passed"
}

cli() { cargo run --quiet --locked --release --package mancala-cli -- "$@"; }

bench_engine() {
  cli bench
  cargo bench --locked --package mancala-engine --bench figures
  cli match easy random --games 400
  cli match easy greedy --games 400
  cli match medium easy --games 400
  cli match hard medium --games 400
  cli match master hard --games 100
  cli match master hard --games 50 --opening 0 --a-first
  if [[ -n ${CMANCALA:-} ]]; then
    cargo bench --locked --package mancala-cli --bench peer -- "$CMANCALA"
  else
    echo "To race CMancala too, set CMANCALA to the absolute path of its binary."
  fi
}

bench_session() { cargo bench --locked --package mancala-tests --bench session; }

bench_web() {
  build_web
  ui bench:web -- --grep-invert kills
}

# Runs ui/bench/tauri/$1.bench.ts on the release build.
bench_in_window() {
  on_linux || fail "the $1 benchmark needs Linux."
  tauri build --no-bundle -- --locked
  MANCALA_APP=$TARGET_DIR/release/mancala-kalah ui bench:tauri -- "$1.bench.ts"
}

bench_shell() { bench_in_window shell; }

bench_kills() {
  bench_in_window kills
  build_web
  ui bench:web -- kills
}

run_benchmarks() {
  local part all=(engine session web shell kills)
  [[ $# -gt 0 ]] || set -- "${all[@]}"
  for part in "$@"; do
    [[ " ${all[*]} " == *" $part "* && $part != *" "* ]] ||
      fail "there is no benchmark '$part'. There are: ${all[*]}."
  done
  need_test_tools
  for part in "$@"; do
    step "Benchmark: $part"
    "bench_$part"
  done
}
