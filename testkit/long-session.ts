import { readFileSync } from 'node:fs'
import { estimateUsd } from '../src/claude/prices.js'
import { toUsage } from '../src/claude/usage.js'
import { lockHolder } from '../src/record/directory/lock.js'
import { TaskDirectory } from '../src/record/directory/task-directory.js'
import type { Inputs } from './command.js'
import { commented, labelled } from './events.js'
import { startGitHub } from './github.js'
import { API_KEY, CLAUDE, createHost, type Host } from './host.js'
import {
  bash,
  INPUT_TOKENS,
  type ModelRequest,
  OUTPUT_TOKENS,
  type Reply,
  say,
  silence,
  startModel,
  use,
} from './model.js'
import { createOrigin } from './origin.js'
import { present } from './present.js'
import { type ActionRun, createJob } from './runner.js'

// A scripted session of many turns in the action, with compactions whose summaries leave the task out,
// subagents, kills and changes of job.

const TASK = 'Count the sheep of the north field.'
const INSTRUCTIONS = 'Never count a sheep twice.'
const SUBAGENT_TASK = 'Look behind the barn.'
/** A reply that reports this many tokens has Claude Code compact the conversation. */
const FULL_TOKENS = 985_000

export interface SessionPlan {
  readonly turns: number
  readonly compactions: number
  readonly inputs?: Inputs
  /** Called with the host before the first job. */
  readonly equip?: (host: Host) => void
}

export interface SessionResult {
  readonly status: string | undefined
  readonly turns: number
  readonly compactions: number
  readonly subagents: number
  readonly kills: number
  readonly jobs: number
  /** The main agent's requests that lacked the task or `instructions`. */
  readonly forgetful: number
  readonly reportedUsd: number
  readonly servedUsd: number
  /** The monitor's resident memory, every tenth turn of its first job. */
  readonly monitorMb: readonly number[]
}

export const isCompaction = ({ body }: ModelRequest): boolean =>
  JSON.stringify(body.messages.slice(-2)).includes('a <summary> block')

/** Fills the context, so that a compaction follows. */
export const filling = <T extends object>(reply: T): T => ({
  ...reply,
  usage: { input_tokens: 10, cache_read_input_tokens: FULL_TOKENS },
})

const residentMb = (pid: number): number =>
  Number(/VmRSS:\s+(\d+)/.exec(readFileSync(`/proc/${pid}/status`, 'utf8'))?.[1]) / 1024

export async function runLongSession({
  turns,
  compactions,
  inputs,
  equip,
}: SessionPlan): Promise<SessionResult> {
  const [github, host] = [await startGitHub(), createHost()]
  equip?.(host)
  const origin = (github.origin = createOrigin(host, github))
  const at = (...shares: number[]): Set<number> =>
    new Set(shares.map((share) => Math.round(share * turns)))
  const [killsAt, questionsAt] = [at(0.22, 0.47, 0.93), at(0.62, 0.82)]
  const gap = Math.floor(turns / (compactions + 1))
  const seen = {
    turns: 0,
    compactions: 0,
    subagents: 0,
    kills: 0,
    jobs: 0,
    forgetful: 0,
    servedUsd: 0,
  }
  const monitorMb: number[] = []
  let run: ActionRun | undefined

  async function replyTo(request: ModelRequest): Promise<Reply> {
    if (isCompaction(request)) {
      seen.compactions++
      return filling(say('<summary>Some work was done.</summary>'))
    }
    if (JSON.stringify(request.body.messages[0]).includes(SUBAGENT_TASK))
      return { ...say('None there.'), usage: { output_tokens: 4000 } }
    if (!request.text.includes(TASK) || !request.text.includes(INSTRUCTIONS)) seen.forgetful++
    const files = await present(run, 'a job').files()
    if (killsAt.delete(seen.turns)) {
      seen.kills++
      process.kill(await files.claudePid(files.manifest()?.attempts.length), 'SIGKILL')
      return silence()
    }
    if (questionsAt.delete(seen.turns)) return say('LONGHAUL_NEEDS_INPUT: Shall I go on?')
    const monitor = lockHolder(new TaskDirectory(files.directory))?.pid
    if (seen.jobs === 1 && seen.turns % 10 === 0 && monitor) monitorMb.push(residentMb(monitor))
    const turn = ++seen.turns
    if (turn >= turns) return say('All are counted.')
    if (turn % gap === 1) {
      seen.subagents++
      return use('Agent', { description: 'Look', prompt: SUBAGENT_TASK, run_in_background: false })
    }
    const step = bash(`echo ${turn} >> sheep.txt`)
    return turn % gap === 0 ? filling(step) : step
  }

  const model = await startModel(async (request) => {
    const reply = await replyTo(request)
    // Thousands of whole conversations would fill the memory.
    model.requests.length = 0
    if ('blocks' in reply)
      seen.servedUsd += estimateUsd(
        request.body.model,
        toUsage({ input_tokens: INPUT_TOKENS, output_tokens: OUTPUT_TOKENS, ...reply.usage }),
      )
    return reply
  })
  try {
    const issue = github.addIssue(1, { body: TASK })
    let outputs: Record<string, string>
    do {
      const event =
        ++seen.jobs === 1 ? labelled(github, issue) : commented(github, issue, '/longhaul Yes.')
      const env = { ...origin.checkOut().env, ANTHROPIC_BASE_URL: model.url }
      const given = {
        'anthropic-api-key': API_KEY,
        'claude-path': CLAUDE,
        'allowed-tools': 'Bash',
        instructions: INSTRUCTIONS,
      }
      run = createJob(host, github, { event, env, runId: 100 + seen.jobs }).use({
        ...given,
        ...inputs,
      })
      ;({ outputs } = await run.done)
    } while (outputs.status === 'needs-input' && seen.jobs < 5)
    return { ...seen, status: outputs.status, reportedUsd: Number(outputs['cost-usd']), monitorMb }
  } finally {
    await Promise.all([model.close(), github.close()])
    host.remove()
  }
}
