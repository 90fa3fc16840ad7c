name: Rust
description: Installs the toolchain and the headers that the workspace builds with

runs:
  using: composite
  steps:
    # A bare container has neither sudo nor rustup.
    - if: runner.os == 'Linux' && job.container.id != ''
      run: |
        apt-get update
        DEBIAN_FRONTEND=noninteractive apt-get install -y build-essential curl python3-venv sudo zstd
        curl --proto '=https' -fsS https://sh.rustup.rs | sh -s -- -y --default-toolchain none
        echo "$HOME/.cargo/bin" >> "$GITHUB_PATH"
      shell: bash
    - if: runner.os == 'Linux'
      run: sudo apt-get update && sudo apt-get install -y dpkg-dev libasound2-dev pkg-config
      shell: bash
    - run: rustup toolchain install 1.95 --no-self-update --profile minimal --component clippy,rustfmt && rustup default 1.95
      shell: bash
    - uses: Swatinem/rust-cache@v2
