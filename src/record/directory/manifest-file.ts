// Reads manifest.json and batch.json of every release.
import * as v from 'valibot'
import { readIfPresent, replaceFile } from '../../system/files.js'
import { type Batch, BatchSchema, type Manifest, ManifestSchema } from '../../task/manifest.js'
import type { TaskDirectory } from './task-directory.js'

/** Longhaul 1.0 said only in the message that a task was never started. */
export const StoredManifest = v.pipe(
  ManifestSchema,
  v.transform((manifest): Manifest =>
    manifest.message?.startsWith('Never started.')
      ? { never_started: true, ...manifest }
      : manifest,
  ),
)

const StoredBatch = v.object({ ...BatchSchema.entries, tasks: v.array(StoredManifest) })

function readReport<T>(path: string, schema: v.GenericSchema<unknown, T>): T | undefined {
  const json = readIfPresent(path)
  if (json === undefined) return undefined
  try {
    return v.parse(schema, JSON.parse(json))
  } catch (cause) {
    throw new Error(`${path} is damaged, or was written by a newer Longhaul.`, { cause })
  }
}

/** Undefined where there is no task. */
export const readManifest = (directory: TaskDirectory): Manifest | undefined =>
  readReport(directory.report('manifest'), StoredManifest)

export const readBatchFile = (path: string): Batch | undefined => readReport(path, StoredBatch)

export function writeReport(path: string, report: Manifest | Batch): void {
  replaceFile(path, `${JSON.stringify(report, null, 2)}\n`)
}
