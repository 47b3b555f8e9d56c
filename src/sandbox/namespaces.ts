import {
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  realpathSync,
  writeFileSync,
} from 'node:fs'
import { join } from 'node:path'
import { type Environment, without } from '../system/environment.js'
import { type Program, type ProgramResult, runProgram, type Script } from '../system/program.js'
import { readProgram } from '../system/programs.js'
import { stopProcesses } from '../system/stop-processes.js'
import type { Namespaces } from '../task/machine-state.js'
import { heldOutside, scriptEnvironment, withoutKeyCopies } from './environment.js'
import {
  hasSavedGitConfig,
  restoreGitConfig,
  saveGitConfig,
  takeOutCredentials,
} from './git-config.js'
import { loginFileOf, usesLogin } from './hidden-paths.js'
import { Keeper, KeeperLost } from './keeper.js'
import {
  launchCommand,
  type Launcher,
  type LaunchOptions,
  linkLayers,
  removeLayers,
} from './launcher.js'
import { type Mount, planMounts } from './mounts.js'
import type { Network } from './network.js'
import type { CleanView } from './sandbox.js'
import { withholding } from './secret-variables.js'

const KEEPER_SCRIPT = readProgram('keeper.cjs')

/** A kept file that is newer than this one has been written to since. */
const KEPT_MARK = 'kept'

/** The folders that make up one task's view of the machine. */
export interface TaskPlaces {
  /** A private folder for the sandbox's own files. */
  readonly home: string
  /** The job's directory and whatever else is the monitor's. */
  readonly hidden: readonly string[]
  /** What the agent may read in those, if it exists when the keeper starts. */
  readonly readable: readonly string[]
  /** Folders that only git and Longhaul's own checks see, such as the store of snapshots. */
  readonly forChecks: readonly string[]
  /** The task's own folder of transcripts, and the path at which Claude Code looks for it. */
  readonly transcripts: { readonly source: string; readonly target: string }
}

export interface NamespaceOptions {
  readonly job: Environment
  readonly tag: string
  readonly namespaces: Namespaces
  readonly places: TaskPlaces
  readonly network: Network | undefined
  readonly withheld: readonly string[]
  /** On a runner, nobody else uses the checkout while the task runs. */
  readonly isRunner: boolean
  readonly say: (text: string) => void
  /** Called while the keeper starts, to use the time. */
  readonly meanwhile: () => Promise<unknown>
}

type Joining = Pick<
  LaunchOptions,
  'cwd' | 'mounts' | 'endsWithCaller' | 'guardsOutput' | 'pidPath' | 'covered'
> &
  Pick<Script, 'isCheck'>

/**
 * A task's mount and network namespaces. The keeper makes them when they are first needed. The
 * agent and each script join them, so all share one HOME and /tmp, and get a pid namespace each.
 */
export class TaskNamespaces {
  readonly #launcher: Launcher
  readonly #layers: string
  readonly #setupLayers: string
  readonly #savedConfig: string
  #keeper: Promise<Keeper> | undefined

  constructor(private readonly options: NamespaceOptions) {
    const { home } = options.places
    this.#launcher = { privilege: options.namespaces.privilege, home }
    this.#layers = join(home, 'layers')
    this.#setupLayers = join(home, 'setup-layers')
    this.#savedConfig = join(home, 'git-config')
  }

  /** The host's paths that the agent can change. */
  get writable(): string[] {
    const { workPaths, writablePaths } = this.options.namespaces
    return [...workPaths, ...writablePaths]
  }

