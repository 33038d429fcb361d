name: Test

on:
  push:
    branches: ["**"]
  pull_request:

permissions:
  contents: read

jobs:
  linux:
    runs-on: ubuntu-latest
    container: rust:1.95-bookworm
    steps:
      - uses: actions/checkout@v4
      - run: bash .ci/run
      - run: scripts/seeded-games target/debug/brickout >linux-games.txt
      - uses: actions/upload-artifact@v4
        with:
          name: linux-games
          path: linux-games.txt
          if-no-files-found: error

  same-games-as-linux:
    needs: linux
    strategy:
      fail-fast: false
      matrix:
        system: [windows-latest, macos-latest]
    runs-on: ${{ matrix.system }}
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v4
      - run: cargo build --locked
      - uses: actions/download-artifact@v4
        with:
          name: linux-games
      - run: scripts/seeded-games target/debug/brickout >games.txt
      - run: cmp linux-games.txt games.txt
