#!/usr/bin/env bash
# print.sh TARGET...   Prints LICENSES.txt for a program built for these targets. It has to run on macOS's bash 3.2.
set -euo pipefail
cd "$(dirname "$0")/../../.."
export LC_ALL=C

readonly HERE=src/build/licences
readonly MINGW_NOTICES=/usr/share/doc/mingw-w64-common/copyright

fail() { echo "$HERE/print.sh: $*" >&2; exit 1; }

# A line of `NAME vVERSION|LICENCE|REPOSITORY` for each. Macros and build scripts leave nothing of theirs in the program.
linked_crates() {
  cargo tree --locked "${@/#/--target=}" --edges normal,no-proc-macro --no-dedupe --prefix none --format '{p}|{l}|{r}' |
    grep -vE '^(fangge |$)' | sort -u
}

crate_folders() {
  cargo metadata --locked --format-version 1 "${@/#/--filter-platform=}" | tr , '\n' |
    sed -n 's|\\\\|/|g; s|^"manifest_path":"\(.*\)/Cargo.toml"$|\1|p'
}

licence_files() {
  (cd "$1" && find . -type f) | grep -iE '/((un)?licen[cs]e|copying|copyright|notice)[^/]*$|^\./licen[cs]es/' |
    grep -vE '\.rs$|^\./(tests|examples|benches)/' | sort || true
}

authors() {
  awk '/^authors = /, /\]$/' "$1/Cargo.toml" | sed -n 's/^[^"]*"\(.*\)".*/  Copyright \1/p'
}

# standard_texts OWNER LICENCE   The text of each licence that an SPDX expression names.
standard_texts() {
  local name
  for name in $(echo "$2" | tr '/()' '   '); do
    case $name in AND | OR | WITH) continue ;; esac
    [[ -f $HERE/standard/$name.txt ]] || fail "$1 has no licence file: please add $HERE/standard/$name.txt"
    echo "@$HERE/standard/$name.txt"
  done
}

# describe_crate CRATE LICENCE REPOSITORY FOLDER
describe_crate() {
  local files file
  printf '\n%s: %s\n' "$1" "${2:-see its files}"
  [[ -z $3 ]] || echo "  $3"
  files=$(licence_files "$4")
  if [[ -n $files ]]; then
    while read -r file; do echo "@$4/${file#./}"; done <<<"$files"
  else
    [[ -n $2 ]] || fail "$1 neither names a licence nor has a licence file"
    echo "  It comes with no licence file, so the standard text stands in."
    authors "$4" | grep . || echo "  Copyright the authors of ${1% *}"
    standard_texts "$1" "$2"
  fi
}

describe_crates() {
  local crates folders crate licence repository folder
  crates=$(linked_crates "$@")
  folders=$(crate_folders "$@")
  while IFS='|' read -r crate licence repository; do
    folder=$(grep -x ".*/${crate/ v/-}" <<<"$folders") || fail "cargo does not say where $crate is"
    describe_crate "$crate" "$licence" "$repository" "$folder"
  done <<<"$crates"
}

describe_mingw() {
  printf '\nThe start-up code and runtime of MinGW-w64\n  https://www.mingw-w64.org\n'
  if [[ -f $MINGW_NOTICES ]]; then
    echo "  These notices cover all of MinGW-w64, of which only that much is linked."
    echo "@$MINGW_NOTICES"
  else
    echo "  Its notices are in COPYING.MinGW-w64-runtime.txt, in its source."
    echo "$HERE/print.sh: there is no $MINGW_NOTICES, so please add MinGW-w64's notices to the archive" >&2
  fi
}

describe_all() {
  printf 'What Fangge is made of, for %s. The numbered texts follow this list.\n' "$*"
  printf '\nFangge: MIT\n@LICENSE\n'
  printf '\nThe font, a subset of Fusion Pixel: OFL-1.1\n@assets/font/OFL.txt\n'
  printf "\nRust's standard library: Apache-2.0 OR MIT, with parts under other licences\n@%s\n" $HERE/rust.txt
  standard_texts Rust "Apache-2.0 MIT Unicode-3.0 LLVM-exception"
  [[ $* != *windows-gnu* ]] || describe_mingw
  describe_crates "$@"
}

(($#)) || fail "please name a target, such as wasm32-unknown-unknown"
describe_all "$@" | awk -f $HERE/once.awk
