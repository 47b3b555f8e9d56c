// What a token may do.
import type { Answer } from './loopback.js'
import type { Account } from './resources.js'

type Level = 'none' | 'read' | 'write'

/** A token's permissions, by their names in a workflow. */
export interface Grants {
  contents: Level
  issues: Level
  'pull-requests': Level
  actions: Level
  checks: Level
  statuses: Level
  workflows: Level
  administration: Level
}

/** The job's token can never have the last two. */
export const JOB_GRANTS: Grants = {
  contents: 'write',
  issues: 'write',
  'pull-requests': 'write',
  actions: 'write',
  checks: 'read',
  statuses: 'read',
  workflows: 'none',
  administration: 'none',
}

/** Whoever made a request. */
export interface Caller {
  user: Account
  grants: Grants
}

/** The first pattern that fits a route names the permissions of which it needs one. */
const NEEDS: [RegExp, (keyof Grants)[]][] = [
  [/\/actions\/permissions/, ['administration']],
  [/\/actions\//, ['actions']],
  [/\/check-runs/, ['checks']],
  [/\/status$/, ['statuses']],
  [/\/pulls/, ['pull-requests']],
  [/^POST \S+\/issues$/, ['issues']],
  [/\/issues|\/labels/, ['issues', 'pull-requests']],
]

export function mayCall({ grants }: Caller, route: string): boolean {
  const enough = route.startsWith('GET ') ? ['read', 'write'] : ['write']
  const needs = NEEDS.find(([pattern]) => pattern.test(route))?.[1]
  return needs?.some((name) => enough.includes(grants[name])) ?? true
}

export const notAccessible = ({ type }: Account): string =>
  `Resource not accessible by ${type === 'Bot' ? 'integration' : 'personal access token'}`

export const forbidden = (message: string): Answer => [403, { message, status: '403' }]
