import { Conflict } from '../git/merge-trees.js'
import { RemoteError } from '../git/remote.js'
import { errorMessage } from '../system/errors.js'
import { oneLine, sentence } from '../task/text.js'
import type { GitHubClient } from './github/client.js'
import { passingFault, statusOf } from './github/errors.js'
import { howToGrant } from './github/permissions.js'

const EXPIRED =
  'GitHub did not accept the token. Give `github-token` one that outlasts the task; that of an app lasts an hour, unless Longhaul renews it with `github-app-id`.'

export const ALLOW_PULLS =
  'Turn on "Allow GitHub Actions to create and approve pull requests" under Settings, Actions, General, or give `github-token` another token.'

/** A push would take the pull request out of its merge queue. The same work can be pushed later. */
export class Queued extends RemoteError {}

const TOO_LARGE = /GH001|exceeds GitHub's file size/i
const HOLDS_SECRET = /cannot contain secrets/i

/** git and GitHub give their reasons only in words. The first pattern that matches them applies. */
const remediesFor = (api: GitHubClient | undefined): readonly (readonly [RegExp, string])[] => [
  [/Unable to determine if workflow/i, 'GitHub timed out on its own check. Run the job again.'],
  [
    /refusing to allow .* workflow|workflows?`? (?:permission|scope)/i,
    api?.holder === 'app'
      ? "Longhaul never lets an App's token change workflow files. Apply the patch yourself, or give `github-token` a token with the `workflows` permission in place of the App."
      : 'The token may not change workflow files. Give `github-token` one with the `workflows` permission.',
  ],
  [TOO_LARGE, 'A file is too large for GitHub. Have the task leave it out, or ignore it.'],
  [HOLDS_SECRET, "GitHub's push protection found a secret. Take it out."],
  [
    /GH006|GH013|protected branch|rule violations/i,
    `A branch protection rule forbids the push. Exempt the branch, or ${api?.holder === 'app' ? 'let the App' : 'give `github-token` one that may'} bypass the rule.`,
  ],
  [/not permitted to create or approve/i, ALLOW_PULLS],
  [/Authentication failed|could not read Username|Bad credentials|error: 401/i, EXPIRED],
  [
    /rate limit|submitted too quickly/i,
    "GitHub's rate limit did not lift in time. Try again later.",
  ],
  [/Resource not accessible/i, howToGrant(api, 'pull-requests: write')],
  [
    /Permission to .* denied|access .*not granted|error: 403|repository.* not found/i,
    howToGrant(api, 'contents: write'),
  ],
  [/checked out branch/i, 'Switch to another branch first.'],
]

/** Whether the same work could be delivered later, once GitHub or a setting has changed. */
export const isRepeatable = (error: unknown): boolean =>
  error instanceof RemoteError
    ? !TOO_LARGE.test(error.message) && !HOLDS_SECRET.test(error.message)
    : statusOf(error) !== undefined || passingFault(error) !== undefined

/** Why git or GitHub refused, and what fixes that. The text is sanitized before it is cut. */
export function explainError(
  error: unknown,
  { sanitize, api }: { readonly sanitize: (text: string) => string; readonly api?: GitHubClient },
): string {
  if (error instanceof Conflict) {
    return `the branch moved while the task ran, and ${sanitize(error.message)}. Run the task again to start from the new commits.`
  }
  const said = sanitize(errorMessage(error))
    .replace(/^(?:hint:.*|To \S+|error: failed to push some refs.*)$| - https:\S+$/gm, '')
    .replace(/^(?:remote|fatal): ?/gm, '')
  const remedy = remediesFor(api).find(([pattern]) => pattern.test(said))?.[1]
  const speaker =
    error instanceof RemoteError && !(error instanceof Queued) ? 'git' : statusOf(error) && 'GitHub'
  const cause = speaker ? `${speaker} said "${oneLine(said, 500)}"` : oneLine(said, 500)
  return [sentence(cause), remedy].filter(Boolean).join(' ')
}
