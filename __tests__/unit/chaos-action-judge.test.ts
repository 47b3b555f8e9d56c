import { judge } from '../../scripts/chaos/action/judge.js'
import { plansOf } from '../../scripts/chaos/action/plan.js'

const workOf = (task, job = 1) => [1, 2].map((step) => `chore-${task}-step-${step}-job-${job}`)
const [WORK, HALF] = [workOf(1), workOf(1).slice(0, 1)]
const pull = (lines, isDraft = false) => ({ lines, isDraft, isOpen: true })

/** A job that has delivered task 1. */
const GOOD = {
  paid: [1],
  finished: { 1: WORK },
  isGreen: true,
  saysCompleted: true,
  hasLastStepEnded: true,
  wasGitHubSound: true,
  wasAgentDisturbed: false,
  completed: [1],
  branches: [WORK],
  pulls: [pull(WORK)],
  inArtifacts: [],
  inSummary: [],
  commentedOn: [1],
  processes: [],
  violations: [],
}
const RED = { isGreen: false, pulls: [] }
const UNPUSHED = { ...RED, branches: [] }
const DELIVERS = { paid: [], finished: {}, completed: [] }
const REDONE = workOf(1, 2)
const REDOES = { finished: { 1: REDONE }, branches: [[...WORK, ...REDONE]], pulls: [pull(REDONE)] }

function failuresOf(changes, tasks = [1]) {
  const verdict = judge(
    changes.map((job) => ({ ...GOOD, ...job })),
    tasks,
  )
  return Object.keys(verdict).filter((name) => verdict[name].length > 0)
}

describe("the judge of the action's chaos run", () => {
  test.each([
    ['a good job', [{}], []],
    ['work that is nowhere', [UNPUSHED, REDOES], ['lost work']],
    ['the same, red after a fault of GitHub', [{ ...UNPUSHED, wasGitHubSound: false }, REDOES], []],
    [
      'the same, but green',
      [{ ...UNPUSHED, wasGitHubSound: false, isGreen: true }, REDOES],
      ['lost work', 'false success'],
    ],
    ['the same, with no last step', [{ ...UNPUSHED, hasLastStepEnded: false }, REDOES], []],
    ['work in an artifact', [{ ...UNPUSHED, inArtifacts: WORK }, REDOES], []],
    ['work in the summary', [{ ...UNPUSHED, inSummary: WORK }, REDOES], []],
    [
      'a branch that is overwritten',
      [
        { ...RED, finished: {}, branches: [HALF] },
        { ...REDOES, branches: [REDONE] },
      ],
      ['lost work'],
    ],
    ['a ready pull request of half the work', [{ pulls: [pull(HALF)] }], ['false success']],
    ['a completed draft', [{ pulls: [pull(WORK, true)] }], ['false success', 'not delivered']],
    ['two pull requests', [{ pulls: [pull(WORK), pull(WORK)] }], ['doubled pull request']],
    ['two comments', [{ commentedOn: [1, 1] }], ['doubled comment']],
    ['pushed work that is only delivered', [RED, DELIVERS], []],
    ['pushed work that is done again', [RED, REDOES], ['paid again']],
    [
      'the same, cut off before its checks',
      [{ ...RED, wasAgentDisturbed: true, completed: [] }, REDOES],
      [],
    ],
    ['the same, cut off after them', [{ ...RED, wasAgentDisturbed: true }, REDOES], ['paid again']],
    ['a process', [{ processes: ['1 sleep'] }], ['leftover processes']],
    ['a last job that is red', [{ isGreen: false }], ['not delivered']],
    ['a request that GitHub does not know', [{ violations: ['GET /x'] }], ['invalid request']],
  ])('judges %s', (_, jobs, failures) => {
    expect(failuresOf(jobs)).toEqual(failures)
  })

  test("lets a batch leave a cancelled task's draft alone", () => {
    const begun = workOf(2).slice(0, 1)
    const state = { branches: [WORK, begun], pulls: [pull(WORK), pull(begun, true)] }
    const cancelled = { ...state, isGreen: false, wasAgentDisturbed: true, paid: [1, 2] }
    expect(failuresOf([cancelled, { ...state, ...DELIVERS }], [1, 2])).toEqual([])
  })

  test('plans a run alike however many follow it, which --only relies on', () => {
    expect(plansOf(3, 40).slice(0, 7)).toEqual(plansOf(3, 7))
  })
})
