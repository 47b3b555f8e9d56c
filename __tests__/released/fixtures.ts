// Puts what a release wrote into a test's world. See ../fixtures/README.md.
import { createHash, randomBytes } from 'node:crypto'
import { mkdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { zipSync } from 'fflate'
import { filesIn } from '../../testkit/command.js'
import { PROJECT } from '../../testkit/host.js'
import { setUp } from '../../testkit/world.js'
import { repositoryWithAgent } from '../in-process/steps.js'

const FIXTURES = join(PROJECT, '__tests__/fixtures')
export const RELEASE = join(FIXTURES, 'release-1.0.0')
export const RELEASE_C945BA3 = join(FIXTURES, 'release-c945ba3')

/** The host's root when the fixtures were written. */
const WRITTEN_UNDER = '/tmp/longhaul-fixture'

interface Entry {
  readonly lines?: string[]
  readonly base64?: string
  readonly zeros?: number
  readonly link?: string
  readonly folder?: true
}

type Entries = Record<string, Entry>

const readJson = (...path: string[]) => JSON.parse(readFileSync(join(...path), 'utf8'))
const sha1 = (text: string) => createHash('sha1').update(text).digest('hex')
const projectFolder = (path: string) => path.replace(/[^A-Za-z\d]/g, '-')

/** Turns a name or a text into what the release would have written under `root`. */
function relocator(entries: Entries, root: string): (text: string) => string {
  const changes = new Map([
    [WRITTEN_UNDER, root],
    [projectFolder(WRITTEN_UNDER), projectFolder(root)],
  ])
  for (const [path, { lines = [] }] of Object.entries(entries)) {
    if (path.endsWith('/.git/HEAD')) {
      // A task's copy of an index is named after the work tree's path.
      const tree = dirname(dirname(path))
      changes.set(sha1(join(WRITTEN_UNDER, tree)), sha1(join(root, tree)))
    } else if (/\/state\/(?:task|state)\.json$/.test(path)) {
      // A monitor stops every process with its task's tag, so two copies must not share one.
      const { tag } = JSON.parse(lines.join('\n'))
      if (tag) changes.set(tag, randomBytes(6).toString('hex'))
    }
  }
  const pattern = new RegExp([...changes.keys()].join('|'), 'g')
  return (text) => text.replace(pattern, (found) => changes.get(found) ?? found)
}

function unpack(entries: Entries, root: string): void {
  const relocate = relocator(entries, root)
  for (const [name, { lines, base64, zeros, link, folder }] of Object.entries(entries)) {
    const path = join(root, relocate(name))
    mkdirSync(folder ? path : dirname(path), { recursive: true, mode: 0o700 })
    if (link) symlinkSync(link, path)
    if (zeros) writeFileSync(path, Buffer.alloc(zeros))
    if (base64) writeFileSync(path, base64, 'base64')
    // A capture keeps its length, because the file beside it counts the bytes that were logged.
    if (lines)
      writeFileSync(path, (name.endsWith('/capture') ? lines : lines.map(relocate)).join('\n'))
  }
}

/** A host with a released output directory as `out`, its repository and its transcripts. */
export async function withDirectory(name: string, script, release = RELEASE) {
  const world = await setUp(script, { repository: false })
  unpack(readJson(release, 'directories', `${name}.json`), world.host.root)
  return { ...world, out: filesIn(join(world.host.root, 'out')) }
}

/** A repository on the stand-in as the released action left it. Each `run` is a later one. */
export async function withRepository(name: string, script, release = RELEASE) {
  const world = await repositoryWithAgent(script)
  const { github, origin } = world
  const folder = join(release, 'repositories', name)
  const { now, issues, comments, pulls, artifacts } = readJson(folder, 'github.json')

  origin.git('fetch', '--quiet', join(folder, 'origin.bundle'), '+refs/*:refs/*')
  for (const issue of issues) github.addIssue(issue.number, issue)
  // Added in their order, they get their old ids and numbers, and later ones get new ones.
  for (const pull of pulls) Object.assign(github.addPull(pull.head.ref), pull)
  for (const comment of comments)
    Object.assign(github.addComment(comment.issue, comment.body), comment)
  for (const [index, { file, ...listing }] of artifacts.entries()) {
    const zip = Buffer.from(zipSync({ [file]: new Uint8Array(readFileSync(join(folder, file))) }))
    github.artifacts.push({ ...listing, id: index + 1, zip, size_in_bytes: zip.length, files: {} })
  }
  while (github.tick() < now);

  let runId = 200
  return { ...world, run: (event, inputs?) => world.run(event, inputs, { runId: runId++ }) }
}
