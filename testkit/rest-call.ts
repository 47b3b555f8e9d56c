// What the REST routes share. Each gives the fields that matter; openapi.ts fills in the rest.
import type { Caller } from './github-access.js'
import type { Answer } from './loopback.js'
import type { Remark } from './resources.js'

/** The fields of a request's JSON that some handler reads. */
export interface RequestBody {
  title?: string
  body?: string
  content?: string
  head?: string
  base?: string
  message?: string
  tree?: string
  parents?: string[]
  permissions?: Record<string, 'read' | 'write'>
  repositories?: string[]
}

export interface Call extends Caller {
  /** The parts of the path that the route names in braces. */
  params: Record<string, string>
  url: URL
  body: RequestBody
}

export type Handler = (call: Call) => Answer
export type Routes = Record<string, Handler>
type Key = string | number | undefined

export const R = '/repos/{owner}/{repo}'

export const NOT_FOUND: Answer = [404, { message: 'Not Found', status: '404' }]

export const invalid = (message: string, field?: string): Answer => [
  422,
  { message: 'Validation Failed', errors: [{ code: 'custom', field, message }] },
]

export const found = (value: object | undefined): Answer => (value ? [200, value] : NOT_FOUND)

export const byId = <T extends { id: number }>(items: T[], id: Key): T | undefined =>
  items.find((item) => item.id === Number(id))

export const byNumber = <T extends { number: number }>(items: T[], number: Key): T | undefined =>
  items.find((item) => item.number === Number(number))

export const queryOf = ({ url }: Call): Record<string, string | undefined> =>
  Object.fromEntries(url.searchParams)

/** An array, or what makes its items only when they are asked for. */
export interface Listing {
  length: number
  slice: (start: number, end: number) => unknown[]
}

/** One page of a list. With `key`, it is wrapped in an object, beside the total. */
export function page({ url }: Call, items: Listing, key?: string): Answer {
  const size = Math.min(100, Number(url.searchParams.get('per_page') ?? 30))
  const number = Number(url.searchParams.get('page') ?? 1)
  const last = Math.ceil(items.length / size)
  const pages = {
    ...(number < last && { next: number + 1, last }),
    ...(number > 1 && { prev: number - 1, first: 1 }),
  }
  const links = Object.entries(pages).map(([relation, to]) => {
    const address = new URL(url)
    address.searchParams.set('page', String(to))
    return `<${address.href}>; rel="${relation}"`
  })
  const slice = items.slice((number - 1) * size, number * size)
  const body = key ? { total_count: items.length, [key]: slice } : slice
  return [200, body, links.length > 0 ? { link: links.join(', ') } : {}]
}

/** A page of comments, by `since`, `sort` and `direction`. GitHub ignores a direction alone. */
export function pageOfRemarks(call: Call, remarks: Remark[]): Answer {
  const { since, sort, direction } = queryOf(call)
  const timeOf = (remark: Remark) =>
    Date.parse(sort?.startsWith('updated') ? remark.updated_at : remark.created_at)
  const listed = remarks
    .filter(({ updated_at: at }) => !since || Date.parse(at) >= Date.parse(since))
    .sort((a, b) => (sort ? timeOf(a) - timeOf(b) : 0) || a.id - b.id)
  return page(call, sort && direction === 'desc' ? listed.reverse() : listed)
}
