import { resolve } from 'node:path'
import { argv } from '../system/argv.js'
import type { Environment } from '../system/environment.js'
import type { Checkout, GitIdentity, GitRemote } from '../task/workspace.js'
import { askPaths, findCommit, gitLine, type GitPlace, tryGit } from './git.js'

export const NOBODY: GitIdentity = { name: 'Longhaul', email: 'longhaul@localhost' }

export interface Configuration {
  readonly origin: GitRemote | undefined
  readonly identity: GitIdentity | undefined
  readonly holdsCredentials: boolean
}

export const gitPath = async (place: GitPlace, name: string): Promise<string> =>
  (await askPaths(place, [['--git-path', name]])).join('')

/** Undefined outside a repository, and in one without a commit. */
export async function findCheckout(place: GitPlace): Promise<Checkout | undefined> {
  const head = await findCommit(place, 'HEAD')
  if (head === undefined) return undefined
  const questions = [['--show-toplevel'], ['--git-path', 'objects'], ['--git-path', 'shallow']]
  const [root = '', objects = '', shallow = ''] = await askPaths(place, questions)
  return { root, head, objects, shallow }
}

const USER_INFO = /(?<=^https?:\/\/)[^/]*@/i
const FOR_TRANSPORT = /^(?:http\.(?!.*(?:extraheader|cookiefile|savecookies)$).+|core\.sshcommand)$/

export async function readConfiguration(place: GitPlace): Promise<Configuration> {
  const [listed, origin] = await Promise.all([
    tryGit(place, argv`config --list -z`),
    tryGit(place, argv`remote get-url --push origin`),
  ])
  const config = Array.from(
    String(listed.stdout).matchAll(/([^\n\0]+)\n([^\0]*)\0/g),
    ([, key = '', value = '']) => [key, value] as const,
  )
  const { 'user.name': name, 'user.email': email } = Object.fromEntries(config)
  const typed = origin.exitCode === 0 ? String(origin.stdout).trim() : undefined
  // git takes a relative path from the top of the work tree, and it is used from elsewhere.
  const url = typed?.startsWith('.')
    ? resolve(await gitLine(place, ['rev-parse', '--show-toplevel']), typed)
    : typed?.replace(USER_INFO, '')
  return {
    origin:
      url === undefined
        ? undefined
        : { url, config: config.filter(([key]) => FOR_TRANSPORT.test(key)) },
    identity: name && email ? { name, email } : undefined,
    holdsCredentials: config.some(
      ([key, value]) =>
        (key.endsWith('.extraheader') && /^authorization:/i.test(value)) ||
        (key === 'core.sshcommand' && /\s-i\s/.test(value)) ||
        (/^remote\..*url$/.test(key) && USER_INFO.test(value)) ||
        (key.startsWith('url.') && USER_INFO.test(key.slice('url.'.length))),
    ),
  }
}

export const identityVariables = ({ name, email }: GitIdentity): Record<string, string> => ({
  GIT_AUTHOR_NAME: name,
  GIT_AUTHOR_EMAIL: email,
  GIT_COMMITTER_NAME: name,
  GIT_COMMITTER_EMAIL: email,
})

export function commitTree(
  place: GitPlace,
  [tree, ...parents]: readonly [tree: string, ...parents: string[]],
  message: string,
  identity = NOBODY,
  variables?: Environment,
): Promise<string> {
  const args = ['commit-tree', '--no-gpg-sign', ...parents.flatMap((id) => ['-p', id]), tree]
  const input = Buffer.from(`${message}\n`)
  return gitLine(place, args, {
    input,
    variables: { ...variables, ...identityVariables(identity) },
  })
}
