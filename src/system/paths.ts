import { realpathSync } from 'node:fs'

/** Whether `path` is `folder` or lies in it. Both are absolute and normalised. */
export const isWithin = (path: string, folder: string): boolean =>
  folder === '/' || `${path}/`.startsWith(`${folder}/`)

/** The path without links. Undefined if it does not exist or cannot be reached. */
export function realPathOf(path: string | undefined): string | undefined {
  try {
    return path ? realpathSync.native(path) : undefined
  } catch {
    return undefined
  }
}
