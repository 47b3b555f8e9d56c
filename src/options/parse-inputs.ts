import { existsSync, realpathSync } from 'node:fs'
import { resolve } from 'node:path'
import { usesSubscription } from '../claude/billing.js'
import { type Environment, findProgram } from '../system/environment.js'
import { errorMessage } from '../system/errors.js'
import { isDirectory } from '../system/files.js'
import { readTextFile } from '../system/text-file.js'
import type { TextPattern } from '../task/verdict-state.js'
import { withoutFence, withPlainSpaces } from './pasted.js'
import {
  given,
  namesTests,
  Problems,
  type RawInputs,
  readSettings,
  type Settings,
  storable,
} from './settings.js'
import { names } from './values.js'

const PROMPT_LIMIT_MB = 8
const DEFAULT_CAP_USD = 50

/** What the inputs point at, read and checked. A task keeps it, so it need not be there later. */
export interface Resources {
  readonly projectDir: string
  readonly claudePath?: string
  /** The text of each MCP configuration. */
  readonly mcpConfigs: readonly string[]
  readonly patterns: readonly TextPattern[]
}

/** The inputs of a step, a command or one task of a tasks file. */
export interface ParsedInputs extends Resources {
  /** The inputs as they were typed, which is the form that is stored. */
  readonly inputs: Readonly<Record<string, string>>
  readonly settings: Settings
  readonly prompt: string
  /** The cap of a task to which neither it nor its batch gives `max-cost-usd`. */
  readonly defaultCapUsd?: number
}

/** Where relative paths start, and where programs are looked for. */
export interface Origin {
  readonly cwd: string
  readonly environment: Environment
}

/**
 * Reads and checks every input, and files what is wrong under `problems`. The prompt is empty where
 * the task is to come from an event or a batch.
 */
export async function parseInputs(
  raw: RawInputs,
  origin: Origin,
  problems: Problems,
): Promise<ParsedInputs> {
  const settings = readSettings(raw, problems)
  checkSources(raw, settings, problems)
  // Each task of a tasks file may bring its own `verify`, and is checked by itself.
  if (namesTests(settings) && (settings.verify ?? settings.tasksFile) === undefined) {
    problems.add('test-files', 'needs `verify`. Give the command that runs the tests.')
  }
  const projectDir =
    problems.check('working-directory', () => directory(origin.cwd, settings.workingDirectory)) ??
    origin.cwd
  const prompt = await readPrompt(raw, settings, [origin.cwd, projectDir], problems)
  const resources = await readResources(settings, projectDir, origin, problems)
  const isCapped = settings.maxCostUsd === undefined && !usesSubscription(origin.environment)
  const defaultCapUsd = isCapped ? DEFAULT_CAP_USD : undefined
  return { inputs: storable(raw), settings, prompt, defaultCapUsd, ...resources }
}

export const hasPrompt = (raw: RawInputs): boolean =>
  (given(raw, 'prompt') ?? given(raw, 'prompt-file')) !== undefined

export const isBatch = ({ tasksFile, tasksLabel, continueParked }: Settings): boolean =>
  (tasksFile ?? tasksLabel) !== undefined || continueParked

function checkSources(raw: RawInputs, settings: Settings, problems: Problems): void {
  if (settings.tasksFile !== undefined && settings.tasksLabel !== undefined) {
    problems.add('tasks-file', 'is given as well as `tasks-label`. Give only one.')
  }
  if (!isBatch(settings)) {
    for (const name of ['shard', 'only'].filter((input) => given(raw, input))) {
      problems.add(name, 'picks tasks from a batch, and there is none. Give `tasks-file`.')
    }
  } else if (hasPrompt(raw)) {
    problems.add(
      'prompt',
      'is given as well as a batch (`tasks-file`, `tasks-label` or `continue-parked`). Give only one; `instructions` adds text to every task.',
    )
  }
}

