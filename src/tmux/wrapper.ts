/** The files of one attempt. Each has one writer. */
export const ATTEMPT_FILES = {
  /** By the monitor, before the launch. `command` holds the directory and argv, each ending in NUL. */
  wrapper: 'wrapper.sh',
  command: 'command',
  stdin: 'prompt',
  /** By pipe-pane. */
  capture: 'capture',
  /** By the wrapper. `done` means ended, not succeeded. */
  wrapperPid: 'wrapper_pid',
  pid: 'pid',
  stderr: 'stderr',
  exitCode: 'exit_code',
  done: 'done',
} as const

export const CLOSING_MARKER = 'longhaul: end of capture'

/** Paths reach tmux and the shell in this variable, so that neither ever parses one. */
export const DIRECTORY_VARIABLE = 'LONGHAUL_ATTEMPT_DIR'

const file = (name: keyof typeof ATTEMPT_FILES): string => `"$dir/${ATTEMPT_FILES[name]}"`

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
"$BASH" -p -c 'echo $$ >"$1"; cd "$2" || exit 126; shift 2; exec "$@"' longhaul \\
  ${file('pid')} "\${command[@]}" <${file('stdin')} 2>${file('stderr')}
code=$?
printf '\\n%s\\n' '${CLOSING_MARKER}'
echo $code >"$dir/exit_code.tmp" && mv "$dir/exit_code.tmp" ${file('exitCode')} &
for ((try = 0; try < 500; try++)); do
  case $(tail -c 100 ${file('capture')}) in *$'\\n''${CLOSING_MARKER}'*) break ;; esac
  sleep 0.01
done
wait
: >${file('done')}
`
