// What the runner reads from a step: its outputs, and the workflow commands in its log.
import { readFileSync } from 'node:fs'

export interface WorkflowCommand {
  name: string
  message: string
}

export function readOutputs(path: string): Record<string, string> {
  const entries = readFileSync(path, 'utf8').matchAll(/^([^\n=<]+)(?:=(.*)|<<(.+)\n([^]*?)\n\3)$/gm)
  return Object.fromEntries(
    [...entries].map(([, name = '', line, , block = '']) => [name, line ?? block]),
  )
}

/** The workflow commands that the runner would obey in a step's output. */
export function commandsIn(log: string): WorkflowCommand[] {
  return log.split(/\r\n|\r|\n/).flatMap((line) => {
    const match = /^\s*::([\w-]+)[^:]*::(.*)/.exec(line) ?? /##\[([\w-]+)[^\]]*\](.*)/.exec(line)
    if (!match) return []
    const [, name = '', message = ''] = match
    return { name, message: decodeURIComponent(message.replace(/%(?!25|0A|0D)/g, '%25')) }
  })
}
