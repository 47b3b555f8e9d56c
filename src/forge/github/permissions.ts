/** Whose token a step holds: the job's own, an App's that Longhaul mints, or one from `github-token`. */
export type TokenHolder = 'job' | 'app' | 'other'

/** The sentence that says where these permissions, such as `issues: write`, are granted to the token. */
export function howToGrant(
  api: { readonly holder: TokenHolder } | undefined,
  ...permissions: string[]
): string {
  const list = permissions.map((one) => `\`${one}\``).join(' and ')
  switch (api?.holder ?? 'job') {
    case 'job':
      return `Give the job ${list} under \`permissions\`.`
    case 'app':
      return `Grant the App ${list} in its settings, and accept the change where it is installed.`
    case 'other':
      return `Give \`github-token\` a token that has ${list}.`
  }
}
