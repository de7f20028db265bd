# The benchmarks.

cli() { cargo run --quiet --locked --release --package mancala-cli -- "$@"; }

bench_engine() {
  cli bench
  cargo bench --locked --package mancala-engine --bench figures
  local level below=random
  for level in beginner easy casual steady medium hard; do
    cli match "$level" "$below" --games 1000
    cli match "$level" "$below" --games 1000 --position 3,3,3,3:0/3,3,3,3:0/b
    for rules in mangala oware refill,none,relay; do
      cli match "$level" "$below" --games 1000 --rules "$rules"
    done
    below=$level
  done
  for rules in mangala oware; do cli match master hard --games 200 --time 100 --rules "$rules"; done
  cli certify
  cli certify --rules mangala
  # With CMANCALA set to the absolute path of its binary, this races it too.
  cargo bench --locked --package mancala-cli --bench peer -- ${CMANCALA:+"$CMANCALA"}
  # With OWARE_PROGRAM set to the command of a UCI program, this plays it.
  cargo bench --locked --package mancala-cli --bench uci -- ${OWARE_PROGRAM:+"$OWARE_PROGRAM"}
}

bench_session() { cargo bench --locked --package mancala-tests --bench session; }

bench_daily() { cargo bench --locked --package mancala-tests --bench daily; }

bench_hints() { cargo bench --locked --package mancala-tests --bench hints; }

bench_lessons() { cargo bench --locked --package mancala-tests --bench lessons; }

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
  local part all=(engine hints lessons daily session web shell kills)
  [[ $# -gt 0 ]] || set -- "${all[@]}"
  expect_parts "${all[*]}" "$@"
  need_test_tools
  for part in "$@"; do
    step "Benchmark: $part"
    "bench_$part"
  done
}
