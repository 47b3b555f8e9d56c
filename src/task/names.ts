import { createHash } from 'node:crypto'
import { slug } from './text.js'

export const digest = (...parts: unknown[]): string =>
  createHash('sha256').update(JSON.stringify(parts)).digest('hex').slice(0, 16)

/** Names that git refuses for a branch, or that a numbered branch or a batch's own file would take. */
const RESERVED = /\.\.|\.lock$|--\d+$|^batch\.json$/i

/** A task's name as a branch and a folder. Different names give different results, whatever other tasks there are. */
export const safeName = (name: string): string =>
  slug(name) === name && !RESERVED.test(name)
    ? name
    : `${slug(name).replace(/[-.]+/g, '-').toLowerCase()}-${digest(name).slice(0, 6)}`

/** What a task with a name is known by, in every workflow. */
export const keyOfName = (name: string): string => digest(name, '', 1)
