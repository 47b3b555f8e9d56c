import { randomBytes } from 'node:crypto'
import * as core from '@actions/core'
import type { Upload } from '../github/upload-artifact.js'
import { runUrl, type WorkflowRun } from '../github/workflow-run.js'
import type { BatchDirectory } from '../store/job-directory.js'
import type { Task } from '../store/task.js'
import { within } from '../system/clock.js'
import { errorMessage } from '../system/errors.js'
import { oneLine, sentence, slug } from '../task/text.js'

const LIMIT_MS = 150_000

/** Returns the artifact's address, and its name, which differs from the wanted one if that was taken. */
export async function upload(
  job: WorkflowRun,
  title: string,
  wanted: Upload,
): Promise<{ url: string; name: string }> {
  if (!job.hasArtifactApi) throw new Error('GitHub Enterprise Server has no API for it')
  const { uploadArtifact } = await import('../github/upload-artifact.js')
  const { id, name } = await within(
    LIMIT_MS,
    core.group(title, () => uploadArtifact(wanted)),
  )
  return { url: `${runUrl(job)}/artifacts/${id}`, name }
}

/** Returns the artifact's address. */
export async function uploadReports(
  tasks: readonly Task[],
  batch: BatchDirectory | undefined,
  root: string,
  job: WorkflowRun,
  warn: (message: string) => void,
): Promise<string | undefined> {
  const first = tasks[0]
  const { artifactName, retentionDays } = batch?.plan() ?? first?.settings ?? {}
  const sanitize = first?.sanitize ?? String
  const title = batch ? 'batch' : slug(sanitize(first?.record.name ?? ''))
  const wanted = artifactName ?? `longhaul-${title}-${randomBytes(4).toString('hex')}`
  const files = [
    ...(batch ? [batch.report] : []),
    ...tasks.flatMap(({ directory }) => directory.reports()),
  ]
  try {
    const { url, name } = await upload(job, 'Upload the artifact', {
      name: wanted,
      root,
      files,
      retentionDays,
    })
    if (name !== wanted)
      warn(`This run has an artifact named ${wanted} already, so this one is ${name}.`)
    return url
  } catch (error) {
    warn(
      `The artifact could not be uploaded: ${sentence(oneLine(sanitize(errorMessage(error)), 300))} The log, manifest and patch are on the runner in ${root} (the \`output-dir\` output), where a later step can take them.`,
    )
    return undefined
  }
}
