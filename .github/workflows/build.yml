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
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          node-version: 20
      - run: rustup component add clippy rustfmt
      - run: ./build.sh test
      - run: ./build.sh cross

  archive:
    needs: test
    strategy:
      matrix:
        include:
          # An older Linux, so that the program asks for no new glibc.
          - { name: linux, runner: ubuntu-22.04, part: native }
          - { name: windows, runner: ubuntu-latest, part: windows }
          - { name: macos, runner: macos-latest, part: native }
    runs-on: ${{ matrix.runner }}
    steps:
      - uses: actions/checkout@v4
      - run: ./build.sh dist ${{ matrix.part }}
      - uses: actions/upload-artifact@v4
        with:
          name: fangge-${{ matrix.name }}
          path: target/dist/*
          if-no-files-found: error

  site:
    needs: test
    if: github.ref == 'refs/heads/main'
    runs-on: ubuntu-latest
    concurrency: pages
    permissions:
      contents: read
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - uses: actions/checkout@v4
      - id: pages
        uses: actions/configure-pages@v5
      - run: ./build.sh web
        env:
          SITE_URL: ${{ steps.pages.outputs.base_url }}
      - uses: actions/upload-pages-artifact@v3
        with:
          path: target/web
      - id: deploy
        uses: actions/deploy-pages@v4
