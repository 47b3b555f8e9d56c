// The scripted agent of the action's runs. It writes two files, and knows only its conversation.
import { bash, type Responder, say } from '../../../testkit/model.js'
import { present } from '../../../testkit/present.js'
import { entriesOf } from '../conversation.js'

const STEP_COUNT = 2

export const promptFor = (task: number): string => `Do chore number ${task} now.`

/** Each line that the agent writes names its task, its step and the job that paid for it. */
export const linesIn = (text: string): string[] => text.match(/chore-\d+-step-\d+-job-\d+/g) ?? []

export const taskOf = (line: string): number => Number(line.split('-')[1])

/** What the agent did in one job. */
export interface AgentRecord {
  /** The tasks for which the model was asked anything. */
  paid: number[]
  /** The lines of each task whose agent has said that it is done. */
  finished: Record<number, string[]>
}

export const agentFor =
  (job: number, record: AgentRecord): Responder =>
  (request) => {
    const task = Number(present(/Do chore number (\d+) now/.exec(request.text)?.[1], 'a task'))
    if (!record.paid.includes(task)) record.paid.push(task)
    const lines = entriesOf(request).flatMap((entry) =>
      entry.kind === 'call' && entry.result?.isError === false ? linesIn(entry.result.output) : [],
    )
    if (lines.length < STEP_COUNT) {
      const name = `chore-${task}-step-${lines.length + 1}`
      return bash(`echo ${name}-job-${job} | tee -a ${name}.txt`)
    }
    record.finished[task] = lines
    return say('Done.')
  }