  /** A keeper that was killed is replaced. */
  async keeper(): Promise<Keeper> {
    const starting = (this.#keeper ??= this.#start())
    const keeper = await starting.catch((error: unknown) => {
      if (this.#keeper === starting) this.#keeper = undefined
      throw error
    })
    if (!keeper.hasEnded) return keeper
    if (this.#keeper === starting) this.#keeper = undefined
    return this.keeper()
  }

  /** A keeper's end shows only once its namespaces are gone, so a request that it has not answered goes to the next. */
  async withKeeper<T>(request: (keeper: Keeper) => Promise<T>): Promise<T> {
    return request(await this.keeper()).catch(async (error: unknown) => {
      if (!(error instanceof KeeperLost) || !this.#keeper) throw error
      return request(await this.keeper())
    })
  }

  async #start(): Promise<Keeper> {
    const { job, tag, namespaces, places, network, withheld, isRunner } = this.options
    const { hidden, readable, forChecks, transcripts } = places
    // What still runs in an earlier keeper's view uses the layers, and two overlays must not share them.
    if (existsSync(this.#layers)) await stopProcesses(tag)
    for (const path of [...forChecks, transcripts.source, transcripts.target])
      mkdirSync(path, { recursive: true, mode: 0o700 })
    saveGitConfig(namespaces.gitDirs, this.#savedConfig)
    // A file that is covered by a mount cannot be replaced, which `git config` has to do.
    if (isRunner) takeOutCredentials(this.#savedConfig)
    const mounts = this.#plan(this.#layers, [...this.writable, ...forChecks], hidden, [
      ...readable.filter(existsSync).map((target) => ({ kind: 'read', target }) as const),
      { kind: 'write', source: transcripts.source, target: realpathSync(transcripts.target) },
      ...(network ? [network.mount()] : []),
    ])
    const hasOwnNetwork = network !== undefined
    const options = { mounts, cwd: '/', hasOwnNetwork, endsWithCaller: true, announces: true }
    const keeper = new Keeper(
      launchCommand(this.#launcher, options, [process.execPath, '-e', KEEPER_SCRIPT]),
      heldOutside(
        without(scriptEnvironment(withoutKeyCopies(withholding(job, withheld))), /^NODE_/),
        this.writable,
      ),
    )
    try {
      await Promise.all([keeper.ready, this.options.meanwhile()])
      await network?.connect(keeper)
      return keeper
    } catch (error) {
      await keeper.stop()
      throw error
    }
  }

  #plan(layers: string, writable: string[], hidden: readonly string[], more: Mount[]): Mount[] {
    const { job: environment, namespaces } = this.options
    // Claude Code renews a login in its file, and the old one is then void.
    const login = usesLogin(environment) ? [loginFileOf(environment)] : []
    const { privilege } = namespaces
    return planMounts({
      ...{ environment, privilege, layers, hidden, more },
      gitConfigs: namespaces.gitConfigs,
      writable: [...writable, ...login],
    })
  }

  /** The command that runs `argv` in the task's view. Give it an environment from `heldOutside`. */
  async join(argv: readonly string[], { isCheck, ...options }: Joining): Promise<Program['argv']> {
    const { places, network } = this.options
    const address = await (await this.keeper()).ready
    const unmount = isCheck || options.mounts ? [] : places.forChecks
    const hasOwnNetwork = network !== undefined
    return launchCommand(
      this.#launcher,
      { ...options, join: address, unmount, hasOwnNetwork },
      argv,
    )
  }

  /** In the task's own view, its transcripts cover those of the machine. */
  get #hiddenApart(): string[] {
    const { hidden, transcripts } = this.options.places
    return [...hidden, transcripts.target]
  }

  /** Runs a program in a view of its own, whose HOME has nothing that the agent wrote. */
  async runApart(program: Program, environment: Environment): Promise<ProgramResult> {
    const { places, network } = this.options
    const { home, readable } = places
    const address = await (await this.keeper()).ready
    const layers = mkdtempSync(join(home, 'apart-'))
    try {
      const more = readable.filter(existsSync).map((target) => ({ kind: 'read', target }) as const)
      const mounts = this.#plan(layers, [realpathSync(program.cwd)], this.#hiddenApart, more)
      const options = {
        mounts,
        cwd: program.cwd,
        endsWithCaller: true,
        join: address,
        hasOwnNetwork: network !== undefined,
      }
      const argv = launchCommand(this.#launcher, options, program.argv)
      return await runProgram({ ...program, argv }, heldOutside(environment, this.writable))
    } finally {
      await removeLayers(this.#launcher, [layers])
    }
  }

  /** Remembers what has been written outside the work tree so far. */
  async keepSetup(): Promise<void> {
    await removeLayers(this.#launcher, [this.#setupLayers].filter(existsSync))
    await linkLayers(this.#launcher, this.#layers, this.#setupLayers)
    writeFileSync(join(this.#setupLayers, KEPT_MARK), '')
  }

  /** Lends `use` the mounts of a view with layers of its own. */
  async withCleanMounts<T>(
    { checkout, root, isSetUp }: CleanView,
    use: (mounts: readonly Mount[]) => Promise<T>,
  ): Promise<T> {
    const { home, readable } = this.options.places
    const layers = mkdtempSync(join(home, 'apart-'))
    try {
      const mounts = this.#plan(layers, this.writable, this.#hiddenApart, [
        ...readable.filter(existsSync).map((target) => ({ kind: 'read', target }) as const),
        { kind: 'write', source: checkout, target: root },
      ])
      const mark = join(this.#setupLayers, KEPT_MARK)
      if (isSetUp && existsSync(mark))
        await linkLayers(this.#launcher, this.#setupLayers, layers, mark)
      return await use(mounts)
    } finally {
      await removeLayers(this.#launcher, [layers])
    }
  }

  /** Ends all that runs inside, and puts git's configuration back. The next use starts anew. */
  async close(discardsLayers: boolean): Promise<void> {
    const { tag, namespaces, network, say } = this.options
    const keeper = await this.#keeper?.catch(() => undefined)
    this.#keeper = undefined
    if (keeper || hasSavedGitConfig(this.#savedConfig)) {
      await Promise.all([keeper?.stop(), stopProcesses(tag)])
      await network?.close()
      const changed = restoreGitConfig(namespaces.gitDirs, this.#savedConfig)
      if (changed.length > 0) say(`put back as before the task: ${changed.join(', ')}`)
    }
    if (!existsSync(this.#layers)) return
    // An overlay's work folder is of no use once it is unmounted, and its owner cannot delete it.
    const workFolders = readdirSync(this.#layers)
      .map((name) => join(this.#layers, name, 'work'))
      .filter((path) => /\/overlay-\w+\/work$/.test(path) && existsSync(path))
    await removeLayers(
      this.#launcher,
      discardsLayers ? [this.#layers, this.#setupLayers] : workFolders,
    )
  }
}
