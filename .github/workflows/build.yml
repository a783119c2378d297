name: Build

on:
  push:
    branches: [main]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

jobs:
  # On Debian, whose packages build.sh installs. Ubuntu's browsers are snaps.
  test:
    runs-on: ubuntu-latest
    container:
      image: rust:1-bookworm
      options: --init --shm-size 2g
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-node@v6
        with:
          node-version: 24
      - run: rustup component add clippy rustfmt
      - run: ./build.sh test
      - run: ./build.sh cross

  archive:
    needs: test
    strategy:
      matrix:
        include:
          # Debian 12, so that the program asks for no newer glibc than its 2.36, whatever the runner has.
          - { name: linux, runner: ubuntu-latest, container: "rust:1-bookworm", part: native }
          - { name: windows, runner: ubuntu-latest, container: "rust:1-bookworm", part: windows }
          - { name: macos, runner: macos-latest, container: "", part: native }
    runs-on: ${{ matrix.runner }}
    container: ${{ matrix.container }}
    steps:
      - uses: actions/checkout@v6
      - run: ./build.sh dist ${{ matrix.part }}
      - uses: actions/upload-artifact@v7
        with:
          name: fangge-${{ matrix.name }}
          path: target/dist/*
          if-no-files-found: error

  site:
    needs: test
    if: github.ref == 'refs/heads/main'
    runs-on: ubuntu-latest
    # The same wasm-opt and esbuild that the tests ran with.
    container: rust:1-bookworm
    concurrency: pages
    permissions:
      contents: read
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - uses: actions/checkout@v6
      - id: pages
        uses: actions/configure-pages@v6
      - run: ./build.sh web
        env:
          SITE_URL: ${{ steps.pages.outputs.base_url }}
      - uses: actions/upload-pages-artifact@v5
        with:
          path: target/web
      - id: deploy
        uses: actions/deploy-pages@v5
