// Without timings from an earlier run, as in CI, Jest starts with the largest files. Those are not the
// slowest, and a slow one that starts last leaves the other workers idle.
import Sequencer from '@jest/test-sequencer'

const SLOWEST_FIRST = [
  /campaign|long-sessions|isolation\//,
  // Some of these mostly wait. They come early, and mixed with others, so that no core is idle.
  /action\/|command\//,
  /in-process\//,
  /./,
]

const rank = ({ path }) =>
  SLOWEST_FIRST.findIndex((pattern) => pattern.test(path.split('__tests__').at(-1)))

export default class extends (Sequencer.default ?? Sequencer) {
  async sort(tests) {
    return (await super.sort(tests)).sort((a, b) => rank(a) - rank(b))
  }
}
