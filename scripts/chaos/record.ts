// The judge's own record of what the agent wrote, kept outside the repository by agent.sh.
import { appendFileSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { fileURLToPath } from 'node:url'
import { quote } from 'shlex'

const COMMANDS = fileURLToPath(new URL('agent.sh', import.meta.url))

/** A file's path, a space, and a line of that file. No path of a run holds a space. */
export type Line = string

export const lineOf = (file: string, text: string): Line => `${file} ${text}`
export const fileOf = (line: Line): string => line.slice(0, line.indexOf(' '))
export const textOf = (line: Line): string => line.slice(line.indexOf(' ') + 1)

/** A line that is neither kept nor undone may be there or not. */
export interface Work {
  kept: Line[]
  undone: Line[]
  /** Whether a kill fell inside a git command that was rewriting a work tree. */
  isTorn: boolean
}

export interface WorkRecord {
  /** Saves a script of agent.sh's commands, and returns the command that runs it. */
  script: (name: string, commands: string[]) => string
  /** For a line that one of Claude Code's own tools wrote. */
  wrote: (line: Line) => void
  hasWritten: (line: Line) => boolean
  work: () => Work
}

/** What a script prints when it has come to its end. */
export const receiptOf = (name: string): string => `did ${name}.`

export function createRecord(directory: string): WorkRecord {
  const journal = join(directory, 'journal')
  mkdirSync(directory)
  writeFileSync(journal, '')
  const entries = () => readFileSync(journal, 'utf8').split('\n')
  const hasWritten = (line: Line) => entries().includes(`wrote ${line}`)
  return {
    script(name, commands) {
      const path = join(directory, `${name}.sh`)
      const opening = [`RECORD=${quote(directory)} SCRIPT=${name}`, `. ${quote(COMMANDS)}`]
      writeFileSync(path, [...opening, ...commands, `echo ${receiptOf(name)}\n`].join('\n'))
      return `bash ${quote(path)}`
    },
    wrote(line) {
      if (!hasWritten(line)) appendFileSync(journal, `wrote ${line}\n`)
    },
    hasWritten,
    work: () => workOf(entries()),
  }
}

export function workOf(journal: string[]): Work {
  const [kept, undone] = [new Set<Line>(), new Set<Line>()]
  let isTorn = false
  for (const [index, entry] of journal.entries()) {
    const [verb, ...words] = entry.split(' ')
    const subject = words.join(' ')
    kept.delete(subject)
    undone.delete(subject)
    if (verb === 'wrote') kept.add(subject)
    if (verb === 'undid') undone.add(subject)
    if (verb === 'entered' && !journal.includes(`left ${subject}`, index)) {
      isTorn = true
      kept.clear()
      undone.clear()
    }
  }
  return { kept: [...kept], undone: [...undone], isTorn }
}
