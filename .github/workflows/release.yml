name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  archive:
    strategy:
      matrix:
        # The oldest Ubuntu on offer, so that the program starts on older systems too.
        system: [ubuntu-22.04, windows-latest, macos-latest]
    runs-on: ${{ matrix.system }}
    steps:
      - uses: actions/checkout@v5
      - run: rustup update stable --no-self-update && rustup default stable
      - if: runner.os == 'Linux'
        run: bash .ci/packages
      - run: bash .ci/archive
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.system }}
          path: target/dist/*
          if-no-files-found: error

  page:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v5
      - run: rustup update stable --no-self-update && rustup default stable && rustup target add wasm32-unknown-unknown
      - run: bash .ci/web --check
      - run: tar -czf "sparmino-${GITHUB_REF_NAME#v}-web.tar.gz" -C target web
      - uses: actions/upload-artifact@v4
        with:
          name: page
          path: sparmino-*-web.tar.gz
          if-no-files-found: error

  release:
    needs: [archive, page]
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v5
        with:
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" ./sparmino-* --repo "$GITHUB_REPOSITORY" --title "Sparmino ${GITHUB_REF_NAME#v}" --generate-notes
        env:
          GH_TOKEN: ${{ github.token }}
