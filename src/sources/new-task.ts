import type { Continuation } from '../checkpoint/continuation.js'
import type { ParsedInputs } from '../options/parse-inputs.js'
import type { Settings } from '../options/settings.js'
import type { Commission, DeliveryMode } from '../task/identity.js'
import { digest, keyOfName, safeName } from '../task/names.js'
import type { Outcome } from '../task/outcome.js'
import type { Source } from '../workspace/start-commit.js'

/** A task that is about to be created. */
export interface NewTask extends Source {
  readonly name: string
  readonly request: ParsedInputs
  readonly commission: Commission
  readonly continuation?: Continuation
  /** It was parked with another prompt, so its open draft is no reason to pass it over. */
  readonly replacesParked?: boolean
  /** It ends so, without starting. */
  readonly outcome?: Outcome
}

/** The first line that says something. It is cut later, once its secrets are out. */
export const titleIn = (text: string): string =>
  /^[\s#>*-]*(.*?)[\s.:]*$/m.exec(text.slice(0, 20_000))?.[1] ?? ''

/** A task that is known by its name alone. `usual` is what `deliver: auto` means for it. */
export function assign(name: string, request: ParsedInputs, usual: DeliveryMode): NewTask {
  const { settings, prompt } = request
  const key = keyOfName(name)
  const commission = {
    key,
    id: key,
    digest: digest(prompt),
    title: titleIn(prompt) || name,
    deliver: settings.deliver === 'auto' ? usual : settings.deliver,
    branch: settings.branchPrefix + safeName(name),
  }
  return { name, request, commission }
}

export const amended = <T extends NewTask>(newTask: T, changes: Partial<Commission>): T => ({
  ...newTask,
  commission: { ...newTask.commission, ...changes },
})

/** Whether this job runs the task. It goes by the id, a hash of the name, and never by the list. */
export function isChosen(id: string, { shard, only }: Pick<Settings, 'shard' | 'only'>): boolean {
  const isInShard = !shard || (parseInt(id.slice(0, 8), 16) % shard.count) + 1 === shard.index
  return isInShard && (only?.some((name) => keyOfName(name.normalize()) === id) ?? true)
}

export const withPrompt = <T extends NewTask>(newTask: T, prompt: string): T => ({
  ...newTask,
  request: { ...newTask.request, prompt },
})
