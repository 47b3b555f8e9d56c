// A simulated runner in private namespaces, with its own accounts, sudoers and loopback.
import { execFile, spawnSync } from 'node:child_process'
import { existsSync, mkdtempSync, realpathSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { dirname, join } from 'node:path'
import { promisify } from 'node:util'
import { PROJECT, which } from '../host.js'
import { present } from '../present.js'

const env = { PATH: '/usr/sbin:/usr/bin:/sbin:/bin' }
const AS_ROOT = process.getuid?.() === 0 ? [] : ['sudo', '-n']
const UNSHARE = 'unshare --mount --pid --net --fork --kill-child --mount-proc'.split(' ')

const works = (...argv: string[]) => spawnSync('/usr/bin/env', argv, { env }).status === 0

/** Why tests of isolation cannot run here. With LONGHAUL_REQUIRE_NAMESPACES they run all the same, and fail. */
export function whyNoNamespaces(needs: { userNamespaces?: boolean } = {}): string | undefined {
  if (process.env.LONGHAUL_REQUIRE_NAMESPACES) return undefined
  if (!works(...AS_ROOT, ...UNSHARE, 'true'))
    return 'namespaces take root, or sudo without a password'
  const missing = ['sudo', 'curl', 'python3', 'perl'].find(
    (name) => !existsSync(`/usr/bin/${name}`),
  )
  if (missing) return `${missing} is not installed`
  const asUser = [...AS_ROOT, 'setpriv', '--reuid', '4242', '--regid', '4242', '--clear-groups']
  if (needs.userNamespaces && !works(...asUser, 'unshare', '-rm', 'true'))
    return 'an unprivileged user gets no user namespace here'
  return undefined
}

/** Runs one of guard/scenarios.ts as the user `runner`, and returns what it found. */
export async function onSimulatedRunner(
  { hasSudo, hasUserNamespaces }: { hasSudo: boolean; hasUserNamespaces: boolean },
  ...scenarios: string[]
): Promise<unknown> {
  const scratch = mkdtempSync(join(tmpdir(), 'lh-machine-'))
  const npm = dirname(dirname(realpathSync(present(which('npm'), 'npm on PATH'))))
  const machine = [join(PROJECT, 'testkit/guard/machine.sh'), scratch, PROJECT, process.execPath]
  const rights = [hasSudo ? 'NOPASSWD: ALL' : 'PASSWD: ALL', String(hasUserNamespaces)]
  const argv = [
    ...AS_ROOT,
    ...UNSHARE,
    'bash',
    ...machine,
    npm,
    ...rights,
    'testkit/guard/scenarios.ts',
  ]
  try {
    const { stdout } = await promisify(execFile)('/usr/bin/env', [...argv, ...scenarios], { env })
    return JSON.parse(stdout)
  } finally {
    works(...AS_ROOT, 'rm', '-rf', '--one-file-system', scratch)
  }
}
