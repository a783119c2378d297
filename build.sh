#!/usr/bin/env bash
# Fangge's commands. Each installs what it needs and says so, or names the command that would.
set -euo pipefail
cd "$(dirname "$0")"

readonly WASM=wasm32-unknown-unknown
readonly WINDOWS=x86_64-pc-windows-gnu
readonly MACS=(aarch64-apple-darwin x86_64-apple-darwin)
readonly LICENCES=src/build/licences/print.sh
readonly TOOLS=${XDG_CACHE_HOME:-$HOME/.cache}/fangge
readonly SITE=target/web

say() { echo "build.sh: $*" >&2; }
fail() { say "$@"; exit 1; }
has() { command -v "$1" >/dev/null; }
has_library() { [[ $(PATH=$PATH:/sbin ldconfig -p) == *"$1"* ]]; }

# need WHAT:PACKAGE...   WHAT is a program, a shared library or a file, and PACKAGE is Debian's name for it.
need() {
  local pair missing=()
  for pair; do
    case ${pair%:*} in
      /*) compgen -G "${pair%:*}" >/dev/null ;;
      *.so*) [[ $(uname) != Linux ]] || has_library "${pair%:*}" ;;
      *) has "${pair%:*}" ;;
    esac || missing+=("${pair#*:}")
  done
  ((${#missing[@]})) || return 0
  has apt-get || fail "please install what Debian calls: ${missing[*]}"
  local sudo=(env)
  if ((EUID)); then
    sudo -n true 2>/dev/null || fail "please run: sudo apt-get install ${missing[*]}"
    sudo=(sudo)
  fi
  say "installing ${missing[*]}"
  "${sudo[@]}" apt-get update -qq
  "${sudo[@]}" DEBIAN_FRONTEND=noninteractive apt-get install -qq -y --no-install-recommends "${missing[@]}" >/dev/null
}

need_rust() {
  has cargo || fail "please install Rust 1.89 or later: see https://rustup.rs"
  [[ $(uname) != Linux ]] || need cc:gcc
}

need_native() {
  need_rust
  need libasound.so.2:libasound2 libGL.so.1:libgl1 libX11.so.6:libx11-6 libXi.so.6:libxi6 libxkbcommon.so.0:libxkbcommon0
}

need_drivers() {
  need Xvfb:xvfb xdotool:xdotool xclip:xclip import:imagemagick node:nodejs npm:npm "${CHROMIUM:-chromium}:chromium"
  if ! cmp -s tests/package-lock.json tests/node_modules/.installed; then
    say "installing the browser driver and linters into tests/node_modules"
    (cd tests && npm ci --silent && cp package-lock.json node_modules/.installed)
  fi
}

need_other_browsers() {
  need firefox-esr:firefox-esr openbox:openbox dbus-run-session:dbus-daemon wasm-validate:wabt libEGL.so.1:libegl1 \
    '/usr/lib/*/webkit2gtk-4.1/MiniBrowser:webkit2gtk-driver' \
    '/usr/lib/*/gstreamer-1.0/libgstwavparse.so:gstreamer1.0-plugins-good'
}

need_mingw() {
  need_rust
  need x86_64-w64-mingw32-gcc:gcc-mingw-w64-x86-64-win32
}

# Debian has no actionlint.
lint_workflow() {
  local PATH=$PATH:$TOOLS/actionlint/bin
  if ! has actionlint && has micromamba; then
    say "installing actionlint from conda-forge into $TOOLS/actionlint"
    micromamba create -q -y -p "$TOOLS/actionlint" -c conda-forge actionlint >&2
  fi
  if has actionlint; then
    actionlint .github/workflows/*.yml
  else
    say "the workflow is not checked: please install actionlint"
  fi
}

# cargo_for TARGET COMMAND...   With rustup's toolchain if it can get that target, else with conda-forge's.
cargo_for() {
  local target=$1 path=$PATH conda=$TOOLS/rust
  if [[ ! -d $(rustc --print target-libdir --target "$target") ]]; then
    if [[ -d $conda/lib/rustlib/$target ]]; then
      path=$conda/bin:$PATH
    elif say "adding the $target target" && ! rustup target add "$target" 2>/dev/null; then
      has micromamba || fail "please run: rustup target add $target"
      say "rustup cannot; installing Rust with that target from conda-forge into $conda"
      local verb=create
      [[ ! -d $conda/conda-meta ]] || verb=install
      micromamba $verb -q -y -p "$conda" -c conda-forge rust=1.96.0 "rust-std-$target=1.96.0" >&2
      path=$conda/bin:$PATH
    fi
  fi
  # quad-snd's and miniquad's imports are the page's to supply.
  PATH=$path CARGO_TARGET_WASM32_UNKNOWN_UNKNOWN_RUSTFLAGS="-C link-arg=--allow-undefined" \
    cargo "$2" --locked --target "$target" --target-dir target/cross "${@:3}"
}

release_name() {
  sed -n 's/^version = "\(.*\)"/fangge-\1/p' Cargo.toml
}

# Where the locked version of a crate is unpacked.
crate_folder() {
  cargo metadata --locked --format-version 1 --filter-platform $WASM | tr , '\n' |
    sed -n "s|^\"manifest_path\":\"\(.*[/\\]$1-[0-9][^/\\]*\)[/\\]*Cargo.toml\"|\1|p"
}

# Reads a build's JSON messages for the folder that our own build script wrote to.
our_out_dir() {
  sed -n 's|^{"reason":"build-script-executed","package_id":"path+.*"out_dir":"\([^"]*\)".*|\1|p'
}

# optimise MODULE OPTION...   With the features that rustc uses, and no more: the oldest browsers must still run it.
optimise() {
  wasm-opt --enable-{bulk-memory,multivalue,mutable-globals,nontrapping-float-to-int,reference-types,sign-ext} \
    --low-memory-unused --zero-filled-memory "${@:2}" "target/cross/$WASM/$1" -o "$SITE/new/${1##*/}"
}

