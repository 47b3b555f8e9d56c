// The code that is needed only once the agent has worked. It is loaded while Claude Code starts.
import '../verdict/check-turn.js'

export { JobArtifact } from '../publish/effects/artifact.js'
export { publish } from '../publish/publish.js'
export { discardKeptFiles } from '../work/kept-files.js'
export { endTask, settleTask } from './finish-task.js'
