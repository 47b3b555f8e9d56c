import type { Settings } from '../options/settings.js'
import { keyOfName } from '../task/names.js'

/** Whether `shard` and `only` give the task to this job. That goes by its id, and never by its place in a list. */
export function isChosen(id: string, { shard, only }: Pick<Settings, 'shard' | 'only'>): boolean {
  const isInShard = !shard || (parseInt(id.slice(0, 8), 16) % shard.count) + 1 === shard.index
  return isInShard && (only?.some((name) => keyOfName(name.normalize()) === id) ?? true)
}
