import type { Account } from '../forge/github/accounts.js'
import type { WorkflowRun } from '../forge/github/workflow-run.js'
import type { GitHubContext } from '../forge/job-context.js'

/** What it takes to read the record of a task that other runs have left on GitHub. */
export interface RecordContext extends GitHubContext {
  readonly run: WorkflowRun
  /** Whether an account may start a task. */
  readonly trust: (account: Account) => Promise<boolean>
}
