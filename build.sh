#!/bin/sh
# Builds, runs and tests Aube. Only Go is needed; `test` and `bench` fetch the rest.
set -eu
cd "$(dirname "$0")"

LINT_VERSION=v2.15.0

say() { printf '%s\n' "$*" >&2; }
has() { command -v "$1" >/dev/null 2>&1; }

# program build|install [FLAG...]: the aube command, with the site that was last built inside it.
program() { CGO_ENABLED=0 go "$@" -trimpath -buildvcs=false -ldflags='-s -w' ./app/cmd/aube; }

# build QUALITY: the site with brotli at that quality, then the program that embeds it.
build() {
  go run -trimpath ./app/cmd/site -quality "$1"
  program build -o dist/aube
}

release() {
  say "Building dist/site and dist/aube (compressing a new wasm takes about a minute)..."
  build "${AUBE_QUALITY:-11}"
}

# package SYSTEM/PROCESSOR...: the archives, in dist/release.
package() {
  rm -rf dist/programs
  for target; do
    say "Building for $target..."
    (
      export GOOS="${target%/*}" GOARCH="${target#*/}"
      program build -o "dist/programs/$GOOS-$GOARCH/"
    )
  done
  go run -trimpath ./app/cmd/pack dist/site dist/programs dist/release
  rm -r dist/programs
}

has_browser() { [ -n "${AUBE_CHROMIUM:-}" ] || has chromium || has chromium-browser || has google-chrome; }

need_tools() {
  packages=
  has_browser || packages=chromium
  has pdftotext || packages="$packages poppler-utils"
  has npm || packages="$packages npm"
  [ -n "$packages" ] || return 0
  if has apt-get && { [ "$(id -u)" = 0 ] || sudo -n true 2>/dev/null; }; then
    sudo=sudo
    [ "$(id -u)" != 0 ] || sudo=
    # shellcheck disable=SC2086 # the list is meant to be split
    $sudo apt-get update -qq && $sudo env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq $packages >/dev/null && return 0
  fi
  say "The tests need Chromium, poppler, and npm to fetch axe-core. Install them, then run this again:"
  say "  Debian, Ubuntu:  sudo apt-get install chromium poppler-utils npm"
  say "  Fedora:          sudo dnf install chromium poppler-utils npm"
  say "  macOS:           brew install poppler node, and set AUBE_CHROMIUM to the path of Chrome or Chromium"
  exit 1
}

lint() {
  bin="$PWD/.cache/lint-$LINT_VERSION"
  [ -x "$bin/golangci-lint" ] || GOBIN="$bin" go install "github.com/golangci/golangci-lint/v2/cmd/golangci-lint@$LINT_VERSION"
  for target in "$(go env GOHOSTOS)/$(go env GOHOSTARCH)" js/wasm; do
    say "Checking for $target..."
    GOOS=${target%/*} GOARCH=${target#*/} go vet ./...
    GOOS=${target%/*} GOARCH=${target#*/} "$bin/golangci-lint" run --allow-parallel-runners ./...
  done
}

command=${1:-build}
[ $# -eq 0 ] || shift
case $command in
build) release ;;
run)
  release
  exec dist/aube serve "$@"
  ;;
quick) build 4 ;;
test)
  need_tools
  go build ./...
  lint
  build 4
  go test -timeout 40m "$@" ./...
  ;;
bench)
  need_tools
  release
  go run ./app/cmd/bench "$@"
  ;;
package)
  [ $# -gt 0 ] || set -- linux/amd64 linux/arm64 darwin/amd64 darwin/arm64 windows/amd64 windows/arm64
  release
  package "$@"
  ;;
install)
  release
  program install
  ;;
*)
  say "usage: ./build.sh [run | quick | test | bench | package | install]"
  exit 2
  ;;
esac
