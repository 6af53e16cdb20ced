#!/bin/sh
# Makes sure that the browser tests have a Chromium.
set -eu

[ -n "${VOIDWRECK_CHROMIUM:-}" ] && exit 0
command -v chromium >/dev/null && exit 0

if ! command -v apt-get >/dev/null; then
    echo "The browser tests need Chromium: install it, or set VOIDWRECK_CHROMIUM to its path." >&2
    exit 1
fi
as_root=$([ "$(id -u)" = 0 ] || echo sudo)
$as_root apt-get update -qq
$as_root env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq chromium >/dev/null
