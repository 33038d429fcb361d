name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

jobs:
  build:
    runs-on: ubuntu-latest
    # Debian 12 fixes the oldest glibc that the Linux download runs on.
    container: rust:1.95-bookworm
    env:
      MAINTAINER: ${{ vars.MAINTAINER }}
    steps:
      - uses: actions/checkout@v4
      - run: scripts/check-tag "$GITHUB_REF_NAME"
      - run: bash .ci/run
      - run: scripts/release
      - uses: actions/upload-artifact@v4
        with:
          name: downloads
          path: dist/
          if-no-files-found: error

  publish:
    needs: build
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          name: downloads
          path: dist
      - run: gh release create "$GITHUB_REF_NAME" dist/* --repo "$GITHUB_REPOSITORY" --generate-notes
        env:
          GH_TOKEN: ${{ github.token }}
