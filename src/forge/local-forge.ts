import { NOBODY, readConfiguration } from '../git/checkout.js'
import { findCommit } from '../git/git.js'
import { pushRefs } from '../git/push.js'
import { listHeads } from '../git/remote.js'
import type { Forge } from './forge.js'

/** The command's forge. The checkout is its own remote, so work goes to local branches. */
export const localForge: Forge = {
  isCheckoutDisposable: false,
  isShared: false,
  auth: undefined,
  runUrl: '',
  jobLogUrl: '',
  async connect(place, root) {
    const { origin, identity = NOBODY } = await readConfiguration(place)
    return { remote: { url: root, config: [] }, originUrl: origin?.url, identity }
  },
  findBase: async (name = 'HEAD', place) => ({ name, tip: await findCommit(place, name) }),
  pushes: { listRefs: listHeads, push: pushRefs },
  comments: undefined,
  artifacts: undefined,
}
