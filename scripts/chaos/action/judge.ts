// Compares what a run's jobs left on GitHub with what its agent did. It knows nothing of Longhaul
// but the documented outputs.
import { type AgentRecord, taskOf } from './agent.js'

export const FAILURES = [
  'lost work',
  'false success',
  'doubled pull request',
  'doubled comment',
  'paid again',
  'leftover processes',
  'not delivered',
  'invalid request',
] as const

/** One job, and GitHub as it was afterwards. Work is given as the agent's lines. */
export interface JobRecord extends AgentRecord {
  isGreen: boolean
  saysCompleted: boolean
  /** False if it was killed, or never began. */
  hasLastStepEnded: boolean
  wasGitHubSound: boolean
  /** Whether a blow came before the last step, and so perhaps between an agent's end and its checks. */
  wasAgentDisturbed: boolean
  /** The tasks whose manifest says that they completed. */
  completed: number[]
  branches: string[][]
  pulls: { lines: string[]; isDraft: boolean; isOpen: boolean }[]
  inArtifacts: string[]
  inSummary: string[]
  /** The thread of each comment that the job's token has written. */
  commentedOn: number[]
  processes: string[]
  /** Requests that GitHub's descriptions of its APIs do not allow. */
  violations: string[]
}

/** A job with those before it. */
interface Story {
  job: JobRecord
  earlier: JobRecord[]
  tasks: number[]
}

const holds = (place: string[], lines?: string[]) => lines?.every((line) => place.includes(line))

const pullsOf = ({ pulls }: JobRecord, task: number) =>
  pulls.filter(({ lines }) => lines.some((line) => taskOf(line) === task))

export const hasReadyPull = (job: JobRecord, task: number): boolean =>
  pullsOf(job, task).some(({ isDraft, isOpen }) => isOpen && !isDraft)

function lostWork({ job, earlier }: Story): string[] {
  const pushed = job.branches.flat()
  const kept = [...pushed, ...job.inArtifacts, ...job.inSummary]
  // A red step excuses a loss only if GitHub gave it cause.
  const mustKeep = job.hasLastStepEnded && (job.isGreen || job.wasGitHubSound)
  const finished = mustKeep ? Object.values(job.finished).flat() : []
  const pushedBefore = earlier.at(-1)?.branches.flat() ?? []
  return [
    ...finished.filter((line) => !kept.includes(line)).map((line) => `${line} is nowhere`),
    ...pushedBefore.filter((line) => !pushed.includes(line)).map((line) => `${line} was unpushed`),
  ]
}

function falseSuccess({ job, earlier, tasks }: Story): string[] {
  return tasks.flatMap((task) => {
    const isFinished = (lines: string[]) =>
      [...earlier, job].some(({ finished }) => holds(lines, finished[task]))
    const pulls = pullsOf(job, task)
    if (pulls.some(({ isDraft, lines }) => !isDraft && !isFinished(lines)))
      return `task ${task} has a ready pull request without finished work`
    if (!job.isGreen) return []
    if (pulls.length === 0) return `green, and task ${task} has no pull request`
    // A batch leaves a task alone while the draft of an earlier job is open.
    const isClaimed = job.saysCompleted && (tasks.length === 1 || job.paid.includes(task))
    return isClaimed && !hasReadyPull(job, task) ? `completed, and task ${task} is a draft` : []
  })
}

const wasPushedFinished = (jobs: JobRecord[], task: number) =>
  jobs.some(
    ({ finished, wasAgentDisturbed, completed }) =>
      (!wasAgentDisturbed || completed.includes(task)) &&
      jobs.at(-1)?.branches.some((lines) => holds(lines, finished[task])),
  )

/** The last job met no mishap, or was not followed by another because all was well. */
function notDelivered(jobs: JobRecord[], tasks: number[]): string[] {
  const isDelivered = (last: JobRecord, task: number) =>
    hasReadyPull(last, task) ||
    (tasks.length > 1 && pullsOf(last, task).length > 0 && !wasPushedFinished(jobs, task))
  return jobs
    .slice(-1)
    .flatMap((last) => [
      ...(last.isGreen ? [] : ['the last job is red']),
      ...tasks.filter((task) => !isDelivered(last, task)).map((task) => `task ${task}`),
    ])
}

export function judge(
  jobs: JobRecord[],
  tasks: number[],
): Record<(typeof FAILURES)[number], string[]> {
  const inEachJob = (find: (story: Story) => string[]) =>
    jobs.flatMap((job, index) =>
      find({ job, earlier: jobs.slice(0, index), tasks }).map(
        (words) => `job ${index + 1}: ${words}`,
      ),
    )
  const named = (numbers: number[]) => numbers.map((task) => `task ${task}`)
  const threads = jobs.at(-1)?.commentedOn ?? []
  return {
    'lost work': inEachJob(lostWork),
    'false success': inEachJob(falseSuccess),
    'doubled pull request': named(
      tasks.filter((task) => jobs.some((job) => pullsOf(job, task).length > 1)),
    ),
    'doubled comment': threads
      .filter((thread, index) => threads.indexOf(thread) < index)
      .map((thread) => `on #${thread}`),
    'paid again': inEachJob(({ job, earlier }) =>
      named(job.paid.filter((task) => wasPushedFinished(earlier, task))),
    ),
    'leftover processes': inEachJob(({ job }) => job.processes),
    'not delivered': notDelivered(jobs, tasks),
    'invalid request': inEachJob(({ job }) => job.violations),
  }
}
