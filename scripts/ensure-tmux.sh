#!/usr/bin/env bash
# Installs tmux if it is missing and that needs no password. Otherwise says how.
command -v tmux >/dev/null && exit 0

echo 'tmux is missing; trying to install it.'
if command -v apt-get >/dev/null; then
  as_root=(env DEBIAN_FRONTEND=noninteractive)
  [ "$(id -u)" = 0 ] || as_root=(sudo -n "${as_root[@]}")
  "${as_root[@]}" timeout 240 apt-get -qq update
  "${as_root[@]}" timeout 240 apt-get -qq install -y --no-install-recommends tmux
elif command -v brew >/dev/null; then
  brew install tmux
fi

command -v tmux >/dev/null && exit 0
echo 'Install tmux ("sudo apt-get install tmux" or "brew install tmux"), then try again.' >&2
exit 1
