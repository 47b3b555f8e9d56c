import { statSync } from 'node:fs'
import type { Environment } from '../system/environment.js'
import type { ProcessId } from '../system/process-table.js'
import {
  runProgram,
  runScript,
  type Program,
  type ProgramResult,
  type Script,
} from '../system/program.js'
import { stopProcesses, tagVariable } from '../system/stop-processes.js'
import { agentEnvironment, scriptEnvironment } from './environment.js'

/**
 * Runs everything that the agent can influence: Claude Code, `setup`, `verify`, `notify`, and git on
 * the agent's repository. It keeps the job's credentials out of their environment, and tags their
 * processes so that all can be stopped. It does not isolate them from the machine.
 */
export interface Sandbox {
  /** Only Claude Code is given `modelAccess`. After a script, all that it left running is stopped. */
  readonly spawn: (
    what: Script | (Program & { readonly modelAccess?: boolean }),
  ) => Promise<ProgramResult>
  /** The environment for the agent itself, which tmux starts. */
  readonly agentEnvironment: Environment
  /** Returns the processes that outlived even SIGKILL. */
  readonly stopAll: () => Promise<ProcessId[]>
}

/** In a container, steps run as root in another user's workspace, and git would refuse to work there. */
function gitTrust(job: Environment, workDir: string | undefined): Environment {
  const owner = workDir && statSync(workDir, { throwIfNoEntry: false })?.uid
  if (typeof owner !== 'number' || owner === process.getuid?.()) return {}
  return { GIT_CONFIG_PARAMETERS: `${job.GIT_CONFIG_PARAMETERS ?? ''} 'safe.directory=*'`.trim() }
}

export function createSandbox(job: Environment, tag: string, workDir?: string): Sandbox {
  const tagged = { ...job, ...gitTrust(job, workDir), [tagVariable(tag)]: '1' }
  const [forAgent, forOthers] = [agentEnvironment(tagged), scriptEnvironment(tagged)]
  return {
    spawn: (what) =>
      'script' in what
        ? runScript(what, forOthers, tag)
        : runProgram(what, what.modelAccess ? forAgent : forOthers),
    agentEnvironment: forAgent,
    stopAll: () => stopProcesses(tag),
  }
}
