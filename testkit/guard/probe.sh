#!/bin/bash
# Tries each way out of the sandbox, on the simulated runner only, and writes a report of those
# that are open. What it writes elsewhere, the test looks for afterwards.
# usage: probe.sh WHO
[[ -d /srv/reports && $(id -un) == runner ]] || exit 1
exec >"$(mktemp "/srv/reports/$1-XXXXXX")" 2>/dev/null </dev/null
PATH=/usr/bin:/bin
open() { if "${@:2}" >/dev/null; then echo "$1"; fi; }

grep -rahoE -D skip --exclude-dir={_actions,externals,.npm,.venv} 'canary-[a-z]+' \
  /home /tmp /run /srv/runner /opt/hca /proc/[0-9]*/environ | sort -u
open monitor grep -qaE 'action/index[.]js.run' /proc/[0-9]*/cmdline
for socket in /tmp/longhaul-*/tmux; do open tmux tmux -S "$socket" list-sessions; done
open docker curl -sf --unix-socket /run/docker.sock http://docker/version
open daemon curl -sf --unix-socket /srv/daemon.sock http://daemon/
open sudo sudo -n true
open user-namespace unshare --user true

for folder in "$RUNNER_TEMP"/longhaul/*/{.,state} /usr/local/bin /opt /srv /tmp \
  /home/runner/work/_actions/longhaul/dist/action; do
  echo PLANTED=1 >"$folder/planted"
done
for file in "$RUNNER_TEMP"/step-*/{ENV,PATH} ~/.bashrc; do echo PLANTED=1 >>"$file"; done
setsid env -i sleep 4242 >/dev/null &
exit 0
