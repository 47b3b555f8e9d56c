// Reads a GitHub workflow as a document that keeps its comments.
import { type Document, isAlias, isMap, isScalar, isSeq, parseDocument, type YAMLMap } from 'yaml'
import { withoutFence } from '../../options/pasted.js'
import { BadInput } from '../../options/settings.js'
import { readYaml } from '../../options/yaml.js'
import { errorMessage } from '../../system/errors.js'
import { readTextFile } from '../../system/text-file.js'

export const WORKFLOWS = '.github/workflows'

export interface JobStep {
  readonly job: YAMLMap
  readonly step: YAMLMap
  /** The action that the step uses, or the empty text. */
  readonly uses: string
}

export function readWorkflow(path: string): Document {
  let text: string
  try {
    text = readTextFile(path, 1)
  } catch (error) {
    throw new BadInput(errorMessage(error))
  }
  const mistakes: string[] = []
  const complain = (line: number, message: string): void => {
    mistakes.push(`${path}, line ${line}: ${message}`)
  }
  readYaml(text, complain)
  const document = parseDocument(withoutFence(text), { intAsBigInt: true })
  for (const { linePos, message } of mistakes.length > 0 ? [] : document.errors)
    complain(linePos?.[0].line ?? 1, `${message.replace(/ at line [^]*/, '')}. Correct it.`)
  if (mistakes.length > 0) throw new BadInput(...mistakes)
  return document
}

export const resolved = (document: Document, node: unknown): unknown =>
  isAlias(node) ? node.resolve(document) : node

/** A scalar as it was typed. Empty for anything else. */
export function textOf(document: Document, node: unknown): string {
  const found = resolved(document, node)
  if (!isScalar(found)) return typeof found === 'string' ? found : ''
  if (typeof found.value === 'string') return found.value.trim()
  return found.value === null ? '' : (found.source ?? found.toString())
}

export function mapAt(document: Document, parent: unknown, key: string): YAMLMap | undefined {
  const found = isMap(parent) ? resolved(document, parent.get(key, true)) : undefined
  return isMap(found) ? found : undefined
}

export const textsOf = (document: Document, map: YAMLMap | undefined): Record<string, string> =>
  Object.fromEntries(
    (map?.items ?? []).map(({ key, value }) => [textOf(document, key), textOf(document, value)]),
  )

export function stepsOf(document: Document): JobStep[] {
  return (mapAt(document, document.contents, 'jobs')?.items ?? []).flatMap(({ value }) => {
    const job = resolved(document, value)
    const steps = isMap(job) && resolved(document, job.get('steps', true))
    if (!isMap(job) || !isSeq(steps)) return []
    return steps.items.flatMap((item) => {
      const step = resolved(document, item)
      return isMap(step) ? { job, step, uses: textOf(document, step.get('uses', true)) } : []
    })
  })
}

export const hasExpression = (text: string): boolean => text.includes('${{')
