# shellcheck shell=bash
# The command of an attempt's tmux pane, for bash 3.2 and later. src/tmux/attempt-files.ts says what
# each file in the attempt's folder holds.
dir=$LONGHAUL_ATTEMPT_DIR
unset LONGHAUL_ATTEMPT_DIR TMUX TMUX_PANE
exec 2>/dev/null
echo $$ >"$dir/wrapper_pid"
stty -opost
command=()
while IFS= read -r -d '' word; do command+=("$word"); done <"$dir/command"

# Copies the inbox to the program's stdin, which closes when this feeder ends. The monitor ends it.
# Once the lease has lapsed there is no monitor, so it ends by itself: when Claude Code is idle, or
# has never told its state. While the lease holds, it uses only what is built into bash.
feed() {
  local LC_ALL=C inbox="$dir/inbox" next=1 lapses=0 lines
  while [ -t 3 ] && [ ! -e "$dir/exit_code" ]; do
    while [ -e "$inbox/$next" ]; do
      IFS= read -r -d '' lines <"$inbox/$next"
      printf %s "$lines" || return
      next=$((next + 1)) lapses=0
    done
    read -r -t 1 lines <&3
    if [ -s "$inbox/lease" ]; then
      : >"$inbox/lease"
      lapses=0
    elif ((++lapses >= 3)); then
      lines=$(tail -c 20000 "$dir/capture" | grep -ao '"subtype":"session_state_changed","state":"[a-z]*' | tail -n 1)
      case $lines in *idle) return ;; esac
      ((lapses == 10)) && ! grep -q '"subtype":"session_state_changed","state":' "$dir/capture" && return
    fi
  done
}
exec 3<&0
exec 4< <(feed)
echo $! >"$dir/feeder_pid"

# The program runs in the foreground, because a background job would ignore SIGINT. The inner shell
# becomes the program, so the pid that it writes is the program's own.
# shellcheck disable=SC2016 # The inner shell expands these.
"$BASH" -p -c 'echo $$ >"$1"; cd "$2" || exit 126; shift 2; exec "$@"' longhaul \
  "${command[@]}" <&4 3<&- 4<&- 2>"$dir/stderr"
code=$?
exec 4<&-

# tmux drops output that it has not read when the pane ends, so the wrapper stays until this closing
# marker has reached the capture.
printf '\n%s\n' 'longhaul: end of capture'
echo $code >"$dir/exit_code.tmp" && mv "$dir/exit_code.tmp" "$dir/exit_code" &
for ((try = 0; try < 500; try++)); do
  case $(tail -c 100 "$dir/capture") in *$'\n''longhaul: end of capture'*) break ;; esac
  sleep 0.01
done
wait $!
: >"$dir/done"
