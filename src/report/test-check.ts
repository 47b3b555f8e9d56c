import type { Manifest } from '../task/manifest.js'

/** The Markdown blocks for the top of the pull request and the comment. */
export const testCheckSection = (manifest: Manifest, room: number): string[] =>
  manifest.test_check && room > 0 ? [] : []
