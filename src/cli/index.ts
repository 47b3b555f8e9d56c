#!/usr/bin/env node
import { BadInput, problemsOf } from '../options/settings.js'
import { TaskBusy } from '../store/lock.js'
import { readCommandLine } from './command-line.js'
import { help, VERSION } from './help.js'
import { report } from './report.js'
import { resume } from './resume.js'
import { run } from './run.js'
import { complain, print } from './terminal.js'
import { attach, status, tail } from './watch.js'

const COMMANDS = { run, resume, status, tail, report, attach }

async function main(args: string[]): Promise<number> {
  const line = readCommandLine(args)
  if (line.kind !== 'command') {
    print(line.kind === 'version' ? `${VERSION}\n` : help(line.topic))
    return 0
  }
  if (process.platform === 'win32') {
    throw new BadInput('Longhaul needs tmux, so it does not run on Windows: use WSL.')
  }
  return COMMANDS[line.name](line, process.env)
}

// A reader that goes away, as `head` does, must not take the monitor with it.
for (const stream of [process.stdout, process.stderr]) stream.on('error', () => undefined)

try {
  process.exitCode = await main(process.argv.slice(2))
} catch (error) {
  for (const problem of problemsOf(error)) complain(problem)
  process.exitCode = error instanceof BadInput || error instanceof TaskBusy ? 2 : 1
}
