// The checks that GitHub makes on each branch of a push, and the words in which it refuses one.
import type { Caller } from './github-access.js'

/**
 * Git's `update` hook. A workflow file may be pushed if the tip of some branch has the same path
 * with the same contents. Pushes that do not come over HTTP have neither variable.
 */
export const UPDATE_HOOK = `#!/bin/sh
refuse() { echo "refused $1 $2" >&2; exit 1; }
[ -z "$REFUSAL" ] || refuse "$1" "$REFUSAL"
[ -n "$WORKFLOW_REFUSAL" ] || exit 0
case $3 in *[!0]*) git cat-file -e "$3:.github/workflows" 2>/dev/null || exit 0 ;; *) exit 0 ;; esac
workflows() { git -c core.quotePath=false ls-tree -r "$1" -- .github/workflows/ 2>/dev/null | cut -d' ' -f3-; }
unknown=$(workflows "$3")
for tip in HEAD $(git for-each-ref --format='%(objectname)' refs/heads); do
  unknown=$(printf '%s\\n' "$unknown" | grep -vxF -e "$(workflows "$tip")") || exit 0
done
refuse "$1" "$(printf "$WORKFLOW_REFUSAL" "$(printf '%s\\n' "$unknown" | head -n 1 | cut -f2)")"
`

const TIMEOUT =
  'Unable to determine if workflow can be created or updated due to timeout; `workflows` scope may be required.'

const WORKFLOW_REFUSALS = {
  Bot: 'refusing to allow a GitHub App to create or update workflow `%s` without `workflows` permission',
  User: 'refusing to allow a Personal Access Token to create or update workflow `%s` without `workflow` scope',
}

export const hookVariables = (
  { user, grants }: Caller,
  timesOut: boolean,
): Record<string, string> => ({
  REFUSAL: timesOut ? TIMEOUT : '',
  WORKFLOW_REFUSAL: grants.workflows === 'write' ? '' : WORKFLOW_REFUSALS[user.type],
})

export const packet = (text: string): string =>
  (text.length + 4).toString(16).padStart(4, '0') + text

function packetsIn(text: string): string[] {
  const packets = []
  for (let at = 0; at < text.length;) {
    const length = parseInt(text.slice(at, at + 4), 16)
    if (length > 4) packets.push(text.slice(at + 4, at + length))
    at += Math.max(4, length)
  }
  return packets
}

/**
 * Git reports "hook declined" and prints the hook's words apart. GitHub gives them as the branch's
 * own reason, which is where `git push --porcelain` shows them.
 */
export function withReasons(report: Buffer): Buffer {
  const packets = packetsIn(report.toString('latin1'))
  const band = (mark: string) =>
    packets.flatMap((text) => (text.startsWith(mark) ? text.slice(1) : [])).join('')
  const refusals = [...band('\x02').matchAll(/^refused (\S+) (.*)$/gm)]
  if (refusals.length === 0) return report
  const reasons = new Map(
    refusals.map(([, ref, reason]) => [
      `ng ${ref ?? ''} hook declined\n`,
      `ng ${ref ?? ''} ${reason ?? ''}\n`,
    ]),
  )
  const lines = packetsIn(band('\x01')).map((line) => packet(reasons.get(line) ?? line))
  const banded = [...lines, '0000'].map((line) => packet(`\x01${line}`))
  return Buffer.from(`${banded.join('')}0000`, 'latin1')
}
