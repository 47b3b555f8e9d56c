// Reads what a task published: its manifest, its patches and its branch.
import { existsSync, readdirSync } from 'node:fs'
import { join } from 'node:path'
import type { TaskFiles } from '../../testkit/command.js'
import type { Host } from '../../testkit/host.js'
import type { Manifest } from '../../testkit/manifest.js'
import { present } from '../../testkit/present.js'

interface FullManifest extends Manifest {
  reason: string | null
  warnings?: string[]
  delivery?: { branch: string | null }
}

export interface Published {
  manifest: FullManifest
  patch: string
  leftovers: string[]
  /** The branch's tip against the start, each commit's patch, and each path that one touches. */
  branch?: { diff: string; history: string; paths: string[] }
}

export function readPublished(host: Host, task: TaskFiles, base: string): Published {
  const manifest = present(task.manifest(), 'a manifest') as FullManifest
  const directory = join(task.directory, 'leftovers')
  const leftovers = (existsSync(directory) ? readdirSync(directory) : [])
    .filter((name) => name.endsWith('.patch'))
    .map((name) => task.read(`leftovers/${name}`) ?? '')
  const files = { manifest, patch: task.patch() ?? '', leftovers }
  if (!manifest.delivery?.branch) return files

  const tip = `refs/heads/${manifest.delivery.branch}`
  const log = (flag: string) =>
    host.git('log', '-m', '--no-renames', '--format=', flag, `${base}..${tip}`)
  const branch = {
    diff: host.git('diff', '--no-renames', base, tip),
    history: log('--patch'),
    paths: log('--name-only').split('\n').filter(Boolean),
  }
  return { ...files, branch }
}
