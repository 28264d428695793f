# Publishes the two pages as a static site. In the repository's settings, the source of Pages must be GitHub Actions.
name: site

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

concurrency: site

jobs:
  build:
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v5
      - uses: dtolnay/rust-toolchain@stable
        with: { targets: wasm32-unknown-unknown }
      - uses: actions/setup-node@v5
        with: { node-version: 22 }
      - run: sudo apt-get update -qq && sudo apt-get install -qq -y clang llvm
      - run: crates/coinrow-web/build
      - run: |
          mkdir target/site
          cp target/coinrow{.html,-check.html,-licenses.txt} target/site
          cp target/coinrow-check.html target/site/index.html
      - uses: actions/upload-pages-artifact@v4
        with: { path: target/site }

  publish:
    needs: build
    runs-on: ubuntu-24.04
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deployment.outputs.page_url }}
    steps:
      - id: deployment
        uses: actions/deploy-pages@v4