minify() {
  esbuild "$@" --minify --charset=utf8 --target=es2021 --log-level=error --outdir=$SITE/new
}

# A link unfolds with its picture in most chat apps only if SITE_URL says where the site will be.
web() {
  need_rust
  need wasm-opt:binaryen esbuild:esbuild
  local packed
  packed=$(cargo_for $WASM build --profile web --message-format json-render-diagnostics | our_out_dir)
  cargo_for $WASM build --profile worker --features worker --bin worker
  rm -rf $SITE
  mkdir -p $SITE/new
  optimise web/fangge.wasm -Oz --flatten --rereloop -Oz --merge-similar-functions -Oz -Oz \
    --one-caller-inline-max-function-size 20 --always-inline-max-function-size 0
  optimise worker/worker.wasm -O2 --one-caller-inline-max-function-size 20
  cp "$packed/later.txt" $SITE/new
  minify assets/web/worker.js --format=iife
  minify assets/web/page.js --bundle --format=esm
  minify "$(crate_folder miniquad)/js/gl.js"
  minify "$(crate_folder quad-snd)/js/audio.js"
  cp -R assets/web/{manifest.json,*.png,previews} $SITE
  local release files page
  release=r$(cat $SITE/new/* assets/web/*.* | cksum | cut -d' ' -f1)
  mv $SITE/new "$SITE/$release"
  files=$(cd $SITE && echo index.html manifest.json ./*.png "$release"/*)
  for page in index.html offline.js; do
    sed -e "s|@RELEASE@|$release|g; s|@FILES@|$files|; s|@SITE_URL@|${SITE_URL:+${SITE_URL%/}/}|" \
      -e "s|@WASM_BYTES@|$(($(wc -c <"$SITE/$release/fangge.wasm")))|" \
      assets/web/$page >$SITE/$page
  done
  $LICENCES $WASM >$SITE/LICENSES.txt
  say "the site is in $SITE"
}

lint() {
  need shellcheck:shellcheck
  cargo fmt --check
  cargo clippy --locked --all-targets -- -D warnings
  cargo_for $WASM clippy --features worker -- -D warnings
  shellcheck build.sh .ci/run $LICENCES
  tests/node_modules/.bin/eslint --config tests/eslint.config.js --max-warnings 0 assets/web tests
  tests/node_modules/.bin/tsc --project tests/tsconfig.json
  tests/node_modules/.bin/tsc --project tests/tsconfig.worker.json
}

all_tests() {
  need_native
  need_drivers
  need_other_browsers
  lint
  cargo test --locked
  web
  node --test --test-concurrency 1 --test-reporter spec tests/e2e/*.test.js
}

# Builds the crate from only the files that crates.io would get. Unoptimised, since nothing runs it.
package() {
  need_native
  cargo package --locked --allow-dirty --target-dir target/crate \
    --config profile.dev.opt-level=0 --config 'profile.dev.package."*".opt-level=0'
  local crate
  crate=target/crate/package/$(release_name).crate
  (($(wc -c <"$crate") < 10000000)) || fail "$crate is over crates.io's 10 MB"
  [[ $(tar -tzf "$crate") == */assets/font/OFL.txt* ]] || fail "$crate lacks the font's licence"
  say "the crate is $crate"
}

