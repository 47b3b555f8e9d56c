import fc from 'fast-check'
import { LineSplitter } from '../../src/system/line-splitter.js'

const lines = fc.array(
  fc.string({ unit: fc.constantFrom('a', 'b', ' ', 'é', '日', '🚚'), maxLength: 60, size: 'max' }),
)
const cuts = fc.array(fc.nat(), { maxLength: 30 })

function split(bytes, positions, splitter) {
  const ends = [
    ...positions.map((position) => position % (bytes.length + 1)).sort((a, b) => a - b),
    bytes.length,
  ]
  const chunks = ends.map((end, index) => bytes.subarray(ends[index - 1] ?? 0, end))
  return [...chunks.flatMap((chunk) => [...splitter.push(chunk)]), ...splitter.end()]
}

test('gives back the same lines wherever the chunks end', () => {
  const property = fc.property(
    lines,
    cuts,
    fc.constantFrom('\n', '\r\n'),
    (texts, positions, ending) => {
      const bytes = Buffer.from(`${texts.map((text) => text + ending).join('')}last`)
      const found = split(bytes, positions, new LineSplitter(1000, 100))
      expect(found.map(({ text }) => text)).toEqual([...texts, 'last'])
      expect(found.at(-1).endOffset).toBe(bytes.length)
    },
  )
  fc.assert(property, { seed: 2, numRuns: 300 })
})

test('keeps the start and the end of a line over the limit, and accounts for every byte', () => {
  const ascii = fc.array(fc.stringMatching(/^[a-z]{0,90}$/, { size: 'max' }))
  const property = fc.property(ascii, cuts, (texts, positions) => {
    const found = split(
      Buffer.from(texts.map((text) => `${text}\n`).join('')),
      positions,
      new LineSplitter(20, 5),
    )
    expect(found.map(({ text, cut }) => ({ text, cut }))).toEqual(
      texts.map((text) =>
        text.length <= 20
          ? { text }
          : {
              text: text.slice(0, 5),
              cut: { omittedBytes: text.length - 10, end: text.slice(-5) },
            },
      ),
    )
  })
  fc.assert(property, { seed: 3, numRuns: 300 })
})
