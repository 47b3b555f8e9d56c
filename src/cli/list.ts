import { describeList } from '../report/terminal.js'
import type { Environment } from '../system/environment.js'
import { errorMessage } from '../system/errors.js'
import { type Invocation, isOn } from './command-line.js'
import { handlesOf, hasMonitor, newestFirst, readFleet } from './fleet.js'
import { complain, print, printJson, screenOf } from './terminal.js'

export function list(invocation: Invocation, environment: Environment): number {
  const isJson = isOn(invocation, 'json')
  invocation.problems.throwIfAny()
  const fleet = readFleet(environment, (error) => complain(errorMessage(error)))
  const tasks = fleet.flatMap((job) => job.tasks).sort(newestFirst)
  const handles = handlesOf(fleet)
  const rows = tasks.map(({ id, directory, manifest }) => ({
    handle: handles.get(directory.path) ?? id,
    manifest,
    isMonitorGone: manifest.status === 'running' && !hasMonitor(directory),
  }))
  if (isJson) printJson(tasks.map(({ manifest }) => manifest))
  else if (rows.length === 0) print('There are no tasks. Start one with `longhaul run --detach`.\n')
  else print(describeList(rows, screenOf(process.stdout, environment)))
  return 0
}
