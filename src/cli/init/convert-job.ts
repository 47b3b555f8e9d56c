// What the job around a converted step needs: permissions, time, a queue and a clean checkout.
import { type Document, isMap, isScalar, visit, YAMLMap } from 'yaml'
import type { ConvertedInputs } from './convert-inputs.js'
import { type JobStep, mapAt, resolved, stepsOf, textOf, textsOf } from './workflow-file.js'

/** The job's own time limit must leave this much above `deadline`, to publish. */
export const PUBLISH_MINUTES = 15

export const isDelegation = ({ inputs }: ConvertedInputs): boolean =>
  !inputs.has('prompt') && !inputs.has('prompt-file')

function neededPermissions(document: Document, converted: ConvertedInputs): Record<string, string> {
  const { inputs } = converted
  const events = JSON.stringify(document.get('on'))
  const tools = inputs.get('github-tools')?.text ?? ''
  const hasContext = isDelegation(converted) || inputs.has('context') || tools !== ''
  const writesIssues = isDelegation(converted) || /"issue/.test(events) || /label|issue/.test(tools)
  return {
    contents: isDelegation(converted) ? 'write' : 'read',
    'pull-requests': 'write',
    ...(hasContext && { issues: 'read', checks: 'read', statuses: 'read' }),
    actions: 'read',
    ...(writesIssues && { issues: 'write' }),
    ...(inputs.has('anthropic-federation-rule-id') && { 'id-token': 'write' }),
  }
}

/** claude-code-action writes with the token of its App. Longhaul has only the job's. */
export function grantPermissions(
  document: Document,
  { job }: JobStep,
  converted: ConvertedInputs,
  additional: string,
): string[] {
  const stated = resolved(
    document,
    job.get('permissions', true) ?? document.get('permissions', true),
  )
  if (textOf(document, stated) === 'write-all') return []
  const own: unknown = job.get('permissions', true)
  const granted: YAMLMap = isMap(own)
    ? own
    : document.createNode(isMap(stated) ? textsOf(document, stated) : {})
  const extra = [...additional.matchAll(/([\w-]+): *(read|write)/g)].map(
    ([, scope = '', level = '']) => [scope, level] as const,
  )
  const raised: string[] = []
  for (const [scope, level] of [
    ...Object.entries(neededPermissions(document, converted)),
    ...extra,
  ]) {
    if (['write', level].includes(textOf(document, granted.get(scope, true)))) continue
    granted.set(scope, level)
    raised.push(`${scope}: ${level}`)
  }
  if (granted !== own) setBeforeSteps(document, job, 'permissions', granted)
  const notes = raised.length > 0 ? [`The job's permissions gain ${raised.join(', ')}.`] : []
  if (!isMap(stated))
    notes.push('The job now has only the permissions that it lists. Add what its other steps need.')
  if (granted.get('id-token') === 'write' && !converted.inputs.has('anthropic-federation-rule-id'))
    notes.push('Longhaul does not need `id-token: write`. Remove it, unless another step does.')
  return notes
}

export function setBeforeSteps(
  document: Document,
  job: YAMLMap,
  key: string,
  value: unknown,
): void {
  if (job.has(key)) {
    job.set(key, value)
    return
  }
  const at = job.items.findIndex((pair) => textOf(document, pair.key) === 'steps')
  job.items.splice(at, 0, document.createPair(key, value))
}

export function queueRequests(document: Document, { job }: JobStep): string[] {
  if (job.has('concurrency') || document.has('concurrency')) return []
  const group = 'longhaul-${{ github.event.issue.number || github.event.pull_request.number }}'
  setBeforeSteps(document, job, 'concurrency', { group, queue: 'max' })
  return ['Requests on one issue or pull request now wait for each other.']
}

export function dropCheckoutCredentials(document: Document, { job }: JobStep): string[] {
  const steps = stepsOf(document).filter((other) => other.job === job)
  const checkouts = steps.filter(({ uses }) => /^actions\/checkout@/i.test(uses))
  const open = checkouts.filter(
    ({ step }) => !mapAt(document, step, 'with')?.has('persist-credentials'),
  )
  if (checkouts.length === 0)
    return ['The job checks nothing out. Add actions/checkout before Longhaul.']
  if (open.length === 0) return []
  const usesRemote = ({ step }: JobStep): boolean =>
    /\bgit\b.* (?:push|fetch|pull)\b/.test(textOf(document, step.get('run', true)))
  if (steps.some(usesRemote)) {
    return [
      "A step talks to git's remote, so the checkout keeps its credentials. An isolated agent cannot read them.",
    ]
  }
  for (const { step } of open) {
    const inputs = mapAt(document, step, 'with') ?? new YAMLMap()
    inputs.add(document.createPair('persist-credentials', false))
    if (!mapAt(document, step, 'with')) step.set('with', inputs)
  }
  return ['The checkout gets `persist-credentials: false`, which keeps the token from the agent.']
}

const OUTPUTS = new Map([
  ['branch_name', 'branch'],
  ['structured_output', 'structured-output'],
  ['session_id', 'session-id'],
])

/** Rewrites the job's uses of the step's outputs. Returns those that have no counterpart. */
export function renameOutputs(document: Document, { job, step }: JobStep): string[] {
  const id = textOf(document, step.get('id', true))
  const lost = new Set<string>()
  const rename = (all: string, stepId: string, dotted?: string, indexed?: string): string => {
    const output = dotted ?? indexed ?? ''
    if (stepId !== id) return all
    if (output === 'conclusion')
      return `(steps.${id}.outputs.status == 'completed' && 'success' || 'failure')`
    const renamed = OUTPUTS.get(output)
    if (renamed) return `steps.${id}.outputs.${renamed}`
    const remedy = output === 'execution_file' ? ' See `manifest-path` and `result`.' : ''
    lost.add(`${all}: Longhaul has no such output.${remedy}`)
    return all
  }
  visit(job, (_key, node) => {
    if (isScalar(node) && typeof node.value === 'string')
      node.value = node.value.replace(
        /\bsteps\.([\w-]+)\.outputs(?:\.([\w-]+)|\[\s*'([\w-]+)'\s*\])/g,
        rename,
      )
  })
  return [...lost]
}
