// Files in places that the agent can write. Any of them may be a link to a file that only Longhaul
// may read or change, or a pipe that never answers.
import * as fs from 'node:fs'
import { errorCode } from './errors.js'
import { isWithin } from './paths.js'

/** File operations that are carried out in the agent's view of the machine, as its programs are. */
export interface AgentFiles {
  readonly access: (path: string) => Promise<void>
  readonly appendFile: (path: string, text: string) => Promise<void>
  readonly copyFile: (from: string, to: string) => Promise<void>
  readonly mkdir: (path: string, options: { recursive: true }) => Promise<unknown>
  readonly mkdtemp: (prefix: string) => Promise<string>
  readonly readFile: (path: string, encoding: 'utf8') => Promise<string>
  readonly readlink: (path: string) => Promise<string>
  readonly rename: (from: string, to: string) => Promise<void>
  readonly rm: (path: string, options: { force: true; recursive?: true }) => Promise<void>
  readonly rmdir: (path: string) => Promise<void>
  readonly stat: (path: string) => Promise<Pick<fs.Stats, 'mode' | 'atimeMs' | 'mtimeMs'>>
  readonly symlink: (target: string, path: string) => Promise<void>
  readonly utimes: (path: string, atimeS: number, mtimeS: number) => Promise<void>
  readonly writeFile: (
    path: string,
    text: string,
    options?: { mode: number } | 'base64',
  ) => Promise<void>
}

/** Without namespaces, the agent's view is this process's own. */
export const filesOf = ({ files }: { readonly files?: AgentFiles }): AgentFiles =>
  files ?? fs.promises

export const isPresent = (files: AgentFiles, path: string): Promise<boolean> =>
  files.access(path).then(
    () => true,
    () => false,
  )

const { O_RDONLY, O_NOFOLLOW, O_NONBLOCK } = fs.constants

/**
 * Reads a regular file that is no link. That is enough where Longhaul chooses the file's name.
 * Where the agent does, give the folder that the file must really be in.
 */
export function readAgentFile(path: string, folder?: string): Buffer | undefined {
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
    return isInside && fs.fstatSync(file).isFile() ? fs.readFileSync(file) : undefined
  } finally {
    fs.closeSync(file)
  }
}

export const readAgentText = (path: string): string | undefined => readAgentFile(path)?.toString()
