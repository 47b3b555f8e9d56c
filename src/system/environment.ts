import { accessSync, constants, statSync } from 'node:fs'
import { delimiter, resolve } from 'node:path'

export type Environment = Readonly<Record<string, string | undefined>>

export const without = (environment: Environment, names: RegExp): Environment =>
  Object.fromEntries(Object.entries(environment).filter(([name]) => !names.test(name)))

/** The absolute path of a program, found as a shell in `cwd` would find it. */
export function findProgram(name: string, environment: Environment, cwd = '.'): string | undefined {
  const directories = name.includes('/') ? [''] : (environment.PATH ?? '').split(delimiter)
  return directories.map((directory) => resolve(cwd, directory, name)).find(isExecutable)
}

function isExecutable(path: string): boolean {
  try {
    accessSync(path, constants.X_OK)
    return statSync(path).isFile()
  } catch {
    return false
  }
}
