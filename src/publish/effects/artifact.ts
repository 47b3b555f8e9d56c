import { randomBytes } from 'node:crypto'
import { existsSync } from 'node:fs'
import type { Artifacts, Forge } from '../../forge/forge.js'
import { Job } from '../../record/job.js'
import type { Task } from '../../record/task.js'
import { errorMessage } from '../../system/errors.js'
import type { TaskState } from '../../task/state.js'
import { oneLine, sentence, slug } from '../../task/text.js'

/** The one artifact of a job: the logs, manifests and patches of its tasks. */
export class JobArtifact {
  readonly #job: Job
  readonly #tasks: readonly Task[]
  readonly #artifacts: Artifacts | undefined
  readonly #warn: (message: string) => void
  readonly #name: string
  #early: { readonly url: string; readonly name: string } | undefined

  constructor(job: Job, tasks: readonly Task[], forge: Forge, warn: (message: string) => void) {
    const [first] = tasks
    const title = job.isBatch ? 'batch' : slug(first?.sanitize(first.spec.identity.name) ?? '')
    this.#job = job
    this.#tasks = tasks
    this.#artifacts = forge.artifacts
    this.#warn = warn
    this.#name = job.plan.artifactName ?? `longhaul-${title}-${randomBytes(4).toString('hex')}`
  }

  /** An artifact cannot be changed, so a copy that does not wait for the delivery gets a name of its own. */
  async uploadEarly(): Promise<void> {
    this.#early = await this.#upload(`${this.#name}-early`).catch(() => undefined)
  }

  /** Uploads the artifact in place of its early copy. Returns its address. */
  async upload(): Promise<string | undefined> {
    const earlier = this.#tasks[0]?.state.effects.artifactUrl
    if (earlier !== undefined) return earlier
    const early = this.#early
    const artifact = await this.#upload(this.#name).catch((error: unknown) => {
      const cause = sentence(
        oneLine((this.#tasks[0]?.sanitize ?? String)(errorMessage(error)), 300),
      )
      const place = early
        ? `The artifact ${early.name} has the same files, as they were before the delivery had ended.`
        : `The log, manifest and patch are on the runner in ${this.#job.path} (the \`output-dir\` output), where a later step can take them.`
      this.#warn(`The artifact could not be uploaded: ${cause} ${place}`)
      return undefined
    })
    if (artifact && artifact.name !== this.#name)
      this.#warn(
        `This run has an artifact named ${this.#name} already, so this one is ${artifact.name}.`,
      )
    if (artifact && early) await this.#artifacts?.remove(early.name).catch(() => undefined)
    const artifactUrl = (artifact ?? early)?.url
    for (const { writer, state } of this.#tasks) {
      if (artifactUrl !== undefined) writer.note({ effects: { artifactUrl } })
      // Where there are no artifacts at all, workflows take the work from the disk.
      else if (
        this.#artifacts?.isAvailable &&
        hasUnpushedWork(state) &&
        !state.effects.isCheckpointStored
      )
        writer.note({ effects: { isOnlyOnRunner: true } })
    }
    if (artifactUrl === undefined) this.#writeBatchFile()
    return artifactUrl
  }

  #writeBatchFile(): void {
    try {
      this.#job.writeBatchFile(this.#tasks.map(({ writer }) => writer.manifest()))
    } catch (error) {
      this.#warn(`batch.json could not be written: ${sentence(errorMessage(error))}`)
    }
  }

  async #upload(
    name: string,
  ): Promise<{ readonly url: string; readonly name: string } | undefined> {
    const { path: root, reportPath, plan } = this.#job
    this.#writeBatchFile()
    const files = [
      ...new Set([reportPath, ...this.#tasks.flatMap((task) => task.directory.reports())]),
    ]
    return this.#artifacts?.upload({
      name,
      root,
      files: files.filter(existsSync),
      retentionDays: plan.retentionDays,
    })
  }
}

export const hasUnpushedWork = ({ changes, delivery }: TaskState): boolean =>
  (changes?.files_changed ?? 0) + (changes?.leftovers?.length ?? 0) > 0 && !delivery?.commit
