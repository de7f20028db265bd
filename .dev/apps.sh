# Builds and starts the desktop app and the web app.

build_page() {
  step "Building the page"
  ui build
}

build_web() {
  need_rust
  need_node_modules
  step "Building the web app into ui/dist-web/"
  with_target wasm32-unknown-unknown ui build:web
}

serve_web() {
  build_web
  ui serve:web
}

run_app() {
  if on_linux && [[ -z ${DISPLAY:-}${WAYLAND_DISPLAY:-} ]]; then
    echo "There is no display, so this serves the web app."
    serve_web
    return
  fi
  need_shell_tools
  build_page
  step "Building the app (a few minutes the first time)"
  exec cargo run --locked --package mancala-kalah -- "$@"
}

make_packages() {
  need_shell_tools
  step "Building the installers"
  tauri build -- --locked
}
