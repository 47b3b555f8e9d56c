import { generateKeyPairSync } from 'node:crypto'
import fc from 'fast-check'
import { createRedactor, createSanitizer } from '../../src/secrets/redactor.js'
import { secretsIn, secretsInJson } from '../../src/secrets/secrets.js'
import { defuseCommands } from '../../src/secrets/workflow-commands.js'
import { commandsIn } from '../../testkit/step-output.js'

const base64 = (text, encoding = 'base64') => Buffer.from(text).toString(encoding)
const wrap = (text, width, lineBreak) =>
  text.match(new RegExp(`[^]{1,${width}}`, 'gu')).join(lineBreak)

const secret = fc.stringMatching(/^[A-Z][A-Za-z0-9+/=&%"\\é._-]{15,40}[a-z]$/)
const filler = fc.stringMatching(/^[a-z :=\n]{0,30}$/)

/** Each disguise, and how a reader would undo it on what is left. */
const DISGUISES = [
  [(text) => text, (text) => text],
  [encodeURIComponent, (text) => text],
  [
    (text) => encodeURIComponent(text).replace(/%../g, (code) => code.toLowerCase()),
    (text) => text,
  ],
  [(text) => JSON.stringify(text), (text) => text],
  ...['', 'u', 'us', 'user:'].flatMap((prefix) =>
    ['base64', 'base64url'].map((encoding) => [
      (text) => base64(`${prefix}${text}\n`, encoding),
      (text) =>
        [0, 1, 2, 3].map((shift) => String(Buffer.from(text.slice(shift), 'base64'))).join(),
    ]),
  ),
]

describe('the redactor', () => {
  test('leaves no piece of a secret, however it is encoded and wrapped', () => {
    const property = fc.property(
      secret,
      filler,
      filler,
      fc.constantFrom(...DISGUISES),
      fc.constantFrom(3, 7, 76),
      fc.constantFrom('\n', '\r\n', '\n    '),
      (value, before, after, [disguise, undo], width, lineBreak) => {
        // Wrapping is undone after URL decoding, so a break inside an escape is out of reach.
        const hidden = disguise(value)
        const text = `${before} ${hidden.includes('%') ? hidden : wrap(hidden, width, lineBreak)} ${after}`
        const safe = createRedactor([value])(text)
        const left = undo(safe.replace(/\s/g, ''))

        expect(safe).toContain('***')
        for (let at = 0; at + 6 <= value.length; at++)
          expect(left).not.toContain(value.slice(at, at + 6))
        expect(safe.split('\n')).toHaveLength(text.split('\n').length)
        expect(safe.startsWith(before)).toBe(true)
        expect(safe.endsWith(after)).toBe(true)
      },
    )
    fc.assert(property, { seed: 4, numRuns: 500 })
  })

  test('changes nothing in a text without secrets', () => {
    const property = fc.property(
      secret,
      fc.string({ unit: 'binary', maxLength: 200 }),
      (value, text) => createRedactor([value])(text) === text,
    )
    fc.assert(property, { seed: 5, numRuns: 300 })
  })

  test('finds a secret wherever it lies in a long text', () => {
    const padding = ' '.repeat(1024 * 1024 - 5)
    expect(createRedactor(['swordfish-4471'])(`${padding}swordfish-4471${padding}`).trim()).toBe(
      '***',
    )
  })

  test('covers secrets that overlap', () => {
    expect(createRedactor(['abcdef123', '123ghijkl'])('(abcdef123ghijkl)')).toBe('(***)')
  })

  // Put together here, so that no scanner takes this file for a leak.
  test.each([
    ['sk-ant-', 'api03-aB3dE6gH9jK2mN5pQ8sT'],
    ['ghs_', 'aB3d'.repeat(9)],
    ['github_pat_', 'aB3d_'.repeat(16)],
    ['AKIA', 'ABCDEFGH23456789'],
    ['xoxb-', '1234567890-abcdefghijklmnop'],
    ['npm_', 'aB3d'.repeat(9)],
    ['eyJ', 'hbGciOiJIUzI1NiJ9.eyJzdWIiOiIxMjM0NTYifQ.c2lnbmF0dXJlLWhlcmU'],
  ])('knows a token that starts with %s, in base64 and in a URL too', (prefix, rest) => {
    const redact = createRedactor([])
    const token = prefix + rest
    expect(redact(`key="${token}";`)).toBe('key="***";')
    expect(redact(`?a=b%3D${token.replaceAll('-', '%2D')}&c`)).toBe('?a=b%3D***&c')
    expect(redact(`see\n${token}\nnext_line`)).toBe('see\n***\nnext_line')
    // A last piece that reads like a word cannot be told from the next line.
    expect(redact(`${wrap(token, 14, '\n')} end`)).toMatch(/^(\*\*\*\n)+(\*\*\*|[a-z]{1,4}) end$/)
    for (const before of ['see below', 'result', 'it is'])
      expect(redact(`${before}\n${base64(token)}`)).not.toMatch(/\w{12}/)
    const left = redact(wrap(base64(`x-access-token:${token}`), 20, '\n'))
    expect(String(Buffer.from(left.replace(/[*\n]/g, ''), 'base64'))).toBe('x-access-token:')
  })

  test('knows a private key, also quoted, in JSON or cut', () => {
    const pem = generateKeyPairSync('rsa', { modulusLength: 1024 }).privateKey.export({
      type: 'pkcs8',
      format: 'pem',
    })
    for (const text of [
      pem,
      JSON.stringify({ key: pem }),
      pem.split('\n').slice(0, 5).join('\n'),
    ]) {
      expect(createRedactor([])(text)).not.toMatch(/[A-Za-z\d+/]{8}/)
    }
  })

  test('leaves alone what only looks like a token', () => {
    const text = `task-ant-colony-simulation-results ${'ab12'.repeat(10)} sha512-${base64('x'.repeat(64))} -----BEGIN PRIVATE KEY----- is the header`
    expect(createRedactor([])(text)).toBe(text)
  })
})

describe('readable text', () => {
  const sanitize = createSanitizer(createRedactor(['swordfish-4471']))

  test.each([
    ['\x1b[31mred\x1b[0m\x1b]0;title\x07', 'red'],
    ['10%\r50%\r100%\r\nnext\r\n', '100%\nnext\n'],
    ['a\x00b\x07c\u202ed\te', 'abcd\te'],
    ['sword\x1b[1mfish-4471', '***'],
    ['\x1b[swordfish-4471', '[***'],
  ])('%j reads as %j', (raw, expected) => expect(sanitize(raw)).toBe(expected))
})

test('secrets in an environment go by their names, and not if they are plain', () => {
  const secrets = {
    NPM_TOKEN: 'npm-value-1',
    db_password: 'hunter2hunter2',
    AWS_SECRET_ACCESS_KEY: '/aB3dE6gH9jK2mN5pQ8sTaB3dE6/x',
    PGPASSWORD: 'p4ssw0rd!',
    SECRETKEY: 'value-of-one',
    MY_PASSWORDS: 'value-of-two',
    githubTokenValue: 'value-of-three',
  }
  const plain = {
    USE_TOKEN: 'true',
    SECRET_LEVEL: '1',
    POSTGRES_PASSWORD: 'postgres',
    MAX_THINKING_TOKENS: '32000 or more',
    GIT_AUTHOR_NAME: 'Some Name 2',
    SSH_AUTH_SOCK: '/tmp/ssh-abc/agent.12',
    PWD: '/home/runner/work',
    SONAR_PROJECT_KEY: 'my-project',
    KEYBOARD_LAYOUT: 'de-latin1',
  }
  const found = secretsIn({ ...secrets, ...plain, DATABASE_URL: 'postgres://me:s3cr3t-pw@db/x' })
  expect(found).toEqual([...Object.values(secrets), 's3cr3t-pw'])
  expect(
    secretsInJson(
      '{"url":"https://example.invalid","headers":{"Authorization":"Bearer abc-123-def"}}',
    ),
  ).toEqual(['abc-123-def'])
})

test('no text is a workflow command once it is defused', () => {
  const text = fc.string({
    unit: fc.constantFrom(':', '::', '#', '##[', ']', 'error', ' ', '\n', '\r', '\t'),
    maxLength: 20,
  })
  fc.assert(
    fc.property(text, (value) => commandsIn(defuseCommands(value)).length === 0),
    { seed: 6, numRuns: 2000 },
  )
  expect(defuseCommands('std::vector')).toBe('std::vector')
})
