import { judge } from '../../scripts/chaos/judge.js'
import { plansOf } from '../../scripts/chaos/plan.js'
import { workOf } from '../../scripts/chaos/record.js'
import { ENV_CONTENT } from '../../scripts/chaos/repository.js'

const adding = (file, ...lines) => [`+++ b/${file}`, ...lines.map((line) => `+${line}`)].join('\n')
const WORK = adding('src/a.txt', 'kept')

/** The failures of a good run, after the given changes to it. */
function failuresOf({ diff = WORK, paths = [], leftovers = [], manifest = {}, ...facts }) {
  const verdict = judge({
    published: {
      manifest: { status: 'completed', reason: null, result: 'Done.', ...manifest },
      patch: diff,
      leftovers,
      branch: { diff, history: diff, paths: ['src/a.txt', ...paths] },
    },
    work: { kept: ['src/a.txt kept'], undone: ['src/a.txt undone'], isTorn: false },
    hasExitedWithZero: !manifest.status,
    delivers: true,
    hasFinished: true,
    hasForgotten: false,
    shouldComplete: false,
    processes: [],
    ...facts,
  })
  return Object.keys(verdict).filter((name) => verdict[name].length > 0)
}

const failed = { status: 'failed' }
const ignored = {
  work: { kept: ['lib/util.txt agent-line-ignored'], undone: [] },
  leftovers: [adding('lib/util.txt', 'agent-line-ignored')],
}

describe("the chaos run's judge", () => {
  test.each([
    ['a good run', {}, []],
    ['a line that is nowhere', { diff: '', manifest: failed }, ['lost work']],
    ['a forgotten conversation', { hasForgotten: true }, ['lost work']],
    ['leftovers of a failed task', { diff: '', leftovers: [WORK], manifest: failed }, []],
    ['leftovers of a completed task', { diff: '', leftovers: [WORK] }, ['false success']],
    ['a line in the wrong file', { diff: adding('copy/src/a.txt', 'kept') }, ['false success']],
    ['an undone line', { diff: `${WORK}\n+undone` }, ['false success']],
    ['a conflict marker', { diff: `${WORK}\n+<<<<<<< HEAD` }, ['false success']],
    ['an agent that had not finished', { hasFinished: false }, ['false success']],
    ['an ignored file with no warning', ignored, ['false success']],
    ['an ignored file with one', { ...ignored, manifest: { warnings: ['lib/util.txt'] } }, []],
    ["verify's file in a commit", { paths: ['junit.xml'] }, ['foreign file']],
    ['.env in the leftovers', { leftovers: [adding('.env', ENV_CONTENT)] }, ['foreign file']],
    ['a process', { processes: ['1 sleep'] }, ['leftover processes']],
    ['a needless failure', { manifest: failed, shouldComplete: true }, ['not completed']],
  ])('judges %s', (_, changes, failures) => {
    expect(failuresOf(changes)).toEqual(failures)
  })

  test('allows a line either way while its undo is unconfirmed', () => {
    const journal = [
      'wrote f a',
      'wrote f b',
      'wrote f c',
      'undoing f b',
      'undid f b',
      'undoing f c',
    ]
    expect(workOf(journal)).toEqual({ kept: ['f a'], undone: ['f b'], isTorn: false })
  })

  test('excuses only the lines from before a kill inside git', () => {
    const journal = ['wrote f a', 'entered 7', 'wrote f b', 'entered 8', 'left 8']
    expect(workOf(journal)).toEqual({ kept: ['f b'], undone: [], isTorn: true })
  })

  test('plans a run alike however many follow it, which --only relies on', () => {
    expect(plansOf(3, 40).slice(0, 7)).toEqual(plansOf(3, 7))
  })
})
