name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

jobs:
  version:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v4
      - name: The tag names the workspace's version
        run: grep -Fx "version = \"${GITHUB_REF_NAME#v}\"" Cargo.toml

  checks:
    uses: ./.github/workflows/ci.yml

  build:
    needs: version
    strategy:
      matrix:
        include:
          # A program runs with the C library that it was built on or a newer one, so Linux is built in an old system.
          - { name: linux, os: ubuntu-latest, container: "ubuntu:22.04", chores: dist python }
          - { name: macos, os: macos-latest, chores: dist python }
          - { name: windows, os: ubuntu-latest, chores: windows }
          - { name: windows-wheel, os: windows-latest, chores: python }
    runs-on: ${{ matrix.os }}
    container: ${{ matrix.container }}
    timeout-minutes: 60
    env:
      CHORES: ${{ matrix.chores }}
    steps:
      - uses: actions/checkout@v4
      - uses: ./.github/actions/rust
      - run: |
          mkdir release
          for chore in $CHORES; do
            cargo xtask "$chore"
            mv target/"${chore/python/wheels}"/* release
          done
        shell: bash
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.name }}
          path: release/
          if-no-files-found: error

  publish:
    needs: [build, checks]
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          path: dist
          merge-multiple: true
      - run: sha256sum -- tammi* > SHA256SUMS
        working-directory: dist
      - run: gh release create "$GITHUB_REF_NAME" dist/* --repo "$GITHUB_REPOSITORY" --verify-tag --generate-notes
        env:
          GH_TOKEN: ${{ github.token }}
