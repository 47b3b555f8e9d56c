// The endings that no restart would change, each with its remedy.
import { tooOldMessage } from '../task/claude-version.js'
import type { AttemptEnd, AttemptEnding } from '../task/ending.js'
import { failed, type Outcome } from '../task/outcome.js'

const fatalEnding =
  (ended: AttemptEnd, reason: string, word: (said: string) => string, mayBeTranscript = false) =>
  (said = '', details: Pick<Outcome, 'cause' | 'apiStatus'> = {}): AttemptEnding => ({
    kind: 'refused',
    ended,
    outcome: { ...failed(reason, word(said.replace(/\.$/, ''))), ...details },
    mayBeTranscript,
  })

const accountFault =
  (reason: string, word: (said: string) => string) =>
  (said: string, apiStatus?: number): AttemptEnding =>
    fatalEnding('api-error', reason, word)(said, { cause: 'account', apiStatus })

export const badCredentials = accountFault(
  'authentication',
  (said) =>
    `The credentials are missing or were refused (${said}). Set \`anthropic-api-key\` or \`claude-code-oauth-token\` (ANTHROPIC_API_KEY or CLAUDE_CODE_OAUTH_TOKEN) to a valid one. Secrets are empty on a pull request from a fork.`,
)

export const noCredit = accountFault(
  'billing',
  (said) =>
    `The account cannot pay for the request (${said}). Add credit in the Claude Console, or use another key.`,
)

export const accountLimit = accountFault(
  'account-limit',
  (said) =>
    `The account has reached its spending limit (${said}). Raise the limit in the Claude Console, or run the task again once it has reset.`,
)

export const accountBarred = accountFault(
  'account',
  (said) =>
    `The account may not use Claude Code (${said}). Ask its administrator, or use the credentials of another.`,
)

export const badCloudCredentials = accountFault(
  'authentication',
  (said) =>
    `The cloud provider's credentials are missing or were refused (${said}). Sign in to the provider in an earlier step, for as long as the task may take.`,
)

export const modelRefused = fatalEnding(
  'api-error',
  'model-refusal',
  (said) =>
    `The model declined the task (${said}). Reword the prompt, or choose another \`model\`.`,
)

export const noSafetyVerdicts = fatalEnding(
  'stopped',
  'permission-denied',
  () =>
    "With `permission-mode: auto`, Claude Code got no safety verdict from the API, and so could not run the agent's tools. A gateway may not pass that check on. Choose another `permission-mode`, and give `allowed-tools`.",
)

export const hookOverridden = fatalEnding(
  'finished',
  'stop-hook',
  (said) =>
    `A Stop hook refused to let the agent finish until Claude Code overrode it (${said || 'it gave no reason'}). Give the agent what it needs to satisfy the hook, or fix the hook.`,
)

export const startupFault = (remedy: string): ((said: string) => AttemptEnding) =>
  fatalEnding('crashed', 'startup', (said) => `Claude Code would not start (${said}). ${remedy}`)

export const unknownModel = fatalEnding(
  'api-error',
  'model',
  (said) =>
    `The model is unknown, or this key may not use it (${said}). Correct \`model\`, or leave it out.`,
)

export const invalidRequest = fatalEnding(
  'api-error',
  'invalid-request',
  (said) =>
    `The API rejected the request (${said}). Check \`model\`, \`claude-args\` and \`mcp-config\`.`,
  true,
)

export const rootRefused = fatalEnding(
  'crashed',
  'startup',
  () =>
    'Claude Code refuses `permission-mode: bypassPermissions` as root. In a container that you throw away, set IS_SANDBOX=1 in the environment; otherwise run as another user, or use `allowed-tools`.',
)

export const wouldNotStart = fatalEnding(
  'crashed',
  'startup',
  (said) =>
    `Claude Code would not start (${said}). Check \`claude-args\`, \`mcp-config\`, \`claude-path\` and \`working-directory\`.`,
  true,
)

export const noModelTurn = fatalEnding(
  'finished',
  'no-model-turn',
  () =>
    'Claude Code ended without asking the model, so no work was done. A local command or a hook took the prompt: leave `run-as-command` off to send it as text, and check the hooks.',
)

export const stoppedEarly = fatalEnding(
  'finished',
  'stopped-early',
  (said) =>
    `Claude Code ended the turn before the agent had finished (${said}). Check the repository's hooks.`,
)

export const noStructuredOutput = fatalEnding(
  'finished',
  'structured-output',
  () =>
    'The agent never produced the output that `--json-schema` asks for. Say in the prompt what belongs in it, or simplify the schema.',
)

export const tooOld = fatalEnding('stopped', 'startup', tooOldMessage)
