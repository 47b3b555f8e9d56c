import { randomBytes } from 'node:crypto'
import { existsSync } from 'node:fs'
import type { Artifacts } from '../../forge/forge.js'
import type { ForgeContext } from '../../forge/job-context.js'
import type { Job } from '../../record/job.js'
import type { Task } from '../../record/task.js'
import { errorMessage } from '../../system/errors.js'
import type { EffectResult } from '../../task/effects-state.js'
import { causeOf, sentence, slug } from '../../task/text.js'
import type { JobEffect } from '../effect.js'

interface Uploaded {
  readonly url: string
  readonly name: string
}

export const artifact: JobEffect = {
  name: 'artifact',
  isDue: (_task, publication) => publication.artifact !== undefined,
  runForAll: async (_tasks, publication) => publication.artifact?.upload(),
}

/** The one artifact of a job: the logs, manifests and patches of its tasks. */
export class JobArtifact {
  /** What went wrong with it, which belongs to no one task. */
  readonly warnings: string[] = []
  readonly #artifacts: Artifacts | undefined
  readonly #warn: (message: string) => void
  readonly #name: string
  #early: Promise<Uploaded | undefined> | undefined
  #result: Promise<EffectResult> | undefined

  constructor(
    private readonly job: Job,
    private readonly tasks: readonly Task[],
    { forge, warn, sanitize }: ForgeContext,
  ) {
    const [first] = tasks
    const title = job.isBatch ? 'batch' : slug(first?.sanitize(first.spec.identity.name) ?? '')
    this.#artifacts = forge.artifacts
    this.#warn = (message) => {
      const warning = (first?.sanitize ?? sanitize)(message)
      if (this.warnings.includes(warning)) return
      this.warnings.push(warning)
      warn(warning)
    }
    this.#name = job.plan.artifactName ?? `longhaul-${title}-${randomBytes(4).toString('hex')}`
  }

  /** An artifact cannot be changed, so a copy that does not wait for the delivery gets a name of its own. */
  async uploadEarly(): Promise<void> {
    if (!this.#result)
      await (this.#early = this.#upload(`${this.#name}-early`).catch(() => undefined))
  }

  /** Uploads the artifact in place of its early copy, unless that has been done. */
  upload(): Promise<EffectResult> {
    const earlier = this.tasks[0]?.state.effects.done.artifact
    return (this.#result ??= earlier ? Promise.resolve(earlier) : this.#uploadFinal())
  }

  async #uploadFinal(): Promise<EffectResult> {
    const early = await this.#early
    const uploaded = await this.#upload(this.#name).catch((error: unknown) => {
      const cause = causeOf((this.tasks[0]?.sanitize ?? String)(errorMessage(error)))
      const place = early
        ? `The artifact ${early.name} has the same files, as they were before the delivery had ended.`
        : `The log, manifest and patch are on the runner in ${this.job.path} (the \`output-dir\` output), where a later step can take them.`
      this.#warn(`The artifact could not be uploaded: ${cause} ${place}`)
      return undefined
    })
    if (uploaded && uploaded.name !== this.#name)
      this.#warn(
        `This run has an artifact named ${this.#name} already, so this one is ${uploaded.name}.`,
      )
    if (uploaded && early) await this.#artifacts?.remove(early.name).catch(() => undefined)
    const url = (uploaded ?? early)?.url
    // Where there are no artifacts at all, workflows take the work from the disk.
    return { url, hasFailed: url === undefined && this.#artifacts?.isAvailable }
  }

  writeBatchFile(): void {
    try {
      this.job.writeBatchFile(this.tasks.map(({ writer }) => writer.manifest()))
    } catch (error) {
      this.#warn(`batch.json could not be written: ${sentence(errorMessage(error))}`)
    }
  }

  async #upload(name: string): Promise<Uploaded | undefined> {
    const { path: root, reportPath, plan } = this.job
    this.writeBatchFile()
    const files = [
      ...new Set([reportPath, ...this.tasks.flatMap((task) => task.directory.reports())]),
    ]
    const names = [name, `${name}-${randomBytes(3).toString('hex')}`]
    const { retentionDays } = plan
    return this.#artifacts?.upload({ names, root, files: files.filter(existsSync), retentionDays })
  }
}
