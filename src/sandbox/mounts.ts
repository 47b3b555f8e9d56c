// The agent's view of the file system. A path that no mount covers is as on the host, and read-only.
import { chmodSync, existsSync, mkdirSync, readFileSync, statSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import type { Environment } from '../system/environment.js'
import { isDirectory } from '../system/files.js'
import { isWithin, realPathOf } from '../system/paths.js'
import { readLeniently } from '../system/text-file.js'
import { digest } from '../task/identity.js'
import type { Privilege } from '../task/machine-state.js'
import { gitConfigWithoutCredentials, withoutCredentials } from './credential-files.js'
import { hiddenPaths, homeOf, neededPaths } from './hidden-paths.js'
import { seedOverlay } from './seed-overlay.js'

export interface Mount {
  /**
   * - `overlay`: the host's folder, with all changes kept in `source`;
   * - `read`, `write`: the host's `source`;
   * - `tmpfs`, `devpts`: a new, empty one;
   * - `pin`: what is there already, so that it cannot be renamed;
   * - `link`: a symbolic link to `source`.
   */
  readonly kind: 'overlay' | 'read' | 'write' | 'tmpfs' | 'devpts' | 'pin' | 'link'
  readonly target: string
  /** By default the same path as `target`. */
  readonly source?: string
}

export interface MountOptions {
  readonly environment: Environment
  readonly privilege: Privilege
  /** The folder that keeps what is written to overlays and hidden places. */
  readonly layers: string
  /** The host's own paths that can be changed. They win over all that is hidden by default. */
  readonly writable: readonly string[]
  readonly hidden: readonly string[]
  /** The configuration files of checkouts, which are shown without their credentials. */
  readonly gitConfigs?: readonly string[]
  readonly more: readonly Mount[]
}

const DEVICES: readonly Mount[] = [
  { kind: 'tmpfs', target: '/dev' },
  { kind: 'tmpfs', target: '/dev/shm' },
  { kind: 'devpts', target: '/dev/pts' },
  ...['null', 'zero', 'full', 'random', 'urandom', 'tty'].map(
    (name) => ({ kind: 'read', target: `/dev/${name}` }) as const,
  ),
  ...Object.entries({
    ptmx: 'pts/ptmx',
    fd: '/proc/self/fd',
    stdin: '/proc/self/fd/0',
    stdout: '/proc/self/fd/1',
    stderr: '/proc/self/fd/2',
  }).map(([name, source]) => ({ kind: 'link', target: `/dev/${name}`, source }) as const),
]

const real = (paths: readonly (string | undefined)[]): string[] => [
  ...new Set(paths.flatMap((path) => realPathOf(path) ?? [])),
]

/** The mount that decides what `path` is. `mounts` has parents before their children. */
const mountOver = (mounts: readonly Mount[], path: string): Mount | undefined =>
  mounts.findLast(({ target }) => isWithin(path, target))

/** Of two mounts on one path, the later one counts. */
const inOrder = (mounts: readonly Mount[]): Mount[] =>
  [...new Map(mounts.map((mount) => [mount.target, mount])).values()].sort(
    (a, b) => a.target.length - b.target.length,
  )

/** Whether a mount lets changes through to the host. */
const isShared = (mount: Mount | undefined): boolean =>
  mount?.kind === 'write' && mount.source === undefined

/** Plans the mounts, and creates the layers that they need. */
export function planMounts(view: MountOptions): Mount[] {
  const { environment, writable } = view
  const run: Mount[] = real(['/run', '/var/run']).map((target) => ({ kind: 'tmpfs', target }))
  const runtime = real([environment.XDG_RUNTIME_DIR]).map((path) => emptyAt(path, view.layers))
  const opened = [
    ...writable.filter(existsSync).map((target) => ({ kind: 'write', target }) as const),
    ...view.more,
  ]
  let mounts = inOrder([...DEVICES, ...run, ...overlays(view), ...runtime, ...opened])

  const isOnHost = (path: string): boolean => {
    const { kind, source } = mountOver(mounts, path) ?? {}
    return kind === 'overlay' || (kind !== 'tmpfs' && source === undefined)
  }
  const { folders, copies } = credentialsToHide(view)
  const seeded = mounts.flatMap((overlay) =>
    overlay.kind === 'overlay'
      ? seedOverlay(
          overlay,
          [...copies].filter(([path]) => mountOver(mounts, path) === overlay),
          view,
        )
      : [],
  )
  const secret = [...folders, ...copies.keys()].filter((path) => !seeded.includes(path))
  // A socket can be connected to through a read-only mount, though not through an overlay.
  const sockets = real(boundSockets()).filter(
    (path) => (mountOver(mounts, path)?.kind ?? 'read') === 'read',
  )
  for (const path of [...secret, ...sockets].sort()) {
    if (isOnHost(path)) mounts = inOrder([...mounts, emptyAt(path, view.layers, copies.get(path))])
  }
  // Read-only, because these hold mount points that not every process in the sandbox has.
  const sealed = real(view.hidden).map(
    (path) => ({ ...emptyAt(path, view.layers), kind: 'read' }) as const,
  )
  mounts = inOrder([...mounts, ...sealed])
  const needed = real(neededPaths(environment)).filter((path) => !isOnHost(path))
  // Longhaul goes on loading its own code outside, also from a workspace that holds it.
  const bundle = dirname(realPathOf(environment.LONGHAUL_ENTRY ?? process.argv[1]) ?? '/dev')
  const code = real([bundle, join(bundle, '..', 'programs')])
  const guarded = code.filter((path) => isShared(mountOver(mounts, path)))
  const readOnly = [...needed, ...guarded, ...real([process.execPath])]
  return withPins(
    inOrder([...readOnly.map((target) => ({ kind: 'read', target }) as const), ...mounts]),
  )
}

/** What is to be empty, and the safe text of each file that holds credentials, by their real paths. */
function credentialsToHide({ environment, writable, gitConfigs = [] }: MountOptions): {
  folders: string[]
  copies: Map<string, string>
} {
  const [folders, copies] = [[] as string[], new Map<string, string>()]
  for (const path of [...hiddenPaths(environment), ...gitConfigs]) {
    const target = realPathOf(path)
    if (!path || !target || writable.includes(target)) continue
    const text = readLeniently(target)
    const safe = gitConfigs.includes(path)
      ? gitConfigWithoutCredentials(text ?? '')
      : withoutCredentials(path, text ?? '')
    if (!statSync(target).isFile()) folders.push(target)
    else if (safe === '' || safe !== text) copies.set(target, safe)
  }
  return { folders, copies }
}

/** Earlier steps' toolchains are in these folders, and tools expect to write their caches there. */
function overlays({ environment, privilege, layers }: MountOptions): Mount[] {
  const { TMPDIR, RUNNER_TEMP, RUNNER_TOOL_CACHE, CLAUDE_CONFIG_DIR } = environment
  const { XDG_CACHE_HOME, XDG_CONFIG_HOME, XDG_DATA_HOME, XDG_STATE_HOME } = environment
  const needed = real([homeOf(environment), CLAUDE_CONFIG_DIR])
  const temporary = real(['/tmp', '/var/tmp', TMPDIR])
  const folders = real([
    ...[...needed, ...temporary, '/opt', '/usr/local', RUNNER_TEMP, RUNNER_TOOL_CACHE],
    ...[XDG_CACHE_HOME, XDG_CONFIG_HOME, XDG_DATA_HOME, XDG_STATE_HOME],
  ]).filter((path) => !/^\/(?:$|(?:dev|run)(?:\/|$))/.test(path) && statSync(path).isDirectory())
  const points = real(mountPoints().filter((point) => folders.some((top) => isWithin(point, top))))
  let mounts: Mount[] = []
  for (const target of [...new Set([...folders, ...points])].sort()) {
    const isInOverlay = mountOver(mounts, target)?.kind === 'overlay'
    // An overlay does not show what is mounted inside its folder, and takes root if anything is.
    const isRefused =
      privilege === 'user-namespace' &&
      !needed.includes(target) &&
      points.some((point) => point !== target && isWithin(point, target))
    if (!folders.includes(target)) {
      if (isInOverlay) mounts = [...mounts, { kind: 'read', target }]
    } else if (isRefused) {
      if (temporary.includes(target)) mounts = [...mounts, emptyAt(target, layers)]
    } else if (!isInOverlay || points.includes(target)) {
      const source = join(layers, `overlay-${digest(target)}`)
      mkdirSync(join(source, 'upper'), { recursive: true })
      chmodSync(join(source, 'upper'), statSync(target).mode & 0o7777)
      mounts = [...mounts, { kind: 'overlay', target, source }]
    }
  }
  return mounts
}

/** A folder or file of the task's own, with nothing but `text` in it, so that a tool can still save its settings there. */
function emptyAt(target: string, layers: string, text = ''): Mount {
  const isFolder = isDirectory(target)
  const source = join(layers, `${isFolder ? 'folder' : 'file'}-${digest(target)}`)
  mkdirSync(isFolder ? source : layers, { recursive: true, mode: 0o700 })
  if (!existsSync(source)) writeFileSync(source, text, { mode: 0o600 })
  return { kind: 'write', target, source }
}

/**
 * A mount point cannot be renamed, but its parent can, and the next launch would then mount on the
 * agent's substitute. So the parents become mount points too. In an overlay the kernel refuses
 * such a rename by itself.
 */
function withPins(mounts: readonly Mount[]): Mount[] {
  const pins: Mount[] = []
  for (const { target } of mounts) {
    for (let path = dirname(target); path !== '/'; path = dirname(path)) {
      const kind = mountOver(mounts, path)?.kind
      if (kind === 'write' || kind === 'tmpfs') pins.push({ kind: 'pin', target: path })
    }
  }
  return inOrder([...pins, ...mounts])
}

const mountPoints = (): string[] =>
  readFileSync('/proc/self/mountinfo', 'utf8')
    .split('\n')
    .flatMap((line) => line.split(' ')[4] ?? [])
    .map((path) =>
      path.replace(/\\([0-7]{3})/g, (_all, code: string) => String.fromCharCode(parseInt(code, 8))),
    )

const boundSockets = (): string[] =>
  Array.from(
    readFileSync('/proc/net/unix', 'utf8').matchAll(/ \d+ (\/.*)$/gm),
    ([, path = '']) => path,
  ).filter((path) => statSync(realPathOf(path) ?? '/', { throwIfNoEntry: false })?.isSocket())
