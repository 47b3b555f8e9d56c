import type { Manifest } from '../store/manifest.js'
import { clip } from '../task/text.js'

/** A job's outputs may take 1 MB together, and one that goes into a variable 128 KiB. */
const RESULT_LENGTH = 30_000
export const STRUCTURED_OUTPUT_LENGTH = 200_000

export interface Published {
  readonly manifest: Manifest
  readonly tail: string
  readonly outputDir: string
  readonly manifestPath: string
  readonly artifactUrl: string | undefined
  readonly commentUrl: string | undefined
}

interface Output {
  readonly help: string
  readonly from: (published: Published) => string | number | null | undefined
}

/** actions/github-script sets an output named `result` itself, after ours. */
export const stepOutputName = (name: string): string => (name === 'result' ? 'final-message' : name)

export const structuredJson = ({ structured_output: value }: Manifest): string =>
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
    help: "The agent's final message, cut to 30,000 characters.",
    from: ({ manifest }) => clip(manifest.result ?? '', RESULT_LENGTH),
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
  'manifest-path': { help: 'The path of manifest.json.', from: ({ manifestPath }) => manifestPath },
  'artifact-url': {
    help: 'Where to download the artifact.',
    from: ({ artifactUrl }) => artifactUrl,
  },
  'comment-url': { help: "The task's comment.", from: ({ commentUrl }) => commentUrl },
  branch: { help: 'Empty: the work comes back as a patch.', from: () => undefined },
  'pull-request-url': { help: 'Empty: the work comes back as a patch.', from: () => undefined },
}
