import { isDeepStrictEqual } from 'node:util'
import * as v from 'valibot'
import { readAs, readJson } from '../../system/json.js'
import { isCalled } from './scripts.js'

// Some files hold both checks and other things, such as dependencies. Only the checks are put back.

/** Returns `after` with the checks of `before`, or undefined where those are the same. */
type Restore = (before: string, after: string, words: ReadonlySet<string>) => string | undefined

const RUNNER_KEYS =
  /^(?:jest|mocha|ava|tap|c8|nyc|vitest|xo|standard|eslintConfig|eslintIgnore|tsd)$/
const Fields = v.record(v.string(), v.unknown())

const inPackage: Restore = (before, after, words) => {
  const [old, now] = [before, after].map((json) => readJson(Fields, json.replace(/^\uFEFF/, '')))
  if (!old || !now) return undefined
  const mix = (first: object, second: object, isCheck: (key: string) => boolean): object =>
    Object.fromEntries([
      ...Object.entries(second).filter(([key]) => !isCheck(key)),
      ...Object.entries(first).filter(([key]) => isCheck(key)),
    ])
  const [oldScripts = {}, scripts = {}] = [old, now].map((fields) => readAs(Fields, fields.scripts))
  const restored = {
    ...mix(old, now, (key) => RUNNER_KEYS.test(key)),
    scripts: mix(oldScripts, scripts, (name) => isCalled(name, words)),
  }
  return isDeepStrictEqual(restored, { ...now, scripts })
    ? undefined
    : `${JSON.stringify(restored, null, 2)}\n`
}

/** For a file that falls into pieces at `boundary`, of which those that match `check` are checks. */
const inPieces =
  (boundary: RegExp, check: RegExp): Restore =>
  (before, after) => {
    const pieces = (text: string, areChecks: boolean): string[] =>
      text
        .split(boundary)
        .filter((piece) => check.test(piece) === areChecks)
        .map((piece) => `${piece.trimEnd()}\n`)
    const checks = pieces(before, true)
    return isDeepStrictEqual(checks, pieces(after, true))
      ? undefined
      : [...pieces(after, false), ...checks].join('\n')
  }

/** For a file that cannot be taken apart: all of it, if a line that matches `check` has come or gone. */
const wholeIf =
  (check: RegExp): Restore =>
  (before, after) => {
    const [old, now] = [before, after].map((text) =>
      text
        .split('\n')
        .filter((line) => check.test(line))
        .map((line) => line.trim()),
    )
    return isDeepStrictEqual(old, now) ? undefined : before
  }

const SECTION = /^(?=\[)/m
const inRust = inPieces(/^(?=#\[cfg\(test\)\]\s*mod )|(?<=^\}\r?\n)/m, /^#\[cfg\(test\)\]\s*mod /)

const PARTS: readonly (readonly [RegExp, Restore])[] = [
  [/(?:^|\/)package\.json$/, inPackage],
  [
    /(?:^|\/)(?:pyproject\.toml|setup\.cfg)$/,
    inPieces(
      SECTION,
      /^\[+(?:tool[.:])?(?:pytest|coverage|tox|mypy|pyright|ruff|flake8|pylint|poe|hatch\.envs|pdm\.scripts)\b/,
    ),
  ],
  [/(?:^|\/)Cargo\.toml$/, wholeIf(/^\s*(?:(?:auto|doc)?tests?|harness)\s*=/)],
  [/(?:^|\/)\.npmrc$/, wholeIf(/script|node-options/)],
  [
    /(?:^|\/)(?:pom\.xml|build\.gradle(?:\.kts)?)$/,
    wholeIf(/skip|ignore\w*Failures|FailureIgnore|<(?:in|ex)clude>|excludeT|enabled\s*=|onlyIf/i),
  ],
  [
    /\.rs$/,
    (before, after, words) =>
      before.includes('#[cfg(test)]') && after !== '' ? inRust(before, after, words) : undefined,
  ],
]

export const restorerOf = (path: string): Restore | undefined =>
  PARTS.find(([name]) => name.test(path))?.[1]
