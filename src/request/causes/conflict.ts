import { type CauseFinder, keyAtHead } from './cause.js'

export const conflict: CauseFinder = {
  follow: 'conflicts',
  find({ pull }) {
    const why = 'a conflict with the base branch'
    const instruction = `It has a conflict with its base. Run \`git merge origin/${pull.base}\`, resolve the conflict so that both changes keep their purpose, and commit.`
    return pull.hasConflict ? [{ key: keyAtHead('conflict', pull), why, instruction }] : []
  },
}
