import { createHash } from 'node:crypto'
import { slug } from './text.js'

export const digest = (...parts: unknown[]): string =>
  createHash('sha256').update(JSON.stringify(parts)).digest('hex').slice(0, 16)

/** Git refuses some of these. A batch's own file and a branch's later numbers take the others. */
const RESERVED = /\.\.|\.lock$|--\d+$|^batch\.json$/i

/** A task's name as a branch and a folder. Two names never give the same, and it needs no list. */
export const safeName = (name: string): string =>
  slug(name) === name && !RESERVED.test(name)
    ? name
    : `${slug(name).replace(/[-.]+/g, '-').toLowerCase()}-${digest(name).slice(0, 6)}`

/** What a task with a name is known by, in every workflow. */
export const keyOfName = (name: string): string => digest(name, '', 1)
