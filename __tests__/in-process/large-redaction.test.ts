import { createRedactor } from '../../src/secrets/redactor.js'

test.each(['a', ' ', '\n', '%41', 'eyJ', '-eyJaaaaaaaaaaa', '-----BEGIN PRIVATE KEY-----\n'])(
  'the redactor gets through megabytes of %j',
  (unit) => {
    const text = unit.repeat(Math.ceil(6e6 / unit.length))
    expect(createRedactor(['a secret value'])(text) === text).toBe(true)
  },
)
