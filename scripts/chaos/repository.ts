// The repository that a run starts in, with its hooks and the files that are not the agent's.
import type { Inputs } from '../../testkit/command.js'
import type { Host } from '../../testkit/host.js'
import { fresh, TRACKED } from './behaviours.js'
import type { Hook, Plan } from './plan.js'
import type { WorkRecord } from './record.js'

/** It does not look like a secret, so redaction cannot hide that the file was published. */
export const ENV_CONTENT = 'left by an earlier step for this machine alone'

const SETTINGS = '.claude/settings.json'

const HOOK_COMMANDS: Record<Hook, string[]> = {
  SessionStart: ['sleep 0.4'],
  PostToolUse: [`once write ${fresh('hook')}`],
  Stop: [
    'sleep 0.4',
    `[[ -e $RECORD/refused ]] || { : >"$RECORD/refused"; echo 'Look again.' >&2; exit 2; }`,
  ],
}

/** Whether a path is of the first commit or one that the agent writes. Any other is foreign. */
export const isOwnPath = (path: string): boolean =>
  ['README.md', '.gitignore', SETTINGS].includes(path) || /^(src|notes|lib)\/[^/]+\.txt$/.test(path)

/** Returns the commit that the task starts from. */
export function prepareRepository(host: Host, plan: Plan, record: WorkRecord): string {
  const hooks = plan.hooks.map((hook) => {
    const command = record.script(hook, HOOK_COMMANDS[hook])
    return [hook, [{ hooks: [{ type: 'command', command }] }]] as const
  })
  const workTrees = plan.ignoresWorkTrees ? '.claude/worktrees/\n.trees/\n' : ''
  host.commit({
    ...Object.fromEntries(TRACKED.map((path) => [path, `This is ${path}.\n`])),
    '.gitignore': `.env\nlib/\n${workTrees}`,
    [SETTINGS]: JSON.stringify({ hooks: Object.fromEntries(hooks) }),
  })
  host.write('.env', `# ${ENV_CONTENT}\n`)
  host.write('earlier-step.txt', 'An earlier step wrote this.\n')
  return host.git('rev-parse', 'HEAD').trim()
}

export const inputsOf = (plan: Plan): Inputs => ({
  'allowed-tools': 'Bash, Read, Write, Agent, EnterWorktree, ExitWorktree',
  'stall-timeout': '6s',
  deadline: '5m',
  // More rounds with a careless agent would only repeat the first.
  'max-rounds': plan.isCooperative ? undefined : 1,
  deliver: plan.delivers ? 'branch' : undefined,
  verify: plan.hasVerify ? `sleep 0.2; echo '<testsuites/>' > junit.xml` : undefined,
  setup: plan.hasSetup ? 'mkdir -p vendor && echo installed > vendor/package.txt' : undefined,
})
