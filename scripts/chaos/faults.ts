// The faults that a run is dealt, and how a signal finds its process.
import type { TaskFiles } from '../../testkit/command.js'
import type { Host } from '../../testkit/host.js'
import { hangUp, refuse, type Reply, stall } from '../../testkit/model.js'

/**
 * An API fault answers the agent's request for a step. Any other comes `afterMs` after that
 * request. Step 0 is the start of Claude Code, and the one after the last is the final message.
 */
export interface Fault {
  kind: string
  step: number
  afterMs: number
}

export const API_FAULTS: Record<string, Reply> = {
  overload: refuse(529, 'overloaded_error', 'Overloaded'),
  'server error': refuse(500, 'api_error', 'Internal error'),
  'rate limit': refuse(429, 'rate_limit_error', 'Slow down'),
  'reset connection': hangUp(),
  'stalled stream': stall(),
}

type Victim = 'claude' | 'wrapper' | 'tmux'

export const PROCESS_FAULTS: Record<string, [Victim, NodeJS.Signals]> = {
  'kill Claude': ['claude', 'SIGKILL'],
  'terminate Claude': ['claude', 'SIGTERM'],
  'interrupt Claude': ['claude', 'SIGINT'],
  'freeze Claude': ['claude', 'SIGSTOP'],
  'kill the wrapper': ['wrapper', 'SIGKILL'],
  'kill tmux': ['tmux', 'SIGKILL'],
}

export const KILL_MONITOR = 'kill the monitor'
export const CANCEL = 'cancel'

/** The faults that a task must survive. */
export const FAULT_KINDS = [...Object.keys({ ...API_FAULTS, ...PROCESS_FAULTS }), KILL_MONITOR]

/** Signals a process only if it is, right now, one of this task's. */
export function hit(host: Host, task: TaskFiles, victim: Victim, signal: NodeJS.Signals): boolean {
  const attempt = task.manifest()?.attempts.length ?? 0
  const file = `attempts/${attempt}/${victim === 'claude' ? 'pid' : 'wrapper_pid'}`
  const target = host
    .processes()
    .find(({ pid, command }) =>
      victim === 'tmux' ? /^\d+ tmux/.test(command) : pid === Number(task.read(file)),
    )
  return target !== undefined && send(target.pid, signal)
}

/** False if the process has ended by itself. */
export function send(pid: number, signal: NodeJS.Signals): boolean {
  try {
    return process.kill(pid, signal)
  } catch {
    return false
  }
}
