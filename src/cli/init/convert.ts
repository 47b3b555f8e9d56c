// `longhaul init --convert`: a workflow of claude-code-action, with its comments, as one of Longhaul.
import { type Document, isMap, isNode, isScalar, type Pair, Scalar, YAMLMap } from 'yaml'
import { BadInput } from '../../options/settings.js'
import { differences, tokenUses } from './convert-differences.js'
import { type ConvertedInputs, convertInputs } from './convert-inputs.js'
import * as jobs from './convert-job.js'
import { runnerObstacle } from './isolation-obstacles.js'
import { type JobStep, mapAt, readWorkflow, stepsOf, textOf, textsOf } from './workflow-file.js'

const OLD_ACTION = /^anthropics\/claude-code-(?:action(?:\/base-action)?|base-action)@/i

export interface Conversion {
  readonly text: string
  /** What was changed beyond the step, or is to be looked at. */
  readonly notes: readonly string[]
  readonly lost: readonly string[]
  readonly opensPulls: boolean
}

const plainName = (name: string): string => name.toLowerCase().replaceAll('-', '_')

export function convertWorkflow(path: string, action: string, root: string): Conversion {
  const document = readWorkflow(path)
  // A step that several jobs share through an anchor is converted once, and each job is adapted.
  const found = stepsOf(document)
    .filter(({ uses }) => OLD_ACTION.test(uses))
    .map((place) => {
      const typed = Object.entries(textsOf(document, mapAt(document, place.step, 'with')))
      const old = Object.fromEntries(typed.map(([name, text]) => [plainName(name), text]))
      const limit = textOf(document, place.step.get('timeout-minutes', true)) || old.timeout_minutes
      return { place, old, limit, converted: convertInputs(old) }
    })
  if (found.length === 0) {
    throw new BadInput(
      `${path} has no job with a step that uses anthropics/claude-code-action. Name a whole workflow that has one, or leave --convert out.`,
    )
  }
  const notes: string[] = []
  const lost: string[] = []
  const rewritten = new Set<unknown>()
  for (const { place, old, limit, converted } of found) {
    const { step, job } = place
    const inputs = mapAt(document, step, 'with') ?? new YAMLMap()
    if (!rewritten.has(inputs)) rewriteInputs(document, inputs, converted)
    if (!mapAt(document, step, 'with')) step.set('with', inputs)
    rewritten.add(inputs)
    step.set('uses', action)
    addVariables(document, place, converted)
    lost.push(
      ...converted.lost,
      ...tokenUses(document, place, converted.inputs.get('prompt')?.text ?? '', root),
      ...jobs.renameOutputs(document, place),
    )

    // A step's own time limit would also cut off the step that saves the work.
    const minutes = limit || textOf(document, job.get('timeout-minutes', true))
    step.delete('timeout-minutes')
    if (/^[1-9]\d*$/.test(minutes)) {
      const jobMinutes = Number(textOf(document, job.get('timeout-minutes', true)))
      const needed = Number(minutes) + jobs.PUBLISH_MINUTES
      inputs.set('deadline', `${minutes}m`)
      if (!(jobMinutes >= needed)) jobs.setBeforeSteps(document, job, 'timeout-minutes', needed)
      notes.push(`The time limit is now \`deadline: ${minutes}m\`, with the job's own above it.`)
    } else if (minutes)
      lost.push("timeout-minutes: set `deadline`, and the job's `timeout-minutes` 15 above it.")

    notes.push(
      ...jobs.grantPermissions(document, place, converted, old.additional_permissions ?? ''),
      ...jobs.dropCheckoutCredentials(document, place),
      ...differences(document, place, converted),
      ...(jobs.isDelegation(converted)
        ? jobs.queueRequests(document, place)
        : ['What a `prompt` changes comes back as a patch. To have it pushed, set `deliver`.']),
      runnerObstacle(place) ??
        'The agent is isolated. It has no Docker or sudo, and needs `allowed-hosts` for hosts other than package registries and `pass-env` for secrets.',
    )
  }
  const text = document.toString({ lineWidth: 0, flowCollectionPadding: false })
  return {
    text,
    notes: [...new Set(notes)],
    lost: [...new Set(lost)],
    opensPulls: found.some(({ converted }) => jobs.isDelegation(converted)),
  }
}

const commentsOf = ({ key, value }: Pair): string[] =>
  [key, value].flatMap((node) =>
    isNode(node) ? [node.commentBefore, node.comment].flatMap((text) => text ?? []) : [],
  )

/** Each new input takes the place of its old one. The comments of one that goes pass to the next. */
function rewriteInputs(document: Document, map: YAMLMap, converted: ConvertedInputs): void {
  const pairs: Pair[] = []
  let comments: string[] = []
  const inArgs = [...converted.comments]
  let spaceBefore = false
  const add = (name: string, text: string, old?: Pair): void => {
    const key = Object.assign(new Scalar(name), { spaceBefore })
    const isSame = old !== undefined && textOf(document, old.value) === text
    if (isSame && isNode(old.key)) comments.push(...[old.key.commentBefore ?? []].flat())
    else if (old) comments.push(...commentsOf(old))
    if (old && plainName(textOf(document, old.key)) === 'claude_args')
      comments.push(...inArgs.splice(0))
    if (comments.length > 0) key.commentBefore = comments.join('\n')
    pairs.push(document.createPair(key, isSame ? old.value : plainValue(text)))
    comments = []
    spaceBefore = false
  }
  const inputs = [...converted.inputs]
  for (const old of map.items) {
    const name = plainName(textOf(document, old.key))
    const heirs = inputs.filter(([, { from }]) => from === name)
    spaceBefore ||= isScalar(old.key) && old.key.spaceBefore === true
    const orphans = heirs.length === 0 ? commentsOf(old) : []
    if (orphans.length > 0) comments.push(...orphans, ` (That was about ${name}.)`)
    for (const [at, [heir, { text }]] of heirs.entries())
      add(heir, text, at === 0 ? old : undefined)
  }
  for (const [name, { text, from }] of inputs) if (from === undefined) add(name, text)
  if (inArgs.length > 0) map.comment = [...inArgs, map.comment ?? []].flat().join('\n')
  map.items = pairs
  map.flow = false
}

/** Booleans and numbers are written without quotes. */
const plainValue = (text: string): unknown =>
  /^(?:true|false|[1-9]\d{0,8})$/.test(text) ? JSON.parse(text) : text

function addVariables(document: Document, { step }: JobStep, { variables }: ConvertedInputs): void {
  for (const [name, value] of Object.entries(variables)) {
    if (!mapAt(document, step, 'env')) step.set('env', new YAMLMap())
    const environment = mapAt(document, step, 'env')
    if (isMap(environment)) environment.set(name, value)
  }
}
