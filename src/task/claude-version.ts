/** What the action installs unless `claude-version` says otherwise. */
export const PINNED_CLAUDE_VERSION = '2.1.358'

/** Older versions report the cost of each process alone, which would make a resumed task's cost wrong. */
const OLDEST_VERSION = '2.1.277'

export const isTooOld = (version: string | undefined): boolean =>
  version !== undefined &&
  version.localeCompare(OLDEST_VERSION, 'en', { numeric: true }) < 0 &&
  /^\d/.test(version)

export const tooOldMessage = (version: string | undefined): string =>
  `${version ? `Claude Code ${version}` : 'This Claude Code'} is too old: Longhaul needs ${OLDEST_VERSION} or later. Update it with \`npm install -g @anthropic-ai/claude-code\`, or in a workflow leave \`claude-version\` and \`claude-path\` out.`
