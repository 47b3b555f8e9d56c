// Processes as the system shows them, found without the product's help.
import { execFileSync } from 'node:child_process'
import { readdirSync, readFileSync } from 'node:fs'

const ps = (...args: string[]) => {
  try {
    return execFileSync('/bin/ps', ['-ww', ...args], {
      encoding: 'utf8',
      env: {},
      maxBuffer: 2 ** 28,
    })
  } catch (error) {
    if (typeof error === 'object' && error && 'status' in error && error.status === 1) return ''
    throw error
  }
}

export const isAlive = (pid: number): boolean =>
  /^[^Z\s]/.test(ps('-o', 'state=', '-p', String(pid)).trim())
export const parentOf = (pid: number): number => Number(ps('-o', 'ppid=', '-p', String(pid)))

export interface MarkedProcess {
  pid: number
  command: string
  /** A runner would end it when its job ends. */
  isTracked: boolean
}

/** For each process: its pid, its command and its environment. Every test asks, so Linux is spared a `ps`. */
function processLines(): string[] {
  if (process.platform !== 'linux') return ps('-A', '-E', '-o', 'pid=,command=').split('\n')
  return readdirSync('/proc').flatMap((pid) => {
    try {
      const read = (name: string) => readFileSync(`/proc/${pid}/${name}`, 'utf8')
      const command = /^\d+$/.test(pid) && read('cmdline')
      return command ? `${pid} ${command}${read('environ')}`.replaceAll('\0', ' ') : []
    } catch {
      // It has ended, or is another user's.
      return []
    }
  })
}

/** The live processes that have this variable. */
export const processesWith = (variable: string): MarkedProcess[] =>
  processLines()
    .filter((line) => line.includes(` ${variable}=`))
    .map((line) => ({
      pid: parseInt(line),
      command: line.trim().slice(0, 120),
      isTracked: line.includes(' RUNNER_TRACKING_ID='),
    }))
