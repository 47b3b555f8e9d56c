// For tests of what becomes of an agent's work. The whole pipeline runs in the test's own process,
// with the scripted agent in place of tmux and Claude Code.
import { freeDisk } from '../../src/action/run.js'
import { runJob } from '../../src/job/job.js'
import { setUpRepository, withPull } from '../../testkit/world.js'
import { useScriptedAgent } from './scripted-attempt.js'
import { commandWithAgent, withRunStep } from './steps.js'

function scripted(world) {
  useScriptedAgent(world.model)
  return withRunStep(world, (job, context) => runJob(job, context, freeDisk))
}

/** As `setUpRepository`, for a script of `bash` and `say`. */
export const scriptedRepository = async (...args) => scripted(await setUpRepository(...args))

/** As `withPull`, for a script of `bash` and `say`. */
export const scriptedPull = async (...args) => scripted(await withPull(...args))

/** As `commandWithAgent`, for a script of `bash` and `say`. */
export async function scriptedCommand(...args) {
  const world = await commandWithAgent(...args)
  useScriptedAgent(world.model)
  return world
}
