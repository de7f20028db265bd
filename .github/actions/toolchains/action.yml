name: Toolchains
description: Rust and Node, with their caches and the UI's packages

inputs:
  targets:
    description: Rust targets to add, separated by commas
    default: ""

runs:
  using: composite
  steps:
    - uses: dtolnay/rust-toolchain@stable
      with:
        targets: ${{ inputs.targets }}
        components: clippy, rustfmt
    - uses: swatinem/rust-cache@v2
    - uses: actions/setup-node@v6
      with:
        node-version: 22
        cache: npm
        cache-dependency-path: ui/package-lock.json
    - run: npm ci
      shell: bash
      working-directory: ui
