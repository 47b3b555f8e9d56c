import { appendFileSync, createReadStream, renameSync, writeFileSync } from 'node:fs'
import { argv } from '../system/argv.js'
import { FILE_LIMIT_MB, withGitOutput, withoutLargeFiles } from './blobs.js'
import { PatchFilter, type PatchSecrets } from './patch-filter.js'
import type { Snapshots } from './snapshot-store.js'
import type { Difference } from './trees.js'

export interface PatchNotes {
  /** Files in whose part of the patch a secret was replaced. */
  readonly redacted: readonly string[]
  readonly leftOut: readonly { readonly path: string; readonly why: string }[]
}

// Plumbing, so that no diff driver or prefix in the configuration changes the result.
const DIFF = argv`diff-tree -r -p --binary --full-index --no-renames --no-ext-diff --no-textconv`

/** Writes the patch between two trees to `path`, without what `secretsOf` finds in the changed files. */
export async function writePatch(
  snapshots: Snapshots,
  [from, to]: readonly [string, string],
  path: string,
  secretsOf: (changes: readonly Difference[]) => Promise<PatchSecrets>,
): Promise<PatchNotes> {
  const { tree, kept, largeFiles } = await withoutLargeFiles(snapshots, from, to)
  const filter = new PatchFilter(await secretsOf(kept))
  await withGitOutput(snapshots, [...DIFF, from, tree], undefined, async (raw) => {
    const clean = `${raw}.clean`
    writeFileSync(clean, '', { mode: 0o600 })
    // Latin-1 keeps every byte whatever the encoding.
    for await (const chunk of createReadStream(raw, 'latin1') as AsyncIterable<string>) {
      appendFileSync(clean, filter.push(chunk), 'latin1')
    }
    appendFileSync(clean, filter.end(), 'latin1')
    renameSync(clean, path)
  })
  return {
    redacted: [...filter.redacted],
    leftOut: [
      ...largeFiles.map((file) => ({ path: file, why: `it is over ${FILE_LIMIT_MB} MB` })),
      ...[...filter.leftOut].map((file) => ({ path: file, why: 'it holds a secret' })),
    ],
  }
}
