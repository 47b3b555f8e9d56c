import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { parse } from 'yaml'
import type { Inputs } from './command.js'
import { type Grants, JOB_GRANTS } from './github-access.js'
import { type GitHub, GITHUB_TOKEN } from './github.js'
import { API_KEY, PROJECT } from './host.js'
import { present } from './present.js'

interface ExampleJob {
  permissions: Partial<Grants>
  steps: { with?: Inputs }[]
}

export const asExample = (github: GitHub, name: string): Inputs =>
  asWorkflow(github, readFileSync(join(PROJECT, `examples/workflows/${name}.yml`), 'utf8'))

/** The inputs of a workflow. From now on, the job's token has only that workflow's permissions. */
export function asWorkflow(github: GitHub, text: string): Inputs {
  const { jobs } = parse(text) as { jobs: Record<string, ExampleJob> }
  const { permissions, steps } = present(Object.values(jobs)[0], 'a job')
  const none = Object.fromEntries(Object.keys(JOB_GRANTS).map((scope) => [scope, 'none']))
  github.grants[GITHUB_TOKEN] = { ...none, ...permissions }
  return { 'allowed-tools': '', ...steps.at(-1)?.with, 'anthropic-api-key': API_KEY }
}
