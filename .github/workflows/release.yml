# Builds and tries what a release ships. It publishes nothing: the files are the run's artifacts.
name: release

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  build:
    strategy:
      fail-fast: false
      matrix:
        include:
          - { system: ubuntu-24.04, parts: native portable }
          - { system: ubuntu-24.04-arm, parts: native }
          - { system: macos-15-intel, parts: native }
          - { system: macos-15, parts: native }
          - { system: windows-2025, parts: native }
          - { system: windows-11-arm, parts: native }
    runs-on: ${{ matrix.system }}
    steps:
      - run: git config --global core.symlinks true && git config --global core.autocrlf false
      - uses: actions/checkout@v5
      - uses: dtolnay/rust-toolchain@stable
      - uses: actions/setup-python@v6
        with: { python-version: "3.13" }
      - uses: actions/setup-node@v5
        with: { node-version: 22 }
      - uses: actions/setup-java@v5
        with: { distribution: microsoft, java-version: 21 }
      - run: sudo apt-get update -qq && sudo apt-get install -qq -y clang llvm
        if: contains(matrix.parts, 'portable')
      - run: .ci/release ${{ matrix.parts }}
      - run: .ci/try-release ${{ matrix.parts }}
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.system }}
          path: target/dist
