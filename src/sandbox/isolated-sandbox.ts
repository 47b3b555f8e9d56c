import { mkdirSync } from 'node:fs'
import { basename, join } from 'node:path'
import type { AgentFiles } from '../system/agent-files.js'
import { within } from '../system/clock.js'
import { type Environment, findProgram } from '../system/environment.js'
import { readEnd } from '../system/files.js'
import { realPathOf } from '../system/paths.js'
import * as programs from '../system/program.js'
import type { Namespaces } from '../task/machine-state.js'
import { heldOutside, scriptEnvironment, withoutKeyCopies, withoutPaths } from './environment.js'
import type { NetworkRules } from './hosts/rules.js'
import type { Mount } from './mounts.js'
import { type NamespaceOptions, TaskNamespaces } from './namespaces.js'
import { type ModelUser, Network } from './network.js'
import { hintsFor } from './notes.js'
import { whyNotProxied } from './proxy/credentials.js'
import { federationIn, LoginRefused } from './proxy/federation.js'
import type { Meter, ModelAccess, Sandbox } from './sandbox.js'
import { withholding } from './secret-variables.js'

/** A file that has been made a pipe never answers. Only removing a large folder takes long. */
const FILE_LIMIT_MS = 60_000
const REMOVAL_LIMIT_MS = 30 * 60_000

export interface IsolationOptions extends Pick<
  NamespaceOptions,
  'job' | 'tag' | 'places' | 'say' | 'isRunner'
> {
  /** A folder for what Claude Code has to read. */
  readonly agentFolder: string
  /** Without namespaces, the key proxy is the only isolation. */
  readonly namespaces: Namespaces | undefined

  readonly rules: NetworkRules | undefined

  readonly warn: (message: string) => void
}

