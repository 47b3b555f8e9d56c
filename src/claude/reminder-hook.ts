import { mkdirSync } from 'node:fs'
import { join } from 'node:path'
import { quote } from 'shlex'
import { replaceFile } from '../system/files.js'
import { truncateMiddle } from '../task/text.js'

// A compaction replaces the conversation by the model's summary, which may leave the task out. So hooks
// give it again after each. They print files that the monitor keeps up to date.

export const REMINDER_LEAD = 'Your task, word for word, as a summary may have left some of it out'

/** Claude Code passes on no more than 10,000 characters of one hook's output. */
const PART_LENGTH = 9000
const MAX_PARTS = 12

const partPath = (folder: string, index: number): string => join(folder, `task-${index + 1}.txt`)

/** Enough hooks for this text, and for some more that people may add while the agent works. */
export const reminderHook = (folder: string, text: string): object => ({
  matcher: 'compact',
  hooks: Array.from({ length: partsFor(text) }, (_none, index) => ({
    type: 'command',
    command: `cat ${quote(partPath(folder, index))}`,
  })),
})

export const partsFor = (text: string): number =>
  Math.min(Math.ceil(text.length / PART_LENGTH) + 2, MAX_PARTS)

/** A text that is too long for `parts` hooks loses its middle, and the agent is told where the whole is. */
export function writeReminder(folder: string, text: string, parts: number): void {
  mkdirSync(folder, { recursive: true, mode: 0o700 })
  const whole = join(folder, 'task.txt')
  const isCut = text.length > parts * PART_LENGTH
  if (isCut) replaceFile(whole, text)
  const shown = truncateMiddle(text, parts * PART_LENGTH - 100)
  const count = Math.ceil(shown.length / PART_LENGTH)
  for (let index = 0; index < parts; index++) {
    const lead = `${REMINDER_LEAD}${count > 1 ? `, part ${index + 1} of ${count}` : ''}${isCut ? `. The whole is in ${whole}` : ''}:\n`
    replaceFile(
      partPath(folder, index),
      index < count
        ? lead + shown.slice(index * PART_LENGTH, (index + 1) * PART_LENGTH).toWellFormed()
        : '',
    )
  }
}
