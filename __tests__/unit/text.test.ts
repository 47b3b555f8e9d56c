import fc from 'fast-check'
import { oneLine } from '../../src/task/text.js'

test('oneLine gives the words with single spaces, and marks a cut', () => {
  const text = fc.string({
    unit: fc.constantFrom('a', 'é', ' ', '\n', '\t', '\u00a0'),
    size: 'max',
    maxLength: 30,
  })
  const property = fc.property(text, fc.integer({ min: 1, max: 20 }), (given, limit) => {
    const whole = given.split(/\s/).filter(Boolean).join(' ')
    expect(oneLine(given, limit)).toBe(
      whole.length <= limit ? whole : `${whole.slice(0, limit - 1)}…`,
    )
  })
  fc.assert(property, { seed: 1, numRuns: 300 })
})
