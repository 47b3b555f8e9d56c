// action.yml, and the expressions in it.
import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { data, Evaluator, Lexer, Parser } from '@actions/expressions'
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

export function expand(template: string | number | boolean, contexts: Contexts): string {
  return String(template).replace(/\$\{\{(.*?)\}\}/g, (_match, source: string) => {
    const tree = new Parser(new Lexer(source).lex().tokens, Object.keys(contexts), []).parse()
    const values = JSON.parse(JSON.stringify(contexts), data.reviver) as data.Dictionary
    return new Evaluator(tree, values).evaluate().coerceString()
  })
}

export const expandAll = (
  templates: Record<string, string>,
  contexts: Contexts,
): Record<string, string> =>
  Object.fromEntries(
    Object.entries(templates).map(([name, value]) => [name, expand(value, contexts)]),
  )
