// action.yml, and the expressions in it.
import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { data, Evaluator, type Expr, Lexer, Parser } from '@actions/expressions'
import { parse } from 'yaml'
import { PROJECT } from './host.js'

export interface Step {
  id: string
  if?: string
  uses?: string
  with?: { script: string }
  run?: string
  env?: Record<string, string>
  'continue-on-error'?: boolean
}

interface ActionFile {
  inputs: Record<string, { default?: string | number | boolean }>
  outputs: Record<string, { value: string }>
  runs: { steps: Step[] }
}

/** What an expression can read. */
export interface Contexts {
  github: { token: string; action_path: string }
  job: { status: 'success' | 'cancelled'; check_run_id: number }
  matrix: object | null
  steps: Record<string, { outputs: Record<string, string> }>
  /** Missing while the inputs' own defaults are expanded. */
  inputs?: Record<string, string>
}

export const ACTION = parse(readFileSync(join(PROJECT, 'action.yml'), 'utf8')) as ActionFile

type Template = string | number | boolean

const trees = new Map<string, Expr>()

/** Returns a function that expands templates with the contexts as they are now. */
export function expander(contexts: Contexts): (template: Template) => string {
  const values = JSON.parse(JSON.stringify(contexts), data.reviver) as data.Dictionary
  return (template) =>
    String(template).replace(/\$\{\{(.*?)\}\}/g, (_match, source: string) => {
      const names = Object.keys(contexts)
      const key = `${names.join()} ${source}`
      const tree = trees.get(key) ?? new Parser(new Lexer(source).lex().tokens, names, []).parse()
      trees.set(key, tree)
      return new Evaluator(tree, values).evaluate().coerceString()
    })
}

export function expandAll(
  templates: Record<string, Template>,
  contexts: Contexts,
): Record<string, string> {
  const expand = expander(contexts)
  return Object.fromEntries(Object.entries(templates).map(([name, value]) => [name, expand(value)]))
}
