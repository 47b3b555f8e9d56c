import { createHash } from 'node:crypto'
import * as v from 'valibot'
import { type Infer, maybeFlag, maybeNumber, maybeText, maybeTexts, text } from './schema.js'
import { slug } from './text.js'
/** What a task is known by. It stays the same from job to job. */
export const TaskIdentity = v.object({
  name: text,
  /** Finds the task's comment on an issue or pull request. */
  key: text,
  /** Finds the task's checkpoints in the repository. */
  id: text,
  /** A hash of the words that set the task. When they change, it is another task. */
  digest: text,
  /** The title of the task's commit and pull request. */
  title: text,
})
export type TaskIdentity = Infer<typeof TaskIdentity>

export const DELIVERY_MODES = ['none', 'branch', 'pull-request'] as const

export type DeliveryMode = (typeof DELIVERY_MODES)[number]

/** Where a task's work and its report go. */
export const Target = v.object({
  deliver: v.picklist(DELIVERY_MODES),
  /** The task's branch. After a merged or closed pull request, the name gets a number. */
  branch: text,
  /** The issue or pull request that gets the task's comment. */
  thread: maybeNumber,
  /** The issue that the task's pull request closes. */
  closes: maybeNumber,
  /** The label that put the task's issue into a batch. */
  label: maybeText,
  /** The issue whose approved plan has the task as a step. */
  goal: maybeNumber,
  /** The pull request on whose head the task works. */
  pull: maybeNumber,
  /** That pull request is one that Longhaul has opened. */
  isOwnPull: maybeFlag,
  /** The tasks of its tasks file, by name, on whose work this one builds. */
  needs: maybeTexts,
  /** For a plain prompt: the open pull request that it ran on. */
  about: maybeNumber,
  /** For a plain prompt: the checkout may hold a pull request's code. */
  isUntrusted: maybeFlag,
})
export type Target = Infer<typeof Target>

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
