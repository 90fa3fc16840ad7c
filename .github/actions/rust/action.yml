name: Rust
description: Installs the toolchain and the headers that the workspace builds with

runs:
  using: composite
  steps:
    - if: runner.os == 'Linux'
      run: sudo apt-get update && sudo apt-get install -y dpkg-dev libasound2-dev pkg-config
      shell: bash
    - run: rustup toolchain install 1.95 --no-self-update --profile minimal --component clippy,rustfmt && rustup default 1.95
      shell: bash
    - uses: Swatinem/rust-cache@v2
