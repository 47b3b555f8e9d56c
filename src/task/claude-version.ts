/** What the action installs unless `claude-version` says otherwise. */
export const PINNED_CLAUDE_VERSION = '2.1.358'

/** Older versions report the cost of each process alone, which would make a resumed task's cost wrong. */
const OLDEST_VERSION = '2.1.277'

/** `localeCompare` could compare the numbers too, but loading it costs every start 8 ms. */
const rankOf = (version: string): number =>
  version.split('.', 3).reduce((rank, part) => rank * 1e5 + parseInt(part), 0)

export const isTooOld = (version = ''): boolean => rankOf(version) < rankOf(OLDEST_VERSION)

export const tooOldMessage = (version: string | undefined): string =>
  `${version ? `Claude Code ${version}` : 'This Claude Code'} is too old: Longhaul needs ${OLDEST_VERSION} or later. Update it with \`npm install -g @anthropic-ai/claude-code\`, or in a workflow leave \`claude-version\` and \`claude-path\` out.`
