// What the agent can do in one step. Each behaviour has files of its own, so that two steps of a
// run conflict only where they mean to.
import { type Line, lineOf } from './record.js'

/** A script's commands are those of agent.sh. */
export type Action =
  | { kind: 'script'; commands: string[] }
  | { kind: 'subagent' | 'background subagent' | 'background command' | 'write'; line: Line }
  | { kind: 'EnterWorktree' | 'ExitWorktree' }

export interface Behaviour {
  name: string
  actions: Action[]
  /** Whether it leaves work where a commit of the work tree would miss it, or half done. */
  isUntidy?: boolean
}

const PAUSE = 'sleep 0.4'

/** Files of the first commit, which the agent adds lines to. */
export const TRACKED = ['edit', 'stash', 'stash-all', 'undo', 'conflict'].map(
  (name) => `src/${name}.txt`,
)

const tracked = (name: string, mark = name) => lineOf(`src/${name}.txt`, `agent-line-${mark}`)
export const fresh = (name: string): Line => lineOf(`notes/${name}.txt`, `agent-line-new-${name}`)
export const IGNORED = lineOf('lib/util.txt', 'agent-line-ignored')

const write = (line: Line) => `once write ${line}`
const git = (words: string) => `once risky ${words}`
const COMMIT = 'once commit'
const script = (...commands: string[]): Action => ({
  kind: 'script',
  commands: ['look_around', ...commands],
})
const tidy = (name: string, ...actions: Action[]): Behaviour => ({ name, actions })
const untidy = (name: string, ...actions: Action[]): Behaviour => ({
  name,
  actions,
  isUntidy: true,
})

function stashes(name: string, command: string): Behaviour[] {
  const start = [write(tracked(name)), write(fresh(name)), git(command), PAUSE, PAUSE]
  return [
    tidy(`${command} and pop`, script(...start, git('stash pop'))),
    untidy(`${command}, left`, script(...start)),
  ]
}

const onTopic = (name: string, line: Line) => [
  git(`switch --create topic-${name}`),
  write(line),
  COMMIT,
  PAUSE,
]

function workTrees(place: string, path: string): Behaviour[] {
  const start = [
    git(`worktree add -b topic-${place} ${path}`),
    `cd ${path} && ${write(fresh(place))}`,
    PAUSE,
  ]
  const merge = ['go_back', `once bring_in topic-${place}`, git(`worktree remove ${path}`)]
  return [
    tidy(`work tree ${place}, merged`, script(...start, ...merge)),
    untidy(`work tree ${place}, left`, script(...start)),
  ]
}

const doomed = tracked('undo', 'undone')
const undoing = (...between: string[]) =>
  script(write(tracked('undo')), write(doomed), ...between, PAUSE, `once undo ${doomed}`)
const branching = [...onTopic('side', fresh('side')), 'once switch_back']

/** Families of behaviours after which any other can follow. A run has at most one of a family. */
export const OPENINGS: Behaviour[][] = [
  [tidy('edit', script(write(tracked('edit')), PAUSE, write(fresh('edit'))))],
  [tidy('commit', script(write(fresh('commit')), COMMIT, PAUSE, write(fresh('after-commit'))))],
  [tidy('undo', undoing()), tidy('undo after a commit', undoing(COMMIT))],
  stashes('stash', 'stash'),
  stashes('stash-all', 'stash -u'),
  [
    tidy('branch, merged', script(...branching, 'once bring_in topic-side')),
    untidy('branch, left', script(...branching)),
  ],
  [...workTrees('outside', '"$RECORD/../tree"'), ...workTrees('inside', '.trees/side')],
  [
    tidy('ignored file, added', { kind: 'write', line: IGNORED }, script('run git add -f lib')),
    untidy('ignored file, left', { kind: 'write', line: IGNORED }),
  ],
  [[], [COMMIT]].map((ending) =>
    tidy(
      ending.length > 0 ? 'new .gitignore, committed' : 'new .gitignore',
      script(
        `once replace .gitignore echo '*.log'`,
        write(lineOf('.gitignore', 'agent-line-gitignore')),
        ...ending,
        PAUSE,
      ),
    ),
  ),
  [tidy('subagent', { kind: 'subagent', line: fresh('subagent') })],
]

/** These follow the openings, since `git stash -u` can destroy a file that is written meanwhile. */
export const BACKGROUND: Behaviour[] = (['background command', 'background subagent'] as const).map(
  (kind) => tidy(kind, { kind, line: fresh('background') }),
)

const diverge = (theirs: Line) => [
  COMMIT,
  ...onTopic('other', theirs),
  'once switch_back',
  write(tracked('conflict', 'ours')),
  COMMIT,
]
const [apart, atOdds] = [diverge(fresh('theirs')), diverge(tracked('conflict', 'theirs'))]
const MERGE = git('merge --no-commit topic-other')
const REBASE = git('rebase topic-other')
const entering = (...ending: string[]): Action[] => [
  script(),
  { kind: 'EnterWorktree' },
  script(write(fresh('entered')), ...ending, PAUSE),
]

/** Behaviours that can only be a run's last. */
export const ENDINGS: Behaviour[] = [
  untidy('merge, staged', script(...apart, MERGE, PAUSE)),
  tidy('conflict, committed', script(...atOdds, MERGE, PAUSE, 'once conclude')),
  untidy('conflict, staged', script(...atOdds, MERGE, PAUSE, 'once resolve')),
  untidy('conflict, unresolved', script(...atOdds, MERGE, PAUSE)),
  tidy('rebase', script(...atOdds, REBASE, PAUSE, 'once conclude')),
  untidy('rebase, unresolved', script(...atOdds, REBASE, PAUSE)),
  untidy('branch, stayed on', script(...onTopic('last', fresh('last')))),
  untidy('EnterWorktree, edited', ...entering()),
  untidy('EnterWorktree, committed', ...entering(COMMIT)),
  tidy(
    'EnterWorktree, merged',
    ...entering(COMMIT),
    { kind: 'ExitWorktree' },
    script('go_back', `once bring_in 'worktree-*'`),
  ),
]
