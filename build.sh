#!/usr/bin/env bash
# Fangge's commands. Each installs what it needs and says so, or names the command that would.
set -euo pipefail
cd "$(dirname "$0")"

readonly WASM=wasm32-unknown-unknown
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

# Where the locked version of a crate is unpacked.
crate_folder() {
  cargo metadata --locked --format-version 1 --filter-platform $WASM | tr , '\n' |
    sed -n "s|^\"manifest_path\":\"\(.*[/\\]$1-[0-9][^/\\]*\)[/\\]*Cargo.toml\"|\1|p"
}

# A link unfolds with its picture in most chat apps only if SITE_URL says where the site will be.
web() {
  need_rust
  cargo_for $WASM build --profile web
  rm -rf $SITE
  mkdir -p $SITE/new
  cp target/cross/$WASM/web/fangge.wasm assets/web/*.js "$(crate_folder miniquad)/js/gl.js" \
    "$(crate_folder quad-snd)/js/audio.js" $SITE/new
  rm $SITE/new/offline.js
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
  licences >$SITE/LICENSES.txt
  say "the site is in $SITE"
}

# Ours, the font's, and those of the crates that are linked in.
licences() {
  cat LICENSE
  printf '\n== The font ==\n\n'
  cat assets/font/OFL.txt
  printf '\n== Crates ==\n\n'
  cargo tree --locked --edges normal --prefix none --format '{p}: {l} {r}' | grep -v '^fangge\|(\*)' | sort -u
}

lint() {
  need shellcheck:shellcheck
  cargo fmt --check
  cargo clippy --locked --all-targets -- -D warnings
  cargo_for $WASM clippy -- -D warnings
  shellcheck build.sh .ci/run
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

cross() {
  need_rust
  cargo_for x86_64-pc-windows-msvc clippy -- -D warnings
  cargo_for aarch64-apple-darwin clippy -- -D warnings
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
  cargo build --locked
  node tests/shots/all.js "$@"
}

dist() {
  need_native
  need zip:zip
  cargo build --locked --release
  web
  local version native
  version=$(target/release/fangge --version | tr ' ' -)
  native=$version-$(rustc --print host-tuple)
  rm -rf target/dist
  mkdir -p "target/dist/$native"
  cp -R target/release/fangge README.md docs $SITE/LICENSES.txt "target/dist/$native"
  tar -czf "target/dist/$native.tar.gz" -C target/dist "$native"
  rm -r "target/dist/$native"
  (cd $SITE && zip -qr "../dist/$version-web.zip" .)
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
  dist) dist ;;
  *) fail "usage: ./build.sh run [ARGUMENTS] | test | lint | cross | web | serve [PORT] | bench [PART] | shots [FILTER...] | dist" ;;
esac
