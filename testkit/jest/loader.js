// Module hooks for the tests' own process: TypeScript through swc, and the modules that are replaced.
import { existsSync, readFileSync } from 'node:fs'
import { fileURLToPath } from 'node:url'
import { transformSync } from '@swc/core'

const SCRIPTED_ATTEMPT = '../../__tests__/in-process/scripted-attempt.ts'

/** Each row has the importing file, what it asks for, and what it gets. */
const REPLACED = [
  [/\/@actions\/artifact\//, '../shared/config.js', './artifact-config.js'],
  [/\/src\/agent\/monitor\.ts$/, './launch.js', SCRIPTED_ATTEMPT],
  [/\/src\/agent\/monitor\.ts$/, './attempt.js', SCRIPTED_ATTEMPT],
]

function find(specifier, context, next) {
  const { parentURL = '' } = context
  const row = REPLACED.find(([parent, asked]) => asked === specifier && parent.test(parentURL))
  if (row) return next(new URL(row[2], import.meta.url).href, context)
  const source = /^\..*\.js$/.test(specifier) && new URL(specifier.replace(/js$/, 'ts'), parentURL)
  return next(source && existsSync(source) ? source.href : specifier, context)
}

const found = new Map()

/** Node asks again at each `import()`, of which a job has a hundred. */
export async function resolve(specifier, context, next) {
  const key = `${context.parentURL} ${specifier}`
  if (!found.has(key)) found.set(key, await find(specifier, context, next))
  return { ...found.get(key), shortCircuit: true }
}

export function load(url, context, next) {
  // @actions/workflow-parser imports JSON without saying so.
  if (url.endsWith('.json')) return next(url, { ...context, importAttributes: { type: 'json' } })
  if (!new URL(url).pathname.endsWith('.ts')) return next(url, context)
  const filename = fileURLToPath(url)
  const { code } = transformSync(readFileSync(filename, 'utf8'), {
    filename,
    sourceMaps: 'inline',
    inlineSourcesContent: false,
    jsc: { target: 'es2022', experimental: { keepImportAttributes: true } },
  })
  return { format: 'module', source: code, shortCircuit: true }
}
