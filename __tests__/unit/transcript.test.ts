import {
  appendFileSync,
  mkdirSync,
  mkdtempSync,
  rmSync,
  truncateSync,
  writeFileSync,
} from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { collectTranscript } from '../../src/record/checkpoint/transcript.js'
import { piecesOf } from '../../src/system/content.js'

const SECRET = 'made-up-sécret-0123456789'
const projects = mkdtempSync(join(tmpdir(), 'lh-'))
const path = join(projects, 'project', 'session.jsonl')
mkdirSync(join(projects, 'project'))
afterAll(() => rmSync(projects, { recursive: true }))

function collected(text) {
  writeFileSync(path, text)
  const files = collectTranscript('session', projects, [SECRET])
  return () => String(Buffer.concat([...piecesOf(...files)]))
}

test('a credential is taken out wherever the pieces divide it', () => {
  const blank = '*'.repeat(Buffer.byteLength(SECRET))
  for (let before = 0; before <= blank.length; before++) {
    const padding = 'x'.repeat(256 * 1024 - before)
    expect(collected(`${padding}${SECRET}${SECRET}.`)().slice(padding.length)).toBe(
      `${blank}${blank}.`,
    )
  }
})

test('what is appended later is left out, and a file that is cut meanwhile is an error', () => {
  const read = collected('one\n')
  appendFileSync(path, 'two\n')
  expect(read()).toBe('one\n')
  truncateSync(path, 2)
  expect(read).toThrow('was cut while it was read')
})
