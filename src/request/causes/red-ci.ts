import { oneLine } from '../../task/text.js'
import { type CauseFinder, keyAtHead } from './cause.js'

export const redCi: CauseFinder = {
  follow: 'ci',
  isToldBy: ({ checked }) => checked !== undefined,
  find({ pull, standing }, { sanitize }) {
    if (standing.kind !== 'red') return []
    const why = `failed checks (${oneLine(sanitize(standing.names.join(', ')), 80)})`
    const instruction =
      'Checks have failed on its last commit. Find the cause and fix it. Do not weaken or skip a check. If the change is not the cause, say so and change nothing.'
    return [{ key: keyAtHead('ci', pull), why, instruction }]
  },
}
