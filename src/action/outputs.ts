import { type Manifest, toBatch } from '../task/manifest.js'
import { statusLabel, worstOf } from '../task/outcome.js'
import { truncateMiddle } from '../task/text.js'

/** A job's outputs may take 1 MB together, and one that goes into a variable 128 KiB. */
const RESULT_LENGTH = 30_000
export const STRUCTURED_OUTPUT_LENGTH = 200_000

type Result = Pick<Manifest, 'status' | 'reason' | 'result' | 'cost_usd' | 'attempts'> &
  Partial<Pick<Manifest, 'structured_output' | 'session_id' | 'delivery'>>

/** A batch as one result: that of its worst task, with the sums of all. */
export function asOneResult(tasks: readonly Manifest[]): Result {
  const worst = worstOf(
    tasks.toSorted((a, b) => Number(b.reason !== null) - Number(a.reason !== null)),
  )
  return {
    status: worst?.status ?? 'skipped',
    reason: worst ? worst.reason : 'no-tasks',
    result: tasks
      .map((task) => `${task.task_name}: ${statusLabel(task.status, task.reason)}`)
      .join('\n'),
    cost_usd: toBatch(tasks).cost_usd,
    attempts: tasks.flatMap(({ attempts }) => attempts),
  }
}

export interface Published {
  readonly manifest: Result
  readonly tail?: string
  readonly outputDir: string
  readonly manifestPath: string
  readonly artifactUrl: string | undefined
  readonly commentUrl?: string
}

interface Output {
  readonly help: string
  readonly from: (published: Published) => string | number | null | undefined
}

/** actions/github-script sets an output named `result` itself, after ours. */
export const stepOutputName = (name: string): string => (name === 'result' ? 'final-message' : name)

export const structuredJson = ({ structured_output: value = null }: Result): string =>
  value === null ? '' : JSON.stringify(value)

/** The one table of outputs. action.yml and docs/reference.md come from it. */
export const OUTPUTS: Readonly<Record<string, Output>> = {
  status: {
    help: '`completed`, `failed`, `abandoned`, `suspended`, `needs-input`, `cancelled` or `skipped`.',
    from: ({ manifest }) => manifest.status,
  },
  reason: {
    help: 'A short code for the cause, such as `deadline`.',
    from: ({ manifest }) => manifest.reason,
  },
  result: {
    help: "The agent's final message, cut to 30,000 characters. For a batch, a line for each task.",
    from: ({ manifest }) => truncateMiddle(manifest.result ?? '', RESULT_LENGTH),
  },
  'structured-output': {
    help: 'The JSON that `--json-schema` in `claude-args` asked for. Over 200,000 characters it is only in the manifest.',
    from: ({ manifest }) => {
      const json = structuredJson(manifest)
      return json.length <= STRUCTURED_OUTPUT_LENGTH ? json : ''
    },
  },
  'session-id': {
    help: "The id of Claude Code's conversation.",
    from: ({ manifest }) => manifest.session_id,
  },
  attempts: {
    help: 'How many times Claude Code was started.',
    from: ({ manifest }) => manifest.attempts.length,
  },
  'cost-usd': { help: 'The cost in US dollars.', from: ({ manifest }) => manifest.cost_usd },
  'output-tail': { help: 'The last `tail-lines` lines of output.log.', from: ({ tail }) => tail },
  'output-dir': {
    help: "The task's directory. It also holds unredacted captures, so do not upload it whole.",
    from: ({ outputDir }) => outputDir,
  },
  'manifest-path': {
    help: 'The path of manifest.json, or of batch.json.',
    from: ({ manifestPath }) => manifestPath,
  },
  'artifact-url': {
    help: 'Where to download the artifact.',
    from: ({ artifactUrl }) => artifactUrl,
  },
  'comment-url': { help: "The task's comment.", from: ({ commentUrl }) => commentUrl },
  branch: {
    help: 'The branch that holds the work.',
    from: ({ manifest }) => manifest.delivery?.branch,
  },
  'pull-request-url': {
    help: 'The pull request that holds the work.',
    from: ({ manifest }) => manifest.delivery?.pull_request_url,
  },
}
