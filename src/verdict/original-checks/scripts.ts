import { posix } from 'node:path'
import * as v from 'valibot'
import { readJson } from '../../system/json.js'
import { RECIPE_FILES } from './names.js'

// Follows `verify` into the scripts that it runs. Nothing is executed for that, so it goes by words.

export interface Scripts {
  /** The files that `verify` runs as checks. A program that it only tries out is not among them. */
  readonly files: ReadonlySet<string>
  /** Every word of the commands, and so the names of the package scripts and the files that they use. */
  readonly words: ReadonlySet<string>
}

const RUNS_A_FILE =
  /^(?:\.|source|exec|env|time|(?:ba|z|da)?sh|node|tsx|ts-node|deno|bun|python[\d.]*|ruby|perl|php|pwsh|run|npx|uv|if|then|do|!|-.*|\w+=.*)$/
const NAMED_AS_CHECK =
  /test|spec|check|verif|valid|lint|assert|smoke|grade|(?:^|[/._-])(?:ci|e2e)[/._-]/i
/** A program that asserts, or that runs the files of a folder of tests. */
const ASSERTS =
  /\bassert|\bexpect\(|\bunittest\b|['"`/](?:__)?(?:tests?|specs?)(?:__)?['"`/]|\.(?:test|spec)\./
const SHELL_SCRIPT = /\.(?:ba)?sh$/
const MAX_COMMANDS = 200

const wordsOf = (text: string): string[] => text.split(/[\s'"`;|&<>(){}]+/).filter(Boolean)

/** `read` gives each version of a file. `directory` is where `verify` runs, from the repository's root. */
export async function followScripts(
  verify: string,
  directory: string,
  paths: ReadonlySet<string>,
  read: (path: string) => Promise<string[]>,
): Promise<Scripts> {
  const [files, words, seen] = [new Set<string>(), new Set<string>(), new Set<string>()]
  const folders = new Set([directory, ''])
  const pending = [verify]
  const find = (word: string): string[] =>
    [...folders]
      .map((folder) => posix.join(folder, word.replace(/^\$\{?\w+\}?\//, '')))
      .filter((path) => paths.has(path))

  for (let text; seen.size < MAX_COMMANDS && (text = pending.shift()) !== undefined;) {
    if (seen.has(text)) continue
    seen.add(text)
    for (const word of wordsOf(text)) words.add(word).add(posix.basename(word))
    for (const [, folder = ''] of text.matchAll(
      /(?:\bcd|-C|--prefix|--cwd|--dir)[ =]+['"]?([\w./-]+)/g,
    ))
      folders.add(posix.join(directory, folder))

    for (const { program, isTriedOut } of programsIn(text)) {
      for (const path of find(program)) {
        const versions = await read(path)
        const isCheck =
          NAMED_AS_CHECK.test(path) ||
          (!isTriedOut && (SHELL_SCRIPT.test(path) || ASSERTS.test(versions[0] ?? '')))
        if (!isCheck) continue
        files.add(path)
        folders.add(posix.dirname(path))
        // What a check runs in its turn is mostly the code under test, so only a telling name counts there.
        if (SHELL_SCRIPT.test(path) || /^#!.*sh\b/.test(versions[0] ?? ''))
          pending.push(...versions.map(triedOut))
      }
    }
    for (const path of find('package.json'))
      for (const json of await read(path))
        pending.push(
          ...Object.entries(scriptsIn(json)).flatMap(([name, script]) =>
            isCalled(name, words) ? script : [],
          ),
        )
    for (const [runner, pattern] of Object.entries(RECIPE_FILES)) {
      for (const path of words.has(runner)
        ? [...paths].filter((one) => pattern.test(one) && !files.has(one))
        : []) {
        files.add(path)
        pending.push(...(await read(path)).map(triedOut))
      }
    }
  }
  return { files, words }
}

/** The same commands, as if the output of each were looked at. */
const triedOut = (text: string): string => text.replace(/$/gm, ' |')

/** The file that each command starts. One whose output is piped or captured is under test, and no test. */
function programsIn(text: string): { program: string; isTriedOut: boolean }[] {
  const commands = text.replace(/\|\|/g, ';').split(/[;&\n]/)
  return commands.flatMap((command) =>
    command.split(/\||\$\(|`/).flatMap((part, index, parts) => {
      const program = wordsOf(part.replace(/^\s*[@-]+/, '')).find((word) => !RUNS_A_FILE.test(word))
      return program === undefined ? [] : { program, isTriedOut: index > 0 || parts.length > 1 }
    }),
  )
}

const Package = v.object({ scripts: v.record(v.string(), v.string()) })

const scriptsIn = (json: string): Record<string, string> =>
  readJson(Package, json.replace(/^\uFEFF/, ''))?.scripts ?? {}

/** npm runs `pretest` with `test`, and task runners take `test:*`. */
export const isCalled = (name: string, words: ReadonlySet<string>): boolean =>
  [
    name,
    name.replace(/^(?:pre|post)/, ''),
    name.replace(/:.*/, ':*'),
    ...(name === 'test' ? ['t'] : []),
  ].some((word) => words.has(word))