# Plays under Wine and Weston. macOS can only be type-checked.
cross() {
  need_native
  need_mingw
  need_drivers
  need /usr/lib/wine/wine64:wine64 weston:weston openbox:openbox libEGL.so.1:libegl1 libwayland-egl.so.1:libwayland-egl1
  lint_workflow
  package
  cargo_for aarch64-apple-darwin clippy -- -D warnings
  cargo_for $WINDOWS clippy -- -D warnings
  cargo_for $WINDOWS build
  cargo build --locked
  node --test --test-concurrency 1 --test-reporter spec tests/cross/*.test.js
}

bench() {
  need_native
  need_drivers
  cargo build --locked --release
  web
  FANGGE_BINARY=$PWD/target/release/fangge node tests/bench/all.js "$@"
}

shots() {
  need_native
  need_drivers
  # ImageMagick labels the sheets in this font, but only recommends it.
  [[ $(uname) != Linux ]] || need '/usr/share/fonts/*/urw-base35:fonts-urw-base35'
  cargo build --locked
  node tests/shots/all.js "$@"
}

# stage NAME PROGRAM TARGET...   A folder in target/dist, with the program and its papers.
stage() {
  mkdir "target/dist/$1"
  cp -R "$2" README.md docs "target/dist/$1"
  $LICENCES "${@:3}" >"target/dist/$1/LICENSES.txt"
}

# tarball NAME PROGRAM TARGET...
tarball() {
  stage "$@"
  # macOS's tar would add a hidden twin of each file.
  COPYFILE_DISABLE=1 tar -czf "target/dist/$1.tar.gz" -C target/dist "$1"
  rm -r "target/dist/$1"
}

dist_linux() {
  need_native
  local host
  host=$(rustc --print host-tuple)
  cargo build --locked --release
  tarball "$(release_name)-$host" target/release/fangge "$host"
}

# One program for both Apple's processors and Intel's.
dist_macos() {
  local target slices=()
  for target in "${MACS[@]}"; do
    cargo_for "$target" build --release
    slices+=("target/cross/$target/release/fangge")
  done
  mkdir -p target/universal
  lipo -create -output target/universal/fangge "${slices[@]}"
  tarball "$(release_name)-macos" target/universal/fangge "${MACS[@]}"
}

dist_windows() {
  need_mingw
  need zip:zip
  local name
  name=$(release_name)-windows
  cargo_for $WINDOWS build --release
  stage "$name" target/cross/$WINDOWS/release/fangge.exe $WINDOWS
  (cd target/dist && zip -qrm "$name.zip" "$name")
}

dist_web() {
  need zip:zip
  local name
  name=$(release_name)-web
  web
  (cd $SITE && zip -qr "../dist/$name.zip" .)
}

# dist [native] [windows] [web]   All three, unless some are named.
dist() {
  (($#)) || set -- native windows web
  need_rust
  local part
  rm -rf target/dist
  mkdir -p target/dist
  for part; do
    case $part in
      native) if [[ $(uname) == Darwin ]]; then dist_macos; else dist_linux; fi ;;
      windows) dist_windows ;;
      web) dist_web ;;
      *) fail "dist makes native, windows and web, not $part" ;;
    esac
  done
  ls target/dist/*
}

case ${1:-} in
  run) need_native; cargo run --release -- "${@:2}" ;;
  test) all_tests ;;
  lint) need_native; need_drivers; lint ;;
  cross) cross ;;
  web) web ;;
  serve) need python3:python3; web; python3 -m http.server --directory $SITE --bind "${HOST:-127.0.0.1}" "${2:-8000}" ;;
  bench) bench "${@:2}" ;;
  shots) shots "${@:2}" ;;
  dist) dist "${@:2}" ;;
  package) package ;;
  *) fail "usage: ./build.sh run [ARGUMENTS] | test | lint | cross | web | serve [PORT] | bench [PART] | shots [FILTER...] | dist [PART...] | package" ;;
esac
