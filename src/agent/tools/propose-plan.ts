import * as v from 'valibot'
import { cyclesIn } from '../../options/tasks-needs.js'
import { MAX_STEPS, type PlanStep, PROPOSE_PLAN } from '../../task/plan.js'
import { BadCall, readArguments, title, type Tool, words } from './tool.js'

/** A plan is approved as it is shown, so all of it has to fit into one comment. */
const MAX_BYTES = 24_000

const criteria = v.pipe(
  v.array(words('Something that must hold in the end, and that can be checked.', 1000)),
  v.minLength(1, 'It is empty. Give at least one.'),
  v.maxLength(50, 'There are too many. Keep to 50.'),
)

const Input = v.strictObject({
  summary: words('What you will change, and how. Markdown without HTML.', 10_000),
  criteria,
  steps: v.optional(
    v.pipe(
      v.array(
        v.strictObject({
          title: title("The step's title, in one line."),
          body: words('All that an agent needs who sees only this step and the goal.', 10_000),
          criteria,
          needs: v.optional(
            v.pipe(
              v.array(v.pipe(v.number(), v.integer())),
              v.description('The numbers of the steps that it builds on, from 1.'),
            ),
            [],
          ),
        }),
      ),
      v.maxLength(MAX_STEPS, `There are too many. Keep to ${MAX_STEPS} steps.`),
      v.description(
        'Only for a goal that is too large for one pull request. Each step gets its own.',
      ),
    ),
    [],
  ),
})

function checkNeeds(steps: readonly PlanStep[]): void {
  for (const [index, { needs }] of steps.entries()) {
    const stranger = needs.find((need) => steps[need - 1] === undefined)
    if (stranger !== undefined)
      throw new BadCall(
        `Step ${index + 1} needs step ${stranger}, which does not exist. Steps count from 1 to ${steps.length}.`,
      )
  }
  const [cycle] = cyclesIn(
    new Map(steps.map(({ needs }, index) => [String(index + 1), needs.map(String)])),
  )
  if (cycle)
    throw new BadCall(
      `\`needs\` forms a cycle: step ${[...cycle, cycle[0]].join(' needs step ')}. Remove one of these.`,
    )
}

export const proposePlan: Tool = {
  name: PROPOSE_PLAN,
  description:
    'Hands in your plan, which a person then approves or asks you to revise. A later call replaces an earlier one.',
  input: Input,
  isOffered: ({ state }) => state.tools.isPlanning === true,
  call({ apply }, given) {
    const plan = readArguments(Input, given)
    checkNeeds(plan.steps)
    if (Buffer.byteLength(JSON.stringify(plan)) > MAX_BYTES)
      throw new BadCall(`The plan is too long to be shown whole. Keep it to ${MAX_BYTES} bytes.`)
    apply({ kind: 'plan-proposed', plan })
    return 'Accepted. End your turn now: the plan waits for approval.'
  },
}
