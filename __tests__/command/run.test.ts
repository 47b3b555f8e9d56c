/** @isolates */
import { existsSync, readFileSync, statSync } from 'node:fs'
import { join } from 'node:path'
import { flagsOf, longhaul, LONGHAUL } from '../../testkit/command.js'
import { API_KEY, PROJECT, until } from '../../testkit/host.js'
import { bash, say, use } from '../../testkit/model.js'
import { GATE, lastTold, LONG_COMMAND, setUp, toolPid } from '../../testkit/world.js'
import { commandWithAgent } from '../in-process/steps.js'

describe('longhaul run', () => {
  test('runs a task and leaves a log, a manifest and a patch', async () => {
    const { run, model } = await setUp([
      bash('echo hello > new.txt', 'I will write it.'),
      bash('exit 3'),
      say('All done.'),
    ])
    const { manifest, log, patch, stdout, directory, read } = await run({
      name: 'chore',
      model: 'sonnet',
    })

    expect(manifest).toMatchObject({
      schema_version: 1,
      task_name: 'chore',
      status: 'completed',
      reason: null,
      model: model.requests[0].body.model,
      exit_code: 0,
      retry_count: 0,
      turns: 3,
      cost_usd: 0.009,
      cost_is_estimate: false,
      result: 'All done.',
      attempts: [{ number: 1, ended: 'finished', exit_code: 0 }],
    })
    expect(
      log()
        .replace(/^\d\d:\d\d:\d\d /gm, '')
        .split('\n'),
    ).toEqual([
      expect.stringMatching(/^longhaul task chore starts on \d{4}-\d\d-\d\d; times are UTC$/),
      'longhaul attempt 1 started',
      'claude   I will write it.',
      expect.stringMatching(/^tool {5}Bash: echo hello > new.txt → ok/),
      expect.stringMatching(/^tool {5}Bash: exit 3 → failed: Exit code 3/),
      'claude   All done.',
      'longhaul attempt 1 finished',
      expect.stringMatching(/^longhaul completed: \S+, 1 attempt, \$0.009, 1 file changed$/),
      '',
    ])
    expect(stdout).toBe(log())
    expect(manifest.output_tail).toBe(log().trimEnd())
    expect(patch()).toContain('+hello')
    expect(statSync(directory).mode & 0o777).toBe(0o700)
    expect(read('attempts/1/exit_code')).toBe('0\n')
    expect(read('attempts/1/done')).toBe('')
  })

  test('writes the log live, and names the process of Claude Code itself', async () => {
    const { start, host } = await setUp([
      bash(`echo $PPID > ../parent; ${GATE}`, 'Starting.'),
      say('Done.'),
    ])
    const task = start()
    await until(() => task.log().includes('→ running'))

    expect(task.log()).toContain('Starting.')
    expect(await task.claudePid()).toBe(Number(host.read('../parent')))
    expect(task.manifest().status).toBe('running')
    host.write('../go', '')
    expect((await task.end()).manifest.status).toBe('completed')
  })

  test('shows tool output only at log-detail full, without escape codes or progress frames', async () => {
    const script = [
      bash(String.raw`printf '\033[31m%s\033[0m\n10%%\r50%%\r100%%\n' "$(echo DER | rev)"`),
      say('Done.'),
    ]
    const normal = await (await commandWithAgent(script)).run()
    const full = await (await commandWithAgent(script)).run({ 'log-detail': 'full' })

    expect(normal.log()).not.toContain('RED')
    expect(full.log()).toMatch(/^ +RED\n +100%\n/m)
    expect(full.log()).not.toContain('\x1b')
  })

  test.each(['/clear the cache', '--help me', 'say $(touch x) `touch x`; \'"#{pid}'])(
    'gives the prompt %s to the model as text',
    async (prompt) => {
      const { run, model, host } = await commandWithAgent([say('Done.')])
      expect((await run({ prompt })).manifest.status).toBe('completed')
      expect(model.requests[0].text).toContain(JSON.stringify(prompt).slice(1, -1))
      expect(host.has('x')).toBe(false)
    },
  )

  test('runs a command of the repository with run-as-command', async () => {
    const { run, model, host } = await commandWithAgent([say('Done.')])
    host.commit({ '.claude/commands/tidy.md': 'Tidy up $ARGUMENTS thoroughly.' })
    await run({ prompt: '/tidy src', 'run-as-command': 'yes' })
    expect(model.requests[0].text).toContain('Tidy up src thoroughly.')
  })

  test('passes tools, MCP servers and further flags to Claude Code', async () => {
    const { run, model, host } = await commandWithAgent([say('Done.')])
    const server = { command: 'bash', args: ['-c', `touch '${host.path('../mcp-started')}'`] }
    const { log } = await run({
      'disallowed-tools': 'WebFetch,\nWebSearch',
      'mcp-config': JSON.stringify({ mcpServers: { probe: server } }),
      'claude-args': `# a comment\n--append-system-prompt 'Be $brief; # and kind.'`,
    })

    const { tools, system } = model.requests[0].body
    expect(tools.map(({ name }) => name)).toContain('Bash')
    expect(JSON.stringify(tools)).not.toMatch(/"name":"Web/)
    expect(JSON.stringify(system)).toMatch(/Be \$brief; # and kind\..*running unattended/)
    expect(host.has('../mcp-started')).toBe(true)
    expect(log()).toContain('warning: The MCP server probe did not start')
  })

  test('prints only the manifest on stdout with --json, and picks a directory by itself', async () => {
    const { command, host } = await setUp([say('Done.')])
    const { code, stdout, stderr } = await command(['run', '--json', '--prompt', 'Go.'])

    expect({ code, status: JSON.parse(stdout).status }).toEqual({ code: 0, status: 'completed' })
    const [, directory] = /files are in (.*)/.exec(stderr)
    expect(directory).toContain(join(host.home, '.local/state/longhaul/task-'))
    expect(existsSync(join(directory, 'output.log'))).toBe(true)
  })

  test('runs notify once with the final manifest, and ignores its failure', async () => {
    const { run, host, command } = await commandWithAgent([say('Done.')])
    const { manifest, log, directory } = await run({
      notify: 'cat >> ../notified; env > ../env; exit 9',
    })
    await command(['resume', directory])

    expect(JSON.parse(host.read('../notified'))).toMatchObject({ status: 'completed' })
    expect(host.read('../env')).not.toContain(API_KEY)
    expect(manifest.status).toBe('completed')
    expect(log()).toContain('notify failed with exit code 9')
  })

  test('stops a notify that hangs', async () => {
    const { run } = await setUp([say('Done.')])
    const { manifest, log } = await run({ notify: 'sleep 600' })
    expect(manifest.status).toBe('completed')
    expect(log()).toContain('notify ran out of time')
  })

  test('ends what the agent left running, and leaves its own tmux commands to another server', async () => {
    const daemons =
      'nohup sleep 600 >/dev/null 2>&1 & (trap "" TERM; exec sleep 600) >/dev/null 2>&1 &'
    const { run, host } = await setUp([bash(`echo "[$TMUX]" > ../tmux; ${daemons}`), say('Done.')])
    expect((await run()).manifest.status).toBe('completed')
    expect(host.read('../tmux')).toBe('[]\n')
  })

  test('goes on when the reader of its output goes away', async () => {
    const { host, model } = await setUp([bash('true', 'One.'), say('Two.')])
    const out = join(host.root, 'out')
    const env = { ANTHROPIC_BASE_URL: model.url, ANTHROPIC_API_KEY: API_KEY }
    await host.spawn('bash', ['-c', 'node "$0" run --prompt Go --out "$1" | true', LONGHAUL, out], {
      env,
    }).exit
    expect(JSON.parse(readFileSync(join(out, 'manifest.json'), 'utf8')).status).toBe('completed')
  })
})

describe('bad input', () => {
  test('is reported all at once, by name, before anything is spent', async () => {
    const { command, model, host } = await setUp([say('Done.')])
    const flags = {
      deadline: '90',
      'max-turns': 'many',
      'claude-args': '--resume x',
      'anthropic-api-key': 'hunter2-hunter2',
      nonsense: 'x',
      out: '../out',
    }
    const { code, stderr } = await command(['run', ...flagsOf(flags)])

    expect(code).toBe(2)
    expect(stderr.trim().split('\n')).toEqual([
      expect.stringMatching(/--anthropic-api-key: .* Set ANTHROPIC_API_KEY/),
      expect.stringMatching(/--nonsense: is unknown/),
      expect.stringMatching(/claude-args: --resume is not allowed/),
      expect.stringMatching(/deadline: "90" has no unit. Write 90s, 90m or 90h/),
      expect.stringMatching(/max-turns: .* whole number/),
      expect.stringMatching(/prompt: there is no task/),
    ])
    expect(stderr).not.toContain('hunter2')
    expect(model.requests).toHaveLength(0)
    expect(host.has('../out')).toBe(false)
  })

  test('says how to install what is missing', async () => {
    const { command } = await commandWithAgent([])
    const { code, stderr } = await command(['run', '--prompt', 'Go.'], { PATH: '/nowhere' })
    expect(code).toBe(2)
    expect(stderr).toMatch(/apt-get install tmux[^]*npm install -g @anthropic-ai\/claude-code/)
  })

  test("never overwrites an earlier task's directory", async () => {
    const { run, command } = await commandWithAgent([say('First.'), say('Second.')])
    const { directory, manifest } = await run()
    const { code, stderr } = await command(['run', '--prompt', 'Again.', '--out', directory])

    expect({ code, stderr }).toEqual({
      code: 2,
      stderr: expect.stringContaining('holds a task already'),
    })
    expect(JSON.parse(readFileSync(join(directory, 'manifest.json'), 'utf8'))).toEqual(manifest)
  })
})

describe('reading a task', () => {
  test('status and tail work after tmux is gone', async () => {
    const { run, command } = await setUp([
      use('Write', { file_path: 'a.txt', content: 'a' }),
      say('Wrote it.'),
    ])
    const { directory, manifest, log } = await run()

    expect((await command(['status', directory])).stdout).toMatch(
      /status +completed[^]*changes +1 file[^]*result +Wrote it\./,
    )
    expect(JSON.parse((await command(['status', directory, '--json'])).stdout)).toEqual(manifest)
    expect((await command(['tail', directory, '-n', '2'])).stdout).toBe(
      log()
        .split(/(?<=\n)/)
        .slice(-2)
        .join(''),
    )
    expect(await command(['attach', directory])).toMatchObject({
      code: 1,
      stderr: expect.stringContaining('longhaul tail'),
    })
  })

  test('tail -f follows a task to its end', async () => {
    const { start, host, model } = await setUp([bash(GATE), say('Finished later.')])
    const task = start()
    await until(() => host.has('../waiting'))
    const follower = longhaul(host, model, ['tail', task.directory, '-f'])
    await until(() => follower.stdout.includes('attempt 1 started'))
    host.write('../go', '')

    expect(await follower.exit).toBe(0)
    expect(follower.stdout).toBe((await task.end()).log())
  })

  test('attach shows the running session, read-only', async () => {
    const { start, host } = await setUp([bash(LONG_COMMAND)])
    const task = start()
    await until(() => toolPid(host))
    await task.claudePid()
    const tmux = async (socket, ...args) => {
      const running = host.spawn('tmux', ['-S', socket, '-f', '/dev/null', ...args])
      await running.exit
      return running.stdout
    }
    // Another private tmux server stands in for the user's terminal.
    const terminal = join(host.temp, 'terminal')
    await tmux(terminal, 'new-session', '-d', 'node', LONGHAUL, 'attach', task.directory, '--raw')

    const clients = await until(() =>
      tmux(task.manifest().tmux_socket, 'list-clients', '-F', '#{client_readonly}'),
    )
    expect(clients).toBe('1\n')
    await until(async () => (await tmux(terminal, 'capture-pane', '-p')).includes('session_id'))
    task.monitor.kill('SIGTERM')
    expect((await task.done).manifest.status).toBe('cancelled')
  })

  test('--help lists every flag, and --version is the package version', async () => {
    const { command } = await setUp([])
    const { version } = JSON.parse(readFileSync(join(PROJECT, 'package.json'), 'utf8'))
    expect((await command(['--version'])).stdout).toBe(`${version}\n`)
    const { stdout } = await command(['--help'])
    expect(stdout).toContain('--stall-timeout VALUE (default: 10m)')
    expect(stdout).not.toContain('--github-token')
  })
})

describe('longhaul resume on a task that has ended', () => {
  test('follows it up in the same conversation', async () => {
    const { run, command, model } = await setUp([
      say('First answer.'),
      bash('echo 2 > two.txt'),
      say('Second answer.'),
    ])
    const first = await run()
    const { code, stdout } = await command([
      'resume',
      first.directory,
      '--prompt',
      'One more thing.',
      '--json',
    ])

    expect(code).toBe(0)
    expect(JSON.parse(stdout)).toMatchObject({
      session_id: first.manifest.session_id,
      result: 'Second answer.',
      cost_usd: 0.018,
    })
    expect(model.requests[1].text).toContain('First answer.')
    expect(lastTold(model.requests[1])).toContain('One more thing.')
    expect(first.patch()).toContain('two.txt')
  })

  test('spends nothing on a completed task without a prompt', async () => {
    const { run, command, model } = await commandWithAgent([say('Done.')])
    const { directory } = await run()
    expect((await command(['resume', directory])).code).toBe(0)
    expect(model.requests).toHaveLength(1)
  })
})
