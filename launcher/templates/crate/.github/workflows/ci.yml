name: CI
on:
  push:
    branches-ignore: [source]
    tags: ["v*"]
  pull_request:
permissions:
  contents: read
env:
  CABINET_GIT: ${{ vars.CABINET_GIT }}
  # A clean Windows has no VCRUNTIME140.dll.
  CARGO_TARGET_X86_64_PC_WINDOWS_MSVC_RUSTFLAGS: -C target-feature=+crt-static
defaults:
  run:
    shell: bash

jobs:
  build:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-24.04, windows-latest, macos-latest]
    runs-on: ${{ matrix.os }}
    steps:
      - uses: actions/checkout@v6
      - run: rustup update stable --no-self-update
      - run: bash .github/install-cabinet.sh
      - run: cargo test --release
      - run: cargo build --release
      - run: cabinet check .
      - uses: actions/upload-artifact@v7
        with:
          name: library-${{ matrix.os }}
          path: |
            target/release/lib@library@.so
            target/release/lib@library@.dylib
            target/release/@library@.dll

  pack:
    needs: build
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/checkout@v6
      - uses: actions/download-artifact@v8
        with:
          path: lib
          merge-multiple: true
      - run: rustup update stable --no-self-update
      - run: bash .github/install-cabinet.sh
      - run: cabinet pack .
      - uses: actions/upload-artifact@v7
        with:
          name: @id@
          path: "*.zip"
      - name: Publish a tag as a release
        if: startsWith(github.ref, 'refs/tags/v')
        run: |
          bash .github/publish.sh "$GITHUB_REF_NAME"
          echo "Players add this source: https://raw.githubusercontent.com/$GITHUB_REPOSITORY/source/" >>"$GITHUB_STEP_SUMMARY"
