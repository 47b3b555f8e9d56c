import { spawnSync } from 'node:child_process'
import { closeSync, openSync, readdirSync, readSync } from 'node:fs'

/** A pid is reused; a pid with its start time is not. */
export interface ProcessId {
  readonly pid: number
  readonly started: string
}

export interface ProcessEntry extends ProcessId {
  readonly parent: number
  /** The leader of its session, or where the system hides that, of its process group. */
  readonly leader: number
  readonly isStopped: boolean
}

/** The running processes of this machine. Zombies and the kernel's threads count as gone. */
export interface ProcessTable {
  readonly find: (pid: number) => ProcessEntry | undefined
  /** Every process, and whether its environment holds `variable`. */
  readonly list: (variable?: string) => (ProcessEntry & { readonly isTagged: boolean })[]
}

const KERNEL_THREAD_FLAG = 0x20_0000

const scratch = Buffer.allocUnsafe(64 * 1024)

/** These files have no size, so readFileSync would set 64 KB aside for each. */
function readProc(pid: number, name: string): string {
  let [file, text] = [-1, '']
  try {
    file = openSync(`/proc/${pid}/${name}`, 'r')
    for (let length; (length = readSync(file, scratch)) > 0;)
      text += scratch.toString('latin1', 0, length)
  } catch {
    // It has ended, or belongs to another user.
  }
  if (file >= 0) closeSync(file)
  return text
}

export const procTable: ProcessTable = {
  find(pid) {
    const stat = readProc(pid, 'stat')
    // The program's name comes first, in brackets, and may hold anything.
    const fields = stat.slice(stat.lastIndexOf(')') + 2).split(' ')
    const [state = '', parent, , leader] = fields
    const started = fields[19]
    const isKernel = (Number(fields[6]) & KERNEL_THREAD_FLAG) !== 0
    if (started === undefined || isKernel || /[ZX]/.test(state)) return undefined
    return {
      pid,
      started,
      parent: Number(parent),
      leader: Number(leader),
      isStopped: state === 'T',
    }
  },
  list: (variable) =>
    readdirSync('/proc').flatMap((name) => {
      const entry = /^\d+$/.test(name) ? procTable.find(Number(name)) : undefined
      if (!entry) return []
      return {
        ...entry,
        isTagged:
          variable !== undefined &&
          `\0${readProc(entry.pid, 'environ')}`.includes(`\0${variable}=`),
      }
    }),
}

function ps(selection: string[]): (ProcessEntry & { readonly command: string })[] {
  const columns = ['-o', 'pid=,ppid=,pgid=,state=,lstart=,command=']
  const { stdout, error } = spawnSync('/bin/ps', ['-ww', ...columns, ...selection], {
    encoding: 'latin1',
    env: { LC_ALL: 'C', TZ: 'UTC' },
    maxBuffer: 256 * 1024 * 1024,
  })
  if (error) throw error
  const rows = stdout.matchAll(/^ *(\d+) +(\d+) +(\d+) +(\S+) +(\w+ +\w+ +\d+ [\d:]+ \d+) (.*)$/gm)
  return [...rows].flatMap(([, pid, parent, leader, state = '', started = '', command = '']) => {
    if (state.startsWith('Z')) return []
    const ids = { pid: Number(pid), parent: Number(parent), leader: Number(leader) }
    return { ...ids, started, command, isStopped: state.startsWith('T') }
  })
}

/** For systems without /proc, such as macOS. */
export const psTable: ProcessTable = {
  find: (pid) => ps(['-p', String(pid)])[0],
  list: (variable) =>
    ps(variable === undefined ? ['-A'] : ['-A', process.platform === 'darwin' ? '-E' : 'e']).map(
      (entry) => ({
        ...entry,
        isTagged: variable !== undefined && entry.command.includes(` ${variable}=`),
      }),
    ),
}

export const processTable = process.platform === 'linux' ? procTable : psTable

/** The process, if it still is the one that was recorded. */
export function findSame(id: ProcessId, table = processTable): ProcessEntry | undefined {
  const entry = table.find(id.pid)
  return entry?.started === id.started ? entry : undefined
}
