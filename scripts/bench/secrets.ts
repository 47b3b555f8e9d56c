// The secret guard: its false finds in other people's files, its misses, and its memory.
import { createHash } from 'node:crypto'
import { readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { scanFile } from '../../src/secrets/file-scan.js'
import { createFinder, type Finder } from '../../src/secrets/finder.js'
import { PROJECT } from '../../testkit/host.js'
import { bash, say } from '../../testkit/model.js'
import { type Row, withRig } from './rig.js'

const MB = 1024 * 1024
const MODULES = join(PROJECT, 'node_modules')

/** That package has GitHub's API in dozens of near copies, of which one is read. */
const isNearCopy = (path: string): boolean =>
  path.includes('@octokit/openapi/generated/') && !path.endsWith('/api.github.com.json')

/** Model-labelled: files whose finds are random tokens or whole keys, which a reviewer would query. */
const WORTH_A_STOP = [/^@octokit\/openapi\/generated\/api\.github\.com\.json$/]

const find = createFinder([])

/** The lines at which the guard would stop, were `text` a new file in an empty repository. */
async function linesFound(finder: Finder, text: string): Promise<Set<number | undefined>> {
  const matches = await scanFile(finder, {
    size: text.length,
    read: (start, end) => text.slice(start, end),
  })
  return new Set(matches.map(({ parts }) => parts[0]?.line))
}

async function falseFinds(): Promise<Row[]> {
  const byShapeAlone: Finder = (text) =>
    find(text).map((match) => ({ ...match, isPlaceholder: false }))
  const total = { files: 0, bytes: 0, shaped: 0, found: 0 }
  const unlabelled: string[] = []
  for (const entry of readdirSync(MODULES, { recursive: true, withFileTypes: true })) {
    const path = join(entry.parentPath, entry.name)
    if (!entry.isFile() || isNearCopy(path) || statSync(path).size > 16 * MB) continue
    const text = readFileSync(path, 'latin1')
    if (text.includes('\0')) continue
    total.files++
    total.bytes += text.length
    const shaped = await linesFound(byShapeAlone, text)
    if (shaped.size === 0) continue
    const found = await linesFound(find, text)
    total.shaped += shaped.size
    total.found += found.size
    const name = path.slice(MODULES.length + 1)
    if (!WORTH_A_STOP.some((label) => label.test(name))) {
      unlabelled.push(...Array.from(found, (line) => `${name}:${line ?? ''}`))
    }
  }
  const corpus = `${total.files} text files of node_modules (${Math.round(total.bytes / 1e6)} MB)`
  return [
    [`Lines in the shape of a secret, in ${corpus}`, String(total.shaped)],
    ['Of those, lines at which the guard stops', String(total.found)],
    [
      'Of those, false finds',
      [unlabelled.length, ...unlabelled.slice(0, 5)].join(' '),
      '0',
      unlabelled.length === 0,
    ],
  ]
}

const UPPER = 'ABCDEFGHIJKLMNOPQRSTUVWXYZ'
const LETTERS = UPPER + UPPER.toLowerCase()
const BASE62 = `${LETTERS}0123456789`
const TOKENS_A_SHAPE = 20_000

/** The shortest shapes, and those with the smallest alphabets, are the likeliest to read as words. */
const SHAPES: readonly [prefix: string, alphabet: string, length: number][] = [
  ['AKIA', `${UPPER}234567`, 16],
  ['glpat-', `${BASE62}-_`, 20],
  ['sk_live_', BASE62, 24],
  ['hf_', LETTERS, 34],
  ['ghp_', BASE62, 36],
]

/** The same bytes for the same seed. */
const randomBytes = (seed: string, outputLength: number): Buffer =>
  createHash('shake256', { outputLength }).update(seed).digest()

const randomText = (seed: string, alphabet: string, length: number): string =>
  Array.from(randomBytes(seed, length), (byte) => alphabet[byte % alphabet.length]).join('')

function misses(): Row {
  const tokens = SHAPES.flatMap(([prefix, alphabet, length]) =>
    Array.from(
      { length: TOKENS_A_SHAPE },
      (_, index) => prefix + randomText(prefix + String(index), alphabet, length),
    ),
  )
  const missed = tokens.filter((token) => find(token).every(({ isPlaceholder }) => isPlaceholder))
  return [
    `Random tokens taken for placeholders, of ${tokens.length}`,
    String(missed.length),
    '0',
    missed.length === 0,
  ]
}

const LARGE_FILES: Record<string, () => Buffer> = {
  'text file': () => Buffer.alloc(40 * MB, '1042,some name,a few more words,2026-01-01\n'),
  'single line': () => Buffer.alloc(40 * MB, '{"id":1042,"name":"some name"},'),
  'binary file': () => randomBytes('binary', 40 * MB),
}

/** The agent adds the file, and a copy with a token that lies across two of the guard's windows. */
function peakMemory(kind: string, content: Buffer): Promise<Row> {
  const token = `ghp_${randomText(kind, BASE62, 36)}`
  return withRig([bash('cp ../large.* .'), say('Done.')], async ({ host, longhaul }) => {
    writeFileSync(join(host.root, 'large.clean'), content)
    content.write(` ${token} `, 32 * MB - 20)
    writeFileSync(join(host.root, 'large.leaky'), content)
    host.git('clone', '--quiet', '--bare', '.', '../origin.git')
    host.git('remote', 'add', 'origin', join(host.root, 'origin.git'))
    const run = longhaul(
      { prompt: 'Add the data.', deliver: 'branch', 'allowed-tools': 'Bash' },
      { watchesMemory: true },
    )
    await run.exit
    const patch = run.patch() ?? ''
    const isCaught = `${run.stdout}${run.stderr}`.includes('large.leaky holds a secret')
    if (!isCaught || patch.includes(token) || !patch.includes('large.clean')) {
      throw new Error(`The guard failed on a ${kind}:\n${run.stdout}${run.stderr}`)
    }
    const peak = run.peakMb()
    return [
      `The monitor's peak memory with a 40 MB ${kind}`,
      `${peak.toFixed(0)} MB`,
      '200 MB',
      peak < 200,
    ]
  })
}

export async function secrets(): Promise<Row[]> {
  const rows = [...(await falseFinds()), misses()]
  for (const [kind, make] of Object.entries(LARGE_FILES)) rows.push(await peakMemory(kind, make()))
  return rows
}