export async function readResources(
  { claudePath, mcpConfig, patternsFile }: Settings,
  projectDir: string,
  origin: Origin,
  problems: Problems,
): Promise<Resources> {
  const bases = [origin.cwd, projectDir]
  const reader = patternsFile === undefined ? undefined : await import('./patterns-file.js')
  const readPatterns = (): TextPattern[] | undefined =>
    reader?.parsePatterns(readTextFile(locate(patternsFile ?? '', bases), 1))
  return {
    projectDir,
    claudePath: claudePath && problems.check('claude-path', () => program(claudePath, origin)),
    mcpConfigs: problems.check('mcp-config', () => readMcpConfigs(mcpConfig ?? '', bases)) ?? [],
    patterns: problems.check('patterns-file', readPatterns) ?? [],
  }
}

/** A relative path is tried from the workspace first, then from the working directory. */
export function locate(path: string, bases: readonly string[]): string {
  const candidates = bases.map((base) => resolve(base, path))
  return candidates.find((found) => existsSync(found)) ?? candidates[0] ?? path
}

function directory(cwd: string, path = '.'): string {
  const found = resolve(cwd, path)
  if (isDirectory(found)) return realpathSync(found)
  throw new Error(`${found} is not a directory. Create it, or check the repository out first.`)
}

function program(path: string, { cwd, environment }: Origin): string {
  const found = findProgram(path, environment, cwd)
  if (found) return found
  throw new Error(`${path} is not an executable file. Give the path of the claude program.`)
}

export async function readPrompt(
  raw: RawInputs,
  { prompt, promptFile }: Settings,
  bases: readonly string[],
  problems: Problems,
): Promise<string> {
  if (given(raw, 'prompt-file') === undefined) return prompt ?? ''
  if (prompt !== undefined)
    problems.add('prompt', 'is given as well as `prompt-file`. Give only one.')
  if (promptFile === undefined) return ''
  const read = (): string => {
    const text = readTextFile(locate(promptFile, bases), PROMPT_LIMIT_MB).trim()
    if (text === '') throw new Error(`${promptFile} is empty. Write the task in it.`)
    return text
  }
  return withoutStraySpaces(problems.check('prompt-file', read) ?? '')
}

/** In a code block, spaces at the end of a line may be meant, as in a diff. */
async function withoutStraySpaces(text: string): Promise<string> {
  if (!/[^\S\n]\n/.test(text)) return text
  const { fencesAndQuotes } = await import('../system/markdown.js')
  const lines = text.split('\n')
  const tidied = lines.map((line) => line.trimEnd())
  for (const { kind, start, end, isClosed } of fencesAndQuotes(text)) {
    if (kind !== 'fence') continue
    for (let at = start + 1; at < end - Number(isClosed); at++) tidied[at] = lines[at] ?? ''
  }
  return tidied.join('\n')
}

function readMcpConfigs(value: string, bases: readonly string[]): string[] {
  const sources = /^(?:\{|```)/.test(value)
    ? [{ label: 'the text', json: value }]
    : names(value).map((path) => ({ label: path, json: readTextFile(locate(path, bases), 1) }))
  return sources.map(({ label, json: pasted }) => {
    const json = withPlainSpaces(withoutFence(pasted))
    try {
      JSON.parse(json)
      return json
    } catch (cause) {
      // The parser's own message quotes the text, which may hold a token.
      const place = /at position \d+/.exec(errorMessage(cause))?.[0] ?? 'check its syntax'
      throw new Error(
        `${label} is not valid JSON (${place}). Correct it; JSON allows no comments, and no comma before a closing bracket.`,
        { cause },
      )
    }
  })
}

/** The same with some inputs changed. An empty value takes an input away. */
export function withInputs<T extends ParsedInputs>(parsed: T, changes: RawInputs): T {
  const inputs = storable({ ...parsed.inputs, ...changes })
  return { ...parsed, inputs, settings: readSettings(inputs, new Problems()) }
}

/** Adds to `mask`. What was masked once is in the conversation, so it stays masked. */
export function withMask<T extends ParsedInputs>(parsed: T, earlier: string | undefined): T {
  const masks = [earlier, parsed.inputs.mask].flatMap((mask) => mask?.split('\n') ?? [])
  return withInputs(parsed, { mask: [...new Set(masks)].join('\n') })
}

/** What each task of a batch inherits. The job's name and its budget are not a task's. */
export const perTask = (job: ParsedInputs): ParsedInputs =>
  withInputs(job, { name: '', 'max-cost-usd': '' })
