// The images that people have attached to an issue or a comment.
import * as v from 'valibot'
import { BRIEF } from './budget.js'
import type { GitHubClient } from './client.js'
import type { WorkflowRun } from './workflow-run.js'

/** Where a text stands. A review has the number of its pull request too. */
export type TextPlace =
  | { readonly kind: 'issue' | 'comment' | 'review-comment'; readonly id: number }
  | { readonly kind: 'review'; readonly id: number; readonly pull: number }

const Rendered = v.object({ body: v.nullish(v.string(), ''), body_html: v.nullish(v.string(), '') })

/** The text as it is now, and as HTML, where its attachments have addresses that need no sign-in. */
export function readRendered(
  api: GitHubClient,
  place: TextPlace,
): Promise<v.InferOutput<typeof Rendered>> {
  const full = { headers: { accept: 'application/vnd.github.full+json' } }
  const rest = [Rendered, { patience: BRIEF }] as const
  const { id } = place
  switch (place.kind) {
    case 'issue':
      return api.ask('issues.get', { ...full, issue_number: id }, ...rest)
    case 'comment':
      return api.ask('issues.getComment', { ...full, comment_id: id }, ...rest)
    case 'review-comment':
      return api.ask('pulls.getReviewComment', { ...full, comment_id: id }, ...rest)
    case 'review': {
      const query = { ...full, pull_number: place.pull, review_id: id }
      return api.ask('pulls.getReview', query, ...rest)
    }
  }
}

/** Camo is left out: it is GitHub's, but passes on what any other host says. */
const CONTENT_HOSTS =
  /^(?!camo\.)[\w-]+\.githubusercontent\.com$|^github-production-user-asset-6210df\.s3\.amazonaws\.com$/

export function isGitHubs(address: string, { serverUrl, apiUrl }: WorkflowRun): boolean {
  if (!URL.canParse(address)) return false
  const { origin, protocol, host } = new URL(address)
  if ([serverUrl, apiUrl].some((own) => new URL(own).origin === origin)) return true
  return (
    protocol === 'https:' &&
    (CONTENT_HOSTS.test(host) || host === `media.${new URL(serverUrl).host}`)
  )
}

const MAX_REDIRECTS = 3
const LIMIT_MS = 15_000

/** Sends no token, and follows no redirect that leaves GitHub. Throws the reason for the agent. */
export async function download(
  address: string,
  run: WorkflowRun,
  maxBytes: number,
): Promise<Buffer> {
  const signal = AbortSignal.timeout(LIMIT_MS)
  for (let [url, hops] = [address, 0]; hops <= MAX_REDIRECTS; hops++) {
    if (!isGitHubs(url, run)) throw new Error("it is not on one of GitHub's hosts")
    const reply = await fetch(url, { redirect: 'manual', signal })
    const next = reply.headers.get('location')
    if (reply.ok && reply.body) return readUpTo(reply.body, maxBytes)
    await reply.body?.cancel()
    if (next === null) throw new Error(`GitHub answered ${reply.status}`)
    url = new URL(next, url).href
  }
  throw new Error('it is redirected too often')
}

async function readUpTo(body: AsyncIterable<Uint8Array>, maxBytes: number): Promise<Buffer> {
  const chunks: Uint8Array[] = []
  let bytes = 0
  for await (const chunk of body) {
    if ((bytes += chunk.length) > maxBytes) throw new Error('it is too large')
    chunks.push(chunk)
  }
  return Buffer.concat(chunks)
}
