/** The files of one attempt. Each has one writer. */
export const ATTEMPT_FILES = {
  /** By the monitor, before the launch. `command` holds a pid file, the directory and argv, each ending in NUL. */
  wrapper: 'wrapper.sh',
  command: 'command',
  stdin: 'prompt',
  /** By the monitor, for a live session. It holds the files 1, 2, … for stdin, and the lease. */
  inbox: 'inbox',
  /** By pipe-pane. */
  capture: 'capture',
  /** By the monitor, where the key is proxied: what the API's figures add up to. */
  metered: 'metered',
  /** By the wrapper, and `pid` by a launcher if there is one. `done` means ended, not succeeded. */
  wrapperPid: 'wrapper_pid',
  feederPid: 'feeder_pid',
  launcherPid: 'launcher_pid',
  pid: 'pid',
  stderr: 'stderr',
  exitCode: 'exit_code',
  done: 'done',
} as const

export const CLOSING_MARKER = 'longhaul: end of capture'

/** Paths reach tmux and the shell in this variable, so that neither ever parses one. */
export const DIRECTORY_VARIABLE = 'LONGHAUL_ATTEMPT_DIR'

const file = (name: keyof typeof ATTEMPT_FILES): string => `"$dir/${ATTEMPT_FILES[name]}"`

/** The monitor fills this file in the inbox, and the feeder empties it, about once a second. */
export const LEASE_FILE = 'lease'

const STATE_EVENT = '"subtype":"session_state_changed","state":'

/**
 * Copies the inbox to the program's stdin, which closes when the feeder ends. The monitor ends it.
 * Once the lease has lapsed there is no monitor, so it ends by itself: when Claude Code is idle,
 * or has never told its state. While the lease holds, it uses only what is built into bash.
 */
const FEEDER = `feed() {
  local LC_ALL=C inbox=${file('inbox')} next=1 lapses=0 lines
  while [ -t 3 ] && [ ! -e ${file('exitCode')} ]; do
    while [ -e "$inbox/$next" ]; do
      IFS= read -r -d '' lines <"$inbox/$next"
      printf %s "$lines" || return
      next=$((next + 1)) lapses=0
    done
    read -r -t 1 lines <&3
    if [ -s "$inbox/${LEASE_FILE}" ]; then
      : >"$inbox/${LEASE_FILE}"
      lapses=0
    elif ((++lapses >= 3)); then
      lines=$(tail -c 20000 ${file('capture')} | grep -ao '${STATE_EVENT}"[a-z]*' | tail -n 1)
      case $lines in *idle) return ;; esac
      ((lapses == 10)) && ! grep -q '${STATE_EVENT}' ${file('capture')} && return
    fi
  done
}`

/**
 * The pane's command, for bash 3.2 and later.
 * - The program runs in the foreground, because a background job would ignore SIGINT. The inner
 *   shell becomes the program, so the pid that it writes is the program's own.
 * - tmux drops output that it has not read when the pane ends, so the wrapper stays until the
 *   closing marker has reached the capture.
 */
export const WRAPPER_SCRIPT = `dir=$${DIRECTORY_VARIABLE}
unset ${DIRECTORY_VARIABLE} TMUX TMUX_PANE
exec 2>/dev/null
echo $$ >${file('wrapperPid')}
stty -opost
command=()
while IFS= read -r -d '' word; do command+=("$word"); done <${file('command')}
${FEEDER}
if [ -d ${file('inbox')} ]; then
  exec 3<&0
  exec 4< <(feed)
  echo $! >${file('feederPid')}
else
  exec 4<${file('stdin')}
fi
"$BASH" -p -c 'echo $$ >"$1"; cd "$2" || exit 126; shift 2; exec "$@"' longhaul \\
  "\${command[@]}" <&4 3<&- 4<&- 2>${file('stderr')}
code=$?
exec 4<&-
printf '\\n%s\\n' '${CLOSING_MARKER}'
echo $code >"$dir/exit_code.tmp" && mv "$dir/exit_code.tmp" ${file('exitCode')} &
for ((try = 0; try < 500; try++)); do
  case $(tail -c 100 ${file('capture')}) in *$'\\n''${CLOSING_MARKER}'*) break ;; esac
  sleep 0.01
done
wait $!
: >${file('done')}
`
