import { resolve } from 'node:path'
import * as v from 'valibot'
import { given, type RawInputs } from '../../options/settings.js'
import { WITHOUT_ISOLATION } from '../../sandbox/notes.js'
import { readJson } from '../../system/json.js'
import { readLeniently } from '../../system/text-file.js'
import type { JobStep } from './workflow-file.js'

// What a workflow or a project shows, before any run, to be impossible under isolation.

const WAY_OUT = `add the line \`isolation: off\`. ${WITHOUT_ISOLATION}`

/** Why the action would stop at its start in this job, if it would. */
export function runnerObstacle({ job }: Pick<JobStep, 'job'>): string | undefined {
  const runners = JSON.stringify([job.get('runs-on'), job.getIn(['strategy', 'matrix'])])
  const place = job.has('container') ? 'a `container`' : /macos|ubuntu-slim/i.exec(runners)?.[0]
  return (
    place &&
    `The agent cannot be isolated in a job that uses ${place}, so the task would stop at its start. Use ubuntu-latest without a container, or ${WAY_OUT}`
  )
}

const NEEDS_HOST = /(?:^|[\s;&|(`@])(sudo|docker(?:-compose)?|podman)\s/m
const MANIFESTS = [
  'package.json',
  'pyproject.toml',
  'requirements-dev.txt',
  'requirements.txt',
  'go.mod',
  'Cargo.toml',
  'pom.xml',
  'build.gradle',
  'build.gradle.kts',
]
const Scripts = v.object({ scripts: v.record(v.string(), v.string()) })

/** Why `setup` or `verify` would fail in isolation, as far as the project's files in `folder` show. */
export function commandObstacles(folder: string, inputs: RawInputs): string[] {
  const read = (name: string): string =>
    readLeniently(resolve(folder, name))?.replace(/^\s*#.*/gm, '') ?? ''
  return ['setup', 'verify'].flatMap((input) => {
    const command = given(inputs, input)
    if (command === undefined) return []
    const usesLibrary =
      input === 'verify' && MANIFESTS.some((name) => /testcontainers/i.test(read(name)))
    const program =
      NEEDS_HOST.exec(withCalled(command, read).join('\n'))?.[1] ??
      (usesLibrary ? 'Docker, for Testcontainers' : undefined)
    return program === undefined
      ? []
      : `\`${input}\` needs ${program}, which does not work in an isolated task. Move that part into an earlier step or \`services\`, or ${WAY_OUT}`
  })
}

/** A command, with the package scripts, make targets and shell scripts that it calls, and those that they call. */
function withCalled(command: string, read: (name: string) => string): string[] {
  const scripts = readJson(Scripts, read('package.json'))?.scripts ?? {}
  const found = new Set([command])
  for (const text of found) {
    for (const [, name = ''] of text.matchAll(/\b(?:npm|pnpm|yarn|bun) (?:run )?([\w:.-]+)/g)) {
      const script = name === 'ci' ? 'install' : name
      for (const prefix of ['pre', '', 'post']) found.add(scripts[prefix + script] ?? '')
    }
    for (const target of /\bmake ([\w -]+)/.exec(text)?.[1]?.split(' ') ?? []) {
      const [, needs = '', recipe = ''] =
        new RegExp(`^${target}:(.*)((?:\\n\\t.*)*)`, 'm').exec(read('Makefile')) ?? []
      found.add(recipe).add(`make ${needs.trim()}`)
    }
    for (const [path] of text.matchAll(/[\w./-]+\.sh\b/g)) found.add(read(path))
  }
  return [...found]
}
