import { execFileSync, spawnSync } from 'node:child_process'
import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import fc from 'fast-check'
import { screenOf } from '../../src/cli/terminal.js'
import { readNeeds } from '../../src/options/tasks-needs.js'
import { totalSpend } from '../../src/report/pull-request.js'
import { hanging } from '../../src/report/screen.js'
import { timelineChart } from '../../src/report/timeline-chart.js'
import { clashOf } from '../../src/task/edits.js'
import { editsIn } from '../../src/work/edits.js'
import { scratch } from '../../testkit/world.js'

test('a cycle and an unknown name are reported with their lines', () => {
  const mistakes = []
  const needs = { a: 'b', b: 'c', c: 'a', self: 'self', typo: 'selv', 'x, y': 'A, b', z: 'x, y' }
  const read = readNeeds(
    Object.entries(needs).map(([name, text], index) => ({
      name,
      field: { text, line: index + 1 },
    })),
    (line, message) => mistakes.push(`${line}: ${message}`),
  )
  expect(mistakes).toEqual([
    expect.stringMatching(/^5: .*no task in this file\. Did you mean "self"\?/),
    expect.stringMatching(/^1: .*"a" needs "b", which needs "c", which needs "a"\./),
    expect.stringMatching(/^4: .*"self" needs itself\./),
  ])
  expect(read.get('x, y')).toEqual(['a', 'b'])
  expect(read.get('z')).toEqual(['x, y'])
})

test('two patches clash exactly where git cannot merge them', async () => {
  const { root: cwd } = scratch()
  const old = [...'abcdefghij']
  const edit = fc.tuple(fc.nat(old.length), fc.nat(2), fc.constantFrom([], ['x'], ['y', 'z']))
  const editOf = async (name, [at, removed, added]) => {
    writeFileSync(
      join(cwd, name),
      old
        .toSpliced(at, removed, ...added)
        .map((line) => `${line}\n`)
        .join(''),
    )
    const { stdout } = spawnSync('git', ['diff', '--no-index', '--full-index', 'old', name], {
      cwd,
      env: { PATH: process.env.PATH },
    })
    return (await editsIn(String(stdout).split('\n')))[0]
  }
  execFileSync('sh', ['-c', `printf '%s\\n' ${old.join(' ')} > old`], { cwd })
  const property = fc.asyncProperty(edit, edit, async (ours, theirs) => {
    const [a, b] = [await editOf('one', ours), await editOf('two', theirs)]
    fc.pre(Boolean(a && b))
    const { status } = spawnSync('git', ['merge-file', '-p', 'one', 'old', 'two'], { cwd })
    expect(clashOf(a, b)).toBe(status === 0 ? undefined : 'certain')
  })
  await fc.assert(property, { seed: 1, numRuns: 40 })
})

test("a pull request's total counts a continued run once, and adds a new one", () => {
  const run = (start, usd) => ({ started_at: start, cost_usd: usd, cost_is_estimate: false })
  const body = [run('monday', 1), run('monday', 3), run('tuesday', 2)].reduce(
    (before, manifest) => totalSpend(manifest, before),
    '',
  )
  expect(body).toContain('Total cost of all runs: $5.00.')
})

test("a task's name stays text in the timeline, and a wait is drawn", () => {
  const at = (minute) => `2030-01-01T00:${minute}:00.000Z`
  const attempt = (number, from, to, ended) => ({
    number,
    started_at: at(from),
    finished_at: at(to),
    ended,
  })
  const [chart] = timelineChart([
    {
      task_name: 'a:b;\nclick %%{x}%% ```',
      status: 'completed',
      started_at: at(10),
      finished_at: at(50),
      checks: [],
      attempts: [attempt(1, 10, 20, 'limited'), attempt(2, 40, 50, 'finished')],
    },
  ])
  expect(chart).toMatch(
    /^ {2}section a#58;b#59; click (?:#\d+;|[x ])+\n {2}attempt 1 limited :crit/m,
  )
  expect(chart).toContain(
    'wait for a limit :done, 2030-01-01T00:20:00.000, 2030-01-01T00:40:00.000',
  )
})

test('colour follows the terminal and NO_COLOR, and text is wrapped to its width', () => {
  const terminal = { isTTY: true, columns: 30 }
  const screens = [screenOf(terminal, {}), screenOf(terminal, { NO_COLOR: '1' }), screenOf({}, {})]
  expect(screens.map(({ hasColour }) => hasColour)).toEqual([true, false, false])
  expect(hanging(screens[0], 4, 'one two three four five six seven eight')).toBe(
    'one two three four five\n    six seven eight',
  )
})
