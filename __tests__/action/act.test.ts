/** @isolates */
// A second opinion on action.yml, from a runner that is not ours.
import { cpSync } from 'node:fs'
import { join } from 'node:path'
import { runtimeToken } from '../../testkit/artifacts.js'
import { GITHUB_TOKEN, REPOSITORY } from '../../testkit/github.js'
import { API_KEY, CLAUDE, PROJECT, which } from '../../testkit/host.js'
import { bash, say } from '../../testkit/model.js'
import { ACTION, GITHUB_SCRIPT } from '../../testkit/runner.js'
import { SAVED, setUpAction } from '../../testkit/world.js'

const WORKFLOW = `on: pull_request
jobs:
  task:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v6
      - id: longhaul
        uses: example/longhaul@v1
        with:
          anthropic-api-key: \${{ secrets.ANTHROPIC_API_KEY }}
          claude-path: ${CLAUDE}
          prompt: Do the chore.
          allowed-tools: Bash
          verify: test -e one.txt
          isolation: off
          checkpoint-key: none
      - run: echo "seen $STATUS after $ATTEMPTS"
        env:
          STATUS: \${{ steps.longhaul.outputs.status }}
          ATTEMPTS: \${{ steps.longhaul.outputs.attempts }}
`

// .ci/run installs act, and sets this so that its absence cannot pass unnoticed.
const act = which('act')
;(act || process.env.LONGHAUL_REQUIRE_ACT ? test : test.skip)(
  'runs under nektos/act as a remote action',
  async () => {
    const { host, model, github } = await setUpAction([
      bash(`echo one > one.txt; ${SAVED}; kill -KILL $PPID`),
      say('Done under act.'),
    ])
    host.commit({ '.github/workflows/task.yml': WORKFLOW })
    host.git('remote', 'add', 'origin', `https://github.com/${REPOSITORY}`)
    const released = join(host.root, 'released')
    for (const name of ['action.yml', 'dist'])
      cpSync(join(PROJECT, name), join(released, name), { recursive: true })
    const variables = {
      ANTHROPIC_BASE_URL: model.url,
      GITHUB_API_URL: github.url,
      ACTIONS_RESULTS_URL: github.url,
      ACTIONS_RUNTIME_TOKEN: runtimeToken('1', 'task'),
    }
    const running = host.spawn(
      act,
      [
        ...['pull_request', '-e', host.write('../event.json', '{"pull_request":{"number":7}}')],
        ...[
          '-P',
          'ubuntu-latest=-self-hosted',
          '--container-daemon-socket',
          '-',
          '--action-offline-mode',
        ],
        ...[
          '--no-cache-server',
          '--cache-server-addr',
          '127.0.0.1',
          '--artifact-server-addr',
          '127.0.0.1',
        ],
        ...['-s', `GITHUB_TOKEN=${GITHUB_TOKEN}`, '-s', `ANTHROPIC_API_KEY=${API_KEY}`],
        ...Object.entries(variables).flatMap(([name, value]) => ['--env', `${name}=${value}`]),
        ...['--local-repository', `example/longhaul@v1=${released}`],
        ...['--local-repository', `${ACTION.runs.steps[0].uses}=${GITHUB_SCRIPT}`],
      ],
      { env: { ACT_DISABLE_VERSION_CHECK: '1' } },
    )
    const code = await running.exit

    expect(running.stdout + running.stderr).toContain('seen completed after 2')
    expect(code).toBe(0)
    expect(github.comments).toMatchObject([
      { issue: 7, body: expect.stringContaining('> Done under act.') },
    ])
    expect(github.artifacts[0].files['changes.patch']).toContain('+one')
  },
)
