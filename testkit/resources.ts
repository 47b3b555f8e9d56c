// GitHub's resources, with only the fields that the stand-in keeps. openapi.ts fills in the rest.

/** Fields that the stand-in passes on without reading them. */
export type Fields = Record<string, unknown>

export interface Account {
  login: string
  type: 'User' | 'Bot'
}

/** What comments, reviews and comments on lines have in common. */
export interface Remark {
  id: number
  body: string
  user: Account
  created_at: string
  updated_at: string
}

export interface Comment extends Remark {
  html_url: string
  /** The number of its issue or pull request. */
  issue: number
  /** Every body that it has had, oldest first. */
  history: string[]
}

interface LabelEvent {
  event: 'labeled'
  label: { name: string }
  actor: Account
  created_at: string
}

/** A change to an issue's body, as GraphQL gives it. */
interface Edit {
  editedAt: string
  editor: { login: string; __typename: Account['type'] }
}

/** What issues and pull requests have in common. */
interface Subject {
  number: number
  title: string
  body: string
  user: Account
  state: 'open' | 'closed'
  updated_at?: string
  labels?: string[]
  events?: LabelEvent[]
}

export interface Issue extends Subject {
  labels: string[]
  events: LabelEvent[]
  edits: Edit[]
}

export interface Pull extends Subject {
  node_id: string
  html_url: string
  draft: boolean
  head: { label: string; ref: string; sha: string; repo: { full_name: string } }
  base: { ref: string; sha?: string }
  merged_at?: string
  files?: Fields[]
  reviews?: Remark[]
  lineComments?: Remark[]
}

export interface Artifact {
  id: number
  name: string
  zip: Buffer
  /** The text of each file in the zip, by path. */
  files: Record<string, string>
  expiresAt: string | undefined
  size_in_bytes: number
  created_at: string
  workflow_run: { id: number; repository_id: number; head_repository_id: number }
}
