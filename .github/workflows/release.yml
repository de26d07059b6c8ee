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
        system: [ubuntu-latest, windows-latest, macos-latest]
        include:
          # A program starts on no glibc older than the one that it was built with.
          - system: ubuntu-latest
            container: ubuntu:22.04
            glibc: "2.35"
    runs-on: ${{ matrix.system }}
    container: ${{ matrix.container }}
    steps:
      - uses: actions/checkout@v5
      - if: runner.os == 'Linux'
        run: |
          bash .ci/packages
          apt-get install -y -qq --no-install-recommends ca-certificates curl
          curl --proto '=https' -sSf https://sh.rustup.rs | sh -s -- -y --profile minimal
          echo "$HOME/.cargo/bin" >>"$GITHUB_PATH"
      - run: rustup update stable --no-self-update && rustup default stable
      - if: runner.os == 'macOS'
        run: rustup target add aarch64-apple-darwin x86_64-apple-darwin
      - run: bash .ci/archive
      - run: bash .ci/archive-check target/dist/*
        env:
          GLIBC: ${{ matrix.glibc }}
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
      - run: $CONDA/bin/conda create -y -p ~/binaryen --override-channels -c conda-forge binaryen && echo ~/binaryen/bin >>"$GITHUB_PATH"
      - run: bash .ci/before-release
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
