import type { Settings } from '../options/settings.js'
import { keyOfName } from '../task/identity.js'
import type { Candidate } from './new-task.js'

type Choice = Partial<Pick<Settings, 'shard' | 'only'>>

/** Whether `shard` and `only` give the task to this job. That goes by its id, and never by its place in a list. */
export function isChosen(id: string, { shard, only }: Choice): boolean {
  const isInShard = !shard || (parseInt(id.slice(0, 8), 16) % shard.count) + 1 === shard.index
  return isInShard && (only?.some((name) => keyOfName(name.normalize()) === id) ?? true)
}

const idOf = ({ task }: Candidate): string => task.spec.identity.id

/** This job's tasks in their order, but each after those that it needs. `only` takes these along. */
export function chooseTasks(
  candidates: readonly Candidate[],
  { shard, only }: Choice,
): Candidate[] {
  const byName = new Map(candidates.map((one) => [one.task.spec.identity.name, one]))
  const needsOf = ({ task }: Candidate): Candidate[] =>
    (task.spec.target.needs ?? []).flatMap((name) => byName.get(name) ?? [])
  const leaders = leadersOf(candidates, needsOf)
  const chosen = new Set<Candidate>()
  const add = (candidate: Candidate): void => {
    if (chosen.has(candidate)) return
    needsOf(candidate).forEach(add)
    chosen.add(candidate)
  }
  for (const candidate of candidates) {
    const leader = leaders.get(candidate) ?? candidate
    if (isChosen(idOf(leader), { shard }) && isChosen(idOf(candidate), { only })) add(candidate)
  }
  return [...chosen]
}

/** A chain goes to the shard of the task that it begins with, and of several, to that with the lowest id. */
function leadersOf(
  candidates: readonly Candidate[],
  needsOf: (candidate: Candidate) => Candidate[],
): Map<Candidate, Candidate> {
  const links = new Map(candidates.map((candidate) => [candidate, needsOf(candidate)]))
  for (const candidate of candidates)
    for (const need of needsOf(candidate)) links.get(need)?.push(candidate)
  const firsts = candidates.filter((candidate) => needsOf(candidate).length === 0)
  const leaders = new Map<Candidate, Candidate>()
  for (const leader of firsts.sort((a, b) => (idOf(a) < idOf(b) ? -1 : 1))) {
    const claim = (member: Candidate): void => {
      if (leaders.has(member)) return
      leaders.set(member, leader)
      links.get(member)?.forEach(claim)
    }
    claim(leader)
  }
  return leaders
}
