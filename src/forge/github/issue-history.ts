// Who has labelled and changed an issue. GraphQL tells this of many issues in one request.
import * as v from 'valibot'
import { readAs } from '../../system/json.js'
import { type Account, accountOf, Actor, ACTOR_FIELDS, RawUser } from './accounts.js'
import { askRepository, type GitHubClient } from './client.js'
import type { Comment, Comments } from './comments.js'

/** Something that an account did to an issue. */
export interface TimelineEvent {
  readonly actor: Account
  readonly atMs: number
}

export interface IssueHistory {
  /** Each time that the label was set, oldest first. */
  readonly labellings: readonly TimelineEvent[]
  /** The changes of its title and its text. */
  readonly changes: readonly TimelineEvent[]
  /** The open pull requests that close it when they are merged. */
  readonly closingPulls: readonly {
    readonly url: string
    readonly branch: string
    readonly isFork: boolean
  }[]
}

/** More at once would run into GitHub's time limit for a query. */
const ISSUES_PER_QUERY = 20
const MAX_EVENT_PAGES = 30

const EDIT_FIELDS = `lastEditedAt editor ${ACTOR_FIELDS}
  userContentEdits(first: 100) { nodes { editedAt editor ${ACTOR_FIELDS} } }`

const OVERVIEW_FIELDS = `${EDIT_FIELDS}
  timelineItems(first: 100, itemTypes: [LABELED_EVENT, RENAMED_TITLE_EVENT]) {
    pageInfo { hasNextPage }
    nodes {
      ... on LabeledEvent { createdAt actor ${ACTOR_FIELDS} label { name } }
      ... on RenamedTitleEvent { createdAt actor ${ACTOR_FIELDS} }
    }
  }
  closedByPullRequestsReferences(first: 10) { nodes { url state headRefName isCrossRepository } }
  comments(first: 100) {
    pageInfo { hasNextPage }
    nodes { fullDatabaseId url body createdAt updatedAt author ${ACTOR_FIELDS} }
  }`

const time = v.pipe(v.string(), v.transform(Date.parse))

const Edits = v.pipe(
  v.object({
    lastEditedAt: v.nullish(time),
    editor: Actor,
    userContentEdits: v.nullish(
      v.object({ nodes: v.array(v.object({ editedAt: time, editor: Actor })) }),
    ),
  }),
  v.transform(({ lastEditedAt, editor, userContentEdits }): TimelineEvent[] => [
    ...(lastEditedAt ? [{ actor: editor, atMs: lastEditedAt }] : []),
    ...(userContentEdits?.nodes ?? []).map((edit) => ({ actor: edit.editor, atMs: edit.editedAt })),
  ]),
)

/** A list of which the query has got all. */
const whole = <T>(node: v.GenericSchema<unknown, T>): v.GenericSchema<unknown, { nodes: T[] }> =>
  v.object({ pageInfo: v.object({ hasNextPage: v.literal(false) }), nodes: v.array(node) })

const Label = v.optional(v.object({ name: v.string() }))

const Timeline = v.object({
  timelineItems: whole(v.object({ createdAt: time, actor: Actor, label: Label })),
})

const Discussion = v.object({
  comments: whole(
    v.pipe(
      v.object({
        fullDatabaseId: v.union([v.string(), v.number()]),
        url: v.string(),
        body: v.string(),
        createdAt: time,
        updatedAt: time,
        author: Actor,
      }),
      v.transform(({ fullDatabaseId, createdAt, updatedAt, ...same }): Comment => ({
        ...same,
        id: Number(fullDatabaseId),
        createdAtMs: createdAt,
        editedAtMs: updatedAt,
      })),
    ),
  ),
})

const Closing = v.object({
  closedByPullRequestsReferences: v.object({
    nodes: v.array(
      v.object({
        url: v.string(),
        state: v.string(),
        headRefName: v.string(),
        isCrossRepository: v.boolean(),
      }),
    ),
  }),
})

const RawEvent = v.object({ event: v.string(), actor: RawUser, created_at: time, label: Label })

/** A labelling, or without a label a change of the title. */
type TitleOrLabel = TimelineEvent & { readonly label?: string }

const Answers = v.record(v.string(), v.unknown())

/** One issue that was deleted meanwhile fails a query, whose error holds the answers for the others. */
const PartialAnswers = v.object({ data: v.object({ repository: Answers }) })

/**
 * Returns a reader for the histories of `numbers`, which is to be asked in their order. It hands
 * their comments to `comments`. What a joint query could not tell is asked for the one issue.
 */
export function historyReader(
  api: GitHubClient,
  comments: Comments,
  numbers: readonly number[],
  label: string,
): (number: number) => Promise<IssueHistory> {
  const overviews = new Map<number, unknown>()

  async function readAhead(from: number): Promise<void> {
    const next = numbers.slice(numbers.indexOf(from)).slice(0, ISSUES_PER_QUERY)
    const fields = next.map(
      (number) => `i${number}: issue(number: ${number}) { ${OVERVIEW_FIELDS} }`,
    )
    const answers = await askRepository(api, fields.join('\n'), Answers).catch(
      (error: unknown) => readAs(PartialAnswers, error)?.data.repository,
    )
    for (const number of next) overviews.set(number, answers?.[`i${number}`])
  }

  async function readEdits(number: number): Promise<TimelineEvent[]> {
    const fields = `issue(number: ${number}) { ${EDIT_FIELDS} }`
    return (await askRepository(api, fields, v.object({ issue: Edits }))).issue
  }

  return async (number) => {
    if (!overviews.has(number)) await readAhead(number)
    const overview = overviews.get(number)
    overviews.delete(number)

    const isOurs = (event: TitleOrLabel): boolean =>
      event.label?.toLowerCase() === label.toLowerCase()
    const told = readAs(Timeline, overview)?.timelineItems.nodes.map(
      ({ createdAt, actor, label: set }) => ({
        actor,
        atMs: createdAt,
        label: set?.name,
      }),
    )
    // The issue has the label, so an overview that lacks its labelling is behind.
    const isCurrent = told?.some(isOurs) === true
    const discussion = isCurrent ? readAs(Discussion, overview) : undefined
    if (discussion) comments.remember(number, discussion.comments.nodes)
    const events = isCurrent ? told : await listEvents(api, number)
    const renames = events.filter((event) => event.label === undefined)
    return {
      labellings: events.filter(isOurs),
      closingPulls: (readAs(Closing, overview)?.closedByPullRequestsReferences.nodes ?? [])
        .filter(({ state }) => state === 'OPEN')
        .map(({ url, headRefName: branch, isCrossRepository: isFork }) => ({
          url,
          branch,
          isFork,
        })),
      changes: [...renames, ...(readAs(Edits, overview) ?? (await readEdits(number)))],
    }
  }
}

async function listEvents(api: GitHubClient, number: number): Promise<TitleOrLabel[]> {
  const items = await api.list(
    'issues.listEvents',
    { issue_number: number },
    RawEvent,
    MAX_EVENT_PAGES,
  )
  if (!items.isWhole)
    throw new Error(
      `its history has over ${100 * MAX_EVENT_PAGES} events, too many to check. Open a new issue.`,
    )
  return items
    .filter(({ event }) => event === 'labeled' || event === 'renamed')
    .map(({ actor, created_at: atMs, label }) => ({
      actor: accountOf(actor),
      atMs,
      label: label?.name,
    }))
}
