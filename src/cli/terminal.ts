// The command may well run in a GitHub job, so what it prints is defused as the action's is.
import { PLAIN, type Screen } from '../report/screen.js'
import { createRedactor, createSanitizer } from '../secrets/redactor.js'
import { secretsIn } from '../secrets/secrets.js'
import { defuseCommands } from '../secrets/workflow-commands.js'
import type { Environment } from '../system/environment.js'

/** Colour follows the terminal, unless NO_COLOR or FORCE_COLOR says otherwise. */
export function screenOf({ isTTY, columns }: NodeJS.WriteStream, environment: Environment): Screen {
  const { NO_COLOR, FORCE_COLOR, TERM } = environment
  const isWanted = FORCE_COLOR ? !['0', 'false'].includes(FORCE_COLOR) : isTTY && TERM !== 'dumb'
  const hasColour = isWanted && !NO_COLOR
  return isTTY || hasColour ? { columns: columns || Infinity, hasColour } : PLAIN
}

export function print(text: string): void {
  process.stdout.write(defuseCommands(text))
}

export function printAside(text: string): void {
  process.stderr.write(defuseCommands(text))
}

/** Defuses `##[` with an escape that leaves the JSON's value as it is. No line of JSON starts with `::`. */
export function printJson(value: unknown): void {
  process.stdout.write(`${JSON.stringify(value, null, 2).replaceAll('##[', '#\\u0023[')}\n`)
}

/** For text that belongs to no task. */
export const sanitize = (text: string): string =>
  createSanitizer(createRedactor(secretsIn(process.env)))(text)

export function complain(problem: string): void {
  printAside(`longhaul: ${sanitize(problem)}\n`)
}
