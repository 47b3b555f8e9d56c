import { defuseCommands } from '../redaction/workflow-commands.js'

/** Prints text that may be the agent's. */
export function log(text: string): void {
  process.stdout.write(defuseCommands(text))
}
