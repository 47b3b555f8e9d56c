import { errorMessage } from '../system/errors.js'
import { tidy } from '../system/text-file.js'
import { ANY } from '../task/allowed-hosts.js'
import { ALL_INPUTS, BATCH_INPUTS, type Input, INPUTS } from './inputs.js'
import { isNone } from './values.js'

type Table = typeof INPUTS

/** Every input, read. Credentials are left out, as they travel in the environment. */
export type Settings = {
  readonly [Key in keyof Table as Table[Key] extends { isCredential: true } ? never : Key]:
    ReturnType<Table[Key]['read']> | (Table[Key] extends { default: string } ? never : undefined)
}

/** Inputs as they were typed, by name. This is the form in which a task stores them. */
export type RawInputs = Readonly<Record<string, string | undefined>>

/** Collects what is wrong with the inputs, so that all of it can be reported at once. */
export class Problems {
  readonly found: { readonly input: string; readonly text: string }[] = []

  get messages(): string[] {
    return this.found.map(({ text }) => text)
  }

  add(input: string, message: string): void {
    this.found.push({ input, text: `${input}: ${message}` })
  }

  /** Runs `read`, and files what it throws under the input's name. */
  check<T>(name: string, read: () => T): T | undefined {
    try {
      return read()
    } catch (error) {
      this.add(name, errorMessage(error))
      return undefined
    }
  }

  throwIfAny(): void {
    if (this.messages.length > 0) throw new BadInput(...this.messages)
  }
}

export class BadInput extends Error {
  readonly problems: readonly string[]

  constructor(...problems: string[]) {
    super(problems.join('\n'))
    this.problems = problems
  }
}

export const problemsOf = (error: unknown): readonly string[] =>
  error instanceof BadInput ? error.problems : [errorMessage(error)]

/** An input as typed, without stray blanks. An empty one counts as not given. */
export const given = (raw: RawInputs, name: string): string | undefined =>
  tidy(raw[name] ?? '').trim() || undefined

/** A bad input reads as its default, so that the checks that follow can still run. */
export function readSettings(raw: RawInputs, problems: Problems): Settings {
  const entries = Object.entries<Input>(INPUTS).flatMap(([key, input]) => {
    const text = given(raw, input.name)
    const read =
      text === undefined
        ? undefined
        : (problems.check(input.name, () => input.read(text)) ?? input.read.salvage?.(text))
    if (input.isCredential) return []
    return [[key, read ?? (input.default === undefined ? undefined : input.read(input.default))]]
  })
  return Object.fromEntries(entries) as Settings
}

/** The inputs that a task keeps on disk. */
export const storable = (raw: RawInputs): Record<string, string> =>
  Object.fromEntries(
    ALL_INPUTS.flatMap((input) => {
      const text = given(raw, input.name)
      const isKept = !input.isCredential && input !== INPUTS.prompt && !BATCH_INPUTS.includes(input)
      return text !== undefined && isKept ? [[input.name, text]] : []
    }),
  )

export const requiresIsolation = ({ isolation, allowedHosts }: Settings): boolean =>
  isolation === 'required' || (allowedHosts !== undefined && !allowedHosts.includes(ANY))

export const wantsContext = ({ context, githubTools = [] }: Settings): boolean =>
  context || githubTools.length > 0

/** Whether the checks as they were before the change are to judge it. */
export const usesOriginalChecks = ({ verify, testFiles }: Settings): boolean =>
  verify !== undefined && !isNone(testFiles?.join())

export const namesTests = ({ testFiles }: Settings): boolean =>
  testFiles !== undefined && !isNone(testFiles.join())
