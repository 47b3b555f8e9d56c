import { lfsStorageOf, withLfsContent } from '../../git/lfs.js'
import { sentence } from '../../task/text.js'
import { findNewSecrets } from '../../work/new-secrets.js'
import type { Check } from './check.js'

const MAX_SECRETS = 20

export const secretsInWork: Check = {
  async find({ snapshots, baseline }, task) {
    const trees = [baseline.tree, task.state.work.final?.tree ?? baseline.tree] as const
    const whole = await withLfsContent(snapshots, lfsStorageOf(snapshots.cwd), trees)
    const found = await findNewSecrets(task, snapshots, [baseline.tree, whole])
    return found.slice(0, MAX_SECRETS).map(({ description }) => ({
      fact: sentence(description),
      remedy:
        'Work that holds a secret is not pushed. Read a real one from the environment, and make a sample an obvious placeholder.',
      isPerTree: true,
    }))
  },
}