/** Adds the key proxy to a plain sandbox, and the namespaces where there are any. */
export function isolate(plain: Sandbox, options: IsolationOptions): Sandbox {
  const { job, tag, agentFolder, namespaces, places, rules, isRunner, say, warn } = options
  const isProxied = whyNotProxied(job) === undefined

  const federation = federationIn(job)
  const accessToken =
    federation &&
    (async (): Promise<string> => {
      const login = await import('./proxy/federated-login.js')
      return login.accessToken(federation, job).catch((error: unknown) => {
        // Of a 401, Claude Code passes on only the status.
        if (error instanceof LoginRefused) warn(error.message)
        throw error
      })
    })

  /** `network` is that of the namespace which Claude Code runs in, if it has one. */
  async function grant(name: ModelUser, meter: Meter, network?: Network): Promise<ModelAccess> {
    const { agentEnvironment: environment } = plain
    const gate = network?.gate
    if (!isProxied) {
      return {
        ...(await plain.grantModel({})),
        environment: { ...environment, ...gate?.variables },
      }
    }
    const directory = join(agentFolder, name)
    mkdirSync(directory, { recursive: true, mode: 0o700 })
    const { grantKey } = await import('./proxy/key-proxy.js')
    const relay = network?.modelRelay(name)
    return grantKey({ environment, directory, gate, relay, accessToken, ...meter })
  }

  async function withGrant(
    meter: Meter,
    run: (environment: Environment) => Promise<programs.ProgramResult>,
    network?: Network,
  ): Promise<programs.ProgramResult> {
    const { environment, revoke } = await grant('supervisor', meter, network)
    return run(environment).finally(revoke)
  }

  if (!namespaces) {
    return {
      ...plain,
      grantModel: (meter) => grant('agent', meter),
      spawn: (what) =>
        'argv' in what && what.modelAccess
          ? withGrant(what.modelAccess, (environment) => programs.runProgram(what, environment))
          : plain.spawn(what),
    }
  }

  const writable = [...namespaces.workPaths, ...namespaces.writablePaths]
  const outsideEnvironment = withoutPaths(scriptEnvironment(job), writable)
  const network =
    rules &&
    new Network({
      rules,
      environment: job,
      outsideEnvironment,
      folder: join(places.home, 'sockets'),
      onRefused: warn,
    })
  mkdirSync(agentFolder, { recursive: true, mode: 0o700 })
  const readable = [...places.readable, agentFolder]
  const inside = new TaskNamespaces({
    ...{ job, tag, namespaces, network, say, isRunner },
    withheld: plain.withheld,
    places: { ...places, readable },
    meanwhile: async () => {
      if (isProxied) await (await import('./proxy/key-proxy.js')).warmUp(job)
    },
  })
  const forOthers = (): Environment => ({
    ...scriptEnvironment(withoutKeyCopies(plain.agentEnvironment)),
    ...network?.gate?.variables,
  })

  /** Longhaul's own programs are the host's, whatever the agent has put on its PATH. */
  function onHost([name, ...args]: programs.Program['argv']): programs.Program['argv'] {
    const found = findProgram(name, outsideEnvironment, '/') ?? name
    const real = realPathOf(found)
    // A program that serves under many names goes by the name of its link.
    return [real && basename(real) === name ? real : found, ...args]
  }

  async function spawnScript(
    script: programs.Script,
    mounts?: readonly Mount[],
  ): Promise<programs.ProgramResult> {
    const { cwd, isCheck } = script
    const shell = onHost(programs.shellCommand(script.script))
    const argv = await inside.join(shell, { cwd, isCheck, mounts, endsWithCaller: true })
    const environment = heldOutside(forOthers(), inside.writable)
    const result = await programs.runScript({ ...script, cwd: '/' }, environment, tag, argv)
    if (result.exitCode) hintsFor(readEnd(script.outputPath, 256 * 1024)).forEach(warn)
    return result
  }

  return {
    ...plain,
    outsideEnvironment,
    files: filesIn(inside),
    views: {
      keepSetup: () => inside.keepSetup(),
      withCleanView: (view, use) =>
        inside.withCleanMounts(view, (mounts) => use((script) => spawnScript(script, mounts))),
    },
    async spawn(what) {
      if ('script' in what) return spawnScript(what)
      if (!what.modelAccess) {
        const program = { ...what, argv: onHost(what.argv) }
        return inside.withKeeper((keeper) =>
          keeper.run(program, programs.environmentOf(what, forOthers())),
        )
      }
      await inside.keeper()
      return withGrant(
        what.modelAccess,
        (environment) => inside.runApart(what, environment),
        network,
      )
    },
    async grantModel(meter) {
      await inside.keeper()
      const access = await grant('agent', meter, network)
      const lift = network?.limitAgent()
      return { ...access, revoke: () => access.revoke().finally(lift) }
    },
    async agentCommand({ argv, cwd, environment }, pidPath) {
      const limits = namespaces.agentLimits
      const program = findProgram(argv[0] ?? '', environment) ?? cwd
      const needed = [cwd, program, process.execPath, ...readable, ...namespaces.gitDirs]
      const covered = limits && (await import('./agent-paths.js')).coveredPaths(limits, job, needed)
      return {
        argv: await inside.join(argv, { cwd, pidPath, guardsOutput: true, covered }),
        cwd: '/',
        environment: heldOutside(
          withholding(environment, limits?.variables ?? []),
          inside.writable,
        ),
        writesPid: true,
      }
    },
    close: ({ discardsLayers = false } = {}) => inside.close(discardsLayers),
  }
}

function filesIn(inside: TaskNamespaces): AgentFiles {
  const call =
    (name: keyof AgentFiles) =>
    (...args: unknown[]): Promise<unknown> =>
      inside.withKeeper((keeper) =>
        within(
          name === 'rm' ? REMOVAL_LIMIT_MS : FILE_LIMIT_MS,
          keeper.ask({ kind: 'file', name, args }),
        ),
      )
  return new Proxy({} as AgentFiles, { get: (_files, name) => call(name as keyof AgentFiles) })
}
