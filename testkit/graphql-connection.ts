// GraphQL's pages and errors, as GitHub has them.

export type Arguments = Record<string, unknown>

/** An object of the graph. Each field is a value, or a function of the field's arguments. */
export type GraphNode = Record<string, unknown>

export interface Paging {
  first?: number | null
  last?: number | null
  after?: string | null
  before?: string | null
}

/** An error with GitHub's `type`. One that is the caller's fault fails the test too. */
export class QueryError extends Error {
  constructor(
    readonly type: string,
    message: string,
    readonly isCallersFault = false,
  ) {
    super(message)
  }
}

const cursorAt = (index: number) => Buffer.from(`cursor:${index}`).toString('base64')
const indexOf = (cursor: string) => Number(String(Buffer.from(cursor, 'base64')).split(':')[1])

function pagingFault({ first, last }: Paging): QueryError | undefined {
  const sizes = [first, last].filter((size) => typeof size === 'number')
  if (sizes.length !== 1) {
    const message = 'You must provide a `first` or `last` value, and not both, to paginate.'
    return new QueryError('MISSING_PAGINATION_BOUNDARIES', message, true)
  }
  const message = `Requesting ${sizes.join()} records on a connection exceeds the limit of 100 records.`
  return Math.max(...sizes) > 100
    ? new QueryError('EXCESSIVE_PAGINATION', message, true)
    : undefined
}

/** One page of `items`. Only the items on it are made into nodes. */
export function connection<T>(
  items: readonly T[],
  paging: Paging,
  toNode: (item: T) => unknown = (item) => item,
): GraphNode {
  const { first, last, after, before } = paging
  const [from, to] = [after ? indexOf(after) + 1 : 0, before ? indexOf(before) : items.length]
  const end = Math.min(to, from + (first ?? Infinity))
  const start = Math.max(from, end - (last ?? Infinity))
  const nodes = () => {
    const fault = pagingFault(paging)
    if (fault) throw fault
    return items.slice(start, end).map(toNode)
  }
  return {
    totalCount: items.length,
    pageCount: end - start,
    nodes,
    edges: () => nodes().map((node, index) => ({ node, cursor: cursorAt(start + index) })),
    pageInfo: {
      hasPreviousPage: start > 0,
      hasNextPage: end < items.length,
      startCursor: start < end ? cursorAt(start) : null,
      endCursor: start < end ? cursorAt(end - 1) : null,
    },
  }
}
