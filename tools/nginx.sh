#!/bin/sh
# Makes sure that the proxy test has an nginx. It is unpacked rather than installed, since
# installing it would start a web server on port 80.
set -eu

folder=.venv/nginx
PATH="$PATH:/usr/sbin:$folder/usr/sbin" command -v nginx >/dev/null && exit 0

if ! command -v apt-get >/dev/null; then
    echo "The proxy test needs nginx: install it, and put it on the path." >&2
    exit 1
fi
mkdir -p "$folder"
cd "$folder"
# Which of the two holds the program depends on the release.
fetch() { apt-get download -qq nginx nginx-light; }
if ! fetch 2>/dev/null; then
    as_root=$([ "$(id -u)" = 0 ] || echo sudo)
    $as_root apt-get update -qq
    fetch
fi
for package in *.deb; do
    dpkg --extract "$package" .
    rm "$package"
done
