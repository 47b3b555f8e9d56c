import { randomBytes } from 'node:crypto'
import type { Forge } from '../context/forge.js'
import type { Job } from '../store/job.js'
import type { Task } from '../store/task.js'
import { errorMessage } from '../system/errors.js'
import { oneLine, sentence, slug } from '../task/text.js'

/** Uploads the logs, manifests and patches of a job as one artifact. Returns its address. */
export async function uploadReports(
  job: Job,
  tasks: readonly Task[],
  forge: Forge,
  warn: (message: string) => void,
): Promise<string | undefined> {
  const [first] = tasks
  const earlier = first?.state.effects.artifactUrl
  if (earlier !== undefined) return earlier
  const { artifactName, retentionDays } = job.plan
  const sanitize = first?.sanitize ?? String
  const title = job.isBatch ? 'batch' : slug(sanitize(first?.spec.identity.name ?? ''))
  const name = artifactName ?? `longhaul-${title}-${randomBytes(4).toString('hex')}`
  const files = [...new Set([job.reportPath, ...tasks.flatMap((task) => task.directory.reports())])]
  try {
    const root = job.path
    const artifact = await forge.upload('Upload the artifact', { name, root, files, retentionDays })
    if (!artifact) return undefined
    if (artifact.name !== name)
      warn(`This run has an artifact named ${name} already, so this one is ${artifact.name}.`)
    for (const { writer } of tasks) writer.note({ effects: { artifactUrl: artifact.url } })
    return artifact.url
  } catch (error) {
    warn(
      `The artifact could not be uploaded: ${sentence(oneLine(sanitize(errorMessage(error)), 300))} The log, manifest and patch are on the runner in ${job.path} (the \`output-dir\` output), where a later step can take them.`,
    )
    return undefined
  }
}
