// The command may well run in a GitHub job, so what it prints is defused as the action's is.
import { createRedactor } from '../redaction/redactor.js'
import { createSanitizer } from '../redaction/sanitize.js'
import { secretsIn } from '../redaction/secrets.js'
import { defuseCommands } from '../redaction/workflow-commands.js'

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
