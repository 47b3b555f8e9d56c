import type { Continuation } from '../checkpoint/continuation.js'
import type { Source } from '../delivery/plan.js'
import type { TaskRequest } from '../options/request.js'
import type { Settings } from '../options/settings.js'
import type { Commission, DeliveryMode } from '../task/commission.js'
import { digest, keyOfName, safeName } from '../task/names.js'
import type { Outcome } from '../task/outcome.js'

/** A task that is about to be created. */
export interface Assignment extends Source {
  readonly name: string
  readonly request: TaskRequest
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
export function assign(name: string, request: TaskRequest, usual: DeliveryMode): Assignment {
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

export const amended = <T extends Assignment>(assignment: T, changes: Partial<Commission>): T => ({
  ...assignment,
  commission: { ...assignment.commission, ...changes },
})

/** Whether this job runs the task. It goes by the id, a hash of the name, and never by the list. */
export function isChosen(id: string, { shard, only }: Pick<Settings, 'shard' | 'only'>): boolean {
  const isInShard = !shard || (parseInt(id.slice(0, 8), 16) % shard.count) + 1 === shard.index
  return isInShard && (only?.some((name) => keyOfName(name.normalize()) === id) ?? true)
}

export const withPrompt = <T extends Assignment>(assignment: T, prompt: string): T => ({
  ...assignment,
  request: { ...assignment.request, prompt },
})
