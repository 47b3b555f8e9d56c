import { statSync } from 'node:fs'
import type { AgentFiles } from '../system/agent-files.js'
import type { Environment } from '../system/environment.js'
import type { ProcessId } from '../system/process-table.js'
import * as programs from '../system/program.js'
import { stopProcesses, tagVariable } from '../system/stop-processes.js'
import { agentEnvironment, scriptEnvironment } from './environment.js'
import type { GrantOptions } from './proxy/key-proxy.js'
import { withholding } from './secret-variables.js'

/** The key proxy's callbacks. Without the proxy, none is called. */
export type Meter = Pick<GrantOptions, 'mayStart' | 'onUsage' | 'onSilence' | 'silenceMs'>

/** The right to use the model, for one process of Claude Code. */
export interface ModelAccess {
  readonly environment: Environment
  readonly revoke: () => Promise<void>
}

export type RunScript = (script: programs.Script) => Promise<programs.ProgramResult>

export interface CleanView {
  /** The folder that is shown in place of the work tree at `root`. */
  readonly checkout: string
  readonly root: string
  /** Whether the machine has what `setup` has installed outside the work tree. */
  readonly isSetUp: boolean
}

/** Views of the machine without anything that the agent has written. */
export interface Views {
  /** Call this between `setup` and the agent's start. */
  readonly keepSetup: () => Promise<void>
  /** What the scripts of `use` write outside the checkout is gone afterwards. */
  readonly withCleanView: <T>(view: CleanView, use: (run: RunScript) => Promise<T>) => Promise<T>
}

/**
 * Runs everything that the agent can influence: Claude Code, `setup`, `verify`, `notify`, and git on
 * the agent's repository. It keeps the job's credentials out of their environment, and tags their
 * processes so that all can be stopped. `isolate` adds the key proxy and the namespaces.
 */
export interface Sandbox {
  /** Only Claude Code is given `modelAccess`. After a script, all that it left running is stopped. */
  readonly spawn: (
    what: programs.Script | (programs.Program & { readonly modelAccess?: Meter }),
  ) => Promise<programs.ProgramResult>
  /** Set where the agent's view of the files is not this process's. */
  readonly files?: AgentFiles
  /** The agent's environment, before the key proxy has taken the key out. */
  readonly agentEnvironment: Environment
  /** For what must run outside once the agent has run, as git does when it pushes. */
  readonly outsideEnvironment: Environment
  /** The variables that isolation keeps from all that runs here. */
  readonly withheld: readonly string[]
  readonly grantModel: (meter: Meter) => Promise<ModelAccess>
  /** What tmux is to run, so that the agent's command runs in the sandbox. */
  readonly agentCommand: (command: programs.Command, pidPath: string) => Promise<programs.Command>
  /** Set where the sandbox has a HOME and /tmp of its own, and can mount. */
  readonly views?: Views
  /** Returns the processes that outlived even SIGKILL. */
  readonly stopAll: () => Promise<ProcessId[]>
  /**
   * Whoever has used a task's sandbox calls this. It can be used again afterwards, and still has
   * what was written to its own HOME and /tmp, unless those layers are discarded.
   */
  readonly close: (options?: { readonly discardsLayers?: boolean }) => Promise<void>
}

/** In a container, steps run as root in another user's workspace, and git would refuse to work there. */
function gitTrust(job: Environment, workDir: string | undefined): Environment {
  const owner = workDir && statSync(workDir, { throwIfNoEntry: false })?.uid
  if (typeof owner !== 'number' || owner === process.getuid?.()) return {}
  return { GIT_CONFIG_PARAMETERS: `${job.GIT_CONFIG_PARAMETERS ?? ''} 'safe.directory=*'`.trim() }
}

const nothing = (): Promise<void> => Promise.resolve()

export function createSandbox(
  job: Environment,
  tag: string,
  workDir?: string,
  withheld: readonly string[] = [],
): Sandbox {
  const tagged = {
    ...withholding(job, withheld),
    ...gitTrust(job, workDir),
    [tagVariable(tag)]: '1',
  }
  const [forAgent, forOthers] = [agentEnvironment(tagged), scriptEnvironment(tagged)]
  return {
    spawn: (what) =>
      'script' in what
        ? programs.runScript(what, forOthers, tag)
        : programs.runProgram(what, what.modelAccess ? forAgent : forOthers),
    agentEnvironment: forAgent,
    outsideEnvironment: scriptEnvironment(job),
    withheld,
    grantModel: () => Promise.resolve({ environment: forAgent, revoke: nothing }),
    agentCommand: (command) => Promise.resolve(command),
    stopAll: () => stopProcesses(tag),
    close: nothing,
  }
}
