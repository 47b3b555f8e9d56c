// Files in places that the agent can write. Any of them may be a link to a file that only Longhaul
// may read or change, or a pipe that never answers.
import * as fs from 'node:fs'
import { errorCode, succeeds } from './errors.js'
import { isWithin } from './paths.js'

/** File operations that are carried out in the agent's view of the machine, as its programs are. They take and give only JSON. */
export type AgentFiles = Pick<typeof fs.promises, Reading | Writing | Moving> & {
  readonly stat: (path: string) => Promise<Pick<fs.Stats, 'mode' | 'atimeMs' | 'mtimeMs'>>
}
type Reading = 'access' | 'readFile' | 'readlink'
type Writing = 'appendFile' | 'writeFile' | 'mkdir' | 'mkdtemp' | 'symlink' | 'utimes'
type Moving = 'copyFile' | 'rename' | 'rm' | 'rmdir'

/** Without namespaces, the agent's view is this process's own. */
export const filesOf = ({ files }: { readonly files?: AgentFiles }): AgentFiles =>
  files ?? fs.promises

export const isPresent = (files: AgentFiles, path: string): Promise<boolean> =>
  succeeds(files.access(path))

const { O_RDONLY, O_NOFOLLOW, O_NONBLOCK } = fs.constants

/**
 * Reads a regular file that is no link. That is enough where Longhaul chooses the file's name.
 * Where the agent does, give the folder that the file must really be in.
 */
export const readAgentFile = (path: string, folder?: string): Buffer | undefined =>
  withAgentFile(path, folder, (file) => fs.readFileSync(file))

/** Lends `use` the open file, if `readAgentFile` would read it. */
export function withAgentFile<T>(
  path: string,
  folder: string | undefined,
  use: (file: number) => T,
): T | undefined {
  let file: number
  try {
    file = fs.openSync(path, O_RDONLY | O_NOFOLLOW | O_NONBLOCK)
  } catch (error) {
    if (['ENOENT', 'ENOTDIR', 'ELOOP', 'ENXIO'].includes(String(errorCode(error)))) return undefined
    throw error
  }
  try {
    // On Linux the open file tells its place, which no rename in the meantime can falsify.
    const opened = process.platform === 'linux' ? `/proc/self/fd/${file}` : path
    const isInside = !folder || isWithin(fs.realpathSync.native(opened), fs.realpathSync(folder))
    return isInside && fs.fstatSync(file).isFile() ? use(file) : undefined
  } finally {
    fs.closeSync(file)
  }
}

export const readAgentText = (path: string): string | undefined => readAgentFile(path)?.toString()
