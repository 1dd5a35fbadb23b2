# Publishes the game as a static site. docs/hosting.md says how to turn it on.
name: Pages

on:
  workflow_dispatch:
  workflow_call:

permissions:
  contents: read

concurrency: pages

jobs:
  export:
    runs-on: ubuntu-24.04
    timeout-minutes: 20
    steps:
      - uses: actions/checkout@v4
      - run: rustup toolchain install 1.95 --profile minimal && rustup default 1.95
      - run: cargo run --locked --package giftfall-server -- --export-static target/static-site
      - uses: actions/upload-pages-artifact@v3
        with:
          path: target/static-site

  publish:
    needs: export
    runs-on: ubuntu-24.04
    timeout-minutes: 15
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deployment.outputs.page_url }}
    steps:
      - id: deployment
        uses: actions/deploy-pages@v4
