import { existsSync } from 'node:fs'
import { actionInProcess } from './steps.js'

test("a blocked agent's question is at the top of the comment", async () => {
  const { use, github } = await actionInProcess([
    {
      kind: 'finished',
      result: {
        text: 'I read it all.\nLONGHAUL_NEEDS_INPUT: Which database?',
        question: 'Which database?',
      },
    },
  ])
  const { passed, outputs } = await use().done
  expect({ passed, status: outputs.status }).toEqual({ passed: false, status: 'needs-input' })
  expect(github.comments[0].body).toMatch(
    /needs-input \(blocked\)\n\n\*\*The agent needs an answer:\*\*\n\n> Which database\?/,
  )
})

test('bad inputs are all reported before anything is installed, spent or posted', async () => {
  const { job, attempts, github } = await actionInProcess()
  const { use, toolCache } = job()
  const { passed, errors, outputs } = await use({
    'claude-path': '',
    deadline: '5',
    comment: 'maybe',
    'prompt-file': 'none.md',
  }).done

  expect({ passed, outputs }).toMatchObject({
    passed: false,
    outputs: { status: 'failed', reason: 'bad-input' },
  })
  expect(errors.map((error) => error.split(':')[0])).toEqual([
    'deadline',
    'comment',
    'prompt',
    'prompt-file',
  ])
  expect({ attempts, requests: github.requests }).toEqual({ attempts: [], requests: [] })
  expect(existsSync(`${toolCache}/claude-code`)).toBe(false)
})
